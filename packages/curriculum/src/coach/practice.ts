import { type Answer, createRandom, type Start } from '@fliperama/game-loop'
import { kindOf } from '../facts/facts.ts'
import { chanceAt, isEvidence } from '../memory/estimate.ts'
import type { Estimates } from '../memory/knowledge.ts'
import { allNeedsOf } from '../memory/needs.ts'
import { levelAt, likelyRating, standingOf } from '../memory/standing.ts'
import { isSetId } from '../sets/known.ts'
import { levelOf, type Skill } from '../skill.ts'
import { skillById } from '../skills/index.ts'
import { asksOnlyFacts, type Choice } from '../training/settings.ts'
import { focusOf, isResting } from './focus.ts'
import { formOf } from './items.ts'
import { type Plan, sortedBy, timesAsked, type Wish } from './plan.ts'
import { leadsDown } from './scope.ts'
import { isWeak, probeUnder, rootOf } from './search.ts'

const TARGET = 0.83
/** Right answers above the target, or below it. An old streak must not outweigh how she does now. */
const CREDIT = { most: 1, stretch: 0.25, ease: -0.5, search: -0.9, relief: -1.1, least: -2.5 }
/** The least chance of a right answer that the level must give. */
const CHANCES = { stretch: 0.5, usual: 0.72, ease: 0.87 }
const RETURN_AFTER = 3
/** A skill that is mastered and not fading takes a turn for every three of the others'. */
const RESTING_TURNS = 3
/** However badly it goes, a chosen skill is asked this often. */
const CHOSEN_EVERY = 6
const RELIEF = { stepsBack: 2, worthPerTurn: 0.03 }

function creditAfter(answers: readonly Answer[]): number {
  const add = (credit: number, { right }: Answer): number =>
    Math.min(CREDIT.most, Math.max(CREDIT.least, credit + Number(right) - TARGET))
  return answers.filter(isEvidence).reduce(add, 0)
}

function isMissAtFirstLevel(answer: Answer): boolean {
  const skill = skillById(answer.skill)
  return !answer.right && isEvidence(answer) && !!skill && levelOf(skill, answer.item) === 1
}

const isSameForm = (one: Answer, other: Answer): boolean =>
  one.skill === other.skill && formOf(one.item) === formOf(other.item)

/** The oldest miss whose form has not come since. Facts and sets have their own way back. */
function comeback(estimates: Estimates, answers: readonly Answer[]): Wish | undefined {
  for (const [index, missed] of answers.slice(0, -RETURN_AFTER).entries()) {
    const skill = skillById(missed.skill)
    if (missed.right || !skill || kindOf(skill.id) || isSetId(skill.id) || isWeak(estimates, skill))
      continue
    const level = levelOf(skill, missed.item)
    const cameBack = answers.slice(index + 1).some((later) => isSameForm(later, missed))
    if (!cameBack) return { skill, level, like: missed.item }
  }
  return undefined
}

/** What she is likeliest to get right, among these skills and those just under them. */
function reliefFrom(skills: Skill[], estimates: Estimates, answers: readonly Answer[]): Skill {
  const near = skills.flatMap((skill) =>
    [...allNeedsOf(skill)].flatMap(([need, steps]) => (steps <= RELIEF.stepsBack ? need : [])),
  )
  const worth = (skill: Skill): number =>
    chanceAt(likelyRating(estimates, skill), 1) - RELIEF.worthPerTurn * timesAsked(answers, skill)
  return sortedBy([...new Set([...skills, ...near])], (skill) => -worth(skill))[0] as Skill
}

/** Keeps her at 80 to 90% right: by the level where it can, and by earlier skills where it cannot. */
export function practicePlan({ settings, seed, memory }: Start<Choice>, atStart: Estimates): Plan {
  const day = memory?.day ?? 0
  const focus = focusOf(settings, atStart, day, createRandom(seed).stream('skills'))

  function inTurn(estimates: Estimates, answers: readonly Answer[]): Skill[] {
    const last = answers[answers.length - 1]?.skill
    return sortedBy(focus, (skill) => {
      const wait = isResting(estimates, skill, day) ? RESTING_TURNS : 1
      return (timesAsked(answers, skill) + 1) * wait + (skill.id === last ? 1.5 : 0)
    })
  }

  function wishes(estimates: Estimates, answers: readonly Answer[]): Wish[] {
    const credit = creditAfter(answers)
    const mood = credit < CREDIT.ease ? 'ease' : credit < CREDIT.stretch ? 'usual' : 'stretch'
    const wishFor = (skill: Skill): Wish => ({
      skill,
      level: levelAt(likelyRating(estimates, skill), skill, CHANCES[mood]),
      // In a mixed match the cards alone would keep a strong pupil on + 1 for weeks.
      byCards:
        asksOnlyFacts(settings) ||
        mood !== 'stretch' ||
        standingOf(estimates, skill.id) === 'mastered',
      mayYield: focus.includes(skill),
    })
    const turns = inTurn(estimates, answers)
    const isAway = (count: number): boolean =>
      answers.length >= count &&
      answers.slice(-count).every(({ skill }) => !focus.some(({ id }) => id === skill))

    function detour(): Wish | undefined {
      const back = mood === 'ease' ? undefined : comeback(estimates, answers)
      if (!leadsDown(settings)) return back
      const weak = turns.filter((skill) => isWeak(estimates, skill))
      const probe = turns
        .filter((skill) => !isResting(estimates, skill, day))
        .map((skill) => probeUnder(estimates, skill))
        .find(Boolean)
      if (isAway(CHOSEN_EVERY - 1)) return undefined
      // If the first level holds, the search waits while she is missing much.
      const isSinking = answers.some(isMissAtFirstLevel)
      if (probe && (isSinking || credit >= CREDIT.search)) return probe
      const roots = weak.map((skill) => rootOf(estimates, skill))
      if (credit < CREDIT.relief && isSinking)
        return wishFor(reliefFrom([...turns, ...roots], estimates, answers))
      // The gap takes the turn of the skill that it holds back.
      const gap = weak[0] === turns[0] ? roots[0] : undefined
      return back ?? (gap && wishFor(gap))
    }

    const first = detour()
    return [...(first ? [first] : []), ...turns.map(wishFor)]
  }

  const opening = wishes(atStart, []).map(({ skill }) => skill)
  // The tables' kinds must take turns from the first question, as they did in version 1.
  return { first: asksOnlyFacts(settings) ? opening : opening.slice(0, 1), wishes }
}
