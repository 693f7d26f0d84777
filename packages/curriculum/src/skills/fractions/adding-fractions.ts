import type { Draft } from '../../draft.ts'
import { parts } from '../../figures/parts.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { lowest } from '../../writing.ts'
import { mixedUp } from '../adding/working.ts'
import { PEOPLE, type Person } from '../people.ts'
import { alikeParts, commonBottom, countableStrips, rewriting, show } from './common-bottom.ts'
import { isSimple, type Terms, wrong } from './terms.ts'

const SIGNS = ['+', '−'] as const
type Sign = (typeof SIGNS)[number]

const SLIP = 'Errou a conta dos numeradores.'

function simpler(result: Terms): string {
  const plain = lowest(result.top, result.bottom)
  return plain === show(result) ? plain : `${show(result)} = ${plain}`
}

function calculated(a: Terms, sign: Sign, b: Terms): Draft {
  const [one, other] = alikeParts(a, b)
  const [way, { bottom }] = [sign === '+' ? 1 : -1, one]
  const [top, tops] = [one.top + way * other.top, a.top + way * b.top]
  return {
    input: 'fraction',
    answer: show({ top, bottom }),
    mistakes: [
      wrong(
        Math.abs(tops),
        Math.abs(a.bottom + way * b.bottom),
        'Fez a conta também com os denominadores.',
      ),
      wrong(tops, bottom, 'Trocou os denominadores sem mudar os numeradores.'),
      wrong(Math.abs(one.top - way * other.top), bottom, mixedUp(sign === '+' ? '−' : '+', sign)),
      wrong(top, 2 * bottom, 'Somou os denominadores depois de igualá-los.'),
      wrong(tops, Math.min(a.bottom, b.bottom), 'Manteve um denominador sem igualar as partes.'),
      wrong(top + 1, bottom, SLIP),
      wrong(top + 2, bottom, SLIP),
      wrong(a.top * b.top, a.bottom * b.bottom, mixedUp('×', sign)),
      wrong(top - 1, bottom, SLIP),
      wrong(top + 3, bottom, SLIP),
    ],
    explanation: [
      rewriting(a, b) || 'As partes já têm o mesmo tamanho, então o denominador não muda.',
      `${sign === '+' ? 'Some' : 'Subtraia'} só os numeradores: ${show(one)} ${sign} ${show(other)} = ${simpler({ top, bottom })}.`,
    ],
    hint:
      sign === '+' && bottom <= 20
        ? parts({ wholes: [{ shape: 'bar', parts: bottom, painted: one.top, more: other.top }] })
        : countableStrips(one, other),
  }
}

type Telling = (who: Person, a: string, b: string) => string

// biome-ignore format: one story a line
const STORIES: { sign: Sign; tell: Telling }[] = [
  { sign: '+', tell: ({ name }, a, b) => `${name} pintou ${a} de um muro de manhã e ${b} à tarde. Que fração do muro pintou ao todo?` },
  { sign: '+', tell: (_, a, b) => `Depois de servir ${a} de um bolo, ainda há ${b} do bolo na forma. Que fração do bolo havia antes de servir?` },
  { sign: '+', tell: ({ name }, a, b) => `${name} encheu ${a} de uma jarra com suco de caju e mais ${b} da jarra com água. Que fração da jarra encheu ao todo?` },
  { sign: '−', tell: (_, a, b) => `Um carro saiu com ${a} do tanque e gastou ${b} do tanque. Que fração do tanque sobrou?` },
  { sign: '−', tell: ({ name }, a, b) => `${name} leu ${a} de um livro, e sua prima leu ${b}. Que fração do livro ${name} leu a mais?` },
  { sign: '−', tell: ({ name }, a, b) => `A receita pede ${a} de xícara de fubá. ${name} já pôs ${b} de xícara. Que fração de xícara falta?` },
]
// biome-ignore format: one story a line
const LEFT_OVER: Telling[] = [
  (_, a, b) => `Numa horta, a alface ocupa ${a} do terreno e a couve, ${b}. O resto é de cenoura. Que fração do terreno é de cenoura?`,
  ({ name }, a, b) => `${name} gastou ${a} da mesada com lanches e ${b} com gibis, e guardou o resto. Que fração da mesada guardou?`,
  (_, a, b) => `Uma viagem teve ${a} do caminho de barco, ${b} de ônibus e o resto de carro. Que fração do caminho foi de carro?`,
]

