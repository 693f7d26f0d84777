import type { Answer, Asked, Random } from '@fliperama/game-loop'
import { kindOf, namesOf } from '../facts/facts.ts'
import { questionsOf } from '../library.ts'
import type { Choice } from '../training/settings.ts'
import { sortedBy, type Wish } from './plan.ts'
import { factsAt } from './scope.ts'

const DRAWS = { usual: 8, ofOneForm: 24 }

/** A few items that would meet a wish for a loaded skill. One is repeated only when no other was drawn. */
export function itemsFor(
  { skill: { id }, level, like }: Wish,
  choice: Choice,
  answers: readonly Answer[],
  random: Random,
): Asked[] {
  const kind = kindOf(id)
  const drawn = kind
    ? random.shuffle(factsAt(choice, kind, level)).map((fact) => namesOf(fact).item)
    : Array.from(
        { length: like ? DRAWS.ofOneForm : DRAWS.usual },
        () => questionsOf(id)?.levels[level - 1]?.draw(random) as string,
      )
  const asked = answers.flatMap(({ skill, item }) => (skill === id ? item : []))
  const oldest = sortedBy(drawn, (item) => asked.lastIndexOf(item))
  const fresh = oldest.filter((item, place) => place === 0 || !asked.includes(item))
  const alike = fresh.filter((item) => item.slice(0, 2) === like?.slice(0, 2))
  return (alike.length > 0 ? alike : fresh)
    .slice(0, DRAWS.usual)
    .map((item) => ({ skill: id, item }))
}
