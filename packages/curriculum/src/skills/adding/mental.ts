import { listed, oneTo } from '../../writing.ts'
import { additionSlips, subtractionSlips } from './sum-slips.ts'
import { piecesOf, resultOf, say, type Working, worked } from './working.ts'

// Sums and differences as they are done in the head, in two or three steps.

const ORDER = ['Primeiro', 'Depois', 'Por fim,']

function byPieces(a: number, sign: '+' | '−', b: number): string[] {
  const [verb, pieces] = [sign === '+' ? 'some' : 'tire', piecesOf(b)]
  if (pieces.length === 1) {
    const place = 10 ** (String(b).length - 1)
    const name = { 10: 'nas dezenas', 100: 'nas centenas' }[place] ?? 'nos milhares'
    const steps = worked(Math.floor(a / place), sign, b / place)
    const rest = a % place > 0 ? ' O resto do número não muda.' : ''
    return [`Pense só ${name}: ${steps}.${rest}`, `Então ${worked(a, sign, b)}.`]
  }
  let reached = a
  return pieces.map((piece, index) => {
    const step = say`${ORDER[index] ?? 'Depois'} ${verb} ${piece}: ${worked(reached, sign, piece)}.`
    reached = resultOf(reached, sign, piece)
    return step
  })
}

function additionSteps(a: number, b: number): string[] {
  const [ones, gap] = [a % 10, 10 - (a % 10)]
  if (b >= 10) return byPieces(a, '+', b)
  if (b > gap)
    return [
      `Complete a dezena: ${worked(a, '+', gap)}.`,
      `Junte o que sobrou do ${b}: ${worked(a + gap, '+', b - gap)}.`,
    ]
  if (a > 10 && ones > 0)
    return [`Junte as unidades: ${worked(ones, '+', b)}.`, `Então ${worked(a, '+', b)}.`]
  return [
    `Guarde o ${a} na cabeça e conte mais ${b}: ${listed(oneTo(b).map((step) => a + step))}.`,
    `Então ${worked(a, '+', b)}.`,
  ]
}

function subtractionSteps(a: number, b: number): string[] {
  const ones = a % 10
  if (b >= 10) return byPieces(a, '−', b)
  if (ones > 0 && b > ones)
    return [
      `Volte até a dezena: ${worked(a, '−', ones)}.`,
      `Tire o que falta do ${b}: ${worked(a - ones, '−', b - ones)}.`,
    ]
  if (a > 10 && ones > 0)
    return [`Tire das unidades: ${worked(ones, '−', b)}.`, `Então ${worked(a, '−', b)}.`]
  return [
    `Comece no ${a} e volte ${b}: ${listed(oneTo(b).map((step) => a - step))}.`,
    `Então ${worked(a, '−', b)}.`,
  ]
}

export function mentally(a: number, sign: '+' | '−', b: number): Working {
  if (sign === '−')
    return { answer: a - b, mistakes: subtractionSlips(a, b), explanation: subtractionSteps(a, b) }
  const [larger, smaller] = [Math.max(a, b), Math.min(a, b)]
  return {
    answer: a + b,
    mistakes: additionSlips(larger, smaller),
    explanation: additionSteps(larger, smaller),
  }
}
