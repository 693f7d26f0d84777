import { createMatch } from '@fliperama/game-loop'
import { describe, expect, test } from 'vitest'
import { play } from '../training.bot.ts'
import { relay, together } from '../training.ts'

const startMatch = (rules, settings = {}, memory = undefined, seed = 1) =>
  createMatch(rules, { game: 'g', mode: 'm', seed, settings, memory })
const until = (match, wanted) => play(match, {}, ({ phase }) => phase === wanted)

describe('Turma toda', () => {
  test('a stop waits for as long as the class likes, and shows the strategy after a right answer too', () => {
    const match = until(startMatch(together), 'typing')
    for (let tick = 0; tick < 60 * 600; tick++) match.tick()
    expect(match.state().phase).toBe('typing')
    match.act({ type: 'answer', given: '56', right: true })
    expect(match.state()).toMatchObject({ phase: 'lesson', rightAnswers: 1 })
    expect(until(match, 'driving').state().news.about).toBe('boost')
  })

  test('every question is at a stop, of the chosen tables, with obstacles on the way', () => {
    const match = play(startMatch(together, { questions: 6, tables: '7' }), {
      misses: (index) => index === 2,
    })
    expect(match.answers().map(({ typed, right, item }) => [typed, right, item[0]])).toEqual(
      [0, 1, 2, 3, 4, 5].map((index) => [true, index !== 2, '7']),
    )
    expect(match.state().obstacles).toHaveLength(36)
  })
})

describe('a turn', () => {
  test.each([
    ['as fast as can be', 0],
    ['slow', 420],
    ['doing nothing', 9999],
  ])('lasts 45 seconds for a pupil who is %s', (_, thinkingTicks) => {
    const match = play(startMatch(relay), { thinkingTicks })
    expect(match.ticks()).toBe(45 * 60)
    expect(match.state().leg).toBeLessThan(match.state().legs.length)
  })

  test('has room for the four right answers of the team’s goal, at five seconds each and with a miss', () => {
    for (let seed = 1; seed <= 10; seed++) {
      const answers = play(startMatch(relay, {}, undefined, seed), {
        thinkingTicks: 300,
        misses: (index) => index === 1,
      }).answers()
      expect(answers.filter(({ right }) => right).length).toBeGreaterThanOrEqual(4)
    }
  })

  test('lets a problem that is open when the time is up be finished, with its lesson, and asks no other', async () => {
    const settings = { skills: 'comparing-stories' }
    await relay.questions.load({ seed: 1, settings })
    const match = play(startMatch(relay, settings), { thinkingTicks: 60 * 60, misses: () => true })
    expect(match.answers()).toHaveLength(1)
    expect(match.recording().actions.at(-1)).toEqual([match.ticks() - 1, { type: 'continue' }])
  })

  test('starts from its own pupil’s memory', () => {
    const answers = [
      { skill: 'multiplication', item: '7x8', right: false, firstTry: true, typed: true },
    ]
    const memory = { day: 9, packed: relay.learning.fold('', [{ day: 8, answers }]) }
    const asked = (known) =>
      [1, 2, 3, 4, 5]
        .flatMap((seed) =>
          play(startMatch(relay, {}, known, seed))
            .answers()
            .map(({ item }) => item),
        )
        .join()
    expect(asked(memory)).toMatch(/7x8|8x7/)
    expect(asked(undefined)).not.toMatch(/7x8|8x7|x1\b/)
  })
})
