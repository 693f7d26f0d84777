import { type Figure, isTyped, type Question } from '@fliperama/curriculum'
import { wordsOf } from './subjects.ts'

// Estimated heights on an A4 page, in lines of text. The exercises go in two columns, under the example.

export const OPTIONS = 4

const LINES = { page: 46, frame: 1.3, sum: 1.5, answer: 2, gap: 0.3, fraction: 0.7 }
const LETTERS = { line: 34, mark: 6, sum: 24 }
/** More would leave no room for her working. */
const COUNT = { least: 4, sums: 16, others: 8 }

/** A drawing's units in a line, at the least scale that can be read, and its card's margins. */
const UNITS = { line: 25, margins: 20 }
/** A place for a drawing: its width in units, and its least and most lines. */
const FIGURE = { width: 390, least: 3.2, most: 7.5 }
const PICTURE = { width: 165, least: 2.6, most: 5.5 }
/** Under a figure, pictured options leave it the room. */
const SMALL_PICTURE = { ...PICTURE, most: 3.6 }

function linesAt(place: typeof FIGURE, figure: Figure): number {
  const { width, height } = figure.draw()
  const scale = Math.min(1, place.width / (width + UNITS.margins))
  const lines = ((height + UNITS.margins) * scale) / UNITS.line
  return Math.min(place.most, Math.max(place.least, lines))
}

/** The least that a sheet gives its figure, which grows where the page has room. */
export const figureLines = ({ figure }: Question): number => (figure ? linesAt(FIGURE, figure) : 0)

/** Of each of its pictured options. */
export function pictureLines({ figure, pictures = {} }: Question): number {
  const place = figure ? SMALL_PICTURE : PICTURE
  return Math.max(0, ...Object.values(pictures).map((picture) => linesAt(place, picture)))
}

const linesIn = (...texts: string[]): number =>
  texts
    .flatMap((text) => text.split('\n'))
    .reduce((total, line) => total + Math.ceil(line.length / LETTERS.line), 0)

function optionLines(question: Question): number {
  const { answer, mistakes, pictures, input } = question
  const count = Math.min(OPTIONS, pictures ? Object.keys(pictures).length : mistakes.length + 1)
  if (pictures) return Math.ceil(count / 2) * (pictureLines(question) + LINES.gap)
  if (input === 'order') return linesIn(answer) * LINES.sum
  const longest = Math.max(answer.length, ...mistakes.map(({ value }) => value.length))
  const inLine = Math.floor(LETTERS.line / (longest + LETTERS.mark))
  return inLine > 0 ? Math.ceil(count / inLine) * LINES.sum : count * 2
}

function answerLines(question: Question): number {
  const { board, input } = question
  // A board's figure takes the answer's lines, since she draws on it.
  if (board) return LINES.answer + linesIn(board.withPencil ?? '')
  if (isTyped(question)) return LINES.answer
  return optionLines(question) + (input === 'order' ? LINES.answer : 0)
}

const statementLines = (question: Question): number =>
  linesIn(question.text) + (question.sum ? LINES.sum : 0) + figureLines(question)

/** A stacked fraction makes its line taller. */
const fractionLines = (...texts: string[]): number =>
  LINES.fraction * texts.filter((text) => /[\d?]\/[\d?]/.test(text)).length

export function heightOf(question: Question): number {
  const { text, sum = '', answer } = question
  const stacked = fractionLines(text, sum, isTyped(question) ? '' : answer)
  return LINES.frame + statementLines(question) + answerLines(question) + stacked
}

/** What an example leaves of the page. Its steps go beside it. */
export function linesUnder(example: Question): number {
  const { explanation } = example
  const answer = Math.max(LINES.sum, pictureLines(example))
  const steps = linesIn(...explanation) + fractionLines(...explanation) + answer
  return LINES.page - Math.max(statementLines(example), steps)
}

/** How many exercises of this height fit in these lines. */
export function roomFor(exercise: { question: Question; height: number }, lines: number): number {
  const { question, height } = exercise
  const isSum = isTyped(question) && wordsOf(question).length <= LETTERS.sum && !question.figure
  if (isSum) return COUNT.sums
  return Math.max(COUNT.least, Math.min(COUNT.others, 2 * Math.floor(lines / height)))
}
