import { questionOf } from '@fliperama/curriculum'
import { createMatch, createPlayback, replay } from '@fliperama/game-loop'
import { describe, expect, test } from 'vitest'
import { play, startMatch } from '../training.bot.ts'
import { training as rules } from '../training.ts'
import { layLegs } from './training/course.ts'
import { ghostDistance, ghostOf } from './training/ghost.ts'
import { oneTo } from './training/tuning.ts'
import { LANES_UNITS } from './tuning.ts'

const { learning } = rules
const during = (phase) => (state) => state.phase === phase
const rightLane = ({ asking }) => asking.ask.right[0]
const rightAnswer = ({ asking }) => ({
  type: 'answer',
  given: questionOf(asking.ask).answer,
  right: true,
})

function wait(match, ticks) {
  for (let tick = 0; tick < ticks; tick++) match.tick()
}

/** Returns the ticks that it took. */
function sitThrough(match, phase) {
  const from = match.ticks()
  while (match.state().phase === phase) match.tick()
  return match.ticks() - from
}

const atGates = (settings, seed) => play(startMatch(settings, seed), {}, during('choosing'))
const atStation = (settings) => play(startMatch(settings), {}, during('typing'))

test.each([true, false])(
  'thinking 3 s and accelerating, 30 questions take under 4 minutes (dodging: %s)',
  (dodges) => {
    const seconds = oneTo(10).map((seed) => {
      const match = play(startMatch({}, seed), { dodges })
      expect(match.answers().filter(({ right }) => right)).toHaveLength(30)
      return match.ticks() / 60
    })
    console.log(`dodging ${dodges}: at most ${Math.max(...seconds).toFixed(1)} s`)
    expect(Math.max(...seconds)).toBeLessThan(240)
  },
)

test('for every length, half of the questions are typed, or all of them with no gates', () => {
  for (const questions of oneTo(60).slice(4)) {
    const counts = (gates) => {
      const legs = layLegs({ questions, gates })
      return [
        legs.flatMap((leg) => leg.gates).length,
        legs.reduce((sum, { typed }) => sum + typed, 0),
      ]
    }
    expect(counts(true)).toEqual([Math.floor(questions / 2), Math.ceil(questions / 2)])
    expect(counts(false)).toEqual([0, questions])
  }
})

describe('at the gates', () => {
  test.each([
    ['normal', 7],
    ['calmo', 13],
  ])('the pace %s leaves %i s, also straight after a boost', (pace, seconds) => {
    const match = play(
      startMatch({ pace }),
      {},
      (state) => state.phase === 'choosing' && state.done === 1,
    )
    expect(sitThrough(match, 'choosing') / 60).toBeCloseTo(seconds, 1)
  })

  test('with no time limit the car waits, and burns nothing, until it is told to go', () => {
    const match = atGates({ pace: 'livre' })
    wait(match, 1000)
    const { distance, fuel, legTicks } = match.state()
    wait(match, 10_000)
    expect(match.state()).toMatchObject({ phase: 'choosing', distance, fuel, legTicks })
    match.act({ type: 'accelerate' })
    expect(sitThrough(match, 'choosing')).toBeLessThan(60)
  })

  test('the right one gives points, fuel and a boost, with no need to accelerate', () => {
    const match = atGates()
    match.act({ type: 'lane', lane: rightLane(match.state()) })
    wait(match, 415)
    const { fuel } = match.state()
    sitThrough(match, 'choosing')
    expect(match.state().points).toBe(50)
    expect(match.state().fuel - fuel).toBeGreaterThan(7)
    wait(match, 30)
    expect(match.state().speed).toBeCloseTo(12 * 1.7)
  })

  test('one met with no input is unanswered, even in the right lane', () => {
    const match = oneTo(20)
      .map((seed) => atGates({}, seed))
      .find((one) => rightLane(one.state()) === one.state().lane)
    sitThrough(match, 'choosing')
    expect(match.answers()).toEqual([expect.objectContaining({ right: false, typed: false })])
    expect(match.answers()[0]).not.toHaveProperty('given')
    expect(match.state()).toMatchObject({ phase: 'lesson', points: 0 })
  })

  test('the accelerator does nothing before the question can have been read', () => {
    const match = atGates()
    match.act({ type: 'accelerate' })
    expect(sitThrough(match, 'choosing') / 60).toBeCloseTo(7, 1)
    expect(match.answers()[0]).not.toHaveProperty('given')
  })

  test('no obstacle stands between a question and its gates, or just past them', () => {
    for (const seed of oneTo(20)) {
      const { legs, obstacles } = startMatch({ questions: 60 }, seed).state()
      const gates = legs.flatMap((leg) => leg.gates)
      expect(obstacles.length).toBeGreaterThan(50)
      expect(
        obstacles.filter(({ distance }) =>
          gates.some((gate) => distance > gate - 90 && distance < gate + 20),
        ),
      ).toEqual([])
    }
  })
})

