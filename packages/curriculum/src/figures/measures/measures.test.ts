import { createRandom } from '@fliperama/game-loop'
import { expect, test } from 'vitest'
import { about } from '../../checks/arithmetic.bot.ts'
import { skills as areas } from '../../skills/areas/list.ts'
import { skills as measures } from '../../skills/measures/list.ts'
import { pathsOf, textFaults, textsOf } from '../laid-out.bot.ts'
import { jug } from './jug.ts'
import { extentOf, outlinesOf, sidesOf } from './measuring.bot.ts'
import { canMeasure } from './strips.ts'

const questions = (await Promise.all([...measures, ...areas].map(({ load }) => load()))).flatMap(
  ({ questions: { levels, question } }) => {
    const random = createRandom(3)
    return levels.flatMap(({ draw }) => Array.from({ length: 16 }, () => question(draw(random))))
  },
)
const figures = questions.flatMap(({ figure, hint }) => [figure, hint].filter(Boolean))

function each(kind, check) {
  const all = figures.filter((figure) => figure.kind === kind)
  expect(all.length).toBeGreaterThan(5)
  for (const figure of all) check(figure, figure.shows)
}

const span = (points, axis) => extentOf(points, axis).reduce((least, most) => most - least)

/** What a place is worth, going by the first and last numbers that are printed and their marks. */
function reader(figure, placeOf) {
  const numbers = textsOf(figure).filter(({ text }) => /^[\d.]+$/.test(text))
  const [low, high] = [numbers[0], numbers.at(-1)].map(({ text }) => about(text))
  const marks = outlinesOf(
    figure,
    ({ fill, dashed, stroke, width }) =>
      !fill && !dashed && stroke === 'ink' && width >= 1.8 && width < 2.5,
  )
  const [first, last] = [marks[0][0], marks.at(-1)[0]].map(placeOf)
  return (point) =>
    (low + ((placeOf(point) - first) * (high - low)) / (last - first)) *
    (figure.shows.scale.per ?? 1)
}

test('no text is cut or runs into another', () => {
  expect(figures.flatMap(textFaults)).toEqual([])
})

test('what lies on a ruler starts and ends at its marks', () => {
  each('ruler', (figure, { scale, lying }) => {
    const read = reader(figure, ([x]) => x)
    for (const [index, { from, to }] of lying.entries()) {
      const isOwn = ({ fill, y }) =>
        fill && fill !== 'yellow' && Math.floor(y / 30) === index && y > 0
      const [left, right] = extentOf(outlinesOf(figure, isOwn).flat(), 0)
      if (!scale.least) expect(read([left])).toBeCloseTo(from, 1)
      expect(read([right])).toBeCloseTo(to, 1)
    }
  })
})

test('water, a column and a pointer stop at their readings', () => {
  const topOf = (points) => [0, extentOf(points, 1)[0]]
  each('jug', (figure, { value }) => {
    const [water] = outlinesOf(figure, ({ fill }) => fill === 'pale-blue')
    expect(reader(figure, ([, y]) => y)(topOf(water))).toBeCloseTo(value, 0)
  })
  each('thermometers', (figure, { all }) => {
    const columns = outlinesOf(figure, ({ fill, stroke }) => fill === 'red' && !stroke)
    const read = reader(figure, ([, y]) => y)
    expect(columns.map((column) => +read(topOf(column)).toFixed(1))).toEqual(
      all.map(({ value }) => value),
    )
  })
  each('dial', (figure, { value, scale }) => {
    const [tip, ...base] = outlinesOf(figure, ({ fill }) => fill === 'red').at(-1)
    const [x, y] = [0, 1].map((axis) => (base[0][axis] + base[1][axis]) / 2)
    const read = reader(figure, ([right, down]) => Math.atan2(right - x, y - down))
    expect(read(tip) / scale.step).toBeCloseTo(value / scale.step, 1)
  })
})

test('a thing is as long as its units put end to end', () => {
  each('lined-up', (figure, { length, rows }) => {
    const [{ scale }] = pathsOf(figure)
    const lengthAt = (line) =>
      span(outlinesOf(figure, ({ y }) => y === line * scale).flat(), 0) / scale
    const thing = lengthAt(14)
    for (const [row, { size, count }] of rows.entries()) {
      // A clip's wire is a little inside its place.
      expect(Math.abs(lengthAt(46 + 32 * row) - (thing * size * count) / length)).toBeLessThan(2.1)
    }
  })
})

