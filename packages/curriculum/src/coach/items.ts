import type { Asked, Random } from '@fliperama/game-loop'
import { kindOf, namesOf } from '../facts/facts.ts'
import { questionsOf } from '../library.ts'
import type { MatchSoFar } from '../skill.ts'
import type { Choice } from '../training/settings.ts'
import { sortedBy, type Wish } from './plan.ts'
import { factsAt } from './scope.ts'

const MOST_DRAWS = 24

/** An item's level and the letter of its form. */
export const formOf = (item: string): string => item.slice(0, 2)

/** Up to `count` items for a wish, whose skill is loaded. One is repeated only when no new one is drawn. */
export function itemsFor(
  { skill: { id }, level, like }: Wish,
  count: number,
  { choice, random, ...match }: MatchSoFar & { choice: Choice; random: Random },
): Asked[] {
  const next = questionsOf(id)?.next?.(match)
  if (next) return [{ skill: id, item: next }]
  const kind = kindOf(id)
  const facts = kind && factsAt(choice, kind, level)
  const draw = (): string =>
    facts
      ? namesOf(random.pick(facts)).item
      : (questionsOf(id)?.levels[level - 1]?.draw(random) as string)
  const asked = match.answers.flatMap(({ skill, item }) => (skill === id ? item : []))
  const [good, others]: [string[], string[]] = [[], []]
  while (good.length < count && others.length < MOST_DRAWS) {
    const item = draw()
    const isGood = !asked.includes(item) && (!like || formOf(item) === formOf(like))
    const pile = isGood ? good : others
    pile.push(item)
  }
  const oldest = sortedBy(others, (item) => asked.lastIndexOf(item)).slice(0, 1)
  return (good.length > 0 ? good : oldest).map((item) => ({ skill: id, item }))
}
