import { createRandom } from '@fliperama/game-loop'
import { expect, test } from 'vitest'
import { checkSkills } from '../../checks/suite.bot.ts'
import { times } from '../../figures/shapes.ts'
import { skills } from './list.ts'
import { cornered, keyOf } from './pieces.ts'
import { solvers } from './solvers.bot.ts'

checkSkills(skills, solvers)

async function sample(id, level) {
  const { questions } = await skills.find((skill) => skill.id === id).load()
  const random = createRandom(1)
  return times(100, () => questions.question(questions.levels[level - 1].draw(random)))
}

test('among turned figures, the congruent one never stands as the model does', async () => {
  for (const { figure, answer } of await sample('congruent-figures', 2)) {
    const [model, twin] = ['Modelo', answer].map((wanted) =>
      keyOf(cornered(figure.shows.patches.find(({ name }) => name === wanted).squares)),
    )
    expect(twin).not.toBe(model)
  }
})

test('the angle asked in an enlargement is never the paper’s own right angle', async () => {
  expect((await sample('enlarging', 3)).map(({ answer }) => answer)).not.toContain('90')
})

test('what is called a rectangle is not also a square', async () => {
  const all = [...(await sample('vertices', 2)), ...(await sample('vertices', 4))]
  for (const { hint } of all.filter(({ text }) => text.includes('retângulo'))) {
    const [[x, y], , [u, v]] = hint.shows.outline
    expect(Math.abs(u - x)).not.toBe(Math.abs(v - y))
  }
})
