import { expect, test } from 'vitest'
import { createLoop } from './loop.ts'
import { createMatch } from './match.ts'
import { setup, tally } from './tally.bot.ts'

function start(beforeTick?) {
  const match = createMatch(tally, setup)
  return { match, loop: createLoop(match, beforeTick) }
}

test.each([10, 24, 30, 60, 75, 120, 144, 240])(
  'a minute at %i frames a second is 3600 ticks',
  (fps) => {
    const { match, loop } = start()
    for (let frame = 0; frame < fps * 60; frame++) loop.advance(1000 / fps)
    expect(match.ticks()).toBe(3600)
  },
)

test('a stall is caught up by 250 ms at most, and time never runs backwards', () => {
  const { match, loop } = start()
  loop.advance(60_000)
  expect(match.ticks()).toBe(15)
  loop.advance(-1000)
  loop.advance(50)
  expect(match.ticks()).toBe(18)
})

test('a frame blends the last two ticks by the time left over', () => {
  const { loop } = start()
  loop.advance((1000 / 60) * 2.25)
  const { previous, current, blend } = loop.frame()
  expect([previous.tick, current.tick]).toEqual([1, 2])
  expect(blend).toBeCloseTo(0.25)
})

test('each pause reason clears only itself, and paused time is not owed', () => {
  const { match, loop } = start()
  loop.pause('player')
  loop.pause('hidden')
  loop.resume('hidden')
  loop.advance(200)
  expect(match.ticks()).toBe(0)
  loop.resume('player')
  loop.advance(50)
  expect(match.ticks()).toBe(3)
})

test('a step runs only while paused, and shows the exact state', () => {
  const { match, loop } = start()
  loop.step(6)
  expect(match.ticks()).toBe(0)
  loop.pause('player')
  loop.step(6)
  expect(loop.frame()).toMatchObject({ previous: { tick: 6 }, current: { tick: 6 }, blend: 1 })
  expect(match.recording().pauses).toEqual([0, 6])
})

test('input is sampled before every tick, and ticks stop at the end', () => {
  const { match, loop } = start(() => match.act({ add: 4 }))
  loop.advance(250)
  expect(match.recording().actions.map(([tick]) => tick)).toEqual([0, 1, 2])
  expect(match.ticks()).toBe(2)
})
