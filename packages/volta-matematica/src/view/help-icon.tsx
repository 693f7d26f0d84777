import type { ReactNode } from 'react'

const PUMP = 'M4 22V4q0-2 2-2h8q2 0 2 2v18zM16 10h2v8h4V7l-3-3 1-1 3.5 3.5v13h-7.5z'

/** Each icon is a shape, its colour and a mark over it. */
const ICONS = {
  gate: ['M2 22V3h20v19h-3V7H5v15z', '#35e3ff', 'm8 14 3 4 5-7'],
  coin: ['M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20', '#e0a010', 'M12 8v8'],
  passed: ['M2 22h20v-2h-3L14 2h-4L5 20H2z', '#ff7a1a', 'M8.5 12h7'],
  collision: [
    'm12 1 3 6 7-3-3 7 4 4-6 2 1 6-6-4-5 4v-6l-6-2 5-4-3-7 7 3z',
    '#f0384f',
    'M12 8v4m0 4v.1',
  ],
  rightAnswer: [PUMP, '#16a35f', 'm7 12 2 3 4-7'],
  wrongAnswer: [PUMP, '#f0384f', 'm7.5 9 5 6m0-6-5 6'],
}

export function helpIcon(name: keyof typeof ICONS): ReactNode {
  const [path, colour, mark] = ICONS[name]
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} fill={colour} />
      <path d={mark} fill="none" stroke="#fff" strokeWidth={2.4} strokeLinecap="round" />
    </svg>
  )
}
