import { capitalised } from '../../writing.ts'
import { type Drawing, defineFigure, type Hue, type Shape } from '../drawing.ts'
import { box, filled, line, outlined, type Point, polygon, stroked, times } from '../shapes.ts'
import { markInWords, marksOf, type Scale, scaleInWords, shareOf } from './scale.ts'
import { DRAW_STRIP, HUES, STRIPS, type Strip } from './strips.ts'

export interface Ruler {
  /** One that starts past zero is a stretch of a tape measure. */
  scale: Scale
  /** One or two. */
  lying: { thing: Strip; from: number; to: number }[]
  /** An arrow shows that the end can be pulled. */
  pulled?: boolean
}

/** Where the first mark is, and how far the last one is from it. */
export const RULER = { left: 22, length: 276 }
const ROW = 30
const HEIGHT = 54
const ARROW = stroked('M7 0H20M14-6L20 0L14 6', 'blue', 3)

function describe({ scale, lying }: Ruler): string {
  const each = lying.map(({ thing, from, to }) => {
    const { one, o } = STRIPS[thing]
    const start = from === 0 ? 'no zero' : markInWords(scale, from)
    return capitalised(`${o} ${one} começa ${start} e termina ${markInWords(scale, to)}.`)
  })
  const tool = scale.least ? 'Um trecho de fita métrica' : 'Uma régua'
  return `${tool} ${scaleInWords(scale)}. ${each.join(' ')}`
}

/** A jagged left edge shows that the tape goes on. */
function torn(height: number): Shape {
  const edge = times(17, (at): Point => [at % 2 ? 5 : 1, (at * (height + 2)) / 16 - 1])
  return filled(polygon([-1, -1], ...edge, [-1, height + 1]), 'paper')
}

function draw({ scale, lying, pulled }: Ruler): Drawing {
  const width = 2 * RULER.left + RULER.length
  const xOf = (value: number): number =>
    Math.max(0, RULER.left + shareOf(scale, value) * RULER.length)
  const top = lying.length * ROW + 4
  const middleOf = (index: number): number => ROW * (index + 0.5)
  const guides = lying.flatMap(({ from, to }, index) =>
    [from, to].filter(xOf).map((end) => ({
      ...stroked(line([xOf(end), middleOf(index)], [xOf(end), top]), 'ink', 1.2),
      dashed: true,
    })),
  )
  const things = lying.map(({ thing, from, to }, index) => ({
    shapes: [
      ...DRAW_STRIP[thing](xOf(to) - xOf(from), 9, HUES[index] as Hue),
      ...(pulled ? [{ shapes: [ARROW], x: xOf(to) - xOf(from), y: 0 }] : []),
    ],
    x: xOf(from),
    y: middleOf(index),
  }))
  const marks = marksOf(scale).flatMap(({ share, number, length }): Shape[] => {
    const x = RULER.left + share * RULER.length
    const mark = stroked(line([x, top], [x, top + 17 * length]), 'ink', number ? 1.8 : 1.1)
    return number ? [mark, { text: number, x, y: top + 28, size: 16 }] : [mark]
  })
  const body = outlined(box(0, top, width, HEIGHT, 4), scale.least ? 'yellow' : 'pale-yellow')
  const unit = { text: scale.unit, x: RULER.left + 2, y: top + 44, size: 13 }
  const shapes = [...guides, ...things, body, ...marks, unit]
  if (scale.least) shapes.push(torn(top + HEIGHT))
  return { width, height: top + HEIGHT, shapes }
}

export const ruler = defineFigure('ruler', describe, draw)
