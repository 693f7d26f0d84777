import { type Note, tune } from '@fliperama/cabinet'
import { TICKS_PER_SECOND } from '@fliperama/game-loop'
import type { Beat, Event } from '../../rules/training/state.ts'
import { TICKS } from '../../rules/training/tuning.ts'
import { type Colour, TONE_HERTZ } from '../../rules/tuning.ts'
import { sounds as toySounds } from '../sounds.ts'

const HALF_BEAT_SECONDS = TICKS.beat / TICKS_PER_SECOND / 2

/** By seat. The toy's four tones are near a G sharp minor chord, so the band keeps to that one. */
const INSTRUMENTS: Note[] = [
  { wave: 'sine', hertz: 190, toHertz: 55, seconds: 0.16, volume: 0.4 },
  { wave: 'sawtooth', hertz: 104, seconds: 0.17, volume: 0.2 },
  { wave: 'noise', hertz: 6000, seconds: 0.07, volume: 0.2 },
  { wave: 'triangle', hertz: 622, seconds: 0.15, volume: 0.14 },
  { wave: 'sine', hertz: 2489, seconds: 0.17, volume: 0.07 },
]

/** By style, then by seat: four beats, in halves. An "x" is the instrument's note, and an "o" a fourth above. */
const GROOVES = [
  ['x..x..o.', 'x..x..o.', 'x.xxx.xx', '.xx..xo.', '..x...x.'],
  ['x.o.xxo.', 'xxxxxxoo', '..x...x.', 'x..x..o.', 'x.......'],
  ['o..ox..x', 'x..xo..o', 'xxxxxxxx', '.x.xx.o.', 'x.x..x.x'],
  ['x.x.x.oo', 'x.o.x.o.', 'x.xx.xx.', '.x.x.xoo', '...x...x'],
]
const PITCHES: Record<string, number> = { x: 1, o: 4 / 3 }

function bandNotes({ beat, style, players }: Beat): Note[] {
  return INSTRUMENTS.slice(0, players).flatMap((note, seat) =>
    [0, 1].flatMap((half) => {
      const groove = GROOVES[style]?.[seat] ?? ''
      const pitch = PITCHES[groove.charAt((2 * beat + half) % groove.length)]
      if (!pitch) return []
      return { ...note, hertz: note.hertz * pitch, afterSeconds: half * HALF_BEAT_SECONDS }
    }),
  )
}

/** The toy's own pitches, but ringing like a bell, since its buzzer would silence the band. */
function padNotes({ colour, ticks }: { colour: Colour; ticks: number }): Note[] {
  const [hertz, seconds] = [TONE_HERTZ[colour], ticks / TICKS_PER_SECOND]
  return [
    { wave: 'square', hertz, seconds, volume: 0.16 },
    { wave: 'sine', hertz: 2 * hertz, seconds: 1.5 * seconds, volume: 0.1 },
  ]
}

export function sounds(event: Event): Note[] {
  if (event.type === 'beat') return bandNotes(event)
  if (event.type === 'light') return padNotes(event)
  if (event.type !== 'answer') return toySounds(event)
  return event.answer.right ? tune([831, 988, 1245], 0.07) : tune([247, 196], 0.13)
}
