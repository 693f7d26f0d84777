import type { Draft } from '../../draft.ts'
import { cash } from '../../figures/cash.ts'
import { times, total } from '../../figures/shapes.ts'
import {
  CENTAVOS,
  handfulOf,
  kindOf,
  PIECES,
  REAIS,
  spelledOut,
  worth,
} from '../../figures/shopping/pieces.ts'
import { handfuls } from '../../figures/shopping/purses.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { PEOPLE } from '../people.ts'
import { miscounted } from '../slips.ts'
import { isHandy, paying } from './paying.ts'

const LARGE = [10000, 5000, 2000, 1000, 500, 200, 100]
const some = (piece: number): string => `${kindOf(piece)}s de ${worth(piece)}`
const falling = (pieces: number[]): number[] => [...pieces].sort((one, other) => other - one)

function howMany(pieces: number[], small: number): Draft {
  const [cents, unit] = [total(pieces), small < 100 ? 1 : 100]
  const count = cents / small
  return {
    text: `Quantas ${some(small)} valem o mesmo que este dinheiro?`,
    figure: cash({ pieces }),
    answer: count,
    mistakes: [
      [cents / unit, 'Respondeu com o valor, e não com a quantidade.'],
      ...miscounted(count),
      [small / unit, 'Respondeu com o valor de cada uma.'],
    ],
    explanation: [
      `Há ${worth(cents)}${cents >= 100 && unit === 1 ? `, ou ${cents} centavos` : ''}.`,
      `Conte de ${small / unit} em ${small / unit}: ${times(count, (at) => ((at + 1) * small) / unit).join(', ')}.`,
      `São ${count} ${some(small)}.`,
    ],
    hint: cash({ pieces: times(count, () => small) }),
  }
}

const goesIn = (cents: number, small: number): boolean =>
  cents % small === 0 && cents > small && cents <= 10 * small

const LETTERS = ['A', 'B', 'C']

/** Every handful that has one piece changed for the next in worth. */
const nearTo = (pieces: number[]): number[][] => {
  const all = pieces.flatMap((piece, place) =>
    [-1, 1].flatMap((way) => {
      const other = LARGE[LARGE.indexOf(piece) + way]
      return other ? [falling(pieces.map((one, at) => (at === place ? other : one)))] : []
    }),
  )
  return [...new Map(all.map((one) => [one.join(), one])).values()]
}

const sameHandful = form(
  { a: LARGE, b: LARGE, c: LARGE, place: range(0, 2), slip: range(0, 5) },
  ({ a, b, c, place, slip }) => {
    const [right, cents] = [[a, b, c], a + b + c]
    // The second wrong handful is near the first, so that the right one is not the most alike.
    const [near, shown] = [nearTo(right), handfulOf(cents, REAIS) ?? []]
    const one = near[slip % near.length] as number[]
    const others = nearTo(one).filter((pieces) => total(pieces) !== cents)
    const three = [right, one, others[slip % others.length] as number[]]
    const all = LETTERS.map((name, at) => ({ name, pieces: three[(at + 3 - place) % 3] ?? [] }))
    return {
      text: `Qual montinho vale o mesmo que ${spelledOut(shown)}?`,
      figure: handfuls(all),
      input: 'choice',
      answer: LETTERS[place] as string,
      mistakes: all.map(({ name, pieces }) => [
        name,
        `Escolheu um montinho que vale ${total(pieces) > cents ? 'mais' : 'menos'}.`,
      ]),
      explanation: [
        `Procure o montinho que soma ${worth(cents)}.`,
        `É o ${LETTERS[place]}: ${right.map((piece) => piece / 100).join(' + ')} = ${cents / 100}.`,
      ],
    }
  },
  ({ a, b, c }) => a >= b && b >= c && a < 10000 && isHandy(a + b + c, REAIS, 2),
)

const smallerThan = (piece: number, skipped: number): number[] =>
  PIECES.filter((one) => one < piece)
    .slice(0, 4)
    .filter((_, at) => at !== skipped)

const exchange = form(
  { large: [...LARGE, 50], skipped: range(0, 3), who: PEOPLE },
  ({ large, skipped, who }) => ({
    ...paying(cash({ pieces: [large] }), smallerThan(large, skipped), large, [
      `A ${kindOf(large)} vale ${worth(large)}, e a troca precisa valer o mesmo.`,
    ]),
    text: `${who.name} quer trocar esta ${kindOf(large)}. Dê o mesmo valor em dinheiro miúdo.`,
  }),
  ({ large, skipped }) => isHandy(large, smallerThan(large, skipped), 5),
)

const toOneReal = form(
  { a: CENTAVOS, b: CENTAVOS, c: CENTAVOS },
  ({ a, b, c }) => {
    const [has, least] = [a + b + c, Math.min(a, b, c)]
    const left = 100 - has
    return {
      text: 'Quantos centavos faltam para trocar por uma moeda de 1 real?',
      figure: cash({ pieces: [a, b, c] }),
      sum: '? centavos',
      answer: left,
      mistakes: [
        [has, 'Respondeu com o dinheiro que já havia.'],
        [left + least, 'Deixou uma moeda de fora.'],
        [left - least, 'Contou uma moeda duas vezes.'],
        ...[10, -10, 5, -5].map((gap) => [left + gap, 'Errou a conta até 100.'] as const),
      ],
      explanation: [
        `Há ${falling([a, b, c]).join(' + ')} = ${has} centavos.`,
        `1 real vale 100 centavos: faltam 100 − ${has} = ${left}.`,
      ],
    }
  },
  ({ a, b, c }) => a + b + c < 100,
)

const inReais = form(
  { halves: range(1, 8), quarters: range(0, 8, 2), ones: range(0, 3) },
  ({ halves, quarters, ones }) => {
    const pieces = [
      ...times(ones, () => 100),
      ...times(halves, () => 50),
      ...times(quarters, () => 25),
    ]
    const reais = total(pieces) / 100
    return {
      text: 'Quantos reais valem estas moedas juntas?',
      figure: cash({ pieces }),
      sum: '? reais',
      answer: reais,
      mistakes: [[pieces.length, 'Contou as moedas, e não o valor delas.'], ...miscounted(reais)],
      explanation: [
        'Duas moedas de 50 centavos valem 1 real.',
        quarters > 0 && 'Duas de 25 centavos valem uma de 50.',
        `Fazendo as trocas, dá ${reais} reais.`,
      ],
      hint: cash({ pieces: times(reais, () => 100) }),
    }
  },
  ({ halves, quarters, ones }) =>
    (2 * halves + quarters) % 4 === 0 &&
    halves + quarters + ones <= 10 &&
    4 * ones + 2 * halves + quarters > 4,
)

export const questions = defineQuestions(
  'Brinquem de banco: cada criança leva uma nota ao caixa e a troca por dinheiro miúdo. Comparem os jeitos diferentes de formar o mesmo valor.',
  [
    {
      title: 'Quantas valem uma',
      forms: [
        form(
          { large: LARGE, small: PIECES },
          ({ large, small }) => howMany([large], small),
          ({ large, small }) => goesIn(large, small),
        ),
        form(
          { a: LARGE, b: LARGE, small: LARGE },
          ({ a, b, small }) => howMany([a, b], small),
          ({ a, b, small }) => a >= b && b > small && goesIn(a + b, small),
        ),
      ],
    },
    { title: 'Montinhos de mesmo valor', forms: [sameHandful] },
    { title: 'Trocar por dinheiro miúdo', forms: [exchange] },
    { title: 'Centavos que formam reais', forms: [toOneReal, inReais] },
  ],
)
