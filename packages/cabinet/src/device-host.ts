import { scoreKey, updateDevice, useDevice } from './device.ts'
import type { Host } from './host.ts'
import { type Link, seedFor } from './link.ts'
import { pupilHost } from './pupils/pupil-host.ts'
import { text } from './text.ts'

/** Play with nobody watching. Unless the mode learns, all that is kept is this device's best score. */
export function deviceHost(link: Link): Host {
  const { game, mode, settings, variant, learning } = link
  if (learning) return pupilHost(link, learning)
  const key = scoreKey(game, mode, variant)
  return {
    begin: async () => ({ seed: seedFor(link), settings }),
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
