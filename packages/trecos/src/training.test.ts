import { loadSkills, questionOf } from '@fliperama/curriculum'
import { createMatch, createRandom, replay } from '@fliperama/game-loop'
import { describe, expect, test } from 'vitest'
import { gapBetween } from './rules/pool/pool.ts'
import { play } from './rules/training/pupil.bot.ts'
import { KING, PACE, TICKS } from './rules/training/tuning.ts'
import { rules } from './training.ts'

const SKILLS = ['counting', 'same-sum', 'equivalent-fractions', 'comparing-stories']
await loadSkills(SKILLS)

const start = (seed, settings = {}, using = rules) =>
  createMatch(using, {
    game: 'trecos',
    mode: 'treino',
    seed,
    settings: { skills: SKILLS.join(), ...settings },
  })
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed)
const mean = (numbers) => numbers.reduce((sum, one) => sum + one) / numbers.length

const knows = (ask) => ({ given: questionOf(ask).answer, right: true, ticks: 0 })
const guesses = (random) => (ask) => {
  if (ask.options.length === 0) return { given: '987654', right: false, ticks: 0 }
  // A hunt is right only if every one of her guesses is.
  const picks = random.shuffle([...ask.options.keys()]).slice(0, ask.right.length)
  const wrong = picks.find((place) => !ask.right.includes(place))
  return { given: ask.options[wrong ?? picks[0]], right: wrong === undefined, ticks: 0 }
}
const anywhere = (random) => () => ({ x: random.between(0, 1), y: random.between(0, 1) })

function played(seed, reply, aim, settings) {
  const match = start(seed, settings)
  play(match, reply, aim)
  return match
}

describe('bots', () => {
  test.each([
    ['anywhere', anywhere(createRandom(1))],
    ['into a corner', () => ({ x: 0, y: 0 })],
  ])('a pupil who knows, and bombs %s, has every answer right', async (_, aim) => {
    for (const seed of seeds(2)) {
      const match = played(seed, knows, aim)
      expect(match.answers().map(({ right }) => right)).toEqual(Array(12).fill(true))
      expect(played(seed, knows, aim, { adaptive: false }).grade()).toBe(100)
      await rules.questions.check(match.settings, match.answers())
    }
  })

  test('following the aid sinks the king, and blind clicking earns under a fifth as much', () => {
    const careful = seeds(12).map((seed) => played(seed, knows).state())
    const blind = seeds(12).map((seed) =>
      played(seed, guesses(createRandom(seed)), anywhere(createRandom(seed))).state(),
    )
    for (const { album } of careful) expect(album).toContain(KING)
    const [best, worst] = [careful, blind].map((all) => mean(all.map(({ score }) => score)))
    expect(worst).toBeLessThan(best / 5)
  })

  test('trecos slow down for a pupil who misses, and speed up for one who hits', () => {
    const still = { skills: 'same-sum' }
    expect(played(1, knows, () => ({ x: 0, y: 0 }), still).state().pace).toBe(PACE.least)
    expect(played(1, knows, undefined, still).state().pace).toBeGreaterThan(1.5 * PACE.first)
  })

  test.each([5, 6, 7, 12, 20])('of %i questions, about a third go to the panel', (questions) => {
    const asks = played(2, knows, undefined, { questions })
      .recording()
      .actions.filter(([, { type }]) => type === 'ask')
    expect(asks).toHaveLength(questions)
    const atPanel = asks.filter(([, { how }]) => how === 'panel')
    expect(atPanel.length).toBeGreaterThanOrEqual(Math.floor(questions / 3))
  })

  test.each([0, 0.5])('a whole match at speed %f is JSON, and replays exactly', (speed) => {
    const match = played(3, guesses(createRandom(3)), undefined, { speed })
    const recording = JSON.parse(JSON.stringify(match.recording()))
    expect(replay(rules, recording).state()).toEqual(JSON.parse(JSON.stringify(match.state())))
  })
})

describe('a question in the pool', () => {
  const ASK = { type: 'ask', skill: 's', item: 'i', how: 'pick', options: [...'abcd'], right: [2] }
  const uncoached = { ...rules, questions: undefined }
  const run = (match, ticks) => {
    for (let tick = 0; tick < ticks; tick++) match.tick()
  }
  function asked(ask = {}, seed = 1) {
    const match = start(seed, { speed: 0.5 }, uncoached)
    match.act({ ...ASK, ...ask })
    run(match, TICKS.arrival)
    return match
  }
  const choose = (match, ...ids) => {
    for (const id of ids) match.act({ type: 'choose', id })
  }

  test('has no clock, and its trecos never overlap, though each has a level of its own', () => {
    for (const seed of seeds(5)) {
      const match = asked({}, seed)
      let nearest = 1
      for (let tick = 0; tick < 3600; tick++) {
        match.tick()
        const { trecos } = match.state()
        for (const one of trecos)
          for (const other of trecos.slice(one.id + 1))
            nearest = Math.min(nearest, gapBetween(one, other))
      }
      const { phase, trecos, settings } = match.state()
      expect(nearest).toBeGreaterThanOrEqual(settings.size)
      expect(new Set(trecos.map(({ level }) => level)).size).toBe(4)
      expect(phase).toBe('choosing')
    }
  })

  test('looks the same whichever option is right', () => {
    const [one, other] = [[0], [3]].map((right) => asked({ right }).state())
    expect([one.trecos, one.species]).toEqual([other.trecos, other.species])
  })

  test('takes no bomb before the answer, and no choice while its trecos arrive', () => {
    const match = start(1, {}, uncoached)
    match.act(ASK)
    const arriving = match.state()
    choose(match, 0)
    match.act({ type: 'bomb', x: 0.5, y: 0.5 })
    expect(match.state()).toBe(arriving)
  })

  test('a wrong choice brings the lesson, and then shows the trecos again', () => {
    const match = asked()
    choose(match, 1, 2)
    expect(match.answers()).toMatchObject([{ given: 'b', right: false, typed: false }])
    run(match, TICKS.missed)
    match.act({ type: 'continue' })
    expect(match.state().phase).toBe('lesson')
    run(match, TICKS.lesson)
    match.act({ type: 'continue' })
    expect(match.state()).toMatchObject({ phase: 'shown', score: 0, trecos: { length: 4 } })
  })

  test('several right options make one answer, which a wrong choice spoils', () => {
    const [whole, spoilt] = [asked({ right: [3, 0] }), asked({ right: [3, 0] })]
    choose(whole, 0, 0)
    expect(whole.answers()).toEqual([])
    choose(whole, 3)
    expect(whole.answers()).toMatchObject([{ given: 'd', right: true }])
    run(whole, TICKS.found)
    expect(whole.state().trecos.map(({ id }) => id)).toEqual([0, 3])
    choose(spoilt, 0, 1, 3)
    expect(spoilt.answers()).toMatchObject([{ given: 'b', right: false }])
  })

  test('a double tap spends one bomb', () => {
    const match = asked()
    choose(match, 2)
    run(match, TICKS.found)
    for (const _ of [1, 2]) {
      match.act({ type: 'bomb', x: 0, y: 0 })
      run(match, 12)
    }
    expect(match.state().chase.dropped).toBe(1)
  })

  test.each([
    { right: [] },
    { right: [4] },
    { right: [1, 1] },
    { options: ['a'], right: [0] },
    { options: [...'abcdefg'] },
    { how: 'order', right: [0, 1, 2, 3] },
  ])('an ask with %j changes nothing', (junk) => {
    expect(asked(junk).state()).toMatchObject({ phase: 'waiting', asking: null, trecos: [] })
  })
})
