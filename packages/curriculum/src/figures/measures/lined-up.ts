import { counted } from '../../writing.ts'
import { type Drawing, defineFigure, type Shape } from '../drawing.ts'
import { scaled } from '../layout.ts'
import { box, filled, line, outlined, stroked, times } from '../shapes.ts'
import { canMeasure, DRAW_STRIP, STRIPS, type Strip } from './strips.ts'

/** Things to measure with. `real` is about how long one is, in centimetres. */
export const UNITS = {
  clip: { one: 'clipe', many: 'clipes', o: 'o', real: 3, widest: 46 },
  rubber: { one: 'borracha', many: 'borrachas', o: 'a', real: 4, widest: 56 },
  stick: { one: 'palito', many: 'palitos', o: 'o', real: 9, widest: 110 },
  cube: { one: 'cubinho', many: 'cubinhos', o: 'o', real: 2, widest: 28 },
}

/** No pencil is ten rubbers long. */
export const isLifelike = (thing: Strip, unit: Unit, count: number): boolean =>
  canMeasure(thing, count * UNITS[unit].real)

export type Unit = keyof typeof UNITS

export interface LinedUp {
  thing: Strip
  length: number
  /** Under the thing, from its left end. `size` is in the same measure as `length`. */
  rows: { unit: Unit; size: number; count: number }[]
}

const WIDTH = 316

/** Each lies from the origin to `end`. */
const SHAPES: Record<Unit, (end: number) => Shape[]> = {
  clip: (end) => [
    stroked(box(1, -7, end - 2, 14, 7), 'ink', 1.8),
    stroked(`M${end * 0.72} -2.5H9a2.5 2.5 0 0 0 0 5H${end * 0.55}`, 'ink', 1.5),
  ],
  rubber: (end) => [
    outlined(box(0, -9, end, 18, 4), 'pink'),
    stroked(line([6, -4], [end - 6, -4]), 'pale-pink', 2.5),
  ],
  stick: (end) => [outlined(box(0, -6, end, 12, 6), 'pale-brown')],
  cube: (end) => [
    outlined(box(0, -end / 2, end, end, 2), 'green'),
    filled(box(end * 0.18, -end * 0.32, end * 0.64, end * 0.64, 2), 'pale-green'),
  ],
}

function describe({ thing, length, rows }: LinedUp): string {
  const each = rows.map(({ unit, size, count }) => {
    const { one, many } = UNITS[unit]
    const row = counted(count, one, many)
    const spare = count - length / size
    if (spare > 0) return `uma fila de ${row}, que passa da ponta em ${counted(spare, one, many)}`
    if (spare === 0) return `uma fila de ${row}, de ponta a ponta`
    const base = rows[0] && rows[0].size > size ? rows[0] : undefined
    if (base) return `${row}, do tamanho de 1 ${UNITS[base.unit].one}`
    return `${row}, e ainda há lugar para mais ${Math.round(-spare)}`
  })
  const { one, o } = STRIPS[thing]
  return `Um${o === 'a' ? o : ''} ${one}. Embaixo, ${each.join('; e ')}.`
}

function draw({ thing, length, rows }: LinedUp): Drawing {
  const longest = Math.max(length, ...rows.map(({ size, count }) => size * count))
  // No unit grows past the size at which it still looks like itself.
  const zoom = Math.min(WIDTH / longest, ...rows.map(({ unit, size }) => UNITS[unit].widest / size))
  const height = 34 + rows.length * 32
  const guides = [0, length * zoom].map((x) => ({
    ...stroked(line([x, 14], [x, height]), 'grey', 1.3),
    dashed: true,
  }))
  const units = rows.flatMap(({ unit, size, count }, row) =>
    times(count, (index) => ({
      shapes: SHAPES[unit](size * zoom),
      x: index * size * zoom,
      y: 46 + row * 32,
    })),
  )
  const measured = { shapes: DRAW_STRIP[thing](length * zoom, 10, 'blue'), x: 0, y: 14 }
  const width = longest * zoom
  return scaled(
    { width, height, shapes: [...guides, measured, ...units] },
    Math.min(2, WIDTH / width),
  )
}

export const linedUp = defineFigure('lined-up', describe, draw)
