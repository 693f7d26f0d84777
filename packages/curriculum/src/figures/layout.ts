import type { Drawing, Shape } from './drawing.ts'
import { times, total } from './shapes.ts'

// Figures are put together from smaller drawings, each in a box of its own, so nothing overlaps.

const PHONE = { width: 320, height: 180 }

/** How much of the spare room goes before a drawing. */
export const [START, MIDDLE, END] = [0, 0.5, 1]

export const widest = (all: readonly Drawing[]): number =>
  Math.max(0, ...all.map(({ width }) => width))

export const tallest = (all: readonly Drawing[]): number =>
  Math.max(0, ...all.map(({ height }) => height))

export const blank = (width: number, height: number): Drawing => ({ width, height, shapes: [] })

export const centred = ({ width, height, shapes }: Drawing, x: number, y: number): Shape => ({
  shapes,
  x: x - width / 2,
  y: y - height / 2,
})

/** A box whose shapes are drawn around its middle. */
export const aroundMiddle = (width: number, height: number, shapes: readonly Shape[]): Drawing => ({
  width,
  height,
  shapes: [{ shapes, x: width / 2, y: height / 2 }],
})

/** In the middle of a larger box, over its `ground`. */
export const within = (
  inner: Drawing,
  width: number,
  height: number,
  ...ground: Shape[]
): Drawing => ({
  width,
  height,
  shapes: [...ground, centred(inner, width / 2, height / 2)],
})

export const scaled = ({ width, height, shapes }: Drawing, scale: number): Drawing => ({
  width: width * scale,
  height: height * scale,
  shapes: [{ shapes, x: 0, y: 0, scale }],
})

export const shrunkTo = (drawing: Drawing, width: number): Drawing =>
  drawing.width > width ? scaled(drawing, width / drawing.width) : drawing

export function beside(all: readonly Drawing[], gap = 0, align = MIDDLE): Drawing {
  const height = tallest(all)
  let next = 0
  const shapes = all.map((one) => {
    const x = next
    next += one.width + gap
    return { shapes: one.shapes, x, y: (height - one.height) * align }
  })
  return { width: Math.max(0, next - gap), height, shapes }
}

export function stacked(all: readonly Drawing[], gap = 0, align = MIDDLE): Drawing {
  const width = widest(all)
  let next = 0
  const shapes = all.map((one) => {
    const y = next
    next += one.height + gap
    return { shapes: one.shapes, x: (width - one.width) * align, y }
  })
  return { width, height: Math.max(0, next - gap), shapes }
}

export const inGroups = <Item>(all: readonly Item[], size: number): Item[][] =>
  times(Math.ceil(all.length / size), (index) => all.slice(index * size, (index + 1) * size))

/** Of several arrangements, the first that needs the least shrinking on a phone. */
export function best(ways: readonly Drawing[]): Drawing {
  const excess = ways.map(({ width, height }) =>
    Math.max(1, width / PHONE.width, height / PHONE.height),
  )
  return ways[excess.indexOf(Math.min(...excess))] ?? blank(0, 0)
}

function inLines(all: readonly Drawing[], gap: number, room: number): Drawing[][] {
  const lines: Drawing[][] = []
  for (const one of all) {
    const last = lines[lines.length - 1]
    if (last && total(last.map(({ width }) => width + gap)) + one.width <= room) last.push(one)
    else lines.push([one])
  }
  return lines
}

/** In reading order, on as many lines as show them largest, and with those lines evened out. */
export function wrapped(all: readonly Drawing[], gap: number, align = MIDDLE): Drawing {
  const length = beside(all, gap).width
  const ways = all.map((_, index) => {
    let room = length / (index + 1)
    while (inLines(all, gap, room).length > index + 1) room += 8
    return stacked(
      inLines(all, gap, room).map((one) => beside(one, gap, align)),
      gap,
    )
  })
  return best(ways)
}