/** A race with no coach, at its first gates, where the test sends the question. */
function askedAtGates(ask, settings = {}) {
  const setup = { game: 'g', mode: 'm', seed: 1, settings: { obstacles: false, ...settings } }
  const match = createMatch({ ...rules, questions: undefined }, setup)
  sitThrough(match, 'driving')
  match.act({ type: 'ask', skill: 's', item: 'i', options: [], right: [], ...ask })
  return match
}

describe('a question that is not a quick one of three options', () => {
  test('makes the car wait at any pace, and pays the same however long it takes', () => {
    const points = [30, 10_000].map((ticks) => {
      const match = askedAtGates({ how: 'pick', options: ['1/2', '1/3', '1/4'], right: [1] })
      wait(match, ticks)
      match.act({ type: 'accelerate' })
      sitThrough(match, 'choosing')
      expect(match.answers()).toMatchObject([{ given: '1/3', right: true, typed: false }])
      return match.state().points
    })
    expect(points).toEqual([50, 50])
  })

  test('with two options closes the middle lane, which cannot be chosen or driven through', () => {
    const match = askedAtGates({ how: 'pick', options: ['<', '>'], right: [1] })
    wait(match, 60)
    for (const action of [{ type: 'accelerate' }, { type: 'lane', lane: 1 }]) match.act(action)
    expect(match.state()).toMatchObject({ touched: false, rushing: false })
    for (const lane of [2, 1]) match.act({ type: 'lane', lane })
    match.act({ type: 'accelerate' })
    sitThrough(match, 'choosing')
    expect(match.answers()).toMatchObject([{ given: '>', right: true }])
  })

  test('for the panel makes a toll, is timed only from the barrier, and a right answer boosts', () => {
    const match = askedAtGates({ how: 'panel' })
    match.act({ type: 'answer', given: '7', right: true })
    expect(sitThrough(match, 'sprinting') / 60).toBeLessThan(5)
    const { points } = match.state()
    wait(match, 600)
    match.act({ type: 'answer', given: '7', right: true })
    expect(match.answers()).toMatchObject([{ given: '7', typed: true, ticks: 600 }])
    sitThrough(match, 'refuelling')
    expect(match.state()).toMatchObject({ points: points + 100, news: { about: 'boost' } })
  })

  test('has coins on the way to its toll, all of which can be reached', () => {
    const match = askedAtGates({ how: 'panel' })
    while (match.state().phase === 'sprinting') {
      const [coin] = match.state().toll.coins
      if (coin) match.act({ type: 'lane', lane: LANES_UNITS.indexOf(coin.x) })
      match.tick()
    }
    expect(match.state()).toMatchObject({ points: 35, toll: { coins: [] } })
  })

  test.each([
    { how: 'order', options: ['a', 'b'], right: [1, 0] },
    { how: 'pick', options: ['a'], right: [0] },
    { how: 'pick', options: ['a', 'b', 'c', 'd'], right: [0] },
    { how: 'quick', options: ['a', 'b'], right: [2] },
    { how: 'panel', options: ['a', 'b'], right: [] },
  ])('is ignored if it is like %j, and the car waits for another', (ask) => {
    const match = askedAtGates(ask)
    const { distance } = match.state()
    wait(match, 60)
    expect(match.state()).toMatchObject({ phase: 'waiting', distance, speed: 0 })
  })
})

test.each(['counting', 'fractions', 'comparing-stories'])(
  'a race of %s replays, and never drives 10 s with no question',
  async (skills) => {
    await rules.questions.load({ seed: 1, settings: { skills } })
    const match = startMatch({ skills })
    let [since, longest] = [0, 0]
    play(match, {}, ({ phase, tick }) => {
      if (phase !== 'driving' && phase !== 'sprinting') since = tick
      longest = Math.max(longest, tick - since)
      return false
    })
    expect(match.answers().filter(({ right }) => right)).toHaveLength(15)
    expect(longest / 60).toBeLessThan(10)
    expect(replay(rules, match.recording()).outcome()).toEqual(match.outcome())
  },
)

describe('at a station', () => {
  test('each right answer has room in the tank, and the last one fills it', () => {
    const match = atStation()
    const levels = oneTo(3).map(() => {
      match.act(rightAnswer(match.state()))
      const { fuel } = match.state()
      sitThrough(match, 'refuelling')
      return Math.round(fuel)
    })
    expect(levels).toEqual([66, 83, 100])
  })

  test('there is no limit, and the time is recorded', () => {
    const match = atStation()
    const { fuel } = match.state()
    wait(match, 9000)
    match.act({ type: 'answer', given: '999', right: false })
    expect(match.state().fuel).toBe(fuel)
    expect(match.answers().at(-1)).toMatchObject({ typed: true, given: '999', ticks: 9000 })
  })

  test('a second answer to the same question counts for nothing, and a lesson cannot be skipped at once', () => {
    const match = atStation()
    match.act({ type: 'answer', right: false })
    match.act(rightAnswer(match.state()))
    wait(match, 89)
    match.act({ type: 'continue' })
    expect([match.state().phase, match.answers().length]).toEqual(['lesson', 4])
    wait(match, 1)
    match.act({ type: 'continue' })
    expect(match.state().phase).toBe('typing')
  })
})

