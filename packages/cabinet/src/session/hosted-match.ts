import {
  createMatch,
  type GameEvent,
  type Match,
  type Rules,
  recordOf,
  resume,
} from '@fliperama/game-loop'
import type { Host, Player, Result } from '../host.ts'
import { today } from '../local-time.ts'
import { newId } from '../new-id.ts'

/** A match that a host gave, with what it takes to report it there. */
export interface HostedMatch {
  match: Match
  player?: Player
  /** By this device's clock. The record's day may be a teacher's. */
  begunOn: number
  result(): Result
}

export async function beginMatch(
  { game, mode, rules }: { game: string; mode: string; rules: Rules },
  host: Host,
  onEvent: (event: GameEvent) => void,
): Promise<HostedMatch> {
  const { player, unfinished: offered, activity, ...setup } = await host.begin()
  // A match that was left before the rules changed cannot go on under the new ones.
  const unfinished = offered?.recording.rulesVersion === rules.version ? offered : undefined
  await rules.questions?.load(unfinished?.recording ?? setup)
  const match = unfinished
    ? resume(rules, unfinished.recording, onEvent)
    : createMatch(rules, { game, mode, ...setup }, onEvent)
  const id = unfinished?.id ?? setup.id ?? newId()
  const about = { id, day: match.recording().memory?.day ?? today(), activity }
  return {
    match,
    player,
    begunOn: today(),
    result: () => ({
      record: recordOf(match, about),
      recording: match.recording(),
      earned: rules.earned?.(match.state()),
      id,
      outcome: match.outcome(),
      grade: match.grade(),
      answers: match.answers(),
    }),
  }
}
