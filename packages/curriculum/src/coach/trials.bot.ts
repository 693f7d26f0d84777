import { createRandom, type Random } from '@fliperama/game-loop'
import { gapBehind, likelyStandingOf, standingOf } from '../memory/standing.ts'
import type { Skill } from '../skill.ts'
import { SKILLS, skillsOfYear } from '../skills/index.ts'
import { oneTo } from '../writing.ts'
import { buildsOn, createPupil, GUESSER, type Model, truly } from './pupil.bot.ts'
import { attend } from './school.bot.ts'

// What the simulated pupils are put through. Each trial gives flags, whose share is its figure.

export const shareOf = (flags: boolean[]): number => flags.filter(Boolean).length / flags.length

const newIn = (year: number): Skill[] => SKILLS.filter(({ years }) => years[0] === year)

/** `seeds` are the pupils. */
function each<Result>(seeds: number[], trial: (random: Random, seed: number) => Result): Result[] {
  return seeds.map((seed) => trial(createRandom(seed), seed))
}

const anyPupil = (random: Random) => ({
  year: random.integer(1, 6),
  strength: random.between(0, 1),
})

type Assignment = 'her year' | 'three skills'

function assigned(assignment: Assignment, year: number, random: Random): object {
  if (assignment === 'her year') return { year }
  const three = random.shuffle(newIn(year)).slice(0, 3)
  return { skills: three.map(({ id }) => id).join() }
}

/** The first match is the warm-up. */
export function practising(model: Model, assignment: Assignment, seeds: number[], matches: number) {
  return each(seeds, (random, seed) => {
    const profile = anyPupil(random)
    const pupil = createPupil(model, profile, random)
    const chosen = assigned(assignment, profile.year, random)
    const trial = { ...profile, right: [] as boolean[], mastered: [] as boolean[] }
    for (const { match, day, answers, estimates } of attend(pupil, chosen, matches, seed)) {
      const asked = SKILLS.filter(({ id }) => answers.some(({ skill }) => skill === id))
      const called = asked.filter(({ id }) => standingOf(estimates, id) === 'mastered')
      trial.mastered.push(...called.map((skill) => truly.masters(pupil, skill, day)))
      if (match > 0) trial.right.push(...answers.map(({ right }) => right))
    }
    return trial
  })
}

/** How many skills were ever called mastered. */
export function guessing(seeds: number[], matches: number): number {
  const called = each(seeds, (random, seed) => {
    const chosen = assigned(random.pick(['her year', 'three skills']), random.integer(1, 6), random)
    return [...attend(GUESSER, chosen, matches, seed)].flatMap(({ estimates }) =>
      [...estimates.keys()].filter((id) => standingOf(estimates, id) === 'mastered'),
    )
  })
  return called.flat().length
}

const PLANTINGS = oneTo(6).flatMap((year) =>
  newIn(year).flatMap((skill) => {
    const gaps = newIn(year - 2).filter((gap) => buildsOn(skill, gap))
    return gaps.length > 0 ? { year, skill, gaps } : []
  }),
)

/** She is given a skill of her year. With `planted`, it builds on one from two years back that she lacks. */
export function searching(model: Model, seeds: number[], planted: boolean, placement = false) {
  return each(seeds, (random, seed) => {
    const { year, skill, gaps } = random.pick(PLANTINGS)
    const gap = planted ? random.pick(gaps) : undefined
    const pupil = createPupil(model, { year, strength: random.between(0, 1), gap }, random)
    const chosen = placement ? { year, placement } : { skills: skill.id }
    const names = Array.from(attend(pupil, chosen, placement ? 1 : 3, seed), (match) => {
      const named = gapBehind(match.estimates, skill.id)
      return { named, isFalse: named !== undefined && !truly.lacks(pupil, named, match.day) }
    })
    const last = names[names.length - 1]
    return { found: names.some(({ named }) => gap && named === gap), isFalse: !!last?.isFalse }
  })
}

/** For each skill of her year after one Sondagem, what is said of it and the truth. */
export function placing(model: Model, seeds: number[]) {
  return each(seeds, (random, seed) => {
    const profile = anyPupil(random)
    const pupil = createPupil(model, profile, random)
    const [match] = attend(pupil, { year: profile.year, placement: true }, 1, seed)
    const estimates = match?.estimates ?? new Map()
    return skillsOfYear(profile.year).map((skill) => ({
      wasAsked: estimates.has(skill.id),
      said: likelyStandingOf(estimates, skill.id),
      truth: truly.masters(pupil, skill, 0)
        ? 'mastered'
        : truly.lacks(pupil, skill, 0)
          ? 'struggling'
          : 'learning',
    }))
  }).flat()
}
