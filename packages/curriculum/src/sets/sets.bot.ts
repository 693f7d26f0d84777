import { readFileSync } from 'node:fs'
import type { QuestionSet, SetQuestion } from './set.ts'

/** One question of each kind, and three pairs. */
export const SAMPLE: QuestionSet = JSON.parse(
  readFileSync(new URL('../../fixtures/set.v1.json', import.meta.url), 'utf8'),
)

export const pair = (text: string, answer: string): SetQuestion => ({
  kind: 'one',
  text,
  right: [answer],
  wrong: [],
})

export const setOf = (questions: SetQuestion[], id = 'set-test000001'): QuestionSet => ({
  id,
  title: 'Vocabulário',
  questions,
  retired: [],
})

export const pairsSet = (count: number, id?: string): QuestionSet =>
  setOf(
    Array.from({ length: count }, (_, index) => pair(`Palavra ${index}`, `sentido ${index}`)),
    id,
  )
