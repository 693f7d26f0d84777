import { setSkill } from '../sets/known.ts'
import type { Skill } from '../skill.ts'
import { skills as adding } from './adding/list.ts'
import { skills as angles } from './angles/list.ts'
import { skills as areas } from './areas/list.ts'
import { skills as chance } from './chance/list.ts'
import { skills as charts } from './charts/list.ts'
import { skills as counting } from './counting/list.ts'
import { skills as decimals } from './decimals/list.ts'
import { skills as divisibility } from './divisibility/list.ts'
import { skills as equalities } from './equalities/list.ts'
import { skills as facts } from './facts/list.ts'
import { skills as fractions } from './fractions/list.ts'
import { skills as measures } from './measures/list.ts'
import { skills as multiplying } from './multiplying/list.ts'
import { skills as placeValue } from './place-value/list.ts'
import { skills as places } from './places/list.ts'
import { skills as proportion } from './proportion/list.ts'
import { skills as sequences } from './sequences/list.ts'
import { skills as shapes } from './shapes/list.ts'
import { skills as shopping } from './shopping/list.ts'
import { skills as solids } from './solids/list.ts'
import { skills as time } from './time/list.ts'

/** A class goes through these side by side, each from its first family to its last. */
// biome-ignore format: a strand on each line
const STRANDS = [
  [counting, placeValue, facts, adding, multiplying, sequences, divisibility, equalities, fractions, decimals, proportion],
  [places, shapes, angles, solids],
  [time, shopping, measures, areas],
  [charts, chance],
].map((families) => families.flat())

/** The year in which each skill begins, and how far through that year. */
const timed = (strand: Skill[]): { skill: Skill; when: number }[] =>
  strand.map((skill) => {
    const [year] = skill.years
    const ofYear = strand.filter(({ years }) => years[0] === year)
    return { skill, when: year + (ofYear.indexOf(skill) + 0.5) / ofYear.length }
  })

/** In teaching order. */
export const SKILLS: readonly Skill[] = STRANDS.flatMap(timed)
  .sort((one, other) => one.when - other.when)
  .map(({ skill }) => skill)

const BY_ID = new Map(SKILLS.map((skill) => [skill.id, skill]))

export const skillById = (id: string): Skill | undefined => BY_ID.get(id) ?? setSkill(id)

export const skillsOfYear = (year: number): Skill[] =>
  SKILLS.filter(({ years: [from, to] }) => from <= year && year <= to)

const LAST_YEAR_OF_PICTURES = 2

/** A skill that begins in the first two years, whose pupils may not read yet. */
export const isForNonReaders = (id: string): boolean =>
  (BY_ID.get(id)?.years[0] ?? Number.POSITIVE_INFINITY) <= LAST_YEAR_OF_PICTURES
