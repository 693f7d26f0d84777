import type { DraftMistake } from '../../draft.ts'
import { array } from '../../figures/array.ts'
import { table } from '../../figures/table.ts'
import { listed, oneTo, whole } from '../../writing.ts'
import { digit, mixedUp, piecesOf, placesOf, say, type Working, worked } from '../adding/working.ts'
import { misexchanged } from '../slips.ts'

export const repeated = (times: number, size: number): string =>
  Array(times).fill(whole(size)).join(' + ')

function factSteps(a: number, b: number): string[] {
  const counting = `Conte de ${b} em ${b}: ${listed(oneTo(a).map((turn) => turn * b))}.`
  if (a === 2) return [`Duas vezes é o dobro: ${worked(b, '+', b)}.`, `${worked(a, '×', b)}.`]
  if (a === 10) return [`Dez vezes ${b} são ${b} dezenas.`, `${worked(a, '×', b)}.`]
  if (a <= 5) return [counting, `${repeated(a, b)} = ${worked(a, '×', b)}.`]
  return [
    `Separe o ${a} em 5 e ${a - 5}: ${worked(5, '×', b)} e ${worked(a - 5, '×', b)}.`,
    `Junte as duas partes: ${worked(5 * b, '+', (a - 5) * b)}.`,
  ]
}

/** `a` groups of `b`, both up to 10. */
export const fact = (a: number, b: number): Working => ({
  answer: a * b,
  mistakes: [
    [a + b, mixedUp('+', '×')],
    [(a - 1) * b, 'Deixou um grupo de fora.'],
    [(a + 1) * b, 'Contou um grupo a mais.'],
    [a * (b - 1), 'Usou a tabuada vizinha.'],
    [a * (b + 1), 'Usou a tabuada vizinha.'],
    [a * b - 1, 'Deixou um de fora ao contar.'],
    [a * b + 1, 'Contou um a mais.'],
  ],
  explanation: factSteps(a, b),
  hint: array({ rows: a, columns: b, splitAfter: a > 5 && a < 10 ? 5 : undefined }),
})

/** The mistakes of a written product, where `b` has one or two digits. */
export function productSlips(a: number, b: number): DraftMistake[] {
  const [answer, tens, ones] = [a * b, digit(b, 10), b % 10]
  const sumOver = (rule: (own: number, place: number) => number): number =>
    placesOf(a).reduce((sum, place) => sum + place * rule(digit(a, place), place), 0)
  const own: DraftMistake[] =
    b < 10
      ? [
          [
            sumOver((own, place) => (place * 10 > a ? own * b : (own * b) % 10)),
            'Esqueceu de somar a reserva.',
          ],
          [a - (a % 10) + (a % 10) * b, 'Multiplicou só as unidades.'],
          [(a - (a % 10)) * b + (a % 10), 'Esqueceu de multiplicar as unidades.'],
        ]
      : [
          [a * (tens + ones), 'Multiplicou pelas dezenas como se fossem unidades.'],
          [
            (a - (a % 10)) * tens * 10 + (a % 10) * ones,
            'Multiplicou só dezena com dezena e unidade com unidade.',
          ],
        ]
  return [
    ...own,
    [answer + a, 'Contou um grupo a mais.'],
    ...misexchanged(answer, answer > 500 ? 100 : 10).reverse(),
    [answer + b, 'Errou a tabuada em uma das ordens.'],
    [answer + 10 * b, 'Errou a tabuada em uma das ordens.'],
  ]
}

/** Splits one factor into its hundreds, tens and ones. The other has one or two digits. */
export function byPieces(one: number, other: number): Working {
  const [large, small] = [Math.max(one, other), Math.min(one, other)]
  if (large <= 10) return fact(one, other)
  const [split, kept] = small > 10 ? [small, large] : [large, small]
  const pieces = piecesOf(split)
  const products = pieces.map((piece) => piece * kept)
  const [mistakes, answer] = [productSlips(large, small), one * other]
  if (pieces.length === 1) {
    const place = 10 ** (String(split).length - 1)
    const steps = [
      `Comece por ${worked(kept, '×', split / place)}.`,
      `Agora, ${place} vezes isso: ${worked(kept, '×', split)}.`,
    ]
    return {
      answer,
      mistakes: [[answer / 10, 'Esqueceu um zero.'], ...mistakes],
      explanation: steps,
    }
  }
  return {
    answer,
    mistakes,
    explanation: [
      `Separe o ${split} em partes: ${listed(pieces.map((piece) => worked(kept, '×', piece)))}.`,
      say`Junte tudo: ${products.map(whole).join(' + ')} = ${answer}.`,
    ],
    hint: table({
      headings: 'both',
      rows: [
        ['×', ...pieces.map(whole)],
        [whole(kept), ...products.map(whole)],
      ],
    }),
  }
}
