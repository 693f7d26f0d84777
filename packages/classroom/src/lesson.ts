import { fromRow } from '@fliperama/game-loop'
import { inRollOrder } from './names.ts'
import type { Pupil } from './pupil.ts'
import { answersOf, type StoredRecord } from './records.ts'
import type { Lesson } from './schemas.ts'

/** Most pupils get more right answers than this in a turn of times tables, so the goal is within reach. */
const GOAL_PER_TURN = 4
/** A turn of 45 s, and the time to change seats. */
const SECONDS_PER_PUPIL = 65

export const minutesForTurns = (pupils: number): number =>
  Math.ceil((pupils * SECONDS_PER_PUPIL) / 60)

/** All that the projector may show: nothing in it compares one pupil with another. */
export type Relay = ReturnType<typeof relayOf>

type Turn = Pick<StoredRecord, 'lessonId' | 'pupilId' | 'score' | 'answers'>

export function relayOf(lesson: Lesson, pupils: Pupil[], results: Turn[]) {
  const turns = results.filter(({ lessonId }) => lessonId === lesson.id)
  const finished = turns.filter(({ score }) => score !== null)
  const turnsOf = ({ id }: Pupil): number => finished.filter(({ pupilId }) => pupilId === id).length
  const present = inRollOrder(pupils).filter(({ id }) => !lesson.absent.includes(id))
  const queue = Array.from({ length: lesson.rounds }, (_, round) =>
    present.filter((pupil) => turnsOf(pupil) <= round),
  ).flat()
  return {
    /** In roll order, from the one who plays now. Empty when the round is over. */
    queue,
    right: turns.flatMap(answersOf).filter((row) => fromRow(row).right).length,
    goal: Math.ceil((finished.length + queue.length) * (lesson.goalPerTurn ?? GOAL_PER_TURN)),
  }
}
