import { expect, test } from 'vitest'
import { levelPath, NO_HISTORY, record, samplesBefore } from './history.ts'

const after = (ticks) =>
  Array.from({ length: ticks }).reduce(
    (history, _, tick) => record(history, tick, tick),
    NO_HISTORY,
  )

test('with the present tick, it holds five seconds and no more', () => {
  const samples = samplesBefore(after(1000), 1000)
  expect([samples.length, samples[0], samples.at(-1)]).toEqual([299, 701, 999])
})

test('a new match starts with an empty trace', () => {
  expect(samplesBefore(after(50), 0)).toEqual([])
  expect(record(after(50), 0, 'new').samples).toEqual(['new'])
})

test('a line ends at the right edge, and steps on the tick of each change', () => {
  expect(levelPath([true, true, false, false, false, true])).toBe('M294 0H296V1H299V0H300')
})
