import { fromRow, type Learning, type MatchRecord } from '@fliperama/game-loop'
import { furthestOfEach, oldestFirst } from './records.ts'

/**
 * What a pupil knows, from her records in any order: those of every game, where games share the
 * memory, and otherwise those of this game in any of its modes.
 * `earlier` is the memory of her records before these, so that a host need not read those again.
 */
export function memoryOf(
  learning: Learning,
  game: string,
  records: MatchRecord[],
  earlier = '',
): string {
  const practices = furthestOfEach(records.filter((record) => learning.id || record.game === game))
    .sort(oldestFirst)
    .map(({ day, answers }) => ({ day, answers: answers.map(fromRow) }))
  return learning.fold(earlier, practices)
}
