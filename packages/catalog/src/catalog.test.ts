import { readdirSync, readFileSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import {
  createLoop,
  createMatch,
  createPlayback,
  MAX_SEED,
  openRecording,
  replay,
  serializeRecording,
} from '@fliperama/game-loop'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { loadSkills, SKILLS } from '../../curriculum/src/index.ts'
import { games } from './index.ts'

await loadSkills(SKILLS.map(({ id }) => id))

/** Valid values of a valibot schema, so that a new game gets random play without writing any. */
function valuesOf(schema) {
  const limit = (type) => schema.pipe?.find((step) => step.type === type)
  switch (schema.type) {
    case 'variant':
      return fc.oneof(...schema.options.map(valuesOf))
    case 'strict_object':
      return fc.record(
        Object.fromEntries(
          Object.entries(schema.entries).map(([name, entry]) => [name, valuesOf(entry)]),
        ),
        { noNullPrototype: true },
      )
    case 'literal':
      return fc.constant(schema.literal)
    case 'picklist':
      return fc.constantFrom(...schema.options)
    case 'optional':
      return fc.option(valuesOf(schema.wrapped), { nil: undefined })
    case 'array':
      return fc.array(valuesOf(schema.item), { maxLength: 4 })
    case 'string':
      return fc.string({ maxLength: 8 })
    case 'boolean':
      return fc.boolean()
    case 'number': {
      const scale = limit('integer') ? 1 : 1000
      const [min, max] = ['min_value', 'max_value'].map((type) => limit(type).requirement * scale)
      return fc.noBias(fc.integer({ min, max })).map((whole) => whole / scale)
    }
    default:
      throw new Error(`valuesOf does not know the schema type "${schema.type}" yet`)
  }
}

/** Settings around the defaults, of which the mode's own schema keeps those that it accepts. */
function settingsOf(schema) {
  const accepts = (settings) => !schema['~standard'].validate(settings).issues
  const defaults = schema['~standard'].validate({}).value
  const entries = Object.entries(schema.entries).map(([name, entry]) => {
    const initial = defaults[name]
    const scaled = [0, 0.5, 1.3, 2].map((factor) => initial * factor)
    const others = [
      ...scaled,
      ...scaled.map(Math.round),
      true,
      false,
      ...(entry.wrapped.pipe?.at(-1).options ?? []),
      ...SKILLS.map(({ id }) => id),
    ]
    return [name, fc.constantFrom(initial, ...others.filter((value) => accepts({ [name]: value })))]
  })
  return fc.record(Object.fromEntries(entries), { noNullPrototype: true }).filter(accepts)
}

/** The junk that a field of each type does accept. */
const HARMLESS = { string: ['x'], array: [[]], optional: ['x', undefined] }

function isHarmless(schema, { type }, name, value) {
  const { entries } = schema.options?.find((one) => one.entries.type.literal === type) ?? schema
  return HARMLESS[entries[name]?.type]?.some((other) => isDeepStrictEqual(other, value))
}

function deepFreeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value
  Object.values(value).forEach(deepFreeze)
  return Object.freeze(value)
}

const throughJson = (value) => JSON.parse(JSON.stringify(value))
const check = (...property) => fc.assert(fc.property(...property), { seed: 2026, numRuns: 40 })

const modes = await Promise.all(
  games.flatMap((game) =>
    game.modes.map(async (mode) => ({
      game: game.id,
      mode: mode.id,
      asks: mode.asks,
      rules: await mode.loadRules(),
    })),
  ),
)

