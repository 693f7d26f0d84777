import type { Drawing } from './drawing.ts'
import { label } from './label.ts'
import { centred, shrunkTo } from './layout.ts'
import { box, filled, outlined } from './shapes.ts'

/** A closed cardboard box with something written on it. */
export const carton = (text: string): Drawing => ({
  width: 70,
  height: 62,
  shapes: [
    outlined(box(4, 12, 62, 50, 4), 'pale-brown'),
    outlined(box(0, 0, 70, 14, 3), 'pale-orange'),
    filled(box(12, 21, 46, 34, 6), text === '?' ? 'yellow' : 'paper'),
    centred(shrunkTo(label(text, 29), 42), 35, 38),
  ],
})
