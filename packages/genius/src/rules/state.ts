import type { Turn } from '@fliperama/game-loop'
import * as v from 'valibot'
import {
  ALARM_BLINKS,
  ALARM_HERTZ,
  COLOURS,
  type Colour,
  type Tempo,
  TONE_HERTZ,
  TUNES,
  type TuneName,
  type TuneNote,
} from './tuning.ts'

export const press = v.strictObject({ type: v.literal('press'), colour: v.picklist(COLOURS) })
export type Press = v.InferOutput<typeof press>

/** What the lights and the buzzer are told to do. Each one replaces the one before. */
export type Signal =
  | { type: 'light'; colour: Colour; ticks: number }
  | { type: 'alarm'; ticks: number }
  | { type: 'tune'; name: TuneName }

/** The phases that both views can draw. */
type CommonPhase =
  /** The pause before a round. */
  | 'waiting'
  | 'showing'
  /** The player's turn. */
  | 'repeating'
  | 'missed'
  | 'solved'
  | 'alarm'
  | 'victory'
  | 'over'

/** What every mode's state has: enough to draw the toy, or its circuit. */
export interface Toy<Phase extends string = CommonPhase> {
  phase: Phase
  tick: number
  phaseBeganAt: number
  score: number
  signal: (Signal & { at: number }) | null
  /** The last press that counted, right or wrong. */
  lastPress: { colour: Colour; at: number } | null
}

export type AnyToy = Toy<string>

export const NEW_TOY = {
  phase: 'waiting',
  tick: 0,
  phaseBeganAt: 0,
  score: 0,
  signal: null,
  lastPress: null,
} as const satisfies Toy

export const ticksInPhase = (toy: AnyToy): number => toy.tick - toy.phaseBeganAt

export const enter = <State extends AnyToy>(state: State, phase: State['phase']): State => ({
  ...state,
  phase,
  phaseBeganAt: state.tick,
})

export function send<State extends AnyToy>(
  state: State,
  signal: Signal,
  turn: Turn<Signal>,
): State {
  turn.emit(signal)
  return { ...state, signal: { ...signal, at: state.tick } }
}

/** Which step of the playback it is, and how many ticks into that step. */
export function playbackPosition(toy: AnyToy, tempo: Tempo): { step: number; ticks: number } {
  const stepTicks = tempo.lightTicks + tempo.gapTicks
  const elapsed = ticksInPhase(toy)
  return { step: Math.floor(elapsed / stepTicks), ticks: elapsed % stepTicks }
}

/** One tick of showing these colours, with `null` for a gap. Then it is the player's turn. */
export function show<State extends AnyToy>(
  state: State,
  colours: readonly (Colour | null)[],
  tempo: Tempo,
  turn: Turn<Signal>,
): State {
  const { step, ticks } = playbackPosition(state, tempo)
  const colour = colours[step]
  if (ticks === 0 && colour) {
    return send(state, { type: 'light', colour, ticks: tempo.lightTicks }, turn)
  }
  if (ticks === 0) return send(state, { type: 'tune', name: 'gap' }, turn)
  // The turn passes as the last light goes out, or a quick child's first press would be lost.
  const done = step === colours.length - 1 && ticks === tempo.lightTicks
  return done ? enter(state, 'repeating') : state
}

/** How long the player has been thinking about the next colour. */
export const thinkingTicks = (toy: AnyToy): number =>
  toy.tick - Math.max(toy.phaseBeganAt, toy.lastPress?.at ?? 0)

/** What the buzzer and the lights are doing right now, if anything. */
export function sounding({ signal, tick }: AnyToy): Omit<TuneNote, 'ticks'> | undefined {
  if (!signal) return undefined
  let elapsed = tick - signal.at
  if (signal.type === 'tune') {
    return TUNES[signal.name].find(({ ticks }) => {
      elapsed -= ticks
      return elapsed < 0
    })
  }
  if (elapsed >= signal.ticks) return undefined
  if (signal.type === 'light') return { hertz: TONE_HERTZ[signal.colour], lit: [signal.colour] }
  const blinkTicks = signal.ticks / ALARM_BLINKS
  return { hertz: ALARM_HERTZ, lit: elapsed % blinkTicks < blinkTicks / 2 ? COLOURS : [] }
}

export const litColours = (toy: AnyToy): readonly Colour[] => sounding(toy)?.lit ?? []

/** One tick of the victory: the last press dies away, the tune plays, and the match is over. */
export function celebrate<State extends AnyToy>(state: State, turn: Turn<Signal>): State {
  if (sounding(state)) return state
  const played = state.signal?.type === 'tune' && state.signal.name === 'victory'
  return played ? enter(state, 'over') : send(state, { type: 'tune', name: 'victory' }, turn)
}
