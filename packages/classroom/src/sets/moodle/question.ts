import { SET_LIMITS } from '@fliperama/curriculum/sets'
import { type Draft, excerptOf, LeftOut, type Note, tooMany } from '../found.ts'
import { type Answers, choiceOf, trueOrFalse } from '../kinds.ts'
import { text } from '../text.ts'
import { brazilian, oneLine, written } from '../writing.ts'
import { plainOf, type Rich } from './html.ts'
import { answerNumber, storedNumber } from './numbers.ts'
import { nameIn, pictureOf } from './pictures.ts'

// GIFT and Moodle XML are two ways to write the same questions.

export interface Answer {
  rich: Rich
  percent: number
  tolerance?: string
}

export type Answering =
  | { type: 'multichoice'; answers: Answer[]; isSingle: boolean }
  | { type: 'truefalse'; truth: boolean }
  | { type: 'numerical' | 'shortanswer' | 'ordering'; answers: Answer[] }
  | { type: 'matching'; pairs: [asked: Rich, answer: string][] }

export type MoodleQuestion = Answering & { asked: Rich; explanation?: Rich }

/** More than a question can keep, even after its wrong and partly right ones are dropped. */
export const MOST_ANSWERS = SET_LIMITS.options * 5
const FULL_CREDIT = 100
const MATCHING_OPTIONS = 4

export const otherKind = (type: string): LeftOut =>
  new LeftOut(text.moodleKind(text.moodleKinds.get(type) ?? excerptOf(type)))

function optionOf(rich: Rich, question: string, note: Note): string {
  const { words, pictures } = plainOf(rich, note, question)
  if (pictures.length > 0) throw new LeftOut(text.pictureInOption)
  return oneLine(words)
}

interface Worth {
  words: string
  percent: number
}

/** Those that are worth the most. Any other that was worth something is noted. */
function bestOf<One extends Worth>(all: One[], note: Note): One[] {
  const most = all.reduce((best, { percent }) => Math.max(best, percent), 0)
  for (const { words, percent } of all) {
    if (percent > 0 && percent < most) note(text.partial(words, brazilian(percent)))
    if (percent > 0 && percent === most && most < FULL_CREDIT)
      note(text.bestIsPartial(words, brazilian(percent)))
  }
  return all.filter(({ percent }) => percent > 0 && percent === most)
}

const wordsIn = (all: Worth[]): string[] => all.map(({ words }) => words)

function choice(all: Worth[], isSingle: boolean, note: Note): Answers {
  const right = new Set(isSingle ? bestOf(all, note) : all.filter(({ percent }) => percent > 0))
  if (isSingle && right.size > 1) note(text.allMustBeTicked)
  // Moodle's editor leaves an empty paragraph in an option that was not used.
  return choiceOf(wordsIn([...right]), wordsIn(all.filter((one) => one.words && !right.has(one))))
}

function numerical(answers: Answer[], note: Note): Answers & Pick<Draft, 'tolerance'> {
  const worth = answers.filter(({ rich, percent }) => percent > 0 && rich.source.trim() !== '*')
  const all = worth.map((one) => ({ ...one, words: answerNumber(one.rich.source, note) }))
  const best = bestOf(all, note)
  const slacks = best.map(({ tolerance }) => Math.abs(storedNumber(tolerance?.trim() || '0')))
  const least = slacks.reduce((one, other) => Math.min(one, other), slacks[0] ?? 0)
  if (new Set(slacks).size > 1) note(text.leastTolerance(brazilian(least)))
  const tolerance = least > 0 ? brazilian(least) : undefined
  return { kind: 'number', right: wordsIn(best), wrong: [], tolerance }
}

