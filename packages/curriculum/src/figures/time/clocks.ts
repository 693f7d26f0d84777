import { time } from '../../writing.ts'
import { type Drawing, defineFigure } from '../drawing.ts'
import { label } from '../label.ts'
import { beside, END, scaled, stacked } from '../layout.ts'
import { display } from './digital.ts'
import { describeHands, face } from './face.ts'

export interface Clock {
  /** Since midnight, in fives. Without it the face has no hands, to be drawn on paper. */
  minutes?: number
  digital?: boolean
  counted?: boolean
  caption?: string
}

function describe({ minutes, digital, caption }: Clock): string {
  const opening = caption ? `${caption}: relógio` : 'Relógio'
  if (minutes === undefined) return `${opening} sem ponteiros.`
  return digital
    ? `${opening} digital, com ${time(minutes)}.`
    : `${opening} em que ${describeHands(minutes)}.`
}

function draw({ minutes, digital, counted, caption }: Clock): Drawing {
  const dial = digital ? scaled(display(minutes), 1.3) : face(minutes, counted)
  return caption ? stacked([dial, label(caption, 26)], 4) : dial
}

/** Up to three, side by side. */
export const clocks = defineFigure<Clock[]>(
  'clocks',
  (all) => all.map(describe).join(' '),
  (all) => beside(all.map(draw), 14, END),
)
