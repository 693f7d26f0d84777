import { asksOnlyFacts, type Choice, withSkills } from '@fliperama/curriculum'
import { relay as turn } from './rules/relay.ts'
import { together as stops } from './rules/together.ts'
import { oneTo } from './rules/training/tuning.ts'
import { type Race, race } from './rules/training.ts'

// The three races that ask questions, each joined to the curriculum.

/** At the projector, the tables of 1 and 10 would waste a whole class's time. */
export const CLASS_TABLES = {
  tables: { kind: 'set', options: oneTo(12).map(String), initial: '2,3,4,5,6,7,8,9' },
} as const
const FOR_A_CLASS = { placement: false, skipsOnes: true }

export const training = withSkills(race)

/** A class's answer says nothing of any one pupil, so the questions do not adapt. */
export const together = withSkills(
  { ...stops, fields: { ...stops.fields, ...CLASS_TABLES } },
  { ...FOR_A_CLASS, adaptive: false },
)

/** A fact takes seconds, but a problem may take half of a turn, so the time never cuts one short. */
const timedTurn: Race<Choice> = {
  ...turn,
  fields: CLASS_TABLES,
  start: (choice, random) => turn.start({ overtime: !asksOnlyFacts(choice) }, random),
}

export const relay = withSkills(timedTurn, { ...FOR_A_CLASS, adaptive: true, questions: 0 })
