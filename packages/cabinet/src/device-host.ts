import { scoreKey, updateDevice, useDevice } from './device.ts'
import type { Host } from './host.ts'
import type { Link } from './link.ts'
import { text } from './text.ts'

const newSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0

/** Play with nobody watching: the only thing kept is this device's best score. */
export function deviceHost({ game, mode, seed, settings, variant }: Link): Host {
  const key = scoreKey(game, mode, variant)
  return {
    begin: async () => ({ seed: seed ?? newSeed(), settings }),
    async report({ outcome }) {
      if (!outcome) return undefined
      let best = 0
      updateDevice(({ bestScores }) => {
        best = bestScores[key] ?? 0
        return outcome.score > best ? { bestScores: { ...bestScores, [key]: outcome.score } } : {}
      })
      if (!useDevice.getState().saving) return { text: text.notSaving }
      if (outcome.score > best) return { text: text.newBest, celebrate: true }
      return best > 0 ? { text: text.best(game.describeScore(best)) } : undefined
    },
  }
}
