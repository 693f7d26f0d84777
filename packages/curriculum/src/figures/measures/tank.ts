import { type Drawing, defineFigure } from '../drawing.ts'
import { label } from '../label.ts'
import { centred } from '../layout.ts'
import { box, outlined, polygon } from '../shapes.ts'

/** A rectangular block with a measure on three of its edges. */
export interface Tank {
  long: number
  wide: number
  tall: number
  unit: string
}

/** The edges that run back are drawn at half their length, and at 45°. */
const BACK = Math.SQRT1_2 / 2
const LEFT = 60

const describe = ({ long, wide, tall, unit }: Tank): string =>
  `Um bloco retangular com ${long} ${unit} de comprimento, ${wide} ${unit} de largura e ${tall} ${unit} de altura.`

function draw({ long, wide, tall, unit }: Tank): Drawing {
  const zoom = Math.min(190 / (long + wide * BACK), 130 / (tall + wide * BACK))
  const back = wide * BACK * zoom
  const [right, bottom] = [LEFT + long * zoom, back + tall * zoom]
  const [under, behind, before] = [long, wide, tall].map((edge) =>
    label(`${edge} ${unit}`, 17),
  ) as [Drawing, Drawing, Drawing]
  return {
    width: right + back + 60,
    height: bottom + 24,
    shapes: [
      outlined(box(LEFT, back, right - LEFT, bottom - back), 'pale-blue', 2),
      outlined(
        polygon([LEFT, back], [LEFT + back, 0], [right + back, 0], [right, back]),
        'pale-teal',
        2,
      ),
      outlined(
        polygon([right, back], [right + back, 0], [right + back, bottom - back], [right, bottom]),
        'blue',
        2,
      ),
      centred(under, (LEFT + right) / 2, bottom + 14),
      centred(behind, right + back / 2 + 8 + behind.width / 2, bottom - back / 2 + 7),
      centred(before, LEFT - 5 - before.width / 2, (back + bottom) / 2),
    ],
  }
}

export const tank = defineFigure('tank', describe, draw)
