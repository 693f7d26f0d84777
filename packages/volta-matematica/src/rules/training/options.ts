import type { Random } from '@fliperama/game-loop'
import { type Question, solutionOf } from './facts.ts'
import { oneTo } from './tuning.ts'

/**
 * One answer for each lane. The table is cut at random into runs of three or four, whatever the
 * question, and the options all come from the question's run. So they are neighbouring facts, the
 * slips that children make, and each is as likely as the others to be the right one.
 */
export function optionsFor(question: Question, tableLength: number, random: Random): number[] {
  const factors = oneTo(tableLength)
  const sizes = oneTo(3).map((run) => Math.floor((tableLength + run - 1) / 3))
  const runs = random.shuffle(sizes).map((size) => factors.splice(0, size))
  const neighbours = runs
    .filter((run) => run.includes(question.other))
    .flat()
    .filter((other) => other !== question.other)
  return random
    .shuffle([question.other, ...random.shuffle(neighbours).slice(0, 2)])
    .map((other) => solutionOf({ ...question, other }))
}
