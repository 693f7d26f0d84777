import type { Draft } from '../../draft.ts'
import { table } from '../../figures/table.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { oneTo } from '../../writing.ts'
import { PEOPLE, type Person } from '../people.ts'
import { whatStep, whichRule } from './rules.ts'
import {
  EITHER,
  jumpsOf,
  misstepped,
  type Run,
  signOf,
  termsOf,
  verbOf,
  WRONG_STEP,
  withGap,
} from './runs.ts'

/** No two of the numbers shown are neighbours. */
function farApart(run: Run & { at: number }): Draft {
  const { step, way, at } = run
  const terms = termsOf(run, 5)
  const [from = 0, answer = 0, to = 0] = terms.slice(at - 1)
  return {
    text: 'Os saltos são iguais. Qual número fica no lugar da interrogação?',
    sum: terms.map((term, place) => (place === at ? '?' : place % 2 ? '__' : term)).join(', '),
    answer,
    mistakes: [[to, 'Tomou dois passos por um só.'], ...misstepped(from, way * step)],
    explanation: [
      `De ${from} para ${to}, ${verbOf(way)} ${2 * step} em dois passos.`,
      `Cada passo é a metade disso: ${step}.`,
      `${from} ${signOf(way)} ${step} = ${answer}.`,
    ],
    hint: jumpsOf(run, 5),
  }
}

const STORIES = [
  {
    way: 1,
    heads: ['Semana', 'Reais'],
    tell: (name: string, when: number) =>
      `${name} guarda a mesma quantia no cofre toda semana. Quantos reais terá na semana ${when}?`,
  },
  {
    way: 1,
    heads: ['Dia', 'Página'],
    tell: (name: string, when: number) =>
      `${name} lê o mesmo número de páginas por dia e anota onde parou. Em que página vai parar no dia ${when}?`,
  },
  {
    way: -1,
    heads: ['Dia', 'Saldo'],
    tell: (name: string, when: number) =>
      `${name} gasta a mesma quantia do cartão de ônibus todo dia. Quantos reais terá de saldo no dia ${when}?`,
  },
  {
    way: -1,
    heads: ['Semana', 'Faltam'],
    tell: (name: string, when: number) =>
      `${name} cola o mesmo número de figurinhas no álbum toda semana. Quantas vão faltar na semana ${when}?`,
  },
]

function furtherOn(drawn: {
  story: (typeof STORIES)[number]
  person: Person
  least: number
  step: number
  when: number
}): Draft {
  const { story, person, least, step, when } = drawn
  const { way, heads, tell } = story
  const terms = termsOf({ least, step, way }, when)
  const [first = 0, second = 0, third = 0] = terms
  const [before = 0, answer = 0] = terms.slice(-2)
  const [top = '', bottom = ''] = heads
  return {
    text: tell(person.name, when),
    figure: table({
      rows: [
        [top, ...oneTo(3).map(String)],
        [bottom, ...terms.slice(0, 3).map(String)],
      ],
      headings: 'column',
    }),
    answer,
    mistakes: [
      [third + way * step, 'Deu só o próximo número da sequência.'],
      [before, 'Parou um passo antes.'],
      [answer + way * step, 'Deu um passo a mais.'],
      [when * step, 'Esqueceu o número de partida.'],
      [answer + when - 3, WRONG_STEP],
      [answer - when + 3, WRONG_STEP],
    ],
    explanation: [
      `De ${first} para ${second}, ${verbOf(way)} ${step}. É sempre assim.`,
      `Continue a tabela: ${terms.slice(3).join(', ')}.`,
      `Na coluna ${when} fica ${answer}.`,
    ],
  }
}

const small = { least: range(11, 80), step: range(3, 9), way: EITHER }
const large = { least: range(105, 780, 5), step: [11, 12, 15, 20, 25, 30, 40, 50], way: EITHER }

export const questions = defineQuestions(
  'Peça que desenhem um arco entre cada dois números e escrevam nele o que mudou. Só depois de dizer a regra em voz alta, e conferir em dois arcos, completem a sequência.',
  [
    {
      title: 'Descobrir a regra e continuar',
      forms: [form({ ...small, off: [-1, 1] }, whichRule), form(small, withGap)],
    },
    {
      title: 'Passos maiores, com a falta em qualquer lugar',
      forms: [form({ ...large, at: range(0, 3) }, withGap), form(large, whatStep)],
    },
    {
      title: 'Sem números vizinhos, e vários passos adiante',
      forms: [
        form(
          { least: range(10, 150), step: [3, 4, 5, 6, 7, 10, 15, 20], way: EITHER, at: [1, 3] },
          farApart,
        ),
        form(
          {
            story: STORIES,
            person: PEOPLE,
            least: range(11, 40),
            step: range(4, 9),
            when: range(5, 7),
          },
          furtherOn,
        ),
      ],
    },
  ],
)
