import { loadSkills, questionOf } from '@fliperama/curriculum'
import { createMatch, replay, THEN } from '@fliperama/game-loop'
import { describe, expect, test } from 'vitest'
import { otherThan } from './rules/player.bot.ts'
import { litColours } from './rules/state.ts'
import { play } from './rules/training/pupil.bot.ts'
import { isFlawless, players } from './rules/training/state.ts'
import { CAST, POINTS, TICKS } from './rules/training/tuning.ts'
import { COLOURS } from './rules/tuning.ts'
import { rules } from './training.ts'

const SKILLS = ['counting', 'same-sum', 'equivalent-fractions', 'comparing-stories']
await loadSkills([...SKILLS, 'multiplication', 'ordering-to-999'])

const setup = (settings, seed = 1) => ({
  game: 'genius',
  mode: 'treino',
  seed,
  settings: { skills: SKILLS.join(), ...settings },
})
const knows = (ask) => ({ given: questionOf(ask).answer, right: true, ticks: 0 })
const errs = ({ how, options, right }) => ({
  given:
    how === 'order'
      ? right
          .map((place) => options[place])
          .reverse()
          .join(THEN)
      : (options.find((_, place) => !right.includes(place)) ?? '987654'),
  right: false,
  ticks: 0,
})

function played(reply, recall, settings, seed) {
  const match = createMatch(rules, setup(settings, seed))
  play(match, reply, recall)
  return match
}
const lengths = (match) => match.state().song.map(({ length }) => length)

describe('bots', () => {
  test.each([1, 2, 3])(
    'who knows and forgets every tune has every answer right (%i)',
    async (seed) => {
      const match = played(knows, otherThan, {}, seed)
      expect(match.answers().map(({ right }) => right)).toEqual(Array(12).fill(true))
      expect(match.answers()).toEqual(played(knows, undefined, {}, seed).answers())
      expect(match.outcome().score).toBe(12 * POINTS.right + 4 * POINTS.flawless)
      await rules.questions.check(match.settings, match.answers())
    },
  )

  test('phrases grow to seven notes for a good memory, and stay at four for a poor one', () => {
    expect(lengths(played(knows, undefined, { questions: 15 }))).toEqual([4, 5, 6, 7, 7])
    expect(lengths(played(knows, otherThan))).toEqual([4, 4, 4, 4])
  })

  test('each phrase opens as the one before it did', () => {
    const { song } = played(knows).state()
    for (const bar of [1, 2, 3])
      expect(song[bar].slice(0, bar + 1)).toEqual(song[bar - 1].slice(0, bar + 1))
  })

  test.each(['multiplication', 'ordering-to-999'])(
    'a pupil who misses one in four of %s plays to the end',
    async (skills) => {
      let asked = 0
      const reply = (ask) => (asked++ % 4 === 3 ? errs : knows)(ask)
      const match = played(reply, undefined, { skills, level: 3 })
      expect(match.answers().filter(({ right }) => right)).toHaveLength(9)
      await rules.questions.check(match.settings, match.answers())
    },
  )

  test('who misses everything still gets a band and a show, and no points', () => {
    const match = played(errs)
    expect(match.answers()).toHaveLength(12)
    expect([match.outcome().score, match.grade(), players(match.state())]).toEqual([0, 0, 4])
  })

  test('a wrong answer costs its own musician the sunglasses', () => {
    let asked = 0
    const state = played((ask) => (asked++ === 4 ? errs : knows)(ask)).state()
    expect([0, 1, 2, 3].map((seat) => isFlawless(state, seat))).toEqual([true, false, true, true])
  })

  test.each([5, 7, 16, 60])(
    '%i questions fill the band, with a third or more at the panel',
    (questions) => {
      const hows = []
      const match = played((ask) => hows.push(ask.how) && knows(ask), undefined, { questions })
      expect(hows).toHaveLength(questions)
      expect(hows.filter((how) => how === 'panel').length).toBeGreaterThanOrEqual(questions / 3)
      expect(players(match.state())).toBe(match.state().band.length)
      expect(Math.max(...lengths(match))).toBeLessThanOrEqual(7)
      expect(Math.max(...match.state().band)).toBeLessThan(CAST.animals)
    },
  )

  test('a whole match is plain JSON, and replays', () => {
    const match = played(knows)
    expect(JSON.parse(JSON.stringify(match.state()))).toEqual(match.state())
    expect(replay(rules, match.recording()).state()).toEqual(match.state())
  })
})

