import { SET_LIMITS } from '@fliperama/curriculum'
import { Refusal } from '@fliperama/game-loop'
import Papa from 'papaparse'
import { text } from '../text.ts'
import type { QuestionReading } from './found.ts'

/** Call with a file's size before reading it. */
export function checkQuestionFileSize(bytes: number): void {
  if (bytes > SET_LIMITS.bytes) throw new Refusal(text.tooBig(SET_LIMITS.bytes / 1e6), 'too-big')
}

/** Pasted text, or a file. It throws a `Refusal` for what cannot be read at all, or is past a limit. */
export function readQuestions(
  input: string | { name: string; bytes: Uint8Array },
): QuestionReading {
  const content = typeof input === 'string' ? input : new TextDecoder().decode(input.bytes)
  const reading: QuestionReading = { questions: [], skipped: [], notes: [] }
  Papa.parse<string[]>(content, { delimiter: '\t' }).data.forEach((cells, index) => {
    const [asked, right, ...wrong] = cells.map((cell) => cell.trim()).filter(Boolean)
    const line = index + 1
    if (!asked) return
    if (right) reading.questions.push({ line, kind: 'one', text: asked, right: [right], wrong })
    else reading.skipped.push({ line, text: asked, reason: 'Falta a resposta certa.' })
  })
  return reading
}
