import fc from 'fast-check'
import { expect, test } from 'vitest'
import { whole } from '../writing.ts'
import { bars } from './bars.ts'
import { blocks } from './blocks.ts'
import { column } from './column.ts'
import { ICON, ICONS } from './icons.ts'
import { pathsOf, textFaults, textsOf } from './laid-out.bot.ts'
import { numberLine } from './number-line.ts'
import { parts } from './parts.ts'
import { row } from './row.ts'
import { times } from './shapes.ts'
import { things } from './things.ts'

const between = (min, max) => fc.integer({ min, max })
const always = (property) => fc.assert(property, { numRuns: 40, seed: 1 })
const [APPLE] = ICONS.apple()
const applesIn = (figure) => pathsOf(figure).filter(({ path }) => path === APPLE.path)
const filledWith = (figure, ink) => pathsOf(figure).filter(({ fill }) => fill === ink)
const numbersIn = ({ path }) => path.match(/-?[\d.]+/g).map(Number)

test.each([
  ['rows', 100],
  ['scattered', 30],
  ['crowd', 300],
])('a pile in %s has every thing, inside its box and clear of the others', (layout, most) => {
  always(
    fc.property(between(1, most), between(0, 99), (count, seed) => {
      const figure = things({ piles: [{ thing: 'apple', count, layout, seed }] })
      const { width, height } = figure.draw()
      const apples = applesIn(figure)
      const room = apples.flatMap(({ x, y }, index) => [
        2 * Math.min(x, y, width - x, height - y),
        ...apples.slice(0, index).map((other) => Math.hypot(other.x - x, other.y - y)),
      ])
      expect(apples).toHaveLength(count)
      expect(room.filter((distance) => distance < ICON - 0.01)).toEqual([])
    }),
  )
})

test('a ring holds just its sample, and cuts through nothing', () => {
  always(
    fc.property(between(30, 120), between(3, 25), (count, ringed) => {
      const figure = things({ piles: [{ thing: 'apple', count, layout: 'crowd', ringed }] })
      const [ring] = filledWith(figure, 'pale-yellow')
      const corners = [...ring.path.matchAll(/L([\d.]+) ([\d.]+)/g)]
      const [right, bottom] = [1, 2].map((axis) => Math.max(...corners.map((at) => at[axis])))
      const upTo = (reach) =>
        applesIn(figure).filter(
          ({ x, y }) => x - ring.x < right + reach && y - ring.y < bottom + reach,
        )
      expect(applesIn(figure)).toHaveLength(count)
      expect([upTo(-20).length, upTo(20).length]).toEqual([ringed, ringed])
    }),
  )
})

test('the words for a pile lead to its total and never say it', () => {
  for (const layout of ['rows', 'scattered'])
    for (let count = 1; count <= 30; count += 1) {
      const { alt } = things({ piles: [{ thing: 'apple', count, layout }] })
      const groups = alt.match(/\d+/g)?.map(Number) ?? []
      const named = alt.match(/maçã(?!s)/gi)?.length ?? 0
      expect(groups).not.toContain(count)
      expect(
        groups.reduce((sum, group) => sum + group, named),
        alt,
      ).toBe(count)
    }
})

test('in paired rows, each thing stands over its pair', () => {
  for (let fewer = 1; fewer < 12; fewer += 1) {
    const piles = [fewer, 12].map((count) => ({ thing: 'apple', count }))
    const places = applesIn(things({ piles, paired: true })).map(({ x }) => x)
    expect(places.slice(0, fewer)).toEqual(places.slice(fewer, 2 * fewer))
  }
})

test('a pattern that grows by three is taller at each step', () => {
  const counts = [4, 7, 10, 13]
  const apples = applesIn(row({ pieces: counts.map((count) => ({ form: 'apple', count })) }))
  const layers = counts.map((count) => new Set(apples.splice(0, count).map(({ y }) => y)).size)
  expect(layers).toEqual([2, 3, 4, 5])
})

test('a fraction above one fills wholes in turn', () => {
  for (const shape of ['bar', 'circle', 'grid']) {
    const figure = parts({ wholes: [{ shape, parts: 10, painted: 13, more: 9 }] })
    expect(['blue', 'orange', 'paper'].map((ink) => filledWith(figure, ink).length)).toEqual([
      13, 9, 8,
    ])
  }
})

test('the blocks are as many as asked, each as large as its value', () => {
  const fronts = filledWith(blocks({ hundreds: 3, tens: 12, ones: 19 }), 'yellow').map((front) => {
    const [left, top, right, , , bottom] = numbersIn(front)
    return Math.round(((right - left) * (bottom - top)) / 100)
  })
  expect(fronts).toEqual([...times(3, () => 100), ...times(12, () => 10), ...times(19, () => 1)])
})

test('on a number line, numbers and arrows stand at equal steps, and all can be read', () => {
  always(
    fc.property(
      between(2, 20),
      fc.constantFrom(1, 25, 50_000),
      between(0, 19),
      (steps, by, drawn) => {
        const at = drawn % steps
        const labels = times(steps + 1, (index) => whole(index * by))
        const marks = [
          { at, name: 'A' },
          { at: at + 0.5, name: 'B' },
        ]
        const jumps = times(at, (from) => ({ from, to: from + 1, label: `+${whole(by)}` }))
        const figure = numberLine({
          steps,
          labels,
          marks,
          jumps: [...jumps, { from: steps, to: 0, label: 'volta' }],
        })
        const xOf = (name) => textsOf(figure).find(({ text }) => text === name).x
        const [start, step] = [xOf('0'), xOf(labels[1]) - xOf('0')]
        const places = [labels[at], labels[steps], 'A', 'B'].map(
          (name) => (xOf(name) - start) / step,
        )
        expect(places).toEqual([at, steps, at, at + 0.5].map((place) => expect.closeTo(place)))
        expect(textFaults(figure)).toEqual([])
      },
    ),
  )
})

test('bars stay to scale, and can be read however thin a part is', () => {
  always(
    fc.property(fc.array(between(1, 9999), { minLength: 2, maxLength: 5 }), (sizes) => {
      const pieces = sizes.map((size) => ({ size, label: `R$ ${whole(size)},00` }))
      const figure = bars({
        rows: [
          { name: 'Ana', parts: pieces, total: '?' },
          { parts: [pieces[0]], total: 'R$ 10.000,00' },
        ],
      })
      const widths = filledWith(figure, 'pale-blue')
        .map(numbersIn)
        .map(([left, , right]) => right - left)
      const unit = Math.max(...widths) / Math.max(...sizes)
      expect(widths).toEqual(sizes.map((size) => expect.closeTo(size * unit, 1)))
      expect(textFaults(figure)).toEqual([])
    }),
  )
})

test('a sum is lined up by its commas, and a product by its last digits', () => {
  const above = (sign, top, bottom) => {
    const texts = textsOf(column({ sign, terms: ['1.234,5', '6,78'] }))
    const xOf = (digit) => texts.find(({ text }) => text === digit).x
    return Math.abs(xOf(top) - xOf(bottom)) < 0.01
  }
  expect([above('+', '4', '6'), above('+', '5', '8')]).toEqual([true, false])
  expect([above('×', '4', '6'), above('×', '5', '8')]).toEqual([false, true])
})
