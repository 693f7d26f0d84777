import { type Note, tune } from '@fliperama/cabinet'
import type { PoolEvent } from '../../rules/pool/pool.ts'

const SPLASH: Note[] = [
  { wave: 'sine', hertz: 260, toHertz: 780, seconds: 0.12, volume: 0.25 },
  { wave: 'noise', hertz: 2400, toHertz: 700, seconds: 0.25, volume: 0.18 },
]
const THUMP: Note = { wave: 'sine', hertz: 160, toHertz: 50, seconds: 0.22, volume: 0.4 }
const WHIMPER: Note = { wave: 'triangle', hertz: 520, toHertz: 200, seconds: 0.45, volume: 0.25 }
const POP: Note = { wave: 'sine', hertz: 700, toHertz: 1500, seconds: 0.06, volume: 0.15 }

export function sounds(event: PoolEvent): Note[] {
  switch (event.type) {
    case 'splash':
      return SPLASH
    case 'wound':
      return event.bad ? [THUMP, ...tune([784, 1175], 0.08)] : [THUMP, WHIMPER]
    case 'death':
      return [POP]
    case 'end':
      return event.won ? tune([587, 740, 880, 1175, 1480], 0.1) : tune([440, 330], 0.13)
  }
}
