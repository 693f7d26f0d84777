import { createRandom } from '@fliperama/game-loop'
import { expect, test } from 'vitest'
import { facesOnCube } from '../../figures/solids/folding.bot.ts'
import { questions } from './folding-nets.ts'

test('the lesson of each cube net marks the squares that really meet, or really face each other', () => {
  const random = createRandom(1)
  const all = Array.from(
    { length: 400 },
    () => questions.question(questions.levels[1].draw(random)).hint,
  )
  const hints = new Map(all.map((hint) => [hint.shows.rows, hint]))
  expect(hints.size).toBe(21)
  for (const hint of hints.values()) {
    const [{ letters, striped }, faces] = [hint.shows, facesOnCube(hint)]
    const shared = faces.flatMap((face, at) =>
      faces.filter((other) => other === face).length > 1 ? at : [],
    )
    const opposites = faces.map((face) =>
      faces.findIndex((other) => !other.some((vertex) => face.includes(vertex))),
    )
    expect(shared, hint.alt).toEqual(striped ?? [])
    if (letters) expect(opposites.map((at) => letters[at]).join(''), hint.alt).toBe(letters)
  }
})
