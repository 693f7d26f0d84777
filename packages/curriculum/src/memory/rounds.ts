import type { Answer } from '@fliperama/game-loop'

// Where a pupil is in a teacher's set. It comes from her answers alone, so no device needs the set
// to keep it, and its size does not grow with the set's.

/**
 * By set, the least lately played first. Each is a list of keys: where she has got to, and then
 * her misses, once for each right answer that they still want.
 */
export type Rounds = ReadonlyMap<string, string[]>

const MOST = { sets: 12, owed: 30 }

/** An item may come from any file. */
export const keyOfItem = (item: string): string => /^\w{4}/.exec(item)?.[0] ?? '0000'

/** A set that gives way to newer ones is forgotten whole. */
export function noteInRound(
  { rounds, estimates }: { rounds: Map<string, string[]>; estimates: Map<string, unknown> },
  { skill, item, right }: Answer,
): void {
  const key = keyOfItem(item)
  const [reached = key, ...owed] = rounds.get(skill) ?? []
  const place = owed.indexOf(key)
  const left = right
    ? owed.filter((_, index) => index !== place)
    : [...owed.filter((other) => other !== key), key, key]
  rounds.delete(skill)
  rounds.set(skill, [place < 0 ? key : reached, ...left.slice(-MOST.owed)])
  for (const id of [...rounds.keys()].slice(0, -MOST.sets)) {
    rounds.delete(id)
    estimates.delete(id)
  }
}

export const writeRounds = (rounds: Rounds): string =>
  [...rounds].map(([id, keys]) => `~${id}.${keys.join('')}`).join('')

export const readRounds = (written: string[]): Rounds =>
  new Map(
    written.map((round) => {
      const [id = '', keys = ''] = round.split('.')
      return [id, keys.match(/\w{4}/g) ?? []]
    }),
  )
