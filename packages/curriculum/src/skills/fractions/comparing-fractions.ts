import type { Draft } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { counted } from '../../writing.ts'
import { friendOf, PEOPLE, type Person } from '../people.ts'
import { alikeParts, commonBottom, countableStrips, rewriting, show } from './common-bottom.ts'
import { allDiffer, BY_TOP, bottomOf, compared, inOrder, topOf, whichSign } from './comparing.ts'
import { isSimple, type Terms } from './terms.ts'

const UNLIKE = 'Comparou os termos sem igualar o tamanho das partes.'
const UNEQUAL = 'Errou ao achar a fração equivalente.'

function sign(left: Terms, right: Terms): Draft {
  const [one, other] = alikeParts(left, right)
  const sameGap = left.bottom - left.top === right.bottom - right.top
  return whichSign(show(left), show(right), {
    causes: [UNLIKE, sameGap ? 'Olhou só quantas partes faltam para o inteiro.' : UNEQUAL],
    explanation: [
      rewriting(left, right),
      `Agora compare os numeradores: ${compared(`${one.top}`, `${other.top}`)}.`,
    ],
    hint: countableStrips(left, right),
  })
}

interface Near extends Terms {
  from: number
  to: number
  by: number
}

/** Two ways to write one fraction, the second of them moved by a part or not at all. */
const near = ({ top, bottom, from, to, by }: Near): [Terms, Terms] => [
  { top: top * from, bottom: bottom * from },
  { top: top * to + by, bottom: bottom * to },
]

const SIMPLE: Terms[] = [2, 3, 4, 5, 6, 8, 9, 10, 12]
  .flatMap((bottom) => [1, 2, 3, 4, 5, 7, 9, 11].map((top) => ({ top, bottom })))
  .filter(isSimple)

const ordered = (all: Terms[], rising: boolean): Draft =>
  inOrder(all.map(show), rising, {
    slips: [
      [topOf, BY_TOP],
      [(value) => -bottomOf(value), 'Comparou só os denominadores.'],
    ],
    explanation: [rewriting(...all), 'Com partes do mesmo tamanho, basta ordenar os numeradores.'],
    hint: countableStrips(...all),
  })

type Story = (one: string, a: Terms, other: string, b: Terms) => string

// biome-ignore format: one story a line
const STORIES: Story[] = [
  (one, a, other, b) => `${one} leu ${show(a)} de um livro, e ${other} leu ${show(b)} do mesmo livro. Quem leu mais?`,
  (one, a, other, b) => `${one} acertou ${a.top} de ${a.bottom} arremessos, e ${other} acertou ${b.top} de ${b.bottom}. Quem acertou a maior fração dos seus arremessos?`,
  (one, a, other, b) => `Na mesa de ${one}, há ${counted(a.top, 'pizza')} para ${a.bottom} pessoas. Na de ${other}, ${counted(b.top, 'pizza')} para ${b.bottom}. Dividindo as pizzas, todas iguais, quem recebe mais?`,
  (one, a, other, b) => `Na mesma trilha, ${one} já andou ${show(a)} do caminho, e ${other}, ${show(b)}. Quem andou mais?`,
]

function whoHasMore(d: Near & { who: Person; story: Story }): Draft {
  const [[a, b], one, other] = [near(d), d.who.name, friendOf(d.who).name]
  const answer = d.by === 0 ? 'Empate' : d.by < 0 ? one : other
  return {
    text: `${d.story(one, a, other, b)} Ou dá empate?`,
    input: 'choice',
    answer,
    mistakes: [
      [one, UNLIKE],
      [other, UNLIKE],
      ['Empate', UNEQUAL],
    ],
    explanation: [
      `A fração de ${one} é ${show(a)}, e a de ${other} é ${show(b)}.`,
      rewriting(a, b),
      `${compared(show(a), show(b))}: ${d.by === 0 ? 'deu empate' : `a maior é a de ${answer}`}.`,
    ],
    hint: countableStrips(a, b),
  }
}

const base = { top: range(1, 5), bottom: range(2, 6), to: range(2, 4), by: [-1, 0, 1] }
const flipped = (pair: [Terms, Terms], flip: boolean): Draft =>
  flip ? sign(pair[1], pair[0]) : sign(...pair)
const EITHER = [true, false] as const

export const questions = defineQuestions(
  'Compare primeiro com tiras de frações, depois sem elas. Peça sempre o porquê: partes do mesmo tamanho, mesmo número de partes, ou mais e menos que a metade.',
  [
    {
      title: 'Um denominador é múltiplo do outro',
      forms: [
        form({ ...base, flip: EITHER }, (d) => flipped(near({ ...d, from: 1 }), d.flip), isSimple),
      ],
    },
    {
      title: 'Procurando um denominador comum',
      forms: [
        form(
          { a: SIMPLE, b: SIMPLE },
          ({ a, b }) => sign(a, b),
          ({ a, b }) =>
            commonBottom([a, b]) > Math.max(a.bottom, b.bottom) && commonBottom([a, b]) <= 40,
        ),
        form(
          { ...base, by: [-1, 0, 0, 0, 1], from: range(2, 3), flip: EITHER },
          (d) => flipped(near(d), d.flip),
          (d) => isSimple(d) && d.to % d.from > 0,
        ),
      ],
    },
    {
      title: 'Ordenando três frações',
      forms: [
        form(
          { a: SIMPLE, b: SIMPLE, c: SIMPLE, rising: EITHER },
          ({ a, b, c, rising }) => ordered([a, b, c], rising),
          ({ a, b, c }) =>
            allDiffer([a, b, c].map(show)) &&
            a.bottom !== b.bottom &&
            commonBottom([a, b, c]) <= 24,
        ),
      ],
    },
    {
      title: 'Em problemas de partes e de divisões',
      forms: [
        form(
          { ...base, from: range(1, 3), who: PEOPLE, story: STORIES },
          whoHasMore,
          (d) => isSimple(d) && d.from !== d.to && d.bottom * Math.max(d.from, d.to) <= 16,
        ),
      ],
    },
  ],
)
