import type { Draft } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { counted, whole } from '../../writing.ts'
import { PEOPLE, type Person } from '../people.ts'
import { sharedOut, timesWhole } from './calculating.ts'
import { answered, commaSlips, type Notation, num, ONE, PLAIN, REAIS } from './notation.ts'
import { placeTable } from './places.ts'

function byTens({ small, zeros, up }: { small: number; zeros: number; up: boolean }): Draft {
  const factor = 10 ** zeros
  const [given, result] = up ? [small, small * factor] : [small * factor, small]
  const COUNT = 'Errou quantas ordens os algarismos andam.'
  return {
    ...answered(result, [
      up && [given, 'Pôs zeros no fim, o que não muda um decimal.'],
      ...commaSlips(result, COUNT),
      [up ? given / factor : given * factor, 'Andou com a vírgula para o lado errado.'],
      up && [(given - (given % ONE)) * factor + (given % ONE), 'Multiplicou só a parte inteira.'],
      [result * 100, COUNT],
      [result / 100, COUNT],
      [given, 'Deixou a vírgula onde estava.'],
    ]),
    sum: `${num(given)} ${up ? '×' : '÷'} ${whole(factor)} = ?`,
    explanation: [
      `Cada algarismo passa a valer ${whole(factor)} vezes ${up ? 'mais' : 'menos'}.`,
      `É como andar com a vírgula ${counted(zeros, 'casa')} para a ${up ? 'direita' : 'esquerda'}: ${num(result)}.`,
    ],
    hint: result % ONE > 0 ? placeTable(result) : undefined,
  }
}

interface Story {
  notation: Notation
  /** The least and the most that one of them may be. */
  each: [number, number]
  tell(who: Person, count: number, amount: string): string
}

// biome-ignore format: one story a line
const TIMES: Story[] = [
  { notation: REAIS, each: [3500, 6500], tell: ({ name }, n, each) => `A passagem de ônibus custa ${each}. ${name} usou ${n} passagens. Quanto gastou ao todo?` },
  { notation: PLAIN, each: [250, 2500], tell: (_, n, each) => `Um fardo tem ${n} garrafas de ${each} L de água. Quantos litros há ao todo?` },
  { notation: PLAIN, each: [400, 3500], tell: ({ name }, n, each) => `${name} deu ${n} voltas de bicicleta numa pista de ${each} km. Quantos quilômetros pedalou ao todo?` },
  { notation: PLAIN, each: [1200, 3500], tell: (_, n, each) => `Cada saia de quadrilha leva ${each} m de chita. Quantos metros levam ${n} saias ao todo?` },
]
// biome-ignore format: one story a line
const SHARES: Story[] = [
  { notation: REAIS, each: [3000, 9950], tell: (_, n, all) => `A conta do lanche deu ${all} e foi dividida igualmente entre ${n} amigos. Quanto pagou cada um?` },
  { notation: PLAIN, each: [250, 3000], tell: ({ name }, n, all) => `${name} cortou ${all} m de barbante em ${n} pedaços iguais. Quantos metros tem cada um?` },
  { notation: PLAIN, each: [250, 2500], tell: (_, n, all) => `Um feirante repartiu ${all} kg de farinha em ${n} sacos iguais. Quantos quilos pôs em cada um?` },
  { notation: REAIS, each: [1500, 5000], tell: ({ name }, n, all) => `${name} pagou ${all} por ${n} picolés iguais. Quanto custou cada um?` },
]

const drawn = { count: range(2, 9), each: range(250, 9950, 50) }
type Drawn = Record<keyof typeof drawn, number>
const isBroken = ({ each }: Drawn): boolean => each % ONE > 0
const comesFromWhole = (d: Drawn): boolean => isBroken(d) && (d.count * d.each) % ONE === 0

const stories = (story: Story[], solve: typeof timesWhole, fits = isBroken) =>
  form(
    { ...drawn, who: PEOPLE, story },
    ({ count, each, who, story: { notation, tell } }) => ({
      ...solve(count, each, notation),
      text: tell(who, count, notation.write(solve === sharedOut ? count * each : each)),
    }),
    (d) => fits(d) && d.each >= d.story.each[0] && d.each <= d.story.each[1],
  )

const division = ({ count, each }: Drawn): Draft => ({
  ...sharedOut(count, each),
  sum: `${num(count * each)} ÷ ${count} = ?`,
})

export const questions = defineQuestions(
  'Comece pelo dinheiro: 3 × R$ 1,25 com moedas, trocando centavos por reais. Na divisão, troque o real que sobra por dez moedas de 10 centavos e continue a repartir.',
  [
    {
      title: 'Por 10, 100 e 1.000',
      quick: true,
      forms: [
        form(
          { small: range(50, 9950, 50), zeros: range(1, 3), up: [true, false] },
          byTens,
          (d) => d.small % ONE > 0,
        ),
      ],
    },
    {
      title: 'Decimal vezes número natural',
      forms: [
        form(
          drawn,
          (d) => ({ ...timesWhole(d.count, d.each), sum: `${d.count} × ${num(d.each)} = ?` }),
          isBroken,
        ),
        stories(TIMES, timesWhole),
      ],
    },
    {
      title: 'Divisão que continua depois da vírgula',
      forms: [
        form(
          { count: [2, 4, 5, 8], all: range(3, 60) },
          ({ count, all }) => division({ count, each: (all * ONE) / count }),
          (d) => d.all % d.count > 0,
        ),
        stories(SHARES, sharedOut, comesFromWhole),
      ],
    },
    {
      title: 'Dividir um decimal e escolher a operação',
      forms: [
        form(drawn, division, isBroken),
        stories(SHARES, sharedOut),
        stories(TIMES, timesWhole),
      ],
    },
  ],
)
