import type { ReactNode } from 'react'
import css from './band.module.css'

interface Animal {
  name: string
  fur: string
  /** Ears and crests, in the fur's colour unless they say otherwise. */
  behind: ReactNode
  face: ReactNode
}

const DARK = '#1b1633'
const line = (d: string): ReactNode => <path d={d} fill="none" stroke={DARK} strokeWidth="1.6" />
const pair = (half: ReactNode): ReactNode => (
  <>
    {half}
    <g transform="scale(-1 1)">{half}</g>
  </>
)
const blob = (x: number, y: number, wide: number, tall: number, fill?: string): ReactNode => (
  <ellipse cx={x} cy={y} rx={wide} ry={tall} fill={fill} />
)
const SNOUT = line('M-2 5h4l-2 2zM-5 9q3 3 5-1 2 4 5 1')

/** Each is drawn around the middle of its head. */
const ANIMALS: Animal[] = [
  {
    name: 'o Sapo',
    fur: '#6fdc5a',
    behind: pair(blob(10, -11, 9, 9)),
    face: line('M-12 6q12 11 24 0'),
  },
  {
    name: 'a Onça',
    fur: '#ffb938',
    behind: pair(blob(14, -14, 6.5, 6.5)),
    face: (
      <>
        {pair(<path d="M15 3h.1M13 8h.1M5-13h.1M14-14h.1" stroke="#7a4312" strokeWidth="3.6" />)}
        {blob(0, 8, 8, 6, '#fff3d6')}
        {SNOUT}
      </>
    ),
  },
  {
    name: 'a Capivara',
    fur: '#c98f55',
    behind: pair(blob(13, -15, 4, 4.5, '#8f5a2c')),
    face: (
      <>
        <rect x="-10" y="1" width="20" height="17" rx="7" fill="#9c6635" />
        {line('M-5 5l2 1M5 5l-2 1M0 8v4m-4 1q4 2 8 0')}
      </>
    ),
  },
  {
    name: 'a Arara',
    fur: '#ff5d62',
    behind: <path d="M-8-12q-6-10-2-13l7 7q0-9 5-9l2 10q5-6 9-5l-4 12z" fill="#4aa8ff" />,
    face: (
      <>
        {pair(blob(8, -2, 7.5, 9, '#ffe9e0'))}
        <path d="M-6 5q6-7 12 0 0 8-6 13-6-5-6-13" fill="#ffd53d" />
      </>
    ),
  },
  {
    name: 'o Mico',
    fur: '#ff8f2e',
    behind: <circle r="19" stroke="#e0661a" strokeWidth="9" strokeDasharray="0 9.95" />,
    face: (
      <>
        {pair(blob(6.5, -3, 8, 8, '#ffdcb8'))}
        {blob(0, 7, 10, 8, '#ffdcb8')}
        {line('M-1.5 4h3M-5 9q5 5 10 0')}
      </>
    ),
  },
  {
    name: 'a Coruja',
    fur: '#b08cf5',
    behind: pair(<path d="M4-14l14-9 0 18z" />),
    face: (
      <>
        {pair(blob(8, -3, 8.5, 9, '#efe4ff'))}
        <path d="M-4 4h8l-4 8z" fill="#ffb938" />
      </>
    ),
  },
  {
    name: 'o Jacaré',
    fur: '#2fc7a0',
    behind: pair(<path d="M1-15l4-7 4 8 5-5 2 10z" fill="#178f74" />),
    face: (
      <>
        <rect x="-21" y="2" width="42" height="16" rx="8" fill="#63e6c0" />
        {pair(<path d="M3 11l2.5 5 2.5-5zM10 11l2.5 4 2.5-5z" fill="#fff" />)}
        {line('M-17 9q17 5 34 0M-4 6h.1M4 6h.1')}
      </>
    ),
  },
  {
    name: 'a Preguiça',
    fur: '#b9a48c',
    behind: <path d="M-6-14l1-8 4 4 4-6 3 10z" />,
    face: (
      <>
        {blob(0, 1, 16, 13, '#f6ead6')}
        {pair(<path d="M7-4l7 4" stroke="#a8825c" strokeWidth="10" />)}
        {blob(0, 4, 3, 2, DARK)}
        {line('M-5 9q5 4 10 0')}
      </>
    ),
  },
]

