import type { Note } from '@fliperama/cabinet'
import { TICKS_PER_SECOND } from '@fliperama/game-loop'
import type { Event } from '../rules/state.ts'
import { ALARM_HERTZ, TONE_HERTZ } from '../rules/tuning.ts'

export function sounds(event: Event): Note[] {
  const buzzer = { seconds: event.ticks / TICKS_PER_SECOND, volume: 0.2, sustained: true }
  return event.type === 'light'
    ? [{ ...buzzer, wave: 'square', hertz: TONE_HERTZ[event.colour] }]
    : [{ ...buzzer, wave: 'sawtooth', hertz: ALARM_HERTZ }]
}
