import { isTyped, type Question } from '../question.ts'
import { decimal, fraction, money, percent, whole } from '../writing.ts'
import type { Option } from './tells.ts'

const [FEW, TIMES] = [3, 5]
const PLACES = 4
const UNITS = 10_000

/** A mistake of another size, added to a slip, would give digits that nobody writes. */
function sizeAfterBoth(
  { input }: Question,
  answer: number,
  [one, other]: [number, number],
): number {
  const isNear = (size: number): boolean =>
    (input === 'whole' && Math.abs(size - answer) <= FEW) ||
    (size * TIMES >= answer && size <= answer * TIMES)
  // The same mistake twice stands for that mistake made the other way.
  if (isNear(one) && isNear(other)) return one === other ? 2 * answer - one : one + other - answer
  // A misplaced comma multiplies.
  if (input === 'decimal') return (one * other) / answer
  return 2 * answer - (isNear(one) ? one : other)
}

function inFractions(values: string[]): string | undefined {
  const [[top, bottom] = [], [top1, bottom1] = [], [top2, bottom2] = []] = values.map((value) =>
    value.split('/').map(Number),
  )
  const moved = (from = Number.NaN, one = Number.NaN, other = Number.NaN): number =>
    one + other - from
  const [above, below] = [moved(top, top1, top2), moved(bottom, bottom1, bottom2)]
  return above > 0 && below > 1 ? fraction(above, below) : undefined
}

/** What a pupil gets who makes both mistakes. Options that are all one step from the answer point to it. */
export function doubleMistake(
  question: Question,
  answer: Option,
  one: Option,
  other: Option,
): string | undefined {
  if (!isTyped(question) || question.input === 'time') return undefined
  if (question.input === 'fraction') return inFractions([answer.text, one.text, other.text])
  const size = sizeAfterBoth(question, answer.size, [one.size, other.size])
  const units = Math.round(size * UNITS)
  if (Math.abs(units - size * UNITS) > 1e-3) return undefined
  if (!(units > 0 && Number.isSafeInteger(units))) return undefined
  if (question.input === 'decimal') return decimal(units, PLACES)
  if (question.input === 'money') return units % 100 === 0 ? money(units / 100) : undefined
  if (units % UNITS !== 0) return undefined
  return (question.input === 'percent' ? percent : whole)(units / UNITS)
}