test('every miss and every crash only slow the race: it still ends, with every question asked', () => {
  const [worst, best] = [{ misses: () => true, dodges: false }, {}].map((habits) =>
    play(startMatch(), habits),
  )
  expect(worst.outcome()).toEqual({ score: 0, ending: 'finished' })
  expect(worst.answers()).toHaveLength(30)
  expect(worst.state().fuel).toBe(0)
  expect(worst.state().drivenTicks).toBeGreaterThan(best.state().drivenTicks * 1.2)
})

test('with only stations, a pupil who never steers hits nothing and types everything', () => {
  const match = play(startMatch({ gates: false, questions: 12 }), { dodges: false })
  expect(match.outcome().score).toBe(1200)
  expect(new Set(match.recording().actions.map(([, { type }]) => type))).toEqual(
    new Set(['ask', 'answer']),
  )
})

test('one seed is one road, however the questions go', () => {
  const places = (match) => match.state().obstacles.map(({ x, distance }) => [x, distance])
  expect(places(play(startMatch(), { misses: () => true }))).toEqual(places(startMatch()))
  expect(startMatch({ obstacles: false }).state().obstacles).toEqual([])
})

describe('with a memory', () => {
  const habits = { misses: (index) => index % 7 === 3 }
  const first = play(startMatch(), habits)
  const packed = learning.fold('', [{ day: 0, answers: first.answers() }])
  const second = play(startMatch({}, 1, { day: 2, packed }), habits)

  test('the same seed asks other questions, and the recording replays them', () => {
    expect(second.answers()).not.toEqual(first.answers())
    expect(replay(rules, JSON.parse(JSON.stringify(second.recording()))).state()).toEqual(
      second.state(),
    )
  })

  test('a recording with a damaged memory is refused by name', () => {
    const memory = { day: 2, packed: `${packed}!` }
    expect(() => replay(rules, { ...second.recording(), memory })).toThrow('“memory”')
  })
})

test('the ghost keeps pace with the same driving however long the stops take, and waits at each station', () => {
  const run = play(startMatch()).recording()
  const ghost = ghostOf(createPlayback(rules, run), run.ticks)
  const twin = atStation()
  wait(twin, 3000)
  play(twin, {}, (state) => state.leg === 1 && state.legTicks === 500)
  expect(ghostDistance(ghost, twin.state())).toBeCloseTo(twin.state().distance)

  const slow = play(startMatch(), { thinkingTicks: 400 }, (state) => state.done === 3)
  expect(ghostDistance(ghost, slow.state())).toBe(slow.state().legs[0].station)
})

describe('the grade', () => {
  test('with the same questions for all, is the right answers over those planned', () => {
    const habits = { misses: (index) => index % 4 === 0 }
    const match = startMatch({ adaptive: false, questions: 20 })
    expect(play(match, habits, ({ answered }) => answered === 8).grade()).toBe(30)
    expect(play(match, habits).grade()).toBe(75)
  })

  test('when it adapts, is the share of the chosen facts known, from any earlier day too', () => {
    const recall = (item) => ({
      skill: 'multiplication',
      item,
      given: '0',
      right: true,
      firstTry: true,
      typed: true,
      ticks: 60,
    })
    // The first two only earn the trust that lets a fact be known.
    const answers = ['2x2', '2x3', '6x7', '7x8', '9x9'].map(recall)
    const memory = { day: 2, packed: learning.fold('', [{ day: 1, answers }]) }
    const gradeFor = (settings) => startMatch(settings, 1, memory).grade()
    expect(gradeFor({ tables: '7' })).toBe(20)
    // 6 × 7 is in both tables, and is one fact of 19.
    expect(gradeFor({ tables: '6,7' })).toBe(11)
    expect(gradeFor({ tables: '7', kinds: 'produto,divisao' })).toBe(10)
  })

  test('is what the next race starts from, also after a pause', () => {
    const match = startMatch({ tables: '7,8' }, 1, { day: 1, packed: '' })
    play(match, {}, (state) => state.phase === 'typing' && state.answered > 8)
    match.notePause()
    play(match)
    const packed = learning.fold('', [{ day: 1, answers: match.answers() }])
    expect(match.grade()).toBeGreaterThan(0)
    expect(startMatch(match.settings, 1, { day: 1, packed }).grade()).toBe(match.grade())
  })
})
