import { type QuestionSet, type SetQuestion, wordsOf } from '@fliperama/curriculum'
import { asQuestion, editionOf, itemOf } from '@fliperama/curriculum/sets'
import { createRandom, type Random } from '@fliperama/game-loop'
import { checksum } from '../files/packing.ts'
import { type Exercise, letterAt, type Sheet } from './sheet.ts'
import { wordsOf as statementOf } from './subjects.ts'
import { reportText } from './text.ts'
import type { Work } from './totals.ts'

// A teacher's own questions on paper. They have no worked example, since each is one of a kind.

/** Heights in lines of text, on an A4 page of two columns. */
const LINES = { page: 50, frame: 1.8, figure: 8.5, answer: 2.5, option: 1.3 }
const LETTERS_IN_A_LINE = 36
const MOST_EXERCISES = 16

function typedKey({ right, tolerance }: SetQuestion): string {
  const accepted = reportText.either(right)
  return tolerance ? reportText.within(accepted, tolerance) : accepted
}

function exerciseOf(written: SetQuestion, set: QuestionSet, random: Random): Exercise {
  const question = asQuestion(written, set.questions)
  const shown = question.own?.options(random) ?? { options: [], right: [] }
  const isOrder = question.input === 'order'
  const options = shown.options.map((value, place) => ({
    letter: isOrder ? undefined : letterAt(place),
    value: wordsOf(question, value),
  }))
  const chosen = shown.right.map((place) => `${letterAt(place)}) ${options[place]?.value}`)
  const answer = isOrder ? wordsOf(question, question.answer) : chosen.join('; ')
  return {
    question: statementOf(question),
    answer: answer || typedKey(written),
    drawn: { ...question, options },
  }
}

/** The whole set, in her order. It is the same until she edits the set, so a key printed later still fits. */
export function sheetOfSet(set: QuestionSet): Sheet {
  const random = createRandom(Number.parseInt(checksum(editionOf(set)), 36))
  return { tips: [], exercises: set.questions.map((one) => exerciseOf(one, set, random)) }
}

const linesIn = (words: string): number =>
  words.split('\n').reduce((sum, line) => sum + Math.ceil(line.length / LETTERS_IN_A_LINE), 0)

function heightOf({ drawn }: Exercise): number {
  const { text = '', figure, options = [], input } = drawn ?? {}
  const answers = options.reduce((sum, { value }) => sum + linesIn(value) * LINES.option, 0)
  const instruction = input === 'several' || input === 'order' ? 1 : 0
  return (
    LINES.frame +
    linesIn(text) +
    (figure ? LINES.figure : 0) +
    instruction +
    (answers || LINES.answer)
  )
}

/** A row is as tall as the taller of its two exercises. */
function onOnePage(exercises: Exercise[]): Exercise[] {
  let used = 0
  for (let count = 0; count < exercises.length; count += 2) {
    used += Math.max(...exercises.slice(count, count + 2).map(heightOf))
    if (used > LINES.page && count > 0) return exercises.slice(0, count)
  }
  return exercises
}

/** One page: what she missed the last time, then what she once missed, then what she has not seen. */
export function pupilSheetOfSet(set: QuestionSet, items: Work['items'], random: Random): Sheet {
  function urgency(question: SetQuestion): number {
    const own = items?.get(itemOf(question))
    if (!own) return 1
    return own.right === own.tries ? 0 : own.wasRight ? 2 : 3
  }
  const wanted = random
    .shuffle(set.questions)
    .sort((one, other) => urgency(other) - urgency(one))
    .slice(0, MOST_EXERCISES)
  return { tips: [], exercises: onOnePage(wanted.map((one) => exerciseOf(one, set, random))) }
}
