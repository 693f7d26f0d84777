import { capitalised, counted } from '../writing.ts'
import { type Drawing, defineFigure } from './drawing.ts'
import { ICON, ICONS } from './icons.ts'
import { aroundMiddle, beside, stacked, within } from './layout.ts'
import { NOUNS, type Thing } from './nouns.ts'
import { box, circle, painted, stroked, times } from './shapes.ts'

export interface DotArray {
  /** Each up to 12, or up to 20 for dots and tiles. */
  rows: number
  columns: number
  /** Dots by default. */
  of?: Thing | 'tile'
  /** The rows after this many take a second colour. */
  splitAfter?: number
}

const CELL = 26

function describe({ rows, columns, of, splitAfter }: DotArray): string {
  const many = of === 'tile' ? 'quadradinhos' : of ? NOUNS[of].many : 'pontos'
  const split = splitAfter ? ` A cor muda depois de ${counted(splitAfter, 'linha')}.` : ''
  return `${capitalised(many)} em ${counted(rows, 'linha')}, com ${columns} em cada linha.${split}`
}

function cellOf(of: DotArray['of'], isSecond: boolean): Drawing {
  if (of && of !== 'tile') return aroundMiddle(ICON, ICON, ICONS[of]())
  const path = of ? box(-CELL / 2, -CELL / 2, CELL, CELL) : circle(0, 0, 10)
  return aroundMiddle(CELL, CELL, [painted(path, isSecond)])
}

function draw({ rows, columns, of, splitAfter = rows }: DotArray): Drawing {
  const counts = [Math.min(rows, splitAfter), rows - splitAfter]
  const blocks = counts.flatMap((count, index) => {
    if (count <= 0) return []
    const cell = cellOf(of, index === 1)
    const block = stacked(times(count, () => beside(times(columns, () => cell))))
    if (count === rows || !of || of === 'tile') return [block]
    // Things keep their own colours, so each block of them stands on a coloured mat.
    const [width, height] = [block.width + 8, block.height + 6]
    const mat = stroked(box(0, 0, width, height, 10), index ? 'orange' : 'blue')
    return [within(block, width, height, { ...mat, fill: index ? 'pale-orange' : 'pale-blue' })]
  })
  return stacked(blocks, of === 'tile' ? 0 : 7)
}

export const array = defineFigure('array', describe, draw)
