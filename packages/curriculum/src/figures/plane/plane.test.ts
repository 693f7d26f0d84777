import { createRandom } from '@fliperama/game-loop'
import { expect, test } from 'vitest'
import { skills } from '../../skills/shapes/list.ts'
import { pathsOf, textFaults, textsOf } from '../laid-out.bot.ts'
import { pointsIn, regular } from './geometry.ts'
import { marked } from './marked.ts'
import { contourOf, cornersIn, gap, near } from './measuring.bot.ts'
import { outline } from './outline.ts'
import { piecesOf, SCENE_NAMES, scene } from './scene.ts'

/** The figures of one kind that a skill's questions show. */
async function figuresOf(id, kind) {
  const { questions } = await skills.find((skill) => skill.id === id).load()
  const random = createRandom(3)
  return questions.levels
    .slice(0, 3)
    .flatMap((level) =>
      Array.from({ length: 100 }, () => questions.question(level.draw(random)).figure),
    )
    .filter((figure) => figure?.kind === kind)
}

test.each([0, 20, 45, 205])(
  'turning a shape by %i° keeps its angles, inside the drawing',
  (turn) => {
    const figure = outline({ points: pointsIn('0,0 4,3 0,3'), turn })
    const { lengths, angles, corners } = contourOf(figure)
    const { width, height } = figure.draw()
    expect(angles.map(Math.round)).toEqual([53, 37, 90])
    expect(lengths[0] / lengths[2]).toBeCloseTo(5 / 3)
    expect(corners.filter(([x, y]) => x < 0 || y < 0 || x > width || y > height)).toEqual([])
  },
)

test.each(['triangles', 'regular-polygons'])(
  'in %s, each label is clear and measures what it says',
  async (id) => {
    const figures = await figuresOf(id, 'marked')
    expect(figures.length).toBeGreaterThan(150)
    for (const figure of figures) {
      const { lengths, angles } = contourOf(figure)
      const said = (unit) =>
        textsOf(figure).flatMap(({ text }) =>
          text.endsWith(unit) ? Number.parseInt(text, 10) : [],
        )
      const slanted = angles.filter((angle) => !near(angle, 90))
      expect(textFaults(figure), figure.alt).toEqual([])
      expect(said('°').length, figure.alt).toBe(figure.shows.degrees ? slanted.length : 0)
      for (const [at, degrees] of said('°').entries())
        expect(slanted[at], figure.alt).toBeCloseTo(degrees, 1)
      for (const [at, cm] of said('cm').entries())
        expect((lengths[at] / lengths[0]) * said('cm')[0], figure.alt).toBeCloseTo(cm, 2)
    }
  },
)

test.each([
  ['a rectangle', pointsIn('0,0 5,0 5,3 0,3'), [1, 2, 1, 2], 4],
  ['a right trapezium', pointsIn('0,0 3,0 6,3 0,3'), [1, 0, 0, 1], 2],
  ['a regular pentagon', regular(5), [1, 1, 1, 1, 1], 0],
])(
  '%s has ticks on its equal sides, and a square in each right angle',
  (_, points, ticks, squares) => {
    const figure = marked({ points, turn: 20 })
    const { corners } = contourOf(figure)
    const paths = pathsOf(figure).slice(1)
    const strokes = paths.filter(({ fill }) => !fill).map(({ path }) => cornersIn(path)[0])
    const middles = corners.map((one, at) =>
      one.map((value, axis) => (value + corners[(at + 1) % corners.length][axis]) / 2),
    )
    expect(middles.map((middle) => strokes.filter((end) => gap(end, middle) < 8).length)).toEqual(
      ticks,
    )
    expect(paths.filter(({ fill }) => fill === 'yellow')).toHaveLength(squares)
  },
)

test('the pieces of a picture stay inside it, and no long piece passes for a square', () => {
  for (const shows of SCENE_NAMES.flatMap((name) => [1, 2, 3].map((more) => ({ name, more })))) {
    const { width, height } = scene(shows).draw()
    for (const { kind, path } of piecesOf(shows)) {
      const corners = cornersIn(path)
      expect(corners.filter(([x, y]) => x < 0 || y < 0 || x > width || y > height)).toEqual([])
      if (kind !== 'retângulo') continue
      const sides = [gap(corners[0], corners[1]), gap(corners[1], corners[2])]
      expect(Math.max(...sides) / Math.min(...sides)).toBeGreaterThan(1.4)
    }
  }
})
