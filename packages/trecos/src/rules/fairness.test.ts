import { createMatch, createRandom } from '@fliperama/game-loop'
import { expect, test } from 'vitest'
import { rules } from './classic.ts'
import { planBomb } from './planner.bot.ts'

const TEN_MINUTES = 36_000

/** Plays 200 seeds, asking `aim` four times a second. */
function outcomes(aim) {
  return Array.from({ length: 200 }, (_, seed) => {
    const match = createMatch(rules, { game: 'trecos', mode: 'classico', seed, settings: {} })
    while (!match.outcome() && match.ticks() < TEN_MINUTES) {
      const spot = match.ticks() % 15 === 0 && aim(match.state())
      if (spot) match.act({ type: 'bomb', ...spot })
      match.tick()
    }
    return match.outcome()
  })
}

test('a player who plans and waits reaches 12000 on 200 of 200 seeds', () => {
  expect(outcomes(planBomb)).toEqual(Array(200).fill({ score: 12000, ending: 'cleared' }))
})

test('blind clicking ends near -14000', () => {
  const random = createRandom(1)
  const blind = outcomes(() => ({ x: random.between(0, 1), y: random.between(0, 1) }))
  const mean = blind.reduce((sum, { score }) => sum + score, 0) / blind.length
  expect(Math.abs(mean + 14000)).toBeLessThan(1000)
})
