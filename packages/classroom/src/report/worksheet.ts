import {
  isTyped,
  levelFor,
  levelOf,
  optionsOf,
  type Question,
  questionOf,
  questionsOf,
  setById,
  skillById,
  THEN,
} from '@fliperama/curriculum'
import { type Asked, createRandom, type Random } from '@fliperama/game-loop'
import { checksum } from '../files/packing.ts'
import { groupBy } from '../group.ts'
import { drawnAnswer } from './drawn-answer.ts'
import type { Line } from './report.ts'
import { heightOf, linesUnder, OPTIONS, roomFor } from './room.ts'
import { pupilSheetOfSet } from './set-sheet.ts'
import { type Exercise, letterAt, type Sheet } from './sheet.ts'
import { type Focus, type Games, wordsOf } from './subjects.ts'
import type { Try } from './tries.ts'

/** A school prints in black, where blue keeps its stripes and green its dots, but these have no name. */
const PLAIN_COLOUR = /vermelh|amarel/
const DRAWS = { exercises: 48, examples: 6 }
const LATEST_OF_QUESTION = 3

interface Item extends Asked {
  question: Question
  /** Its words and its answer. */
  face: string
  numbers: string[]
  /** In lines. */
  height: number
}

/** The questions with a miss among their latest tries, the worst first. */
function weakOf(tries: Try[]): Asked[] {
  return [...groupBy(tries, ({ item }) => item).values()]
    .map((all) => {
      const latest = all.slice(-LATEST_OF_QUESTION)
      const misses = latest.filter(({ right }) => !right).length
      const isStillMissed = !latest[latest.length - 1]?.right
      return { asked: all[0], weight: misses + (isStillMissed ? LATEST_OF_QUESTION : 0) }
    })
    .filter(({ weight }) => weight > 0)
    .sort((one, other) => other.weight - one.weight)
    .map(({ asked: { skill, item } }) => ({ skill, item }))
}

const numbersIn = (...texts: string[]): string[] =>
  [...new Set(texts.join(' ').match(/\d+(?:[.,/]\d+)*/g))].sort()

const hasFigure = ({ figure, pictures }: Question): boolean => Boolean(figure ?? pictures)

/** An example shows its board solved, and its hint where it has no figure. */
function worked(question: Question): Question {
  const { board, answer, figure, hint } = question
  return { ...question, figure: board?.figure(answer) ?? figure ?? hint }
}

const needsColour = (question: Question): boolean =>
  hasFigure(question) && PLAIN_COLOUR.test(question.text)

function itemOf(asked: Asked): Item[] {
  const onScreen = questionOf(asked)
  if (!onScreen || needsColour(onScreen)) return []
  const question = { ...onScreen, figure: onScreen.board?.blank ?? onScreen.figure }
  const face = `${wordsOf(question)} ${question.answer}`
  return [{ ...asked, question, face, numbers: numbersIn(face), height: heightOf(question) }]
}

/** Two sums of the same numbers, such as 56 ÷ 7 and 56 ÷ 8, show each other's answer. */
const twinKey = ({ question, face, numbers }: Item): string =>
  question.sum && !hasFigure(question) ? numbers.join(' ') : face

/** Without those that the example answers: itself, and any whose numbers and answer it all shows. */
function besides(example: Item, items: Item[]): Item[] {
  const shown = numbersIn(example.face, ...example.question.explanation)
  // The numbers of a map or a shelf only describe it, and every one of its kind has the same.
  const isAnswered = ({ question, numbers }: Item): boolean =>
    (isTyped(question) || !hasFigure(question)) &&
    numbers.length > 0 &&
    numbers.every((number) => shown.includes(number))
  return items.filter((item) => item.face !== example.face && !isAnswered(item))
}

function fitting(items: Item[], lines: number): Item[] {
  const taken: Item[] = []
  for (const item of items)
    if ([...taken, item].every((one) => taken.length < roomFor(one, lines))) taken.push(item)
  return taken
}

function exerciseOf({ question, skill, item }: Item, random: Random): Exercise {
  const shown = isTyped(question) ? undefined : optionsOf({ skill, item }, OPTIONS, random)
  const options = (shown?.options ?? []).map((value, place) => ({
    // The key names a picture by its letter. Other options may be letters themselves.
    letter: question.pictures && letterAt(place),
    value,
    picture: question.pictures?.[value],
  }))
  const named = shown?.right.map((place) => options[place]?.letter ?? options[place]?.value)
  const answer = named?.join(THEN) || question.answer
  // Options that name the arrows or parts of a figure read best from A on.
  if (options.every(({ value }) => /^[A-F]$/.test(value)) && !question.pictures)
    options.sort((one, other) => one.value.localeCompare(other.value))
  const solved = question.board && drawnAnswer(question, answer)
  return { question: wordsOf(question), answer, solved, drawn: { ...question, options } }
}

function sheetOn(id: string, level: number, weak: Asked[], random: Random): Sheet | undefined {
  const [skill, draw] = [skillById(id), questionsOf(id)?.levels[level - 1]?.draw]
  if (!skill || !draw) return undefined
  const drawn = (length: number): Item[] =>
    Array.from({ length }, () => ({ skill: id, item: draw(random) })).flatMap(itemOf)
  // A pupil at the first level has missed harder ones too, and is not helped by a sheet full of them.
  const missed = weak.filter(({ item }) => levelOf(skill, item) <= level).flatMap(itemOf)
  const own = missed.filter((item, place) => place < roomFor(item, linesUnder(item.question)) / 2)
  const wanted = [...groupBy([...own, ...drawn(DRAWS.exercises)], twinKey).values()].map(
    ([first]) => first,
  )
  const worth = (items: Item[]): number =>
    items.length + items.filter((item) => own.includes(item)).length
  const [best] = drawn(DRAWS.examples)
    .map((example) => ({
      example,
      items: fitting(besides(example, wanted), linesUnder(worked(example.question))),
    }))
    .sort((one, other) => worth(other.items) - worth(one.items))
  return (
    best && {
      tips: [],
      example: worked(best.example.question),
      exercises: random.shuffle(best.items).map((item) => exerciseOf(item, random)),
    }
  )
}

/**
 * At the pupil's level, starting from what she missed. A skill of the curriculum must be loaded.
 * The same results give the same sheet, so a key printed later still fits.
 */
export function worksheetFor(line: Line, focus: Focus, games: Games): Sheet | undefined {
  const { skill, game } = focus
  const { ever = 0, latest = [], items } = line.standings.get(skill) ?? {}
  const random = createRandom(Number.parseInt(checksum(`${line.pupil?.id} ${skill} ${ever}`), 36))
  const set = setById(skill)
  if (set) return pupilSheetOfSet(set, items, random)
  const subject = games.get(game ?? '')?.subject
  if (!subject) return sheetOn(skill, levelFor(line.estimates, skill), weakOf(latest), random)
  return subject.worksheet(weakOf(latest.filter((one) => one.game === game)), focus, random)
}
