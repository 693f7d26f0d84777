import type { DraftMistake } from '../../draft.ts'
import { array } from '../../figures/array.ts'
import { listed, whole } from '../../writing.ts'
import { digit, mixedUp, piecesOf, placesOf, say, type Working, worked } from '../adding/working.ts'

/** The quotient of a pupil who divides each digit by itself after the first stage. */
function digitByDigit(total: number, divisor: number): number {
  const [first = 1, ...later] = placesOf(total / divisor).reverse()
  const start = first * Math.floor(total / first / divisor)
  return later.reduce(
    (sum, place) => sum + place * Math.floor(digit(total, place) / divisor),
    start,
  )
}

/** The mistakes in finding a quotient. */
export function quotientSlips(total: number, divisor: number): DraftMistake[] {
  const quotient = Math.floor(total / divisor)
  const near: DraftMistake[] = [
    [quotient - 1, 'Parou quando ainda cabia mais uma vez.'],
    [quotient + 1, 'Contou uma vez a mais do que cabe.'],
    quotient > 2 && [quotient - 2, 'Errou a tabuada.'],
    [quotient + 2, 'Errou a tabuada.'],
  ]
  if (quotient <= 10)
    return [
      [total - divisor, mixedUp('−', '÷')],
      ...near,
      [divisor, 'Repetiu um número da pergunta.'],
    ]
  const hasZero = String(quotient).includes('0')
  return [
    divisor < 10 &&
      !hasZero && [
        digitByDigit(total, divisor),
        'Esqueceu a sobra ao passar para a ordem seguinte.',
      ],
    hasZero && [Number(String(quotient).replace('0', '')), 'Esqueceu o zero do quociente.'],
    quotient > 100 && !hasZero && [Math.floor(quotient / 10), 'Parou antes do último algarismo.'],
    [quotient - 10, 'Errou as dezenas do quociente.'],
    [quotient + 10, 'Errou as dezenas do quociente.'],
    ...near,
  ]
}

/** "17 ÷ 5 dá 3 e sobram 2". */
export function outcome(total: number, divisor: number): string {
  const left = total % divisor
  if (left === 0) return worked(total, '÷', divisor)
  const quotient = Math.floor(total / divisor)
  return say`${total} ÷ ${divisor} dá ${quotient} e ${left === 1 ? 'sobra' : 'sobram'} ${left}`
}

/** Finds the quotient by multiplying: from the table, or its tens and then its ones. */
export function byMultiplying(total: number, divisor: number): Working {
  const [quotient, left] = [Math.floor(total / divisor), total % divisor]
  const pieces = piecesOf(quotient)
  const products = listed(pieces.map((piece) => worked(piece, '×', divisor)))
  const search =
    pieces.length > 1
      ? say`Chegue ${left ? 'perto de' : 'a'} ${total} por partes: ${products}. São ${pieces.map(whole).join(' + ')} = ${quotient} vezes.`
      : say`Procure quantas vezes o ${divisor} cabe em ${total}: ${products}.`
  return {
    answer: quotient,
    mistakes: quotientSlips(total, divisor),
    explanation: [search, `Então ${outcome(total, divisor)}.`],
    hint: quotient <= 10 && divisor <= 10 ? array({ rows: quotient, columns: divisor }) : undefined,
  }
}
