import { readSet, readSetInLink } from '@fliperama/classroom'
import {
  checkQuestionFileSize,
  type QuestionReading,
  type ReadQuestion,
  readQuestions,
} from '@fliperama/classroom/sets'
import { itemOf, type QuestionSet, type SetQuestion } from '@fliperama/curriculum/sets'
import { Refusal } from '@fliperama/game-loop'
import type { Intake, Note } from './draft.ts'
import { BLANK } from './fields.ts'
import { pictureFrom, shrunk } from './picture.ts'
import { text } from './text.ts'

// Only a screen that reads questions downloads this, with the readers of every kind of file.

async function withPicture({ line: _, embedded, ...question }: ReadQuestion): Promise<SetQuestion> {
  if (!embedded) return question
  const { bytes, type, alt } = embedded
  const picture = await pictureFrom(new Blob([bytes.slice()], { type }))
  return { ...question, picture: { ...picture, alt } }
}

async function intakeOf({ title, questions, skipped, notes }: QuestionReading): Promise<Intake> {
  const left = skipped.map(({ text: words, ...why }) => ({
    ...why,
    question: { ...BLANK, text: words },
  }))
  const byItem = new Map<string, SetQuestion>()
  const itemAt = new Map<number | undefined, string>()
  const repeats: Note[] = []
  for (const read of questions) {
    const { line, embedded: _, ...bare } = read
    try {
      const question = await withPicture(read)
      const item = itemOf(question)
      if (byItem.has(item)) repeats.push({ line, note: text.repeated })
      else byItem.set(item, question)
      if (!itemAt.has(line)) itemAt.set(line, item)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      left.push({ line, question: bare, reason: error.message })
    }
  }
  return {
    title,
    questions: [...byItem.values()],
    left: left.sort((one, other) => one.line - other.line),
    notes: [...notes.map((one) => ({ ...one, item: itemAt.get(one.line) })), ...repeats],
  }
}

async function fromColleague({ title, questions: theirs }: QuestionSet): Promise<Intake> {
  const questions: SetQuestion[] = []
  for (const one of theirs)
    questions.push(one.picture ? { ...one, picture: await shrunk(one.picture) } : one)
  return { title, questions, left: [], notes: [] }
}

export const readPasted = (pasted: string): Promise<Intake> => intakeOf(readQuestions(pasted))

export async function readFile(file: File): Promise<Intake> {
  if (/^\s*{\s*"fliperama"/.test(await file.slice(0, 100).text()))
    return fromColleague(await readSet(file))
  checkQuestionFileSize(file.size)
  const bytes = new Uint8Array(await file.arrayBuffer())
  return intakeOf(readQuestions({ name: file.name, bytes }))
}

export async function readLink(value: string): Promise<Intake> {
  const { set } = readSetInLink(value)
  if (!set) throw new Refusal(text.needsFile)
  return fromColleague(set)
}
