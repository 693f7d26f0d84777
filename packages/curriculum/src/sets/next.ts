import { createRandom } from '@fliperama/game-loop'
import { sortedBy } from '../coach/plan.ts'
import { keyOfItem } from '../memory/rounds.ts'
import type { MatchSoFar } from '../skill.ts'

/** How many other questions come between a miss and its return. */
const RETURN_AFTER = 3

/**
 * Items are hashes, so their alphabetical order is a shuffle that no edit disturbs. A set that one
 * match cannot hold goes round in that order, on from where she had got to.
 */
function inTurn(id: string, items: string[], { seed, length, rounds }: MatchSoFar): string[] {
  const ring = [...items].sort()
  const shuffled = createRandom(seed).stream(id).shuffle(ring)
  if (!rounds || items.length <= length) return shuffled
  const reached = rounds.get(id)?.[0] ?? keyOfItem(shuffled[0] as string)
  return sortedBy(ring, (item) => Number(keyOfItem(item) <= reached))
}

/** Every other question may be a miss that comes back. The rest are new while any are left. */
export function nextItem(id: string, items: string[], match: MatchSoFar): string {
  const { answers, length, rounds } = match
  const asked = answers.flatMap(({ skill, item }) => (skill === id ? item : []))
  const timesOf = (item: string): number => asked.filter((other) => other === item).length
  const owed = rounds?.get(id)?.slice(1) ?? []
  const isOwed = (item: string): boolean => owed.includes(keyOfItem(item))
  const order = inTurn(id, items, match)
  const unasked = order.filter((item) => !asked.includes(item))
  const fresh = unasked.find((item) => !isOwed(item))

  const missedNow = (rounds ? answers.slice(0, -RETURN_AFTER) : []).flatMap(
    ({ skill, item, right }) =>
      skill === id && !right && timesOf(item) === 1 && items.includes(item) ? item : [],
  )
  const missedBefore = sortedBy(unasked.filter(isOwed), (item) => owed.indexOf(keyOfItem(item)))
  // In a match that can hold the whole set, no return takes the place of a question.
  const isTight = items.length <= length && unasked.length >= length - answers.length
  const back = (isTight ? undefined : missedNow[0]) ?? missedBefore[0]
  const last = asked[asked.length - 1]
  const isTurnOfFresh = last === undefined || timesOf(last) > 1 || isOwed(last)

  const [longestAgo] = sortedBy(order, (item) => asked.lastIndexOf(item))
  return (isTurnOfFresh ? (fresh ?? back) : (back ?? fresh)) ?? (longestAgo as string)
}
