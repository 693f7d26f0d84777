import { problemOf, SET_LIMITS, type SetQuestion } from '@fliperama/curriculum/sets'
import { Refusal } from '@fliperama/game-loop'
import { text } from './text.ts'

/** A picture as its file had it. Nothing vouches for the bytes until they are drawn again. */
export interface Embedded {
  name: string
  /** Such as "image/png". */
  type: string
  bytes: Uint8Array
  /** Empty when the file has none. */
  alt: string
}

export interface Draft extends Omit<SetQuestion, 'picture'> {
  embedded?: Embedded
}

export interface ReadQuestion extends Draft {
  /** Where it starts, as the teacher's own program numbers lines. */
  line: number
}

export interface QuestionReading {
  title?: string
  questions: ReadQuestion[]
  skipped: { line: number; text: string; reason: string }[]
  /** What was changed or assumed. A note has its question's `line`, or none when it is about the whole file. */
  notes: { line?: number; note: string }[]
}

/** Ends the reading of one question, and of no other. Its message is the reason. */
export class LeftOut extends Error {}

export type Note = (note: string) => void

/** Room for a full set among titles and rows that cannot be used. */
export const MOST_ENTRIES = SET_LIMITS.questions * 4
const LONGEST_QUOTE = 160

export const tooMany = (): Refusal => new Refusal(text.tooMany(SET_LIMITS.questions), 'too-big')

export function excerptOf(words: string): string {
  const start = [
    ...words
      .slice(0, LONGEST_QUOTE * 4)
      .replace(/\s+/g, ' ')
      .trim(),
  ]
  return start.slice(0, LONGEST_QUOTE).join('') + (start.length > LONGEST_QUOTE ? '…' : '')
}

export function embeddedOf(name: string, bytes: Uint8Array, alt: string): Embedded {
  const ending = name.slice(name.lastIndexOf('.') + 1).toLowerCase()
  const kind = ending === 'jpg' ? 'jpeg' : ending === 'svg' ? 'svg+xml' : ending
  return { name, type: `image/${kind}`, bytes, alt: alt.slice(0, SET_LIMITS.letters.text) }
}

/** UTF-8 that was once read as Windows-1252, a letter that was lost, or the accents of DOS and old Macs. */
const GARBLED = /Ã[\x80-\xbf‡ƒ‰•]|\ufffd|[a-z][‡Æ‚¡¢£‹Ž‰›ˆ][a-z]/

const NAMES_LETTERS =
  /(?:^|\s)[a-e]\)? e [a-e]\)? (?:estão|são) (?:corret|cert|verdad|errad|incorret)|alternativas? [a-e](?:\W|$)/i

function withoutRepeats(draft: Draft, note: Note): Draft {
  if (draft.kind === 'order') return draft
  const seen = new Set<string>()
  function isFirst(option: string): boolean {
    if (seen.has(option)) note(text.repeatedOption(option))
    return !seen.has(option) && Boolean(seen.add(option))
  }
  return { ...draft, right: draft.right.filter(isFirst), wrong: draft.wrong.filter(isFirst) }
}

function checked(written: Draft, note: Note): Draft {
  const { explanation, tolerance, embedded, ...draft } = withoutRepeats(written, note)
  const question = {
    ...draft,
    ...(explanation && { explanation }),
    ...(tolerance && { tolerance }),
  }
  // A picture may be the whole question.
  const problem = problemOf(embedded ? { ...question, text: question.text || '?' } : question)
  if (problem) throw new LeftOut(problem)
  if (GARBLED.test(JSON.stringify(question))) note(text.garbled)
  if ([...draft.right, ...draft.wrong].some((one) => NAMES_LETTERS.test(one)))
    note(text.namesLetters)
  return { ...question, ...(embedded && { embedded }) }
}

export type Findings = ReturnType<typeof newFindings>

/** Gathers what one file has, and refuses at the first question too many. */
export function newFindings() {
  const reading: QuestionReading = { questions: [], skipped: [], notes: [] }
  const firstLines = new Map<string, number>()

  function skip(line: number, source: string, reason: string): void {
    if (reading.skipped.push({ line, text: excerptOf(source), reason }) > MOST_ENTRIES)
      throw tooMany()
  }

  function keep(line: number, question: Draft, note: Note): void {
    if (reading.questions.push({ line, ...question }) > SET_LIMITS.questions) throw tooMany()
    if (question.embedded) return
    const content = JSON.stringify([question.text, question.right, question.wrong])
    const first = firstLines.get(content)
    if (first) note(text.repeatedQuestion(first))
    else firstLines.set(content, line)
  }

  return {
    reading,
    skip,
    /** A line above the questions. The first short one is the title, unless it has a blank to fill in. */
    heading(line: number, words: string, mayBeTitle = true): void {
      const fits = mayBeTitle && words.length <= SET_LIMITS.letters.title && !/__|[\n?]/.test(words)
      if (fits && !reading.title) {
        reading.title = words
        reading.notes.push({ line, note: text.title(words) })
      } else skip(line, words, text.notAQuestion)
    },
    /** About the whole file. It is said once. */
    note(note: string): void {
      if (!reading.notes.some((one) => one.note === note)) reading.notes.push({ note })
    },
    /** Keeps what `build` gives, with its notes, or lists `source` with the reason that it throws. */
    add(line: number, source: string, build: (note: Note) => Draft | Draft[]): void {
      const notes = new Set<string>()
      const note: Note = (one) => notes.add(one)
      try {
        const questions = [build(note)].flat().map((draft) => checked(draft, note))
        for (const question of questions) keep(line, question, note)
        for (const one of notes) reading.notes.push({ line, note: one })
      } catch (error) {
        if (!(error instanceof LeftOut)) throw error
        skip(line, source, error.message)
      }
    },
  }
}
