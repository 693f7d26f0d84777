import { type Field, type SettingsOf, settingsSchema } from '@fliperama/game-loop'
import * as v from 'valibot'
import { setSkill } from '../sets/known.ts'
import type { Skill } from '../skill.ts'
import { SKILLS, skillById, skillsOfYear } from '../skills/index.ts'
import { oneTo } from '../writing.ts'
import { text } from './text.ts'

const LAST_YEAR = 6

/** A link that names no skills and no year asks these, as its `kinds` say. */
const TABLE_SKILLS = { produto: 'multiplication', fator: 'missing-factor', divisao: 'division' }

/** The settings of every Treino. A game may give its own limits for these, and adds its own. */
export const FIELDS = {
  year: { kind: 'number', min: 0, max: LAST_YEAR, step: 1, initial: 0 },
  placement: { kind: 'flag', initial: false },
  tables: { kind: 'set', options: oneTo(12).map(String), initial: oneTo(10).join() },
  kinds: { kind: 'set', options: Object.keys(TABLE_SKILLS), initial: 'produto' },
  questions: { kind: 'number', min: 5, max: 60, step: 1, initial: 30 },
  adaptive: { kind: 'flag', initial: true },
} as const satisfies Record<string, Field>

/** What a match is to ask. */
export type Choice = SettingsOf<typeof FIELDS> & {
  /** Ids in alphabetical order, joined by commas. With none, the `year`'s skills; with no year, the tables. */
  skills: string
  /** From 1. At 0 it follows the pupil. */
  level: number
  /** The projector's modes leave out × 1, which would waste a whole class's time. */
  skipsOnes?: boolean
}

/** A problem takes several times as long as a fact, so a match has fewer by default. */
const USUAL_QUESTIONS = { skills: 15, placement: 30 }

type Named = Pick<Choice, 'skills' | 'year' | 'kinds'>

export const idsIn = (list: string): string[] => list.split(/[\s,;]+/).filter(Boolean)

/** In teaching order, and then a teacher's sets. */
export function skillsOf({ skills, year, kinds }: Named): Skill[] {
  if (!skills && year > 0) return skillsOfYear(year)
  const tables = idsIn(kinds).map((kind) => TABLE_SKILLS[kind as keyof typeof TABLE_SKILLS])
  const ids = skills ? idsIn(skills) : tables
  return [
    ...SKILLS.filter(({ id }) => ids.includes(id)),
    ...ids.flatMap((id) => setSkill(id) ?? []),
  ]
}

/** Whether it is a Treino of the times tables alone. */
export const asksOnlyFacts = (choice: Named): boolean =>
  choice.skills
    ? idsIn(choice.skills).every((id) => Object.values(TABLE_SKILLS).includes(id))
    : choice.year === 0

const unknownIn = (list: string): string | undefined => idsIn(list).find((id) => !skillById(id))

const skills = v.pipe(
  v.string(),
  v.transform((list) => [...new Set(idsIn(list.toLowerCase()))].sort().join()),
  v.check(
    (list) => !unknownIn(list),
    ({ input }) => text.unknownSkill(unknownIn(input)),
  ),
)

const level = v.pipe(
  v.unknown(),
  v.check(
    (given) => /^\s*\d{1,9}\s*$/.test(String(given)),
    ({ input }) => text.notALevel(String(input)),
  ),
  v.transform(Number),
)

const withoutLevel = (choice: Choice): Skill | undefined =>
  skillsOf(choice).find(({ levels }) => levels < choice.level)

/** `fixed` are the shared settings that a mode does not offer. */
export function trainingSettings<Settings>(
  own: Record<string, Field>,
  fixed: Partial<Choice>,
): v.GenericSchema<unknown, Settings> {
  const offered = Object.entries({ ...FIELDS, ...own }).filter(([name]) => !(name in fixed))
  const { entries } = settingsSchema(Object.fromEntries(offered)) as v.ObjectSchema<
    Record<string, v.OptionalSchema<v.GenericSchema, unknown>>,
    undefined
  >
  const { questions } = entries

  function withLength(choice: Choice): Choice {
    if (!questions || choice.questions > 0) return choice
    const most = questions.default as number
    if (choice.placement) return { ...choice, questions: USUAL_QUESTIONS.placement }
    return {
      ...choice,
      questions: asksOnlyFacts(choice) ? most : Math.min(most, USUAL_QUESTIONS.skills),
    }
  }

  const given = v.object({
    skills: v.optional(skills, ''),
    level: v.optional(level, 0),
    ...entries,
    // It holds its place among the settings, whose order names an activity and its best score.
    ...(questions && { questions: v.optional(v.optional(questions.wrapped), () => undefined) }),
  }) as v.GenericSchema as v.GenericSchema<unknown, Choice>
  return v.pipe(
    given,
    v.forward(
      v.check(
        (choice) => !withoutLevel(choice),
        ({ input }) => text.noSuchLevel(input.level, withoutLevel(input) as Skill),
      ),
      ['level'],
    ),
    v.forward(
      v.check(
        ({ placement, level, adaptive }) => !placement || (level === 0 && adaptive !== false),
        text.placementAdapts,
      ),
      ['adaptive'],
    ),
    v.transform(withLength),
  ) as v.GenericSchema as v.GenericSchema<unknown, Settings>
}
