import type { Asked } from '@fliperama/game-loop'
import type { Result } from '../format.ts'
import { groupBy } from '../group.ts'

/** Under this many first tries, a share would be mostly chance. */
export const ENOUGH = { overall: 10, topic: 5, fact: 3, timed: 5 }

/** A first attempt, which is the only kind that says what a pupil knows. */
export interface Try extends Asked {
  given?: string
  right: boolean
  typed: boolean
  ticks?: number
  day: number
  pupilId: string | null
}

export function triesIn(results: Result[]): Try[] {
  const tries: Try[] = []
  for (const { answers, day, pupilId } of results) {
    for (const [skill, item, given, flags, ticks] of answers) {
      const typed = flags.includes('t')
      // "Não sei" is an answer. Driving through a gate without choosing is not.
      if (!flags.includes('f') || (given === null && !typed)) continue
      // A whole class's time is the time of a discussion.
      const time = pupilId === null ? undefined : (ticks ?? undefined)
      tries.push({
        skill,
        item,
        given: given ?? undefined,
        right: flags.includes('r'),
        typed,
        ticks: time,
        day,
        pupilId,
      })
    }
  }
  return tries
}

export const byQuestion = (tries: Try[]): Try[][] =>
  [...groupBy(tries, ({ skill }) => skill).values()].flatMap((ofSkill) => [
    ...groupBy(ofSkill, ({ item }) => item).values(),
  ])

export interface Tally {
  tries: number
  right: number
}

export const tallyOf = (tries: Try[]): Tally => ({
  tries: tries.length,
  right: tries.reduce((sum, { right }) => sum + Number(right), 0),
})

export const percentOf = ({ tries, right }: Tally): number => Math.round((right * 100) / tries)

/** Whether these answers' times are typed ones. A chosen answer's time includes steering or aiming. */
export const timesTyping = (tries: Try[]): boolean => tries.some(({ typed }) => typed)

/** The median time of the right answers, if there are enough. */
export function typicalTicks(tries: Try[], typed: boolean): number | undefined {
  const times: number[] = []
  for (const one of tries)
    if (one.right && one.typed === typed && one.ticks !== undefined) times.push(one.ticks)
  if (times.length < ENOUGH.timed) return undefined
  const sorted = Float64Array.from(times).sort()
  return ((sorted[(times.length - 1) >> 1] ?? 0) + (sorted[times.length >> 1] ?? 0)) / 2
}

export const tallyOfMatch = (result: Result): Tally => tallyOf(triesIn([result]))