test('things that are compared keep their proportions', () => {
  each('sizes', (figure, { thing, all }) => {
    const along = ['pencil', 'ribbon', 'crayon', 'brush'].includes(thing) ? 0 : 1
    const drawn = figure.draw().shapes.map(({ shapes }) => {
      const one = {
        draw: () => ({
          shapes: shapes.filter(
            (shape) => shape.shapes?.length > 1 && !JSON.stringify(shape).includes('text'),
          ),
        }),
      }
      return outlinesOf(one).flat()
    })
    for (const [index, size] of all.entries()) {
      expect(span(drawn[index], along) / span(drawn[0], along)).toBeCloseTo(
        size.along / all[0].along,
        2,
      )
      expect(span(drawn[index], 1 - along) / span(drawn[0], 1 - along)).toBeCloseTo(
        size.across / all[0].across,
        2,
      )
    }
  })
})

test('a balance leans to its heavier side, and is level against what a thing weighs', () => {
  const pansOf = (figure) => pathsOf(figure).filter(({ path }) => path.includes('q-4 10-18 10'))
  each('parcels', (figure, { down }) => {
    const [left, right] = pansOf(figure)
    expect(Math.sign(left.y - right.y)).toBe(down === 'left' ? 1 : -1)
  })
  each('weighing', (figure, { against }) => {
    const [left, right] = pansOf(figure)
    expect(left.y).toBe(right.y)
    const weights = textsOf(figure).map(({ text }) => Number.parseInt(text, 10))
    const cubes = outlinesOf(figure, ({ fill }) => fill === 'pale-purple').length
    expect(cubes || weights.sort()).toEqual(against.weights?.toSorted() ?? against)
  })
})

test('a vessel has all its cups, and a sheet its squares', () => {
  each('cupfuls', (figure, { all }) => {
    const cups = pathsOf(figure).filter(({ fill }) => fill === 'blue')
    const rows = [...new Set(cups.map(({ y }) => y))]
    expect(rows.map((row) => cups.filter(({ y }) => y === row).length)).toEqual(
      all.map(({ cups }) => cups),
    )
  })
  each('sheets', (figure, { under, over }) => {
    const drawn = outlinesOf(figure)
      .slice(0, 2)
      .flatMap((sheet) => [span(sheet, 0), span(sheet, 1)])
    for (const [at, squares] of [...under, ...over].entries())
      expect(drawn[at] / squares).toBeCloseTo(drawn[0] / under[0], 1)
  })
})

test('a jug with a single mark says what the mark is worth', () => {
  const scale = { most: 500, step: 500, every: 500, unit: 'mL' }
  expect(jug({ scale, value: 350 }).alt).toBe(
    'Uma jarra com a marca de 500 mL no alto. De 10 partes dessa altura, a água ocupa 7.',
  )
})

test('nothing on a ruler is shorter or longer than such a thing can be', () => {
  each('ruler', (_, { scale, lying }) => {
    for (const { thing, from, to } of lying)
      expect(canMeasure(thing, (to - from) / (scale.per ?? 1)), `${thing} ${to - from}`).toBe(true)
  })
})

test('the sides of a plot and the edges of a block are to scale', () => {
  each('plot', (figure, { sides, height }) => {
    const [corners] = outlinesOf(figure)
    const drawn = [...sidesOf(corners), span(corners, 1)]
    const zooms = [...corners.map((_, at) => sides[at]), height?.text]
      .map((text, at) => drawn[at] / Number.parseInt(text, 10))
      .filter((zoom) => !Number.isNaN(zoom))
    for (const zoom of zooms) expect(zoom / zooms[0]).toBeCloseTo(1, 2)
  })
  each('tank', (figure, { long, wide, tall }) => {
    const [front, top] = outlinesOf(figure).map(sidesOf)
    expect(front[1] / front[0]).toBeCloseTo(tall / long, 2)
    expect((2 * top[0]) / front[0]).toBeCloseTo(wide / long, 2)
  })
})

test('a finger on the drawing of the answer gives the answer', () => {
  const boards = questions.filter(({ board }) => board)
  const ends = {
    jug: (figure) => outlinesOf(figure, ({ fill }) => fill === 'pale-blue')[0][0],
    thermometers: (figure) =>
      outlinesOf(figure, ({ fill, stroke }) => fill === 'red' && !stroke)[0][0],
    ruler: (figure) => outlinesOf(figure, ({ fill }) => fill === 'red')[0][2],
    grid: (figure) =>
      outlinesOf(figure, ({ fill }) => fill === 'pale-blue')[0][2].map((at) => at - 5),
  }
  expect(new Set(boards.map(({ hint }) => hint.kind))).toEqual(new Set(Object.keys(ends)))
  for (const { board, hint, answer } of boards) {
    const end = ends[hint.kind](hint)
    expect(board.read(board.drag(board.start, end, end))).toBe(answer)
    for (const far of [-999, 999])
      expect(board.read(board.drag(board.start, end, [far, far]))).toBeDefined()
    for (const entry of ['abc', '99999', '2,5', '0 por 3'])
      expect(board.read(entry)).toBeUndefined()
  }
})
