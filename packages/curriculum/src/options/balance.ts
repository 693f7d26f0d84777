import { createRandom, type Random } from '@fliperama/game-loop'
import { hasOptions, isTyped, type Question } from '../question.ts'
import { sizeOf } from '../reading.ts'
import { doubleMistake } from './double-mistake.ts'
import { LOOKS, type Option, optionOf, tellsOf } from './tells.ts'

// Children's mistakes crowd around the answer, so a few taken at random give it away: it is the
// middle one, or the one most like the others. A level is therefore rehearsed once, to learn which
// tells it has, and sets that show those tells are then drawn less often.

const MOST_MISTAKES = 8
const TRIED_SETS = 10
const REHEARSAL = { questions: 240, rate: 0.9, slack: 0.025 }
/** Some levels cannot hide which values are usual, and trying too hard would bring out the plainer tells. */
const MOST_PENALTY = { usual: 2, other: 16 }
const DOUBLE = { tried: 0.5, penalty: 0.9 }
/** A skill lists its commonest mistakes first. */
const PENALTY_PER_PLACE = 0.12

export interface Balance {
  count: number
  usual(text: string, size: number): number
  /** One for each tell. */
  penalties: number[]
}

/** The answer first. The chances of a question's sets add up to 1. */
export interface OptionSet {
  options: Option[]
  tells: number[]
  chance: number
}

function drawSet(question: Question, all: Option[], { count, usual }: Balance, random: Random) {
  const [answer, ...left] = all as [Option, ...Option[]]
  const options = [answer]
  let penalty = 0
  const isNew = ({ text, size }: Option): boolean =>
    options.every((other) => other.text !== text && !(isTyped(question) && other.size === size))
  while (options.length < count && left.length > 0) {
    const anyMistake = (from: Option[]): Option =>
      from[random.integer(1, from.length - 1)] as Option
    const tries = options.length > 1 && random.between(0, 1) < DOUBLE.tried
    const double = tries && doubleMistake(question, answer, anyMistake(options), anyMistake(all))
    const [option] = double
      ? [optionOf(double, usual)]
      : left.splice(random.integer(0, left.length - 1), 1)
    if (!option || !isNew(option)) continue
    options.push(option)
    penalty += double ? DOUBLE.penalty : PENALTY_PER_PLACE * (all.indexOf(option) - 1)
  }
  return { options, penalty }
}

export function optionSets(question: Question, balance: Balance, random: Random): OptionSet[] {
  const wrong = question.mistakes.slice(0, MOST_MISTAKES).map(({ value }) => value)
  const all = [question.answer, ...wrong].map((text) => optionOf(text, balance.usual))
  const isOneSet = !isTyped(question) && all.length <= balance.count
  const sets: OptionSet[] = []
  let total = 0
  while (sets.length < (isOneSet ? 1 : TRIED_SETS)) {
    let { options, penalty } = drawSet(question, all, balance, random)
    const tells = tellsOf(options, balance.count)
    for (let at = 0; at < tells.length; at += 1)
      penalty += (tells[at] as number) * (balance.penalties[at] as number)
    const chance = Math.exp(-penalty)
    total += chance
    sets.push({ options, tells, chance })
  }
  for (const set of sets) set.chance /= total
  return sets
}

/** Where answers repeat, how often this one does. Otherwise, whether it is of their size. */
function usualIn(answers: string[]): Balance['usual'] {
  const times = new Map<string, number>()
  for (const answer of answers) times.set(answer, (times.get(answer) ?? 0) + 1)
  if (times.size < answers.length / 2) return (text) => times.get(text) ?? 0
  const sizes = answers.map(sizeOf)
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)]
  return (_, size) => Number(size >= least && size <= most)
}

/** The same for everybody, since it has a seed of its own. */
export function rehearse(draw: (random: Random) => Question, count: number): Balance {
  const random = createRandom(0)
  const { questions: length, rate, slack } = REHEARSAL
  const questions = Array.from({ length }, () => draw(random)).filter(hasOptions)
  const penalties: number[] = Array(LOOKS * count).fill(0)
  const balance = { count, usual: usualIn(questions.map(({ answer }) => answer)), penalties }
  for (const [done, question] of questions.entries()) {
    const sets = optionSets(question, balance, random)
    const step = rate * (1 - (0.9 * done) / length)
    for (const [at, penalty] of penalties.entries()) {
      let excess = -slack
      for (const { tells, chance } of sets) excess += chance * (tells[at] as number)
      const most = at >= (LOOKS - 1) * count ? MOST_PENALTY.usual : MOST_PENALTY.other
      penalties[at] = Math.min(most, Math.max(0, penalty + step * excess))
    }
  }
  return balance
}
