import { createRandom, type Subject, type Worksheet } from '@fliperama/game-loop'
import { checksum } from '../files/packing.ts'
import type { Result } from '../format.ts'
import { needOf, weakOf } from './needs.ts'
import { triesIn } from './tries.ts'

/** From one pupil's results. The same results give the same sheet, so a key printed later still fits. */
export function worksheetFor(pupilId: string, results: Result[], subject: Subject): Worksheet {
  const tries = triesIn(results)
  const topic = needOf(tries, subject).topic ?? subject.course[0] ?? subject.challenge
  const seed = Number.parseInt(checksum(`${pupilId} ${tries.length}`), 36)
  return subject.worksheet(weakOf(tries), topic, createRandom(seed))
}
