import type { Random } from '@fliperama/game-loop'
import { counted, listed } from '../../writing.ts'

/** Something that a drawn number may be, and the numbers that are so. */
export interface Event {
  /** After "um número". */
  name: string
  cases: number[]
}

export const eventOf = (
  numbers: number[],
  name: string,
  fits: (number: number) => boolean,
): Event => ({
  name,
  cases: numbers.filter(fits),
})

/** Those that may happen and may not, shuffled. */
export function eventsAmong(numbers: number[], random: Random): Event[] {
  const [low = 0, high = 0, lower = 0, higher = 0] = random.shuffle(
    [...numbers].sort((one, other) => one - other).slice(1, -1),
  )
  return random
    .shuffle([
      eventOf(numbers, 'par', (number) => number % 2 === 0),
      eventOf(numbers, 'ímpar', (number) => number % 2 === 1),
      ...[low, lower].map((bound) => eventOf(numbers, `maior que ${bound}`, (one) => one > bound)),
      ...[high, higher].map((bound) =>
        eventOf(numbers, `menor que ${bound}`, (one) => one < bound),
      ),
    ])
    .filter(({ cases }) => cases.length > 0 && cases.length < numbers.length)
}

/** "3 casos (2, 4 e 6)". */
export const casesOf = ({ cases }: Event): string =>
  `${counted(cases.length, 'caso')} (${listed([...cases].sort((one, other) => one - other))})`
