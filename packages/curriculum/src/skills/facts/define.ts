import { type Draft, fromDraft } from '../../draft.ts'
import { type Fact, factOf, type Kind, kindOf, namesOf, rowsOf } from '../../facts/facts.ts'
import { levelOfFact } from '../../facts/levels.ts'
import type { Level, Questions } from '../../skill.ts'
import { oneTo } from '../../writing.ts'

/** A skill whose items are facts, such as `7x8`. A level draws among those up to 10. */
export function defineFacts(
  skill: string,
  advice: string,
  levels: Omit<Level, 'draw'>[],
  write: (fact: Fact) => Draft,
): Questions {
  const facts = rowsOf({ kinds: kindOf(skill) as Kind, tables: oneTo(10).join() }).flat()
  return {
    advice,
    levels: levels.map((level, index) => {
      const own = facts.filter((fact) => levelOfFact(fact) === index + 1)
      return { ...level, draw: (random) => namesOf(random.pick(own)).item }
    }),
    question(item) {
      const fact = factOf({ skill, item })
      return fact && fromDraft(write(fact))
    },
  }
}
