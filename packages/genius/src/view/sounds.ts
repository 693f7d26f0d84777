import type { Note } from '@fliperama/cabinet'
import { type AnswerEvent, TICKS_PER_SECOND } from '@fliperama/game-loop'
import type { Signal } from '../rules/state.ts'
import { ALARM_HERTZ, TONE_HERTZ, TUNES, type TuneNote } from '../rules/tuning.ts'

const buzz = ({ hertz, ticks }: TuneNote): Note => ({
  wave: 'square',
  hertz,
  seconds: ticks / TICKS_PER_SECOND,
  volume: 0.2,
  sustained: true,
  interrupts: true,
})

function oneAfterAnother(notes: readonly TuneNote[]): Note[] {
  return notes.map((note, index) => ({
    ...buzz(note),
    afterSeconds:
      notes.slice(0, index).reduce((sum, { ticks }) => sum + ticks, 0) / TICKS_PER_SECOND,
  }))
}

export function sounds(event: Signal | AnswerEvent): Note[] {
  switch (event.type) {
    case 'light':
      return [buzz({ hertz: TONE_HERTZ[event.colour], ticks: event.ticks })]
    case 'alarm':
      return [{ ...buzz({ hertz: ALARM_HERTZ, ticks: event.ticks }), wave: 'sawtooth' }]
    case 'tune':
      return oneAfterAnother(TUNES[event.name])
    case 'answer':
      return []
  }
}
