import type { Drawing } from './drawing.ts'
import { label } from './label.ts'
import { centred, shrunkTo } from './layout.ts'
import { box, filled, outlined } from './shapes.ts'

/** A closed cardboard box with something written on it. */
export const carton = (text: string): Drawing => ({
  width: 72,
  height: 62,
  shapes: [
    outlined(box(0, 13, 60, 49), 'pale-brown'),
    outlined('M60 13L72 0V49L60 62Z', 'brown'),
    outlined('M0 13L12 0H72L60 13Z', 'pale-orange'),
    outlined('M25 18V13L37 0H47L35 13V18Z', 'pale-yellow', 1),
    filled(box(7, 23, 46, 33, 5), text === '?' ? 'yellow' : 'paper'),
    centred(shrunkTo(label(text, 29), 42), 30, 39.5),
  ],
})
