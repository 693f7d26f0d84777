import { expect, test } from 'vitest'
import { sounds } from './sounds.ts'

test.each([
  ['green', 415],
  ['red', 310],
  ['yellow', 252],
  ['blue', 209],
])('%s is a square wave at %i Hz', (colour, hertz) => {
  expect(sounds({ type: 'light', colour, ticks: 30 })).toMatchObject([
    { wave: 'square', hertz, seconds: 0.5 },
  ])
})

test('the alarm is a buzz at 110 Hz', () => {
  expect(sounds({ type: 'alarm', ticks: 90 })).toMatchObject([{ hertz: 110, seconds: 1.5 }])
})

test('each note of a tune starts as the one before ends', () => {
  const notes = sounds({ type: 'tune', name: 'victory' })
  expect(notes).toHaveLength(6)
  notes.slice(1).forEach((note, index) => {
    expect(note.afterSeconds).toBeCloseTo(notes[index].afterSeconds + notes[index].seconds)
  })
})
