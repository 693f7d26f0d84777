import { createRandom } from '@fliperama/game-loop'
import type { Draft } from '../../draft.ts'
import { NOUNS, type Thing } from '../../figures/nouns.ts'
import { things } from '../../figures/things.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { counted, whole } from '../../writing.ts'
import { resultOf } from '../adding/working.ts'
import { fromTo } from './factors.ts'
import { pickNumber } from './picking.ts'

const nameOf = (value: number): string => (value % 2 === 0 ? 'par' : 'ímpar')
const OTHER_DIGIT = 'Olhou outro algarismo, e não o das unidades.'
const SWAPPED = 'Trocou par com ímpar.'
const misleads = (value: number): boolean => Math.floor(value / 10) % 2 !== value % 2

const evenOrOdd = (value: number, cause: string) => ({
  input: 'choice' as const,
  answer: nameOf(value),
  mistakes: [[nameOf(value + 1), cause] as const],
})

const byLastDigit = (value: number): string[] => [
  value % 2 === 0
    ? 'Os pares terminam em 0, 2, 4, 6 ou 8.'
    : 'Os ímpares terminam em 1, 3, 5, 7 ou 9.',
  `${whole(value)} termina em ${value % 10}, então é ${nameOf(value)}.`,
]

const THINGS: Thing[] = ['fish', 'apple', 'ball', 'star', 'kite', 'bird']

const inPairs = ({ count, thing }: { count: number; thing: Thing }): Draft => ({
  ...evenOrOdd(count, 'Não conferiu se sobra um ao formar os pares.'),
  text: `Forme duplas. O número de ${NOUNS[thing].many} é par ou ímpar?`,
  figure: things({ piles: [{ thing, count }] }),
  explanation: [
    `Com ${count} dá para formar ${counted(Math.floor(count / 2), 'dupla')}, e ${count % 2 ? 'sobra 1' : 'não sobra nada'}.`,
    `Então ${count} é ${nameOf(count)}.`,
  ],
  hint: things({
    piles: [Math.ceil(count / 2), Math.floor(count / 2)].map((half) => ({ thing, count: half })),
    paired: true,
  }),
})

const told = ({ value }: { value: number }): Draft => ({
  ...evenOrOdd(value, misleads(value) ? OTHER_DIGIT : SWAPPED),
  text: `O número ${whole(value)} é par ou ímpar?`,
  explanation: byLastDigit(value),
})

const hunted = ({ rest, seed }: { rest: number; seed: number }): Draft =>
  pickNumber({
    is: `é ${nameOf(rest)}`,
    are: `são ${nameOf(rest)}es`,
    among: fromTo(10, 99),
    fits: (value) => value % 2 === rest,
    lure: (value) => (misleads(value) ? OTHER_DIGIT : SWAPPED),
    explain: (answer) => ({ explanation: byLastDigit(answer) }),
    seed,
  })

function neighbour({ value, rest, after }: { value: number; rest: number; after: boolean }): Draft {
  const way = after ? 1 : -1
  const by = value % 2 === rest ? 2 : 1
  const answer = value + way * by
  return {
    text: `Qual é o número ${nameOf(rest)} que vem logo ${after ? 'depois' : 'antes'} de ${value}?`,
    answer,
    mistakes: [
      [value + way * (3 - by), SWAPPED],
      [value - way * by, 'Trocou antes com depois.'],
      [answer + way * 2, 'Pulou um número que servia.'],
      [value + way * 10, OTHER_DIGIT],
      [answer + way * 3, SWAPPED],
      [value - way * (3 - by), 'Trocou antes com depois.'],
    ],
    explanation: [
      `${value} é ${nameOf(value)}, e pares e ímpares se alternam.`,
      `${after ? 'Avance' : 'Volte'} ${by} e chegue a ${answer}.`,
    ],
  }
}

function ofResult({ seed, sign, odd }: { seed: number; sign: '+' | '×'; odd: boolean }): Draft {
  const random = createRandom(seed)
  const first = odd && sign === '×' ? 1 : random.integer(0, 1)
  const second =
    sign === '+' ? (first + Number(odd)) % 2 : Number(odd) || random.integer(0, 1 - first)
  const [a, b] = [2 * random.integer(6, 240) + first, 2 * random.integer(6, 49) + second]
  const result = resultOf(a, sign, b)
  return {
    ...evenOrOdd(result, 'Julgou o resultado por um dos números só.'),
    text: `Sem fazer a conta toda: ${a} ${sign} ${b} dá par ou ímpar?`,
    explanation: [
      `Basta olhar as unidades: ${a % 10} ${sign} ${b % 10} = ${resultOf(a % 10, sign, b % 10)}.`,
      `O resultado termina em ${result % 10}, então é ${nameOf(result)}.`,
    ],
  }
}

export const questions = defineQuestions(
  'Peça que formem duplas com punhados de tampinhas e pintem no quadro de 1 a 100 os números em que nada sobra. Pergunte o que as colunas pintadas têm em comum.',
  [
    { title: 'Formando duplas', forms: [form({ count: range(3, 18), thing: THINGS }, inPairs)] },
    {
      title: 'Pelo último algarismo',
      quick: true,
      forms: [
        form({ value: range(10, 99) }, told),
        form({ value: range(100, 9999) }, told),
        form({ rest: range(0, 1), seed: range(0, 99) }, hunted),
        form({ value: range(11, 199), rest: range(0, 1), after: [true, false] }, neighbour),
      ],
    },
    {
      title: 'Em somas e produtos',
      forms: [form({ seed: range(0, 999), sign: ['+', '×'], odd: [true, false] }, ofResult)],
    },
  ],
)
