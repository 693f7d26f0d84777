import { groupBy } from '../group.ts'
import type { Report } from './report.ts'
import { explain, type Games, skillTitle } from './subjects.ts'
import type { PupilMiss } from './totals.ts'

/** Each is a question to rebuild, so a screen counts only this many of the latest. */
export const RECENT_MISSES = 1000

export type Mistake = ReturnType<typeof mistakesOf>[number]

const commonestFirst = (one: PupilMiss[], other: PupilMiss[]): number => other.length - one.length

/** For each question and wrong answer, the commonest first. Their skills must be loaded. */
export function mistakesOf(misses: PupilMiss[], games: Games) {
  const same = groupBy(misses, ({ skill, item, given }) => JSON.stringify([skill, item, given]))
  return [...same.values()].sort(commonestFirst).map((all) => ({
    ...explain(all[0], games),
    skill: skillTitle(all[0], games),
    misses: all as PupilMiss[],
  }))
}

/** For each skill and cause, with its commonest mistake as the example. One with no cause stays apart. */
export function byCause(mistakes: Mistake[]): Mistake[] {
  const same = groupBy(mistakes, (one) => (one.cause ? `${one.skill} ${one.cause}` : one))
  return [...same.values()]
    .map((all) => ({ ...all[0], misses: all.flatMap(({ misses }) => misses) }))
    .sort((one, other) => commonestFirst(one.misses, other.misses))
}

/** Whoever made it most often comes first. */
export function whoMade({ misses }: Mistake, { lines }: Report): string[] {
  const made = groupBy(misses, ({ pupilId }) => pupilId)
  return lines
    .map(({ pupil, label }) => ({ label, times: made.get(pupil?.id ?? null)?.length ?? 0 }))
    .filter(({ times }) => times > 0)
    .sort((one, other) => other.times - one.times)
    .map(({ label }) => label)
}
