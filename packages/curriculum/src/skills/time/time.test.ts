import { createRandom } from '@fliperama/game-loop'
import { expect, test } from 'vitest'
import { checkSkills } from '../../checks/suite.bot.ts'
import { textFaults } from '../../figures/laid-out.bot.ts'
import { times } from '../../figures/shapes.ts'
import { skills } from './list.ts'
import { solvers } from './solvers.bot.ts'

checkSkills(skills, solvers)

test.each(skills)('no word in a figure of $id is cut or runs into another', async ({ load }) => {
  const [{ questions }, random] = [await load(), createRandom(1)]
  const items = questions.levels.flatMap((level) => times(10, () => level.draw(random)))
  expect(
    items
      .flatMap((item) => questions.question(item))
      .flatMap(({ figure, hint }) => [figure, hint].flatMap((one) => (one ? textFaults(one) : []))),
  ).toEqual([])
})
