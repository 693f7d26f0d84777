import { createRandom } from '@fliperama/game-loop'
import { expect, test } from 'vitest'
import { createPuzzle, withGap } from './puzzle.ts'
import { COLOURS, PATTERN_LEVELS } from './tuning.ts'

/** Every way to colour the gap. */
const fillings = (places) =>
  places.includes(null)
    ? COLOURS.flatMap((colour) => fillings(places.with(places.indexOf(null), colour)))
    : [places]

/** Sensible: some unit, of any length, is seen whole at least twice and goes on to the end. */
const repeats = (colours) =>
  colours
    .slice(0, Math.floor(colours.length / 2))
    .some((_, index) => colours.every((colour, place) => colour === colours[place % (index + 1)]))

const cases = Object.entries(PATTERN_LEVELS).flatMap(([level, { units }]) =>
  units.map((unit) => [level, unit]),
)

test.each(cases)('%s, %s: wherever the gap falls, exactly one filling repeats', (level, unit) => {
  const random = createRandom(1)
  for (let draw = 0; draw < 100; draw++) {
    const puzzle = createPuzzle(unit, level, random)
    const places = withGap(puzzle, 0)
    expect(places.filter((colour) => !colour)).toHaveLength(PATTERN_LEVELS[level].gapLength)
    expect(fillings(places).filter(repeats)).toEqual([puzzle.colours])
    expect(places.slice(0, unit.length)).not.toContain(null)
    expect(new Set(puzzle.colours).size).toBe(new Set(unit).size)
  }
})

test('the check above does see a puzzle with two answers', () => {
  const places = ['green', 'green', null, 'green', 'green', null]
  expect(fillings(places).filter(repeats)).toHaveLength(4)
})
