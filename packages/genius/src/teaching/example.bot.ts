import { type Bot, createMatch } from '@fliperama/game-loop'
import { rules } from '../rules/patterns.ts'
import { COLOURS } from '../rules/tuning.ts'

const THINKING_TICKS = { min: 60, max: 200 }

export const bot: Bot = (ability, random) => () => {
  if (random.between(0, 1) > 0.12) return undefined
  const setup = {
    game: 'genius',
    mode: 'padroes',
    seed: random.integer(0, 9999),
    settings: { rounds: 6 },
  }
  const match = createMatch(rules, setup)
  while (!match.outcome()) {
    for (let ticks = random.integer(THINKING_TICKS.min, THINKING_TICKS.max); ticks > 0; ticks--)
      match.tick()
    const { phase, puzzle, found } = match.state()
    const due = puzzle.colours[puzzle.gapStart + found.length]
    if (phase !== 'repeating' || !due) continue
    const knows = random.between(0, 1) < 0.75 + ability * 0.22
    match.act({ type: 'press', colour: knows ? due : random.pick(COLOURS) })
  }
  return match
}
