// A teacher's own questions. A set is one more skill: once `addSet` has been given it, its id works
// in `skills=`, `skillById`, `questionOf`, `optionsOf`, `mark`, the coach and the memory.
//
// - Make one as `{ id: newSetId(), title, questions, retired: [] }`, change it only with `edited`, and
//   join two copies of it with `merged`. `problemOf` and `checkSet` say in pt-BR what is wrong.
//   Store it as `setSchema`, under `setFormat.version`.
// - `asQuestion` is what the child sees, with no need to add the set. Its `own.options(random)` are
//   the options. Options and answers are short names, so show each through `wordsOf(question, value)`.
// - An answer's item is `itemOf(question)`. `setById(id)`, in the main entry, gives an added set.
//   `skillById` gives a skill for a set that is absent too, and `loadSkills` refuses that one.
// - Links and files are classroom's `setForLink`, `readSetInLink`, `writeSet` and `readSet`.
//   A SCORM package or a single file holds `setsForPage(sets)` in `<meta name="fliperama-sets">`, and
//   its link needs only `skills=`.
// - A picture is the question's `figure`. ui's `Written` shows any of its texts as she wrote it.
//
// This is an entry of its own, so that a match with no set does not download it.

export {
  byItem,
  edited,
  editionOf,
  itemOf,
  lengthFor,
  merged,
  newSetId,
  withoutPictures,
} from './editing.ts'
export { setsEnclosedIn } from './enclosed.ts'
export { checkSet, problemOf, setFormat, setSchema } from './format.ts'
export { setById } from './known.ts'
export { asQuestion } from './question.ts'
export { type QuestionSet, SET_LIMITS, type SetPicture, type SetQuestion } from './set.ts'
export { addSet, forgetSets, setIdsIn } from './skill.ts'