/** In a short answer a star stands for any text, and "\*" is a star. */
function shortAnswer(answers: Answer[], note: Note): Answers {
  const all = answers.map(({ rich, percent }) => ({
    words: oneLine(written(rich.source, note)),
    percent,
  }))
  const best = wordsIn(bestOf(all, note))
  const right = best.flatMap((words) => {
    const trimmed = words.replace(/^\* ?|([^\\])\*$/g, '$1').trim()
    const kept = /^$|(?:^|[^\\])\*/.test(trimmed) ? undefined : trimmed.replaceAll('\\*', '*')
    if (!kept) note(text.wildcard(words))
    else if (trimmed !== words) note(text.trimmedWildcard(words, kept))
    return kept ?? []
  })
  if (right.length === 0 && best.length > 0) throw new LeftOut(text.onlyWildcards)
  return { kind: 'word', right, wrong: [] }
}

/** A question for each pair, whose wrong options are the other answers of the same matching. */
function matching(pairs: [Rich, string][], whole: Omit<Draft, keyof Answers>, note: Note): Draft[] {
  if (pairs.length > SET_LIMITS.questions) throw tooMany()
  const read = pairs.map(([rich, answer]) => ({
    rich,
    answer: oneLine(written(answer, note)),
    ...plainOf(rich, note, whole.text),
  }))
  const answers = [...new Set(read.map(({ answer }) => answer))].filter(Boolean)
  // A pair with no question is only one more wrong option.
  const asked = read.filter(({ words, pictures }) => words || pictures.length > 0)
  if (asked.length === 0) throw new LeftOut(text.noAnswer)
  note(text.matching(asked.length))
  return asked.map(({ rich, words, pictures, answer }) => {
    const alsoRight = asked.filter((one) => words && one.words === words).map((one) => one.answer)
    const from = answers.indexOf(answer)
    const others = [...answers.slice(from + 1), ...answers.slice(0, from)]
    return {
      ...whole,
      kind: 'one',
      text: [whole.text, words].filter(Boolean).join('\n'),
      right: [answer],
      wrong: others.filter((other) => !alsoRight.includes(other)).slice(0, MATCHING_OPTIONS - 1),
      embedded: pictureOf(rich, pictures, note) ?? whole.embedded,
    }
  })
}

/** A question can do without its explanation. */
function explanationOf(rich: Rich, note: Note): string | undefined {
  try {
    const { words, pictures } = plainOf(rich, note)
    if (words.length > SET_LIMITS.letters.explanation)
      throw new LeftOut(text.tooLong(SET_LIMITS.letters.explanation))
    for (const { src } of pictures) note(text.extraPicture(excerptOf(nameIn(src))))
    return words
  } catch (error) {
    if (!(error instanceof LeftOut)) throw error
    note(text.noExplanation(error.message))
    return undefined
  }
}

export function draftsOf(question: MoodleQuestion, note: Note): Draft | Draft[] {
  if ('answers' in question && question.answers.length > MOST_ANSWERS)
    throw new LeftOut(text.tooManyAnswers(SET_LIMITS.options))
  const { words, pictures } = plainOf(question.asked, note)
  const whole = {
    text: words,
    embedded: pictureOf(question.asked, pictures, note),
    explanation: question.explanation && explanationOf(question.explanation, note),
  }
  const options = (answers: Answer[]): Worth[] =>
    answers.map(({ rich, percent }) => ({ words: optionOf(rich, words, note), percent }))
  switch (question.type) {
    case 'multichoice':
      return { ...whole, ...choice(options(question.answers), question.isSingle, note) }
    case 'truefalse':
      return { ...whole, ...trueOrFalse(question.truth) }
    case 'numerical':
      return { ...whole, ...numerical(question.answers, note) }
    case 'shortanswer':
      return { ...whole, ...shortAnswer(question.answers, note) }
    case 'ordering':
      return { ...whole, kind: 'order', right: wordsIn(options(question.answers)), wrong: [] }
    case 'matching':
      return matching(question.pairs, whole, note)
  }
}

/** The last step of a category's path, unless it is the one that Moodle made by itself. */
export function titleOf(category: string): string | undefined {
  const name = oneLine(category.slice(-200))
    .replaceAll('//', '\0')
    .replace(/.*\//, '')
    .replaceAll('\0', '/')
  const isMade = /^(?:\$|top$|Default for|Padrão para)/i.test(name)
  return isMade || name.length > SET_LIMITS.letters.title ? undefined : name || undefined
}
