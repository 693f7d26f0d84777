import type { Drawing, Shape } from './drawing.ts'
import { centred, tallest, widest } from './layout.ts'
import { box, circle, line, outlined, stroked } from './shapes.ts'

const TILT = 13

/** A balance with any two drawings on its pans. `down` is the lower pan, if it is not level. */
export function drawBalance(heaps: Drawing[], down?: 'left' | 'right'): Drawing {
  const half = Math.max(112, widest(heaps) + 10) / 2
  const arm = half + 12
  const drop = down ? (down === 'left' ? -TILT : TILT) : 0
  // Drawn around the pivot.
  const pans = heaps.map(
    (heap, index): Shape => ({
      x: index ? arm : -arm,
      y: index ? drop : -drop,
      shapes: [
        stroked('M0 0V-22', 'ink', 4),
        outlined(`M${-half} -32H${half}q-4 10-18 10H${18 - half}q-14 0-18-10Z`, 'orange'),
        outlined(circle(0, 0, 4.5), 'paper'),
        centred(heap, 0, -33 - heap.height / 2),
      ],
    }),
  )
  const beam = line([-arm, -drop], [arm, drop])
  const shapes = [
    outlined('M-6 0H6L20 30H-20Z', 'blue'),
    outlined(box(-44, 29, 88, 9, 4), 'blue'),
    stroked(beam, 'ink', 8),
    stroked(beam, 'pale-blue', 5),
    {
      shapes: [outlined('M-4 0L0-24L4 0Z', 'red')],
      x: 0,
      y: 0,
      turn: (Math.atan2(drop, arm) * 180) / Math.PI,
    },
    outlined(circle(0, 0, 6.5), 'yellow'),
    ...pans,
  ]
  const top = 33 + tallest(heaps) + Math.abs(drop)
  return { width: 2 * (arm + half), height: top + 38, shapes: [{ shapes, x: arm + half, y: top }] }
}
