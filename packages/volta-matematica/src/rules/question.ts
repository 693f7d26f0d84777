import type { Random } from '@fliperama/game-loop'
import { FIRST_FACTOR, SECOND_FACTOR } from './tuning.ts'

export interface Question {
  first: number
  second: number
  options: number[]
}

function neighbours(factor: number, { min, max }: { min: number; max: number }): number[] {
  return [factor - 2, factor - 1, factor + 1, factor + 2].filter((n) => n >= min && n <= max)
}

/**
 * The options are the four products of two neighbouring rows and columns of the table. Those are
 * the slips that children make, and any of the four could have been the question, so the options
 * alone do not give the answer away.
 */
function optionsFor(first: number, second: number, random: Random): number[] {
  const blocks = neighbours(first, FIRST_FACTOR).flatMap((row) =>
    neighbours(second, SECOND_FACTOR).map((column) => [
      first * second,
      first * column,
      row * second,
      row * column,
    ]),
  )
  return random.shuffle(random.pick(blocks.filter((block) => new Set(block).size === 4)))
}

export function drawQuestion(random: Random): Question {
  const first = random.integer(FIRST_FACTOR.min, FIRST_FACTOR.max)
  const second = random.integer(SECOND_FACTOR.min, SECOND_FACTOR.max)
  return { first, second, options: optionsFor(first, second, random) }
}
