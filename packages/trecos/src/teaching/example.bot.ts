import { type Bot, createMatch } from '@fliperama/game-loop'
import { rules } from '../rules/numbers/numbers.ts'
import { aimAt, nextPolluter } from '../rules/numbers/pupil.bot.ts'
import { markable, tagOf } from '../rules/numbers/state.ts'

const THINKING_TICKS = { min: 90, max: 240 }

export const bot: Bot = (ability, random) => () => {
  if (random.between(0, 1) > 0.12) return undefined
  const setup = {
    game: 'trecos',
    mode: 'numeros',
    seed: random.integer(0, 9999),
    settings: { waves: 3 },
  }
  const match = createMatch(rules, setup)
  while (!match.outcome()) {
    for (let ticks = random.integer(THINKING_TICKS.min, THINKING_TICKS.max); ticks > 0; ticks--)
      match.tick()
    const state = match.state()
    const slips = random.between(0, 1) > 0.75 + ability * 0.23
    const target = slips
      ? markable(state).find((treco) => !tagOf(state, treco).pollutes)
      : nextPolluter(state)
    if (!target || state.phase !== 'playing') continue
    match.act({ type: 'mark', id: target.id })
    match.act({ type: 'bomb', ...aimAt(state, target) })
  }
  return match
}