function leftOver(a: Terms, b: Terms, text: string): Draft {
  const [one, other] = alikeParts(a, b)
  const [{ bottom }, used] = [one, one.top + other.top]
  const [top, bottoms] = [bottom - used, a.bottom + b.bottom]
  return {
    ...calculated(a, '+', b),
    text,
    answer: show({ top, bottom }),
    mistakes: [
      wrong(used, bottom, 'Somou as partes e não tirou do inteiro.'),
      wrong(bottoms - a.top - b.top, bottoms, 'Fez a conta também com os denominadores.'),
      wrong(bottom - one.top, bottom, 'Tirou do inteiro só uma das partes.'),
      wrong(Math.abs(one.top - other.top), bottom, 'Tirou uma parte da outra.'),
      wrong(top - 1, bottom, SLIP),
      wrong(top, 2 * bottom, 'Somou os denominadores depois de igualá-los.'),
      wrong(top + 1, bottom, SLIP),
      wrong(top - 2, bottom, SLIP),
    ],
    explanation: [
      rewriting(a, b),
      `Junte as duas partes: ${show(one)} + ${show(other)} = ${used}/${bottom}.`,
      `Tire do inteiro: ${bottom}/${bottom} − ${used}/${bottom} = ${simpler({ top, bottom })}.`,
    ],
  }
}

const BOTTOMS = [2, 3, 4, 5, 6, 8, 9, 10, 12]
const pairsWhere = (fits: (a: number, b: number) => boolean): [number, number][] =>
  BOTTOMS.flatMap((a) => BOTTOMS.filter((b) => fits(a, b)).map((b): [number, number] => [a, b]))
const SAME = pairsWhere((a, b) => a === b && a > 3)
const NESTED = pairsWhere((a, b) => a !== b && (a % b === 0 || b % a === 0))
const APART = pairsWhere(
  (a, b) =>
    a % b > 0 && b % a > 0 && commonBottom([a, b].map((bottom) => ({ top: 1, bottom }))) <= 24,
)

interface Drawn {
  a: number
  b: number
  bottoms: [number, number]
}

const termsOf = ({ a, b, bottoms }: Drawn): [Terms, Terms] => [
  { top: a, bottom: bottoms[0] },
  { top: b, bottom: bottoms[1] },
]

/** The result lies between 0 and 1, or past 1 where the question allows it. */
function isFair(drawn: Drawn, sign: Sign, mayPassOne = false): boolean {
  const terms = termsOf(drawn)
  const [one, other] = alikeParts(...terms)
  const top = sign === '+' ? one.top + other.top : one.top - other.top
  const isPlain = (term: Terms): boolean =>
    drawn.bottoms[0] === drawn.bottoms[1] ? term.top < term.bottom : isSimple(term)
  return terms.every(isPlain) && top > 0 && (mayPassOne ? top !== one.bottom : top < one.bottom)
}

const tops = { a: range(1, 7), b: range(1, 5) }
const bareAndTold = (bottoms: [number, number][]) => [
  form(
    { ...tops, bottoms, sign: SIGNS },
    (d) => {
      const [a, b] = termsOf(d)
      return { ...calculated(a, d.sign, b), sum: `${show(a)} ${d.sign} ${show(b)} = ?` }
    },
    (d) => isFair(d, d.sign, true),
  ),
  form(
    { ...tops, bottoms, who: PEOPLE, story: STORIES },
    (d) => {
      const [a, b] = termsOf(d)
      return { ...calculated(a, d.story.sign, b), text: d.story.tell(d.who, show(a), show(b)) }
    },
    (d) => isFair(d, d.story.sign),
  ),
]

export const questions = defineQuestions(
  'Junte tiras de 1/2 e de 1/3 e pergunte se 2/5 pode ser o total, já que é menos que a metade. Depois procure com a turma uma peça menor que cubra as duas tiras.',
  [
    { title: 'Denominadores iguais', forms: bareAndTold(SAME) },
    { title: 'Um denominador é múltiplo do outro', forms: bareAndTold(NESTED) },
    { title: 'Procurando um denominador comum', forms: bareAndTold(APART) },
    {
      title: 'Somar e ver o que falta para o inteiro',
      forms: [
        form(
          {
            a: range(1, 3),
            b: range(1, 3),
            bottoms: [...NESTED, ...APART],
            who: PEOPLE,
            story: LEFT_OVER,
          },
          (d) => {
            const [a, b] = termsOf(d)
            return leftOver(a, b, d.story(d.who, show(a), show(b)))
          },
          (d) => isFair(d, '+'),
        ),
      ],
    },
  ],
)
