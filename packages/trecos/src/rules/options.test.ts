import { createMatch, MAX_SEED } from '@fliperama/game-loop'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { rules } from './classic.ts'
import { forecast } from './pool/forecast.ts'
import { report } from './report.ts'

const setup = (settings, seed) => ({ game: 'trecos', mode: 'classico', seed, settings })
const start = (settings, seed = 1) => createMatch(rules, setup(settings, seed))

/** A pool with just these trecos, and a bad one in a corner so that the game goes on. */
function pool(settings, trecos) {
  const all = [...trecos, { level: 4, x: 0.1, y: 0.9 }].map((own, id) => ({
    id,
    x: 0.5,
    y: 0.5,
    vx: 0,
    vy: 0,
    woundedAt: null,
    ...own,
  }))
  return createMatch(
    { ...rules, start: (...given) => ({ ...rules.start(...given), trecos: all }) },
    setup(settings, 1),
  )
}

function wait(match, ticks) {
  for (let tick = 0; tick < ticks; tick++) match.tick()
  return report(match.state())
}

const drop = (match, x = 0.5, y = 0.5) => match.act({ type: 'bomb', x, y })
const hundredths = (min, max) => fc.integer({ min, max }).map((whole) => whole / 100)
const seeds = fc.integer({ min: 0, max: MAX_SEED })

test('with no settings, every option has its classic value', () => {
  expect(start({}).recording().settings).toEqual({
    perLevel: 4,
    size: 0.1,
    speed: 0.25,
    bombSize: 0.04,
    sinkSpeed: 1,
    collisions: false,
    aim: false,
    bombStops: false,
  })
})

test.each([
  ['perLevel', 11, 'inteiro de 1 a 10'],
  ['size', 0.21, 'de 0,05 a 0,2'],
  ['speed', -0.1, 'de 0 a 0,5'],
  ['bombSize', 0.01, 'de 0,02 a 0,15'],
  ['sinkSpeed', 0, 'de 0,5 a 4'],
  ['collisions', 'talvez', 'true, false'],
])('%s=%s is refused with the allowed range', (name, value, range) => {
  expect(() => start({ [name]: value })).toThrow(range)
})

test.each([1, 10])('perLevel=%i fills each level with that many', (perLevel) => {
  const levels = start({ perLevel })
    .state()
    .trecos.map(({ level }) => level)
  expect(levels).toEqual([0, 1, 2, 3, 4].flatMap((level) => Array(perLevel).fill(level)))
})

test('size sets where a treco meets the wall', () => {
  expect(wait(pool({ size: 0.2 }, [{ level: 0, x: 0.2, vx: -0.2 }]), 60).trecos[0]).toMatchObject({
    x: 0.2,
    vx: 0.2,
  })
})

test.each([
  [{ size: 0.2 }, 0.12],
  [{ bombSize: 0.14 }, 0.12],
  [{ size: 0.05, bombSize: 0.02 }, 0.035],
])('%j hits from %f away and no farther', (settings, reach) => {
  const match = pool(settings, [
    { level: 0, x: 0.5 + reach - 0.001 },
    { level: 0, x: 0.5 - reach - 0.001 },
  ])
  drop(match)
  expect(wait(match, 1).trecos.map(({ wounded }) => wounded)).toEqual([true, false, false])
})

test.each([0, 0.1, 0.5])('speed=%f is the most on each axis', (speed) => {
  const speeds = start({ speed, perLevel: 10 })
    .state()
    .trecos.flatMap(({ vx, vy }) => [Math.abs(vx), Math.abs(vy)])
  expect(Math.max(...speeds)).toBeLessThanOrEqual(speed)
  expect(Math.max(...speeds)).toBeGreaterThanOrEqual(speed * 0.9)
})

test.each([
  [0.5, 360, 600],
  [4, 45, 75],
])(
  'sinkSpeed=%f reaches level 3 on tick %i and the floor on tick %i',
  (sinkSpeed, atLevel, atFloor) => {
    const match = pool({ sinkSpeed }, [{ level: 3 }])
    drop(match)
    expect([wait(match, atLevel - 1).score, wait(match, 1).score]).toEqual([0, 1000])
    expect([wait(match, atFloor - atLevel - 1).bombs.length, wait(match, 1).bombs.length]).toEqual([
      1, 0,
    ])
  },
)

