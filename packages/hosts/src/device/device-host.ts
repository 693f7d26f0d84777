import {
  bestScoreHost,
  type Host,
  keepBest,
  type Link,
  type Result,
  receiptFor,
  scoreKey,
  setupFor,
  today,
} from '@fliperama/cabinet'
import type { Learning, Recording } from '@fliperama/game-loop'
import { keep } from '../outbox/outbox.ts'
import { changeProgress, progressOf, runningMemory } from '../storage/history.ts'
import { chosenPupil, guest, isChoiceStale, loadPupils } from '../storage/pupils.ts'
import { type Progress, transact, useSaving } from '../storage/tables.ts'
import { text } from '../text.ts'

/** Each is a few kilobytes, and all of a pupil's are read at each start. */
const BEST_RUNS_KEPT = 4

function withScore(progress: Progress, key: string, score: number, run: Recording) {
  const { [key]: bestRun, ...otherRuns } = progress.bestRuns
  const best = progress.bestScores[key] ?? 0
  // A best run that was dropped for room gives way to the next that is finished.
  if (score <= best && bestRun) return {}
  return {
    bestScores: { ...progress.bestScores, [key]: Math.max(best, score) },
    bestRuns: Object.fromEntries([...Object.entries(otherRuns), [key, run]].slice(-BEST_RUNS_KEPT)),
  }
}

function pupilHost(link: Link, learning: Learning): Host {
  const { game, mode, variant } = link
  const [modeKey, key] = [scoreKey(game, mode), scoreKey(game, mode, variant)]
  /** Whoever began the match, even if another has been chosen since. */
  let pupil = guest

  async function keepResult({ record }: Result): Promise<void> {
    if (record.answers.length > 0) await keep({ to: 'history', pupilId: pupil.id, record })
  }

  function change(how: (progress: Progress) => Partial<Progress>): Promise<Progress | undefined> {
    const { id } = pupil
    return transact('readwrite', (store) => changeProgress(store, id, how))
  }

  return {
    async begin() {
      await loadPupils()
      pupil = chosenPupil()
      const { id, name } = pupil
      const [packed, progress] = await transact('readwrite', (store) =>
        Promise.all([runningMemory(store, id, game.id, learning), progressOf(store, id)]),
      )
      return {
        ...setupFor(link),
        memory: { day: today(), packed },
        player: {
          name,
          unconfirmed: isChoiceStale(),
          bestRun: progress?.bestRuns[key],
          outfit: progress?.outfits[modeKey],
        },
      }
    },
    progress: keepResult,
    async report(result) {
      const { record, earned: score = record.score } = result
      if (score === null) return void (await keepResult(result))
      const [, before] = await Promise.all([
        keepResult(result),
        change((progress) => withScore(progress, key, score, result.recording)),
      ])
      const best = before?.bestScores[key] ?? 0
      // The menu shows the best on this device, whoever made it.
      keepBest(key, Math.max(score, best))
      if (!before || !useSaving.getState()) return { text: text.notKeepingProgress }
      return receiptFor(score, best, text.ownBest(game.describeScore(best, mode.id)))
    },
    dress: (outfit) => change(({ outfits }) => ({ outfits: { ...outfits, [modeKey]: outfit } })),
  }
}

/** A mode that learns is played under a pupil's name. Any other keeps only the device's best score. */
export const deviceHost = (link: Link): Host =>
  link.learning ? pupilHost(link, link.learning) : bestScoreHost(link)
