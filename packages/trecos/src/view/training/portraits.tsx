import type { ReactNode } from 'react'
import { bomb, PROPS, type Stroke } from '../pool/figures.ts'
import { Figure } from '../pool/portrait.tsx'
import { figureOf, type Mood } from './species.ts'

export function Picture({ strokes }: { strokes: Stroke[] }): ReactNode {
  return (
    <svg viewBox="-2 -2 104 104" aria-hidden="true">
      <Figure strokes={strokes} />
    </svg>
  )
}

export function Portrait({ species, mood = 'calm' }: { species: number; mood?: Mood }): ReactNode {
  return <Picture strokes={figureOf(species, mood)} />
}

export const BOMB = bomb('#ffffff')
export const SUPERBOMB = bomb('#ffd53d')

/** The first step, for the start panel: a treco with its sign. */
export function Carrier({ species, label }: { species: number; label: string }): ReactNode {
  return (
    <svg viewBox="0 -4 100 104" aria-hidden="true">
      <g transform="translate(10 -3) scale(.8)">
        <Figure strokes={figureOf(species, 'calm')} />
      </g>
      <rect
        x="6"
        y="57"
        width="88"
        height="40"
        rx="12"
        fill="#fff"
        stroke="#150f33"
        strokeWidth="3"
      />
      <text x="50" y="88" fontSize="32" textAnchor="middle" fill="#150f33">
        {label}
      </text>
    </svg>
  )
}

/** The second: a bomb on the target, ahead of a treco. */
export function Chased({ species }: { species: number }): ReactNode {
  return (
    <svg viewBox="0 0 190 104" aria-hidden="true">
      <g transform="translate(0 12) scale(.8)">
        <Figure strokes={figureOf(species, 'scared')} />
      </g>
      <path
        d="M88 52h28"
        stroke="#fff"
        strokeWidth="6"
        strokeLinecap="round"
        strokeDasharray="0 12"
      />
      <g transform="translate(118 17) scale(.7)">
        <Figure strokes={PROPS.reticle.map((stroke) => ({ ...stroke, fill: '#ffd53d' }))} />
      </g>
      <g transform="translate(134 31) scale(.4)">
        <Figure strokes={BOMB} />
      </g>
    </svg>
  )
}
