import {
  byItem,
  checkSet,
  edited,
  editionOf,
  itemOf,
  merged,
  type QuestionSet,
  SET_LIMITS,
  type SetQuestion,
} from '@fliperama/curriculum/sets'
import { Refusal } from '@fliperama/game-loop'
import type { SavedSet, SetChange } from './saved-set.ts'
import { text } from './text.ts'

const itemsIn = (...lists: SetQuestion[][]): Set<string> => new Set(lists.flat().map(itemOf))

/** Unlike its item, it also changes with the question's explanation and its picture's description. */
export const stampOf = (question: SetQuestion): string =>
  editionOf({ id: '', title: '', questions: [question], retired: [] })

/** A backup cannot carry U+FEFF, which is invisible, and the question would come back as another. */
const cleaned = (question: SetQuestion): SetQuestion =>
  JSON.parse(JSON.stringify(question).replaceAll('\ufeff', ''))

function withAdded(here: SetQuestion[], added: SetQuestion[], at = here.length): SetQuestion[] {
  const known = itemsIn(here)
  const isNew = (one: SetQuestion): boolean => known.size < known.add(itemOf(one)).size
  return [...here.slice(0, at), ...added.map(cleaned).filter(isNew), ...here.slice(at)]
}

function withEdited(here: SetQuestion[], change: Extract<SetChange, { type: 'edit' }>) {
  const question = cleaned(change.question)
  const old = here.find((one) => itemOf(one) === change.item)
  if (change.seen && !(old && stampOf(old) === change.seen))
    throw new Refusal(text.questionChanged, 'changed')
  const twin = here.findIndex((one) => one !== old && itemOf(one) === itemOf(question))
  if (twin >= 0) throw new Refusal(text.questionRepeated(twin + 1), 'repeated')
  return old ? here.map((one) => (one === old ? question : one)) : [...here, question]
}

function changed(set: QuestionSet, change: SetChange): QuestionSet {
  const { questions } = set
  switch (change.type) {
    case 'create':
      return edited(
        { ...set, title: set.title || change.title.trim() },
        withAdded(questions, change.questions),
      )
    case 'rename':
      return { ...set, title: change.title.trim() }
    case 'add':
      return edited(set, withAdded(questions, change.questions, change.at))
    case 'edit':
      return edited(set, withEdited(questions, change))
    case 'remove':
      return edited(
        set,
        questions.filter((one) => itemOf(one) !== change.item),
      )
    case 'erase':
      return set
  }
}

/** Working on a set that another tab erased brings it back. */
export function applySetChange(before: SavedSet | undefined, change: SetChange): SavedSet {
  if (!before && change.type !== 'create') throw new Refusal(text.setGone, 'no-set')
  const blank = { id: change.setId, title: '', questions: [], retired: [] }
  const set = changed(before?.set ?? blank, change)
  checkSet(set)
  const revision = (before?.revision ?? 0) + 1
  return { set, revision, ...(change.type === 'erase' && change.erased && { erased: true }) }
}

const fits = (questions: SetQuestion[]): boolean =>
  questions.length <= SET_LIMITS.questions && JSON.stringify(questions).length <= SET_LIMITS.bytes

/** What is no part of its item, and so would be lost if only its `twin` has it. */
function completed(question: SetQuestion, twin?: SetQuestion): SetQuestion {
  const explanation = question.explanation || twin?.explanation
  const picture = question.picture?.alt ? question.picture : (twin ?? question).picture
  return { ...question, ...(explanation && { explanation }), ...(picture && { picture }) }
}

/**
 * Two copies of a set become the later one, with the questions that only the other ever had. Where
 * those would pass a limit, they become a second set.
 */
export function joinedSets(here: SavedSet, theirs: SavedSet): SavedSet[] {
  const [later, other] = theirs.revision > here.revision ? [theirs, here] : [here, theirs]
  const known = itemsIn(later.set.questions, later.set.retired)
  const missing = other.set.questions.filter((one) => !known.has(itemOf(one)))
  const twins = byItem(other.set.questions)
  const all = [
    ...later.set.questions.map((one) => completed(one, twins.get(itemOf(one)))),
    ...missing,
  ]
  const isOne = fits(all)
  const set = merged(other.set, { ...later.set, questions: isOne ? all : later.set.questions })
  checkSet(set)
  const erased = here.erased && theirs.erased
  const isAsItWas =
    editionOf(set) === editionOf(here.set) &&
    set.retired.length === here.set.retired.length &&
    !erased === !here.erased
  const first = isAsItWas ? here : { set, revision: later.revision + 1, ...(erased && { erased }) }
  if (isOne || missing.length === 0) return [first]
  const title = `${other.set.title.slice(0, SET_LIMITS.letters.title - 4)} (2)`
  const rest = { id: `set-${editionOf(other.set)}`, title, questions: missing, retired: [] }
  return [first, { set: rest, revision: 1 }]
}
