import { createPupil } from '../../packages/curriculum/src/coach/pupil.bot.ts'
import { attend } from '../../packages/curriculum/src/coach/school.bot.ts'
import { estimatesOf, loadSkills, SKILLS } from '../../packages/curriculum/src/index.ts'
import { createRandom } from '../../packages/game-loop/src/index.ts'

const [MATCHES, FOLDS] = [400, 40]

await loadSkills(SKILLS.map(({ id }) => id))

function timed<Result>(work: () => Result): [Result, number] {
  work()
  const began = performance.now()
  return [work(), performance.now() - began]
}

const [practices, coaching] = timed(() => {
  const pupil = createPupil('steps', { year: 5, strength: 0.5 }, createRandom(1))
  return [...attend(pupil, { year: 5 }, MATCHES, 1)]
})
const answers = practices.flatMap((practice) => practice.answers).length
const [, folding] = timed(() => Array.from({ length: FOLDS }, () => estimatesOf(practices)))

console.log(
  `\nA question, with its share of opening and folding the match: ${(coaching / answers).toFixed(2)} ms.`,
)
console.log(`The estimates of ${answers * FOLDS} answers: ${folding.toFixed(0)} ms.`)