/** A match that is given its question by hand. */
function asked(how, options, right) {
  const match = createMatch({ ...rules, questions: undefined }, setup())
  const wait = (ticks) => Array.from({ length: ticks }, match.tick)
  const until = (phase) => {
    for (let left = 2000; match.state().phase !== phase; left--) {
      if (left === 0) throw new Error(`Never reached ${phase}`)
      match.tick()
    }
  }
  const press = (...colours) => colours.map((colour) => match.act({ type: 'press', colour }))
  match.act({ type: 'ask', skill: 'any', item: '1', how, options, right })
  return { match, wait, until, press }
}

describe('the pads', () => {
  test('a resting pad answers nothing, and the right one becomes the new note', () => {
    const { match, wait, press } = asked('pick', ['7', '8'], [1])
    wait(TICKS.stillHands)
    press('blue', 'yellow')
    expect(match.answers()).toEqual([])
    press('red', 'green')
    expect(match.answers()).toMatchObject([{ given: '8', right: true }])
    expect(match.state().phrase.at(-1)).toBe('red')
  })

  test('drumming that outlasts the tune never answers the next question', () => {
    const { match, wait, press } = asked('pick', ['7', '8'], [1])
    for (let presses = 0; presses < 20; presses++) {
      wait(TICKS.stillHands - 1)
      press('green')
    }
    expect(match.answers()).toEqual([])
    wait(TICKS.stillHands)
    press('green')
    expect(match.answers()).toMatchObject([{ given: '7', right: false }])
  })

  test('an order ignores a double press, can be erased, and is marked at its last piece', () => {
    const { match, wait, press } = asked('order', ['3', '1', '2'], [1, 2, 0])
    wait(TICKS.stillHands)
    press('red', 'red', 'green')
    match.act({ type: 'erase' })
    expect(match.answers()).toEqual([])
    press('yellow', 'green')
    expect(match.answers()).toMatchObject([{ given: '1; 2; 3', right: true }])
  })

  test.each([
    ['pick', ['1', '2', '3', '4', '5'], [0]],
    ['pick', ['1', '2'], [2]],
    ['pick', ['1', '2'], [0, 1]],
    ['order', ['1', '2'], [0]],
  ])('a question that does not fit changes nothing: %s of %j, %j', (...question) => {
    expect(asked(...question).match.state().asking).toBeNull()
  })

  test('hearing the tune again is free, and after a slip each note is pointed out', () => {
    const { match, wait, until, press } = asked('pick', ['7', '8'], [1])
    wait(TICKS.stillHands)
    press('red')
    until('repeating')
    match.act({ type: 'listen' })
    until('repeating')
    expect(match.state()).toMatchObject({ slips: 0, due: null })
    press(otherThan(match.state().phrase[0]))
    until('repeating')
    press(match.state().due)
    press(match.state().due)
    expect(match.state()).toMatchObject({ phase: 'repeated', score: POINTS.right })
  })
})

test('the show plays every note, a solo scores nothing, and no pad flashes three times in a second', () => {
  const match = createMatch(rules, setup({ speed: 'rapida' }))
  const [flashes, shown] = [[], []]
  let before = []
  const watched = {
    ...match,
    // She watches the whole show, and plays three notes a second.
    act(action) {
      if (action.type === 'continue') return
      for (let left = 19; left > 0; left--) watched.tick()
      match.act(action)
    },
    tick() {
      match.tick()
      const { phase, tick, solo } = match.state()
      // In her solo she drums on two pads, as fast as the clock goes.
      if (phase === 'solo') match.act({ type: 'press', colour: COLOURS[solo.length % 2] })
      const lit = litColours(match.state())
      const fresh = lit.filter((colour) => !before.includes(colour))
      flashes.push(...fresh.map((colour) => ({ colour, tick })))
      if (phase === 'show') shown.push(...fresh)
      before = lit
    },
  }
  play(watched, knows)
  expect(shown).toEqual(match.state().song.flat())
  expect(match.state().solo.length).toBeGreaterThan(40)
  expect(match.outcome()).toEqual(played(knows).outcome())
  for (const colour of COLOURS) {
    const ticks = flashes.filter((flash) => flash.colour === colour).map(({ tick }) => tick)
    expect(ticks.filter((tick, index) => ticks[index + 3] - tick < 60)).toEqual([])
  }
})
