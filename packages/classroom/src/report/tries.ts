import { isSetId } from '@fliperama/curriculum'
import { type Answer, fromRow } from '@fliperama/game-loop'
import { answersOf, type StoredRecord } from '../records.ts'

/** Under this many first tries, a share would be mostly chance. */
export const ENOUGH = { overall: 10, skill: 3, fact: 3, timed: 5 }

export type Try = Answer & { game: string }

/** Each field is named, since a spread or a field added later slows the reading of a year's answers. */
export const playedIn = (result: StoredRecord): Try[] =>
  answersOf(result).map((row) => {
    const { skill, item, given, right, firstTry, typed, ticks } = fromRow(row)
    return { skill, item, given, right, firstTry, typed, ticks, game: result.game }
  })

/** A teacher's question that comes back in its match, after she has seen the answer. */
const isReturn = ({ skill, item }: Try, place: number, all: Try[]): boolean =>
  isSetId(skill) && all.findIndex((one) => one.item === item && one.skill === skill) < place

/** First attempts, which are the only kind that says what a pupil knows. */
export function triesOf(answers: Try[], pupilId: StoredRecord['pupilId']): Try[] {
  // "Não sei" is an answer. Driving through a gate without choosing is not.
  const tries = answers
    .filter((one) => one.firstTry && (one.typed || one.given !== undefined))
    .filter((one, place, all) => !isReturn(one, place, all))
  // A whole class discusses before it answers, so its time says nothing.
  return pupilId === null ? tries.map((one) => ({ ...one, ticks: undefined })) : tries
}

export const triesIn = (result: StoredRecord): Try[] => triesOf(playedIn(result), result.pupilId)

export interface Tally {
  tries: number
  right: number
}

export const tallyOf = (tries: Try[]): Tally => ({
  tries: tries.length,
  right: tries.filter(({ right }) => right).length,
})
export const percentOf = ({ tries, right }: Tally): number => Math.round((right * 100) / tries)

export const sumOf = (tallies: Tally[]): Tally => ({
  tries: tallies.reduce((sum, { tries }) => sum + tries, 0),
  right: tallies.reduce((sum, { right }) => sum + right, 0),
})

export function addTo(tally: Tally, { right }: Try): void {
  tally.tries += 1
  if (right) tally.right += 1
}

/** Any number of tries, of which only the times of the right answers are kept, in ticks. */
export type Count = Record<'typed' | 'chosen', Tally & { times: number[] }>

export const newCount = (): Count => ({
  typed: { tries: 0, right: 0, times: [] },
  chosen: { tries: 0, right: 0, times: [] },
})

export function count(into: Count, one: Try): void {
  const timed = one.typed ? into.typed : into.chosen
  addTo(timed, one)
  if (one.right && one.ticks !== undefined) timed.times.push(one.ticks)
}

/** The median time of the right answers, if there are enough. */
export function typicalTicks(times: number[]): number | undefined {
  if (times.length < ENOUGH.timed) return undefined
  const sorted = Float64Array.from(times).sort()
  const [low = 0, high = low] = sorted.subarray((times.length - 1) >> 1, (times.length >> 1) + 1)
  return (low + high) / 2
}
