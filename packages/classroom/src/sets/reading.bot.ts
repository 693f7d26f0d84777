import { expect } from 'vitest'
import { readQuestions } from './read.ts'

/** A reading in few words: each question as "kind: text => right | wrong". */
export function read(input) {
  const { questions, skipped, notes, title } = readQuestions(
    typeof input === 'string' ? input : { name: 'perguntas.txt', bytes: input },
  )
  return {
    title,
    all: questions,
    questions: questions.map(
      ({ kind, text, right, wrong }) =>
        `${kind}: ${text} => ${right.join(' ; ')}${wrong.length > 0 ? ` | ${wrong.join(' ; ')}` : ''}`,
    ),
    skipped: skipped.map(({ line, reason }) => `${line}: ${reason}`),
    notes: notes.map(({ line, note }) => (line ? `${line}: ${note}` : note)),
  }
}

export const said = (words) => expect.stringContaining(words)
