import { createMatch } from '@fliperama/game-loop'
import { expect, test } from 'vitest'
import { rules } from './classic.ts'
import { carefulSteering, driveOneTick } from './driver.bot.ts'

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed)

/** Drives from `x` until the first collision or the end. `met` is the x of every obstacle passed. */
function run(seed, steer, x = 0) {
  const met = []
  let touched = false
  const start = (...given) => ({ ...rules.start(...given), x })
  const match = createMatch(
    { ...rules, start },
    { game: 'volta-matematica', mode: 'classico', seed, settings: {} },
    ({ type }) => {
      if (type === 'collision') touched = true
      if (type === 'pass') met.push(match.state().obstacles.find(({ passed }) => !passed).x)
    },
  )
  while (!touched && !match.outcome()) driveOneTick(match, steer)
  return { clean: !touched && match.outcome().ending === 'finished', met }
}

test('a careful driver finishes 200 of 200 seeds untouched', () => {
  expect(seeds(200).filter((seed) => run(seed, carefulSteering).clean)).toHaveLength(200)
})

test('a car parked at any fixed x finishes untouched in under 10% of 2,000 races', () => {
  // A seed's road is the same for every driver, so one drive tells how each x would have fared.
  const roads = seeds(2000).map((seed) => run(seed, carefulSteering).met)
  const places = seeds(921).map((step) => step / 100 - 4.6)
  const escapes = places.map(
    (x) => roads.filter((road) => road.every((at) => Math.abs(at - x) > 1.25)).length,
  )
  const most = Math.max(...escapes)
  expect(most).toBeLessThan(200)

  const safest = places[escapes.indexOf(most)]
  const parked = seeds(2000).filter((seed) => run(seed, () => 0, safest).clean)
  expect(parked.length).toBeGreaterThan(0)
  expect(parked.length).toBeLessThanOrEqual(most)
})
