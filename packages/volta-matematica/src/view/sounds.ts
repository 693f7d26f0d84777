import { type Drone, type Note, tune } from '@fliperama/cabinet'
import type { Event, State } from '../rules/state.ts'
import type { Event as TrainingEvent } from '../rules/training/state.ts'

const SOUNDS = {
  pass: [{ wave: 'sine', hertz: 880, toHertz: 1175, seconds: 0.09, volume: 0.07 }],
  collision: [
    { wave: 'noise', hertz: 900, toHertz: 150, seconds: 0.35, volume: 0.9 },
    { wave: 'square', hertz: 120, toHertz: 45, seconds: 0.25, volume: 0.25 },
  ],
  station: tune([988, 784], 0.14, 'sine'),
  question: [{ wave: 'sine', hertz: 784, seconds: 0.18, volume: 0.14 }],
  rush: [{ wave: 'noise', hertz: 400, toHertz: 2400, seconds: 0.6, volume: 0.35 }],
  coin: tune([1319, 1760], 0.05, 'sine'),
  right: tune([523, 659, 784, 1047], 0.07),
  wrong: tune([247, 196], 0.13),
  finish: tune([523, 659, 784, 1047, 784, 1047, 1319], 0.11),
  'out-of-fuel': [{ wave: 'sawtooth', hertz: 110, toHertz: 28, seconds: 1.1, volume: 0.25 }],
} satisfies Record<string, Note[]>

export function sounds(event: Event | TrainingEvent): Note[] {
  if (event.type !== 'answer') return SOUNDS[event.type]
  return event.answer.right ? SOUNDS.right : SOUNDS.wrong
}

/** The engine is quiet and low at a station, so that a pupil can think. */
export const IDLING: Drone = { hertz: 42, volume: 0.02 }

export function engine({ phase, braking, steering }: State): Drone {
  if (phase !== 'racing') return IDLING
  return { hertz: (braking ? 56 : 92) + Math.abs(steering) * 7, volume: 0.07 }
}
