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

/** In teaching order: by year, and within a year by family. */
export const SKILLS: readonly Skill[] = [
  ...counting,
  ...placeValue,
  ...facts,
  ...adding,
  ...multiplying,
  ...sequences,
  ...divisibility,
  ...equalities,
  ...fractions,
  ...decimals,
  ...proportion,
  ...places,
  ...shapes,
  ...angles,
  ...solids,
  ...time,
  ...shopping,
  ...measures,
  ...areas,
  ...chance,
  ...charts,
].sort((one, other) => one.years[0] - other.years[0])

const BY_ID = new Map(SKILLS.map((skill) => [skill.id, skill]))

export const skillById = (id: string): Skill | undefined => BY_ID.get(id) ?? setSkill(id)

export const skillsOfYear = (year: number): Skill[] =>
  SKILLS.filter(({ years: [from, to] }) => from <= year && year <= to)

const LAST_YEAR_OF_PICTURES = 2

/** A skill that begins in the first two years, whose pupils may not read yet. */
export const isForNonReaders = (id: string): boolean =>
  (BY_ID.get(id)?.years[0] ?? Number.POSITIVE_INFINITY) <= LAST_YEAR_OF_PICTURES
