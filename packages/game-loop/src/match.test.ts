import { expect, test } from 'vitest'
import { createMatch } from './match.ts'
import { replay } from './replay.ts'
import { setup, tally } from './tally.bot.ts'

function wait(match, ticks) {
  for (let tick = 0; tick < ticks; tick++) match.tick()
}

test('a recording holds its settings in full and each action with its tick', () => {
  const match = createMatch(tally, setup)
  wait(match, 3)
  match.act({ add: 2 })
  expect(match.recording()).toEqual({
    format: 1,
    game: 'tally',
    mode: 'classico',
    rulesVersion: 1,
    seed: 1,
    settings: { goal: 10 },
    ticks: 3,
    pauses: [],
    actions: [[3, { add: 2 }]],
  })
})

test('nothing happens after the end', () => {
  const match = createMatch(tally, setup)
  match.act({ add: 10 })
  const atEnd = match.recording()
  expect(match.act({ add: 1 })).toBe(false)
  match.tick()
  match.notePause()
  expect(match.recording()).toEqual(atEnd)
})

test('an answer that spans a pause carries no time, live and replayed', () => {
  const match = createMatch(tally, setup)
  for (const paused of [false, true, false]) {
    wait(match, 20)
    if (paused) match.notePause()
    wait(match, 10)
    match.act({ add: 1 })
  }
  expect(match.answers().map(({ ticks }) => ticks)).toEqual([30, undefined, 30])
  expect(replay(tally, match.recording()).answers()).toEqual(match.answers())
})
