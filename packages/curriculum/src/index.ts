export { type BnccCode, bnccCodes, UNITS, type Unit } from './bncc.ts'
export type { Board, BoardKey } from './boards/board.ts'
export {
  type FactCoach,
  gateQuestion,
  newFactCoach,
  recordAnswer,
  stationQuestion,
} from './facts/coach.ts'
export { type Fact, type FactChoice, factOf, namesOf, solutionOf } from './facts/facts.ts'
export { cellOf, type FactMap, factMapOf, masteredTables, shareKnown } from './facts/map.ts'
export { FACT_STANDINGS, type FactStanding } from './facts/memory.ts'
export { FAST_TICKS } from './facts/tuning.ts'
export type { Drawing, Figure, Ink, Shape } from './figures/drawing.ts'
export { loadSkills, questionOf, questionsOf } from './library.ts'
export { causeOf, mark } from './marking.ts'
export { type Estimates, estimatesOf, type Knowledge } from './memory/knowledge.ts'
export { learning, memoryAfter } from './memory/learning.ts'
export {
  gapBehind,
  levelFor,
  likelyStandingOf,
  type Standing,
  shareOf,
  standingOf,
} from './memory/standing.ts'
export { optionsOf } from './options/options.ts'
export {
  type Input,
  isTyped,
  type Mark,
  type Options,
  type Question,
  THEN,
  wordsOf,
} from './question.ts'
export { isSetId, setById } from './sets/known.ts'
export { type QuestionSet, SET_LIMITS, type SetPicture, type SetQuestion } from './sets/set.ts'
export { levelOf, type Questions, type Skill } from './skill.ts'
export { isForNonReaders, SKILLS, skillById, skillsOfYear } from './skills/index.ts'
export { describeChoice, rowsFor, summaryOf } from './training/form.ts'
export { withSkills } from './training/rules.ts'
export { asksOnlyFacts, type Choice, skillsOf } from './training/settings.ts'
export { codesOf, gradeInWords } from './training/teaching.ts'
export { listed } from './writing.ts'
