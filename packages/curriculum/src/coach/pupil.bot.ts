import type { Random } from '@fliperama/game-loop'
import type { Skill } from '../skill.ts'
import { SKILLS, skillById } from '../skills/index.ts'

// Two made-up models of a child across skills. They share no code or number with the coach or its
// estimates, and must not be tuned to suit them. docs/coach.md gives the figures that they produce.

export const MODELS = ['steps', 'slopes'] as const
export type Model = (typeof MODELS)[number]

export interface Profile {
  year: number
  /** From 0 for the weakest of a class to 1 for the strongest. */
  strength: number
  /** A skill that she never learned. It holds back all that is built on it. */
  gap?: Skill
}

export interface Pupil {
  /** Of working out the answer, with no options to guess among. */
  chance(skill: Skill, level: number, day: number): number
  /** After she has seen whether she was right, and the lesson if she was not. */
  practise(skill: Skill, level: number, right: boolean, day: number): void
}

const before = ({ needs }: Skill): Skill[] => needs.flatMap((id) => skillById(id) ?? [])

export const buildsOn = (skill: Skill, base?: Skill): boolean =>
  before(skill).some((need) => need === base || buildsOn(need, base))

/** She has a level or has not, learns one at a time, and never forgets. */
function steps({ year, strength, gap }: Profile, random: Random): Pupil {
  const happens = (chance: number): boolean => random.between(0, 1) < chance

  function atFirst(skill: Skill): number {
    const { levels, years } = skill
    if (skill === gap) return 0
    if (gap && buildsOn(skill, gap)) return happens(0.15) ? 1 : 0
    if (years[0] < year) return happens(0.7 + 0.3 * strength) ? levels : levels - 1
    if (years[0] > year) return happens(strength / 2) ? 1 : 0
    return Math.min(
      levels,
      Math.max(0, Math.round(levels * (strength + random.between(-0.3, 0.4)))),
    )
  }

  const held = new Map(SKILLS.map((skill) => [skill, atFirst(skill)]))
  const heldIn = (skill: Skill): number => held.get(skill) ?? 0
  return {
    chance: (skill, level) => [0.93, 0.35][Math.max(0, level - heldIn(skill))] ?? 0.1,
    practise(skill, level) {
      if (level <= heldIn(skill)) return
      const isReady = skill !== gap && before(skill).every((need) => heldIn(need) > 0)
      const learns = (level === heldIn(skill) + 1 ? 0.14 : 0.04) * (isReady ? 1 : 0.25)
      if (happens(learns)) held.set(skill, heldIn(skill) + 1)
    },
  }
}

/** Each skill is a matter of degree, never far above what it needs, and what practice adds fades. */
function slopes({ year, strength, gap }: Profile, random: Random): Pupil {
  const traits = new Map(
    SKILLS.map((skill) => {
      const usual = 3.6 * strength - 0.6 + 1.1 * (year - skill.years[0]) + random.between(-1, 1)
      const trait = {
        ability: skill === gap ? -3.2 : usual,
        needs: before(skill),
        /** From the first level to the last, in logits. */
        spread: random.between(1.4, 3.2),
        gain: 0,
        gainedOn: 0,
      }
      return [skill, trait]
    }),
  )
  const traitOf = (skill: Skill) => traits.get(skill) as NonNullable<ReturnType<typeof traits.get>>

  function gainIn(skill: Skill, day: number): number {
    const { gain, gainedOn } = traitOf(skill)
    return gain * 0.5 ** ((day - gainedOn) / 25)
  }

  function abilityIn(skill: Skill, day: number): number {
    const { ability, needs } = traitOf(skill)
    const ceiling = Math.min(...needs.map((need) => abilityIn(need, day) + 0.4))
    return Math.min(ability, ceiling) + gainIn(skill, day)
  }

  function chance(skill: Skill, level: number, day: number): number {
    const hardness = -1.4 + (traitOf(skill).spread * (level - 1)) / (skill.levels - 1)
    return 0.965 / (1 + Math.exp(hardness - abilityIn(skill, day)))
  }

  return {
    chance,
    practise(skill, level, right, day) {
      // She learns most from what is neither obvious nor hopeless.
      const likely = chance(skill, level, day)
      const gain = gainIn(skill, day) + (right ? 0.5 : 0.7) * likely * (1 - likely)
      Object.assign(traitOf(skill), { gain, gainedOn: day })
    },
  }
}

export const createPupil = (model: Model, profile: Profile, random: Random): Pupil =>
  ({ steps, slopes })[model](profile, random)

/** Now and then the number that she types is the right one. */
export const GUESSER: Pupil = { chance: () => 0.03, practise: () => {} }

/** The truth that the coach's words are held against. */
export const truly = {
  masters: (pupil: Pupil, skill: Skill, day: number) =>
    pupil.chance(skill, skill.levels, day) >= 0.75,
  lacks: (pupil: Pupil, skill: Skill, day: number) => pupil.chance(skill, 1, day) < 0.6,
}