test('with bombStops, a bomb wounds one treco and is gone, and one that misses sinks on', () => {
  const match = pool({ bombStops: true }, [{ level: 0 }, { level: 0, x: 0.52 }, { level: 3 }])
  drop(match)
  drop(match, 0.9, 0.1)
  expect(wait(match, 200)).toMatchObject({ score: -4000, bombs: [{ x: 0.9 }] })
})

test('the aiming aid changes nothing in the match', () => {
  expect(wait(start({ aim: true }), 300)).toEqual(wait(start({}), 300))
})

test('the aiming aid shows exactly where each treco is when a bomb dropped now reaches it', () => {
  const settings = fc.record({
    collisions: fc.boolean(),
    sinkSpeed: hundredths(50, 400),
    speed: hundredths(0, 50),
  })
  fc.assert(
    fc.property(seeds, settings, fc.nat(14), (seed, chosen, which) => {
      const match = start({ ...chosen, bombSize: 0.02 }, seed)
      const ghost = forecast(match.state())[which]
      // Aimed at that treco alone, or the others that it wounded would change the future.
      const bombs = [{ x: ghost.x, y: ghost.y, droppedAt: 0, target: ghost.id }]
      let state = { ...match.state(), bombs }
      const find = () => state.trecos.find(({ id }) => id === ghost.id)
      while (find().woundedAt === null && state.bombs.length > 0)
        state = rules.tick(state, { emit() {} })
      expect(find()).toEqual({ ...ghost, woundedAt: state.tick })
    }),
    { seed: 2026, numRuns: 100 },
  )
})

describe('collisions', () => {
  const headOn = (otherLevel) => [
    { level: 0, x: 0.3, vx: 0.2, vy: 0.01 },
    { level: otherLevel, x: 0.7, vx: -0.1, vy: -0.01 },
  ]
  const velocities = ({ trecos }) => trecos.slice(0, 2).map(({ vx, vy }) => [vx, vy])

  test('two of one level trade velocities along the axis where they meet', () => {
    expect(velocities(wait(pool({ collisions: true }, headOn(0)), 90))).toEqual([
      [-0.1, 0.01],
      [0.2, -0.01],
    ])
  })

  test.each([
    ['of different levels', true, 1],
    ['without the option', false, 0],
  ])('two %s pass through each other', (_which, collisions, level) => {
    expect(velocities(wait(pool({ collisions }, headOn(level)), 90))).toEqual([
      [0.2, 0.01],
      [-0.1, -0.01],
    ])
  })

  test('they never overlap, leave the pool, stick or change their total energy, however crowded', () => {
    const settings = fc.record({
      perLevel: fc.integer({ min: 2, max: 10 }),
      size: hundredths(5, 20),
      speed: hundredths(5, 50),
    })
    const speedsOf = (trecos) => trecos.flatMap(({ vx, vy }) => [Math.abs(vx), Math.abs(vy)]).sort()

    function holds(seed, chosen) {
      const match = start({ ...chosen, collisions: true }, seed)
      const first = match.state().trecos
      const stillFor = first.map(() => 0)
      const worst = { nearest: 1, farthest: 0, still: 0 }
      for (let tick = 0; tick < 900; tick++) {
        const before = match.state().trecos
        match.tick()
        match.state().trecos.forEach((treco, index, all) => {
          const moved = treco.x !== before[index].x || treco.y !== before[index].y
          stillFor[index] = moved ? 0 : stillFor[index] + 1
          worst.still = Math.max(worst.still, stillFor[index])
          worst.farthest = Math.max(
            worst.farthest,
            Math.abs(treco.x - 0.5),
            Math.abs(treco.y - 0.5),
          )
          for (let next = index + 1; all[next]?.level === treco.level; next++) {
            const gap = Math.max(Math.abs(treco.x - all[next].x), Math.abs(treco.y - all[next].y))
            worst.nearest = Math.min(worst.nearest, gap)
          }
        })
      }
      expect(worst.nearest).toBeGreaterThanOrEqual(chosen.size)
      expect(worst.farthest).toBeLessThanOrEqual(0.5 - chosen.size / 2 + 1e-12)
      expect(worst.still).toBeLessThan(10)
      expect(speedsOf(match.state().trecos)).toEqual(speedsOf(first))
    }

    const crowded = [7, { perLevel: 10, size: 0.2, speed: 0.5 }]
    fc.assert(fc.property(seeds, settings, holds), { seed: 2026, numRuns: 30, examples: [crowded] })
  })
})