describe.each(modes)('$game, $mode', ({ game, mode, asks, rules }) => {
  const setups = fc.record({
    seed: fc.integer({ min: 0, max: MAX_SEED }),
    settings: settingsOf(rules.settings),
  })
  const actions = valuesOf(rules.action)
  // Each script favours a few actions, or one that ends the match would always come early.
  const scripts = fc
    .tuple(
      fc.array(actions, { minLength: 1, maxLength: 3 }),
      fc.array(fc.tuple(fc.nat(12), actions, fc.nat(40)), {
        minLength: 100,
        maxLength: 700,
        size: 'max',
      }),
    )
    .map(([liked, moves]) =>
      moves.filter(
        ([, action, luck]) => luck === 0 || liked.some(({ type }) => type === action.type),
      ),
    )

  function play(setup, script, using = rules) {
    const match = createMatch(using, { game, mode, ...setup })
    for (const [ticks, action, luck] of script) {
      for (let tick = 0; tick < ticks; tick++) match.tick()
      if (luck === 1) match.notePause()
      match.act(action)
    }
    return match
  }

  test('it says that it asks questions if, and only if, it does', () => {
    const plays = fc.sample(fc.tuple(setups, scripts), { seed: 2026, numRuns: 40 })
    const isAnswered = plays.some(([setup, script]) => play(setup, script).answers().length > 0)
    expect(asks ?? false).toBe(isAnswered)
  })

  test('random play, saved and read back, replays to the same state and answers', () => {
    check(setups, scripts, (setup, script) => {
      const live = play(setup, script)
      const replayed = replay(rules, JSON.parse(serializeRecording(live.recording())))
      expect(replayed.state()).toEqual(live.state())
      expect(replayed.answers()).toEqual(live.answers())
      expect(replayed.recording()).toEqual(live.recording())
    })
  })

  test('the frame rate changes nothing, from 10 to 240 a second and uneven', () => {
    const rates = fc.array(fc.integer({ min: 10, max: 240 }), { minLength: 1, maxLength: 5 })
    check(setups, scripts, rates, (setup, script, fps) => {
      const live = play(setup, script)
      const playback = createPlayback(rules, live.recording())
      const loop = createLoop(playback)
      let elapsedMs = 0
      for (let frame = 0; playback.ticks() < live.ticks(); frame++) {
        expect(Math.abs(playback.ticks() - elapsedMs * 0.06)).toBeLessThan(1.001)
        loop.advance(1000 / fps[frame % fps.length])
        elapsedMs += 1000 / fps[frame % fps.length]
      }
      expect(playback.state()).toEqual(live.state())
    })
  })

  test('junk actions are refused, and leave no trace', () => {
    const spoiled = fc
      .tuple(
        actions,
        fc.nat(),
        fc.constantFrom(null, undefined, 'x', Number.NaN, 1e99, -2.5, [], {}),
      )
      .map(([action, index, value]) => {
        const names = [...Object.keys(action), 'extra']
        return [action, names[index % names.length], value]
      })
      .filter((change) => !isHarmless(rules.action, ...change))
      .map(([action, name, value]) => ({ ...action, [name]: value }))
    check(
      setups,
      scripts,
      fc.array(fc.oneof(fc.anything(), spoiled), { minLength: 10 }),
      (setup, script, junk) => {
        const match = play(setup, script.slice(0, 5))
        const [state, recording] = [match.state(), match.recording()]
        for (const action of junk) expect(match.act(action)).toBe(false)
        expect(match.state()).toBe(state)
        expect(match.recording()).toEqual(recording)
      },
    )
  })

  test('state is plain JSON, and the rules never change an old one', () => {
    const frozen = {
      ...rules,
      act: (state, ...rest) => rules.act(deepFreeze(state), ...rest),
      tick: (state, turn) => rules.tick(deepFreeze(state), turn),
    }
    check(setups, scripts, (setup, script) => {
      const state = play(setup, script.slice(0, 100), frozen).state()
      expect(throughJson(state)).toEqual(state)
    })
  })
})

test('game ids are distinct and fit in an address', () => {
  const ids = games.map(({ id }) => id)
  expect(new Set(ids).size).toBe(ids.length)
  for (const id of ids) expect(id).toMatch(/^[a-z0-9-]+$/)
})

test.each(games.flatMap((game) => game.modes.map((mode) => [game.id, mode.id, mode])))(
  '%s, %s gives the rules version that is asked for, and refuses one that it lacks',
  async (_game, _id, mode) => {
    const { version: newest } = await mode.loadRules()
    for (let version = 1; version <= newest; version++)
      expect((await mode.loadRules(version)).version).toBe(version)
    await expect(mode.loadRules(newest + 1)).rejects.toMatchObject({ code: 'newer' })
  },
)

describe('recordings saved by earlier releases', () => {
  const folder = new URL('../fixtures/', import.meta.url)
  const names = readdirSync(folder)

  // A name is <game>.<mode>.v<rules version>.<score>.json.
  test.each(names)('%s still gives its score', async (name) => {
    const { outcome } = await openRecording(readFileSync(new URL(name, folder), 'utf8'), games)
    expect(outcome.score).toBe(Number(name.split('.').at(-2)))
  })

  test.each(modes)('$game, $mode has one for its current rules', ({ game, mode, rules }) => {
    expect(names).toContainEqual(expect.stringContaining(`${game}.${mode}.v${rules.version}.`))
  })
})
