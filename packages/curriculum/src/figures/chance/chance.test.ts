import fc from 'fast-check'
import { expect, test } from 'vitest'
import { oneTo } from '../../writing.ts'
import { pathsOf, sweepOf, textFaults, textsOf } from '../laid-out.bot.ts'
import { total } from '../shapes.ts'
import { die } from './cards.ts'
import { spinner } from './spinner.ts'
import { urn } from './urn.ts'

const numbered = (count) => oneTo(count).map(String)

test("a spinner's sectors are as wide as their sizes, and each holds its face", () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 2, maxLength: 4 })
  const holds = (sizes) => {
    const figure = spinner({ faces: numbered(sizes.length), sizes })
    const sectors = pathsOf(figure).filter(({ path }) => path.startsWith('M0 0L'))
    const texts = textsOf(figure)
    expect(sectors).toHaveLength(sizes.length)
    for (const [at, sector] of sectors.entries()) {
      const [from, to] = sweepOf(sector)
      const turn =
        (Math.atan2(texts[at].x - sector.x, sector.y - texts[at].y) / (2 * Math.PI) + 1) % 1
      expect(to - from).toBeCloseTo(sizes[at] / total(sizes), 3)
      expect(turn).toBeCloseTo((from + to) / 2, 3)
    }
  }
  fc.assert(fc.property(sizes, holds), { numRuns: 30, seed: 1 })
  expect(textFaults(spinner({ faces: oneTo(12).map((at) => String(at + 8)) }))).toEqual([])
})

test('each face of a spinner keeps clear of the lines beside it', () => {
  for (const count of oneTo(12).slice(2)) {
    const figure = spinner({ faces: numbered(count) })
    const { width } = figure.draw()
    const [{ x, size }] = textsOf(figure)
    // The first line goes straight up, and a face is written at 0.66 of a picture's size.
    expect(x - width / 2, `${count} sectors`).toBeGreaterThan((1.2 * size) / 0.66 / 2)
  }
})

test('a jar shows every chip whole, inside it and clear of the others', () => {
  for (const count of oneTo(21).slice(2)) {
    const figure = urn({ faces: numbered(count) })
    const { width, height } = figure.draw()
    const chips = textsOf(figure)
    const room = chips.flatMap(({ x, y }, at) => [
      2 * Math.min(x, y, width - x, height - y),
      ...chips.slice(0, at).map((other) => Math.hypot(other.x - x, other.y - y)),
    ])
    expect(chips.map(({ text }) => text)).toEqual(numbered(count))
    expect(Math.min(...room)).toBeGreaterThan(43)
  }
})

test("each of a die's faces has its number of pips", () => {
  const pips = (face) => pathsOf(die({ faces: [face] })).filter(({ fill }) => fill === 'ink')
  expect(numbered(6).map((face) => new Set(pips(face).map(({ path }) => path)).size)).toEqual(
    oneTo(6),
  )
})