/** By seat, as the sounds are: drum, bass, maracas, accordion and triangle. */
const INSTRUMENTS = [
  <g key="drum">
    <path d="M-15 27v12q15 7 30 0V27" fill="#e3304c" />
    <path d="M-15 30l6 11 6-9 6 10 6-10 6 7" fill="none" stroke="#ffd53d" strokeWidth="1.5" />
    {blob(0, 27, 15, 4.5, '#fff')}
    {pair(<path d="M22 16 7 25" stroke="#ffe3b0" strokeWidth="2.5" />)}
  </g>,
  <g key="bass" transform="rotate(-22 0 32)">
    {blob(-12, 31, 10, 9, '#35e3ff')}
    {blob(-2, 31, 7, 7, '#35e3ff')}
    <path d="M-10 31h32m0-1.5h4v3h-4" fill="none" stroke="#fff3d6" strokeWidth="3" />
    {blob(-9, 31, 3, 3, DARK)}
  </g>,
  <g key="maracas">
    {pair(<path d="M9 39l9-13" stroke="#ffe3b0" strokeWidth="3" />)}
    {pair(blob(20, 23, 6.5, 7.5, '#ffd53d'))}
    {pair(<path d="M15 20l10 5" stroke="#e3304c" strokeWidth="2.5" />)}
  </g>,
  <g key="accordion">
    <path d="M-13 22h26v19h-26z" fill="#fff" />
    {line('M-7 23v17M-2 23v17M3 23v17M8 23v17')}
    {pair(<rect x="12" y="20" width="9" height="23" rx="3" fill="#2a6df0" />)}
  </g>,
  <path key="triangle" d="M0 21l12 20h-24zM6 32l17-9" fill="none" stroke="#fff" strokeWidth="3" />,
]

const SHUT_EYE = line('M3.5-4q4 4 8 0')
const OPEN_EYE = (
  <>
    {blob(7.5, -4, 4.6, 5.2, '#fff')}
    {blob(7, -3.5, 2.5, 3, DARK)}
  </>
)
const EYES = {
  asleep: pair(SHUT_EYE),
  stirring: (
    <>
      <g transform="scale(-1 1)">{SHUT_EYE}</g>
      {OPEN_EYE}
    </>
  ),
  awake: pair(OPEN_EYE),
  cool: pair(
    <>
      <path d="M0-8.5h18v3h-2q0 8-7 8t-7-8H0z" fill={DARK} />
      <path d="M6-2l4-4" stroke="#35e3ff" strokeWidth="1.4" />
    </>,
  ),
}

export type Mood = keyof typeof EYES

interface Props {
  animal: number
  seat: number
  mood: Mood
}

export const nameOf = (animal = 0): string => (ANIMALS[animal] as Animal).name

export function Musician({ animal, seat, mood }: Props): ReactNode {
  const { fur, behind, face } = ANIMALS[animal] as Animal
  const plays = mood === 'awake' || mood === 'cool'
  return (
    <svg className={css.musician} viewBox="-29 -28 58 73" data-plays={plays} aria-hidden="true">
      <g fill={fur}>
        <path d="M-15 44q-3-32 15-32t15 32z" opacity="0.8" />
        {behind}
        {blob(0, 0, 19, 17)}
      </g>
      {face}
      {EYES[mood]}
      {plays && INSTRUMENTS[seat]}
      {plays && <path className={css.note} d="M25-16a3 2.5 0 1 1-1.5-2.2V-28l6 2v3l-4.5-1.5z" />}
      {mood === 'asleep' && <path d="M19-25h7l-7 8h7" fill="none" stroke="#fff" strokeWidth="2" />}
    </svg>
  )
}
