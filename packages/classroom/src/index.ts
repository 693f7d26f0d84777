export { publicAddress, reachOf } from './address.ts'
export type { ApiSchema } from './api.ts'
export { type Bundle, bundlesOf, changesFor, NEWCOMER, tallyOf } from './batch.ts'
export { type Change, type ClassChange, changeSchema } from './change-schema.ts'
export { applyChange } from './changes.ts'
export { asListed } from './class-list.ts'
export { classNamed } from './class-names.ts'
export { isDoubtfulDay, isImpossibleDay } from './dates.ts'
export { EXAMPLE_CLASS, EXAMPLE_ID, playExample } from './example.ts'
export { readBackup, writeBackup } from './files/backup.ts'
export { checksum, unpackRecording, withRecording } from './files/packing.ts'
export * from './files/results.ts'
export * from './files/set.ts'
export { erasedIn } from './filing.ts'
export * from './gradebook.ts'
export { groupBy, pagesOf } from './group.ts'
export { inMemory } from './in-memory.ts'
export { minutesForTurns, type Relay, relayOf } from './lesson.ts'
export * from './live/board.ts'
export * from './live/protocol.ts'
export { guessClass, isSameSender, senderKey } from './matching.ts'
export { memoryOf } from './memory.ts'
export {
  classNow,
  formersOf,
  looksLikeSameClass,
  mergedPupil,
  ownerOf,
  restoredAmong,
} from './merging.ts'
export * from './names.ts'
export { type Listed, type Pair, pairUp } from './pairing.ts'
export { isInClass, LONGEST_ENROLMENT, LONGEST_NAME, type Pupil } from './pupil.ts'
export * from './records.ts'
export {
  type QuestionLine,
  questionLinesOf,
  questionsTable,
  setsAnsweredIn,
} from './report/by-question.ts'
export { type DrawnAnswer, drawnAnswer } from './report/drawn-answer.ts'
export { byCause, type Mistake, mistakesOf, RECENT_MISSES, whoMade } from './report/mistakes.ts'
export { adviceFor, type Need } from './report/needs.ts'
export { type Column, type Group, type Line, type Report, reportOn } from './report/report.ts'
export { figureLines, pictureLines } from './report/room.ts'
export { sheetOfSet } from './report/set-sheet.ts'
export type { Exercise, Sheet } from './report/sheet.ts'
export type { SkillStanding } from './report/standings.ts'
export {
  explain,
  type Focus,
  focusOn,
  type Games,
  isUnknownSet,
  skillTitle,
} from './report/subjects.ts'
export * from './report/tables.ts'
export { reportText } from './report/text.ts'
export { dateOf, dayOf, type Timeline } from './report/timeline.ts'
export { ENOUGH, percentOf, type Tally, tallyOf as tallyOfTries, triesIn } from './report/tries.ts'
export { worksheetFor } from './report/worksheet.ts'
export type { Reading } from './roster/entries.ts'
export { checkRosterSize, type Roster, readRoster, readRosterText } from './roster/roster.ts'
export * from './saved-set.ts'
export type * from './schemas.ts'
export { applySetChange, stampOf } from './set-changes.ts'
export { createSetStore, dropSet } from './set-store.ts'
export type { GradebookTables, SetTables, Store, Transact } from './store.ts'
