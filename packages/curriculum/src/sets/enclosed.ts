import type { Ask } from '@fliperama/game-loop'
import { byItem } from './editing.ts'
import { setFormat } from './format.ts'
import { nameOf } from './names.ts'
import { isPair } from './pairs.ts'
import type { QuestionSet } from './set.ts'

// A saved recording carries the questions that it asked, so that it can be watched on any device.

/** Those that were asked, and the pairs that lent them an option. */
export function enclose(set: QuestionSet, asks: readonly Ask[]): object | undefined {
  const own = asks.filter(({ skill }) => skill === set.id)
  if (own.length === 0) return undefined
  const shown = new Set(own.flatMap(({ options }) => options))
  const questions = [...byItem([...set.retired, ...set.questions])].flatMap(([item, question]) => {
    if (own.some((ask) => ask.item === item)) return question
    const lent = isPair(question) && shown.delete(nameOf(question.right[0] as string))
    return lent ? question : []
  })
  return { version: setFormat.version, ...set, questions, retired: [] }
}

/** What cannot be read is passed over, as if the recording had come without it. */
export function setsEnclosedIn({ enclosed }: { enclosed?: unknown }): QuestionSet[] {
  const readings = Array.isArray(enclosed) ? enclosed.map((set) => setFormat.read(set)) : []
  return readings.flatMap((reading) => (reading.found === 'data' ? reading.data : []))
}
