import { games } from '@fliperama/catalog/rules'
import { fromStored, memoryOf, withRecording } from '@fliperama/classroom'
import { addSet, forgetSets, type QuestionSet } from '@fliperama/curriculum/sets'
import { type MatchRecord, parseRecording, recordOf, replay } from '@fliperama/game-loop'
import pLimit from 'p-limit'
import * as v from 'valibot'
import { fail } from '../errors.ts'

// The work that is too long for the thread that answers requests.

/** What the server gave a pupil to play. */
export type IssuedMatch = Omit<MatchRecord, 'score' | 'grade' | 'answers' | 'recording'> & {
  seed: number
}

type Upload = { issued: IssuedMatch; body: string; sets?: QuestionSet[]; mostTicks?: number }

const inTurn = pLimit(1)

/** A thread has one library, so one teacher's sets are in it at a time, and only for her own job. */
const withSets = (sets: QuestionSet[], work: () => unknown): Promise<void> =>
  inTurn(async () => {
    try {
      for (const set of sets) addSet(set)
      await work()
    } finally {
      forgetSets()
    }
  })

export const findMode = (game: string, mode: string) =>
  games.find(({ id }) => id === game)?.modes.find(({ id }) => id === mode)

const rulesOf = (game: string, mode: string, version?: number) =>
  (findMode(game, mode) ?? fail('bad-activity')).loadRules(version)

export const jobs = {
  /** Gives the record that a recording really makes, or nothing if it is longer than `mostTicks`. */
  async replay({
    issued,
    body,
    sets = [],
    mostTicks = Infinity,
  }: Upload): Promise<MatchRecord | undefined> {
    const { id, day, activity, game, mode, seed } = issued
    const recording = parseRecording(body)
    const rules = await rulesOf(game, mode, recording.rulesVersion)
    const inFull = (settings: unknown): string | false => {
      const { success, output } = v.safeParse(rules.settings, settings)
      return success && JSON.stringify(output)
    }
    const isIssued =
      recording.game === game &&
      recording.mode === mode &&
      recording.seed === seed &&
      inFull(recording.settings) === inFull(issued.settings)
    if (!isIssued) fail('other-match')
    if (recording.ticks > mostTicks) return undefined

    const match = replay(rules, recording)
    // A recording brings its own questions and marks, whichever rules it was played under.
    const { questions } = await rulesOf(game, mode)
    await withSets(sets, () => questions?.check(issued.settings, match.answers()))
    return withRecording(recordOf(match, { id, day, activity }), match.recording())
  },

  /** A pupil's packed memory, from the JSON of their stored records. */
  async memory(pupil: { game: string; mode: string; stored: string[] }): Promise<string> {
    const { learning } = await rulesOf(pupil.game, pupil.mode)
    const records = pupil.stored.map((data) => fromStored(JSON.parse(data)))
    return learning ? memoryOf(learning, pupil.game, records) : ''
  },
}

export type Jobs = typeof jobs
