import { excerptOf, LeftOut, type Note } from '../found.ts'
import { BETWEEN_TEXTS, type Habit, parted, placesOf, readingsOfKey, unmarked } from '../keys.ts'
import {
  type Answers,
  choiceOf,
  type Kind,
  trueOrFalse,
  truthName,
  truthOf,
  typedOf,
} from '../kinds.ts'
import { text } from '../text.ts'

/** One row's cells by role. `keys` and `options` keep their blanks, since a letter counts columns. */
export interface RowAnswers {
  kind?: Kind
  keys: string[]
  options: string[]
  wrong: string[]
}

/** What the other rows say of this one. */
export interface Surroundings {
  habit: Habit
  /** Most rows have only an answer. */
  arePairs: boolean
  /** Most of those answers are "V" or "F". */
  areTruths: boolean
}

const BETWEEN_PIECES = [BETWEEN_TEXTS, /\s*(?:-?>|→)\s*/, /, /, / [-–/] /]

/** A lone column may hold several answers. */
function listIn(keys: string[], ways = [BETWEEN_TEXTS]): string[] {
  const [only = '', ...others] = keys
  const way = others.length === 0 && ways.find((one) => one.test(only))
  return (way ? only.split(way) : keys).filter(Boolean)
}

function truthIn(key: string): boolean {
  const truth = truthOf(key) ?? (/^(c|certo|sim|t)$/i.test(key) || undefined)
  if (truth === undefined && !/^(e|errado|n[ãa]o)$/i.test(key))
    throw new LeftOut(text.notTruth(excerptOf(key)))
  return truth ?? false
}

function amongOptions({ keys, options }: RowAnswers, habit: Habit, note: Note) {
  if (keys.some(Boolean)) {
    const named = keys.filter(Boolean).map((key) => readingsOfKey(key, options))
    return parted(
      options,
      named.flatMap((readings) => placesOf(readings, habit, note)),
    )
  }
  const bare = options.map(unmarked)
  return parted(
    bare.map(({ words }) => words),
    bare.flatMap(({ isMarked }, place) => (isMarked ? place : [])),
  )
}

function ordered(row: RowAnswers, habit: Habit, note: Note): string[] {
  if (!row.options.some(Boolean)) return [...listIn(row.keys, BETWEEN_PIECES), ...row.wrong]
  if (!row.keys.some(Boolean)) return row.options.filter(Boolean)
  const [pieces, others] = amongOptions(row, habit, note)
  if (others.length > 0) throw new LeftOut(text.notInOrder(others.join('; ')))
  return pieces
}

function bare(right: string[], { arePairs, areTruths }: Surroundings, note: Note): Answers {
  const [key = ''] = right
  const truth = right.length === 1 && (areTruths || !arePairs) ? truthOf(key) : undefined
  if (truth === undefined)
    return arePairs && right.length === 1 ? choiceOf(right, []) : typedOf(right)
  if (!areTruths && key.length === 1) note(text.asTruth(key, truthName(truth)))
  return trueOrFalse(truth)
}

export function answersOf(row: RowAnswers, around: Surroundings, note: Note): Answers {
  const { kind, keys } = row
  if (kind === 'order') return { kind, right: ordered(row, around.habit, note), wrong: [] }
  const isList = kind !== undefined && kind !== 'one'
  const [right, others] = row.options.some(Boolean)
    ? amongOptions(row, around.habit, note)
    : [isList ? listIn(keys) : keys.filter(Boolean), []]
  const wrong = [...others, ...row.wrong]
  if (right[0] === undefined) throw new LeftOut(text.noAnswer)
  if (kind === 'true-false') return trueOrFalse(truthIn(right[0]))
  if (isList) return { kind, right, wrong }
  if (kind) return { kind: right.length > 1 ? 'several' : kind, right, wrong }
  return wrong.length > 0 ? choiceOf(right, wrong) : bare(right, around, note)
}
