import {
  cellOf,
  levelOf,
  type Question,
  questionOf,
  type Skill,
  skillById,
} from '@fliperama/curriculum'
import { type Ask, type Player, type Random, THEN, TICKS_PER_SECOND } from '@fliperama/game-loop'

/** A made-up pupil of the example class. */
export interface Robot {
  /** From 0 to 1. */
  ability: number
  /** A skill that it misses, along with all that builds on it. */
  gap?: string
  random: Random
}

const CHANCE = { inGap: 0.15, most: 0.97 }

const buildsOn = (id: string, gap?: string): boolean =>
  id === gap || (skillById(id)?.needs ?? []).some((need) => buildsOn(need, gap))

function chanceOf({ ability, gap }: Robot, ask: Ask, knack: number): number {
  const skill = skillById(ask.skill) as Skill
  const fact = cellOf(ask)
  // Even a pupil with a gap knows 1 × 9 and 2 − 1.
  if (fact && Math.min(fact.row, fact.column) === 1) return 1
  if (gap && buildsOn(skill.id, gap)) return CHANCE.inGap
  // What was taught before the 3rd year is long known.
  const hardness =
    skill.years[0] < 3 ? 0 : (0.08 - 0.09 * ability + knack) * levelOf(skill, ask.item)
  return Math.min(CHANCE.most, 1 - hardness)
}

/** Like a class, robots make the commonest mistakes most. */
function wrongAnswer(
  { options, right }: Ask,
  { input, mistakes }: Question,
  random: Random,
): string | undefined {
  const offered = options.filter((_, place) => !right.includes(place))
  const likely = mistakes
    .map(({ value }) => value)
    .filter((value) => offered.length === 0 || offered.includes(value))
  const place = Math.min(random.integer(0, 2), random.integer(0, 2), likely.length - 1)
  return likely[place] ?? (input === 'order' ? undefined : offered[0])
}

export function replyOf(robot: Robot): Parameters<Player>[1] {
  const { random, ability } = robot
  const slowness = random.pick([1, 1, 1.6])
  const knacks = new Map<string, number>()
  return (ask) => {
    const question = questionOf(ask) as Question
    const knack = knacks.get(ask.skill) ?? random.between(-0.03, 0.05)
    knacks.set(ask.skill, knack - 0.001)
    const knows = random.between(0, 1) < chanceOf(robot, ask, knack)
    const wrong = knows ? undefined : wrongAnswer(ask, question, random)
    const chosen = ask.right.map((place) => ask.options[place])
    const key = question.input === 'order' ? chosen.join(THEN) : (chosen[0] ?? question.answer)
    const reading = question.text.length / 15
    const seconds = (3.5 - ability * 1.5 + reading) * slowness * random.between(0.8, 1.2)
    return {
      given: wrong ?? key,
      right: wrong === undefined,
      ticks: Math.round(seconds * TICKS_PER_SECOND),
    }
  }
}
