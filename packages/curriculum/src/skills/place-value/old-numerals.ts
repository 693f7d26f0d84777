import { createRandom } from '@fliperama/game-loop'
import type { DraftMistake } from '../../draft.ts'
import { egyptian, mayan, type Sign } from '../../figures/numerals.ts'
import { table } from '../../figures/table.ts'
import { form, range } from '../../forms.ts'
import { listed, whole } from '../../writing.ts'
import { miscomposed } from './composing.ts'
import { added, filledOf, offBy, type Place, type Write, worthOf } from './places.ts'

const LETTERS = 'IVXLCDM'
const ROMAN_DIGITS = ['', '0', '00', '000', '01', '1', '10', '100', '1000', '02']
const KEY = table({
  rows: [[...LETTERS], ['1', '5', '10', '50', '100', '500', '1.000']],
  headings: 'row',
})

const romanPart = ({ digit, size }: Place): string =>
  (ROMAN_DIGITS[digit] ?? '').replace(/\d/g, (step) =>
    LETTERS.charAt(2 * (String(size).length - 1) + Number(step)),
  )
const roman = (value: number): string => filledOf(value).map(romanPart).join('')

/** What the number becomes when a pair of letters is read the other way round, or a letter is lost. */
function misread(value: number): DraftMistake[] {
  const places = filledOf(value)
  const turned = places.map(({ digit, size }): DraftMistake => {
    if (digit === 4 || digit === 9)
      return [value + 2 * size, 'Somou a letra menor que vem antes da maior.']
    return digit === 6 && [value - 2 * size, 'Subtraiu a letra menor que vem depois da maior.']
  })
  const fives = places.map(
    ({ digit, size }): DraftMistake =>
      digit > 4 && digit < 9 && [value + 5 * size, 'Confundiu o valor de duas letras.'],
  )
  const lost = places.slice(-3).flatMap(({ size }) => offBy(value, size))
  return [
    ...turned,
    ...fives,
    ...lost.map((slip): DraftMistake => slip && [slip[0], 'Errou a contagem das letras.']),
  ]
}

const romanSteps = (value: number): (string | false)[] => [
  `Uma ordem de cada vez: ${listed(filledOf(value).map((place) => `${romanPart(place)} vale ${whole(worthOf(place))}`))}.`,
  /[49]/.test(String(value)) && 'Uma letra menor antes de uma maior é subtraída dela.',
]

export const readRoman: Write = (value) => ({
  text: `Que número os romanos escreviam como ${roman(value)}?`,
  figure: KEY,
  answer: value,
  mistakes: misread(value),
  explanation: [...romanSteps(value), `${added(filledOf(value))} = ${whole(value)}.`],
})

export const writeRoman: Write = (value) => ({
  text: `Como fica ${whole(value)} na numeração romana?`,
  figure: KEY,
  input: 'choice',
  answer: roman(value),
  mistakes: misread(value).map(
    (slip) => slip && Number(slip[0]) < 4000 && [roman(Number(slip[0])), slip[1]],
  ),
  explanation: [...romanSteps(value), `Juntando as partes, fica ${roman(value)}.`],
})

const SIGNS: Record<number, Sign> = { 1: 'traço', 10: 'arco', 100: 'corda', 1000: 'flor' }

export const readEgyptian = form(
  {
    thousands: range(0, 2),
    hundreds: range(0, 5),
    tens: range(0, 6),
    ones: range(0, 6),
    seed: range(0, 9),
  },
  ({ thousands, hundreds, tens, ones, seed }) => {
    const value = Number([thousands, hundreds, tens, ones].join(''))
    const places = createRandom(seed).shuffle(filledOf(value))
    return {
      text: 'Que número os egípcios escreviam assim?',
      figure: egyptian({
        groups: places.map(({ digit, size }) => ({ sign: SIGNS[size] ?? 'traço', count: digit })),
      }),
      answer: value,
      mistakes: miscomposed(value, places),
      explanation: [
        'Cada símbolo vale o mesmo em qualquer posição, e não há zero. Basta somar.',
        `${added(places)} = ${whole(value)}.`,
      ],
    }
  },
  ({ thousands, hundreds, tens, ones }) =>
    [thousands, hundreds, tens, ones].filter(Boolean).length === 3,
)

export const readMayan = form(
  { upper: range(1, 9), lower: [0, 0, 0, 2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 13, 15, 17] },
  ({ upper, lower }) => {
    const floors = [upper, lower].map((value) => ({ bars: Math.floor(value / 5), dots: value % 5 }))
    const answer = 20 * upper + lower
    const [above = 0, below = 0] = floors.map(({ bars, dots }) => bars + dots)
    return {
      text: 'Para os maias, o ponto valia 1, a barra 5 e a concha zero. O andar de cima conta grupos de 20, e o de baixo, unidades. Que número é este?',
      figure: mayan({ floors }),
      answer,
      mistakes: [
        [10 * upper + lower, 'Usou a base dez num sistema de base vinte.'],
        [upper + lower, 'Somou os símbolos sem olhar a posição.'],
        [20 * lower + upper, 'Trocou os andares.'],
        [20 * above + below, 'Contou cada barra como se valesse um.'],
        [20 + upper + lower, 'Somou o valor do grupo em vez de multiplicar.'],
        [100 * upper + lower, 'Usou a base dez num sistema de base vinte.'],
        ...[20, -20].map(
          (off): DraftMistake => answer + off > 0 && [answer + off, 'Errou a contagem dos pontos.'],
        ),
      ],
      explanation: [
        `Em cima há ${upper}, e a posição multiplica: ${upper} × 20 = ${20 * upper}.`,
        lower === 0
          ? 'Embaixo, a concha marca o andar vazio, como o nosso zero.'
          : `Embaixo há ${lower}.`,
        `${20 * upper} + ${lower} = ${answer}.`,
      ],
    }
  },
)
