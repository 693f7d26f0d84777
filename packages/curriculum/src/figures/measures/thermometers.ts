import { type Drawing, defineFigure } from '../drawing.ts'
import { label } from '../label.ts'
import { beside, stacked } from '../layout.ts'
import { box, circle, filled, outlined } from '../shapes.ts'
import { markInWords, type Scale, scaleInWords, shareOf, uprightMarks } from './scale.ts'

export interface Thermometers {
  scale: Scale
  /** Up to three. */
  all: { value: number; name?: string }[]
}

/** Where the first mark is, and how far above it the last one is. */
export const THERMOMETER = { bottom: 156, height: 140 }

function describe({ scale, all }: Thermometers): string {
  const each = all.map(
    ({ value, name }) => `${name ? `${name}: a` : 'A'} coluna está ${markInWords(scale, value)}.`,
  )
  return `${all.length > 1 ? 'Termômetros' : 'Um termômetro'} ${scaleInWords(scale)}. ${each.join(' ')}`
}

function drawOne(scale: Scale, value: number): Drawing {
  const { bottom, height } = THERMOMETER
  const rise = shareOf(scale, value) * height
  return {
    width: 84,
    height: bottom + 29,
    shapes: [
      outlined(box(0, 0, 84, bottom + 29, 12), 'pale-yellow'),
      outlined(box(16, 6, 14, bottom, 7), 'paper'),
      outlined(circle(23, bottom + 14, 11), 'red'),
      filled(box(17, bottom - rise, 12, rise + 12), 'red'),
      { shapes: uprightMarks(scale, height, 20), x: 30, y: bottom },
      { text: scale.unit, x: 60, y: bottom + 18, size: 16 },
    ],
  }
}

const draw = ({ scale, all }: Thermometers): Drawing =>
  beside(
    all.map(({ value, name }) =>
      stacked([drawOne(scale, value), ...(name ? [label(name, 17)] : [])], name ? 4 : 0),
    ),
    22,
  )

export const thermometers = defineFigure('thermometers', describe, draw)
