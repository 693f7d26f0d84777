import type { Random, Room } from '@fliperama/game-loop'
import { sortedBy } from '../coach/plan.ts'
import type { Figure } from '../figures/drawing.ts'
import { type Options, type Own, type Question, THEN } from '../question.ts'
import { nameOf, wordsByName } from './names.ts'
import { isPair, pairsIn } from './pairs.ts'
import type { SetPicture, SetQuestion } from './set.ts'
import { text } from './text.ts'
import { isNumber, numberMarking, wordMarking } from './typed.ts'

const PAIR_OPTIONS = 4
const FIGURE = { width: 320, height: 240 }
/** Such an option speaks of the others, so it comes last and none of them is left out. */
const OF_THE_OTHERS =
  /^\s*(tod[ao]s|nenhuma?|ambas)\b.*\b(anteriores|acima|alternativas|opções|respostas|corretas)|^\s*n\.?d\.?a\.?\s*$/i
const IN_TURN = ['verdadeiro', 'falso', 'certo', 'errado', 'sim', 'não']

type Way = Pick<Question, 'input' | 'answer'> & Own

const typed = (input: Way['input'], { right }: SetQuestion, marking: Pick<Own, 'mark'>): Way => ({
  input,
  answer: right[0] as string,
  wordsOf: (value) => value,
  options: () => ({ options: [], right: [] }),
  ...marking,
})

function offering(right: string[], wrong: string[], random: Random): Options {
  const all = random.shuffle([...right, ...wrong])
  const turnOf = (words: string): number => IN_TURN.indexOf(words.toLowerCase())
  const isInTurn = all.every((words) => turnOf(words) >= 0)
  const shown = sortedBy(all, isInTurn ? turnOf : (words) => Number(OF_THE_OTHERS.test(words)))
  return {
    options: shown.map(nameOf),
    right: shown.flatMap((words, place) => (right.includes(words) ? place : [])),
  }
}

function choice({ right, wrong }: SetQuestion): Way {
  const words = wordsByName([...right, ...wrong])
  const answer = nameOf(right[0] as string)
  const mayLeaveOut = ![...words.values()].some((option) => OF_THE_OTHERS.test(option))
  return {
    input: 'choice',
    answer,
    wordsOf: (name) => words.get(name) ?? name,
    options(random, room) {
      // Where one option is too long, showing only the short ones would make the question easier.
      const fits = room && wrong.every(({ length }) => length <= room.optionLetters)
      const most = fits && mayLeaveOut ? room.options - 1 : wrong.length
      return offering(right, random.shuffle(wrong).slice(0, most), random)
    },
    mark(given) {
      if (given === answer) return 'right'
      return words.has(given) ? 'wrong' : 'unreadable'
    },
  }
}

/** With nothing to borrow, it is typed. Its marking does not depend on the other rows, which may change. */
function pair(question: SetQuestion, among: readonly SetQuestion[], retired = among): Way {
  const own = question.right[0] as string
  const pairs = pairsIn(among)
  const alsoRight = pairs.rightFor(question)
  const asWord = wordMarking(question)
  const mark: Own['mark'] = (given) => (given === nameOf(own) ? 'right' : asWord.mark(given))
  const wordsOf = (name: string): string =>
    name === nameOf(own) ? own : (pairs.words.get(name) ?? pairsIn(retired).words.get(name) ?? name)
  if (pairs.answers.every(([spelling]) => alsoRight.has(spelling)))
    return { ...typed('word', question, { ...asWord, mark }), wordsOf }

  function options(random: Random, room?: Room): Options {
    const others = pairs.answers.flatMap(([spelling, words]) =>
      alsoRight.has(spelling) ? [] : words,
    )
    // A number among words, or a word among numbers, would be ruled out at a glance.
    const asksNumber = isNumber(own)
    const oddness = (words: string): number =>
      2 * Number(pairs.numbers.has(words) !== asksNumber) +
      Number(room ? words.length > room.optionLetters : 0)
    const count = Math.min(PAIR_OPTIONS, room?.options ?? PAIR_OPTIONS) - 1
    return offering([own], sortedBy(random.shuffle(others), oddness).slice(0, count), random)
  }
  return { input: 'choice', answer: nameOf(own), wordsOf, options, mark }
}

const namesIn = (answer: string): string[] => answer.split(THEN)

function several({ right, wrong }: SetQuestion): Way {
  const words = wordsByName([...right, ...wrong])
  const key = right.map(nameOf)
  const ticksWrong = (given: string): boolean => namesIn(given).some((name) => !key.includes(name))
  return {
    input: 'several',
    answer: key.join(THEN),
    wordsOf: (value) => listing(value, words, ' · '),
    options: (random) => offering(right, wrong, random),
    mark(given) {
      const ticked = namesIn(given)
      if (!ticked.every((name) => words.has(name))) return 'unreadable'
      return !ticksWrong(given) && key.every((name) => ticked.includes(name)) ? 'right' : 'wrong'
    },
    causeOf: (given) => (ticksWrong(given) ? text.tickedWrong : text.tickedFew),
  }
}

const listing = (value: string, words: Map<string, string>, between: string): string =>
  namesIn(value)
    .map((name) => words.get(name) ?? name)
    .join(between)

function order({ right }: SetQuestion): Way {
  const key = right.map(nameOf)
  const answer = key.join(THEN)
  const sorted = (names: string[]): string => [...names].sort().join(THEN)
  return {
    input: 'order',
    answer,
    wordsOf: (value) => listing(value, wordsByName(right), ' → '),
    options(random, room) {
      // A game would take only one of two equal pieces as the next.
      if (room && new Set(key).size < key.length) return { options: [], right: [] }
      const places = random.shuffle([...key.keys()])
      const isSolved = places.every((piece, place) => key[piece] === key[place])
      if (isSolved) places.push(places.shift() as number)
      return {
        options: places.map((piece) => key[piece] as string),
        right: key.map((_, piece) => places.indexOf(piece)),
      }
    },
    mark(given) {
      if (given === answer) return 'right'
      return sorted(namesIn(given)) === sorted(key) ? 'wrong' : 'unreadable'
    },
  }
}

const WAYS: Record<SetQuestion['kind'], (question: SetQuestion) => Way> = {
  one: choice,
  'true-false': choice,
  several,
  order,
  number: (question) => typed('number', question, numberMarking(question)),
  word: (question) => typed('word', question, wordMarking(question)),
}

/** As large as a drawn figure may be, and a small picture at most twice its size. */
function figureOf({ src, width, height, alt }: SetPicture): Figure {
  const scale = Math.min(2, FIGURE.width / width, FIGURE.height / height)
  const drawing = { width: width * scale, height: height * scale, shapes: [] }
  return { kind: 'picture', shows: alt, alt: alt.trim() || text.picture, src, draw: () => drawing }
}

/**
 * What the child sees of a question that has no `problemOf`. A pair borrows from `among`, its set's
 * questions. The `retired` ones only give the words of an option that it once borrowed.
 */
export function asQuestion(
  question: SetQuestion,
  among: readonly SetQuestion[],
  retired?: readonly SetQuestion[],
): Question {
  const { kind, picture, explanation } = question
  const { input, answer, ...own } = isPair(question)
    ? pair(question, among, retired)
    : WAYS[kind](question)
  return {
    text: question.text,
    figure: picture && figureOf(picture),
    input,
    answer,
    mistakes: [],
    explanation: explanation?.trim() ? [explanation] : [],
    own,
  }
}
