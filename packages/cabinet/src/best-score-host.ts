import { scoreKey, updateDevice, useDevice } from './device.ts'
import type { Host, Receipt } from './host.ts'
import { type Link, setupFor } from './link.ts'
import { text } from './text.ts'

export function receiptFor(score: number, best: number, bestInWords: string): Receipt | undefined {
  if (score > best) return { text: text.newBest, celebrate: true }
  return best > 0 ? { text: bestInWords } : undefined
}

/** Raises this device's best score, and gives the one from before. */
export function keepBest(key: string, score: number): number {
  let best = 0
  updateDevice(({ bestScores }) => {
    best = bestScores[key] ?? 0
    return score > best ? { bestScores: { ...bestScores, [key]: score } } : {}
  })
  return best
}

/** For a player with no name. All that is kept is this device's best score. */
export function bestScoreHost(link: Link): Host {
  const { game, mode, variant } = link
  const key = scoreKey(game, mode, variant)
  return {
    begin: async () => setupFor(link),
    async report({ record, earned = record.score }) {
      if (earned === null) return undefined
      const best = keepBest(key, earned)
      if (!useDevice.getState().saving) return { text: text.notSaving }
      return receiptFor(earned, best, text.best(game.describeScore(best, mode.id)))
    },
  }
}
