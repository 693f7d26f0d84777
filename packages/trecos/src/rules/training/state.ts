import type { AnswerEvent, Asking } from '@fliperama/game-loop'
import type { Bomb, Pool, PoolEvent, Treco } from '../pool/pool.ts'
import type { CHASES, Settings } from './tuning.ts'

/**
 * A question goes from `waiting` to `choosing`, or to `panel`.
 * Right: `found`, `chase`, `rest`. Wrong: `missed`, `lesson`, `shown`, or at the panel only `lesson`.
 * After the last one: `king`, `chase`, `party`, `done`.
 */
export type Phase =
  | 'waiting'
  | 'choosing'
  | 'panel'
  | 'found'
  | 'missed'
  | 'lesson'
  | 'shown'
  | 'chase'
  | 'rest'
  | 'king'
  | 'party'
  | 'done'

export interface Hit {
  id: number
  points: number
  bullseye: boolean
}

export interface Chase {
  of: keyof typeof CHASES
  bombsLeft: number
  dropped: number
  hits: Hit[]
}

/** Its `settings` are the water's, which change with the phase. The link's are in `match`. */
export interface State extends Pool {
  phase: Phase
  phaseBeganAt: number
  match: Settings
  asking: Asking | null
  /** By treco id, which is also its option's place. */
  species: number[]
  /** The ids chosen for this question, in order. */
  picked: number[]
  chase: Chase | null
  pace: number
  /** Whether each answer so far was right. */
  results: boolean[]
  /** The species sunk so far, once each. */
  album: number[]
  sunk: number
  bullseyes: number
}

export type Event =
  PoolEvent | AnswerEvent | { type: 'pick' | 'bullseye' | 'escape' | 'king' | 'superbomb' }

export const enter = (state: State, phase: Phase): State => ({
  ...state,
  phase,
  phaseBeganAt: state.tick,
})

/** The state one tick later. */
export function advanced(state: State, trecos: Treco[], bombs: Bomb[]): State {
  const { phase, phaseBeganAt, match, settings, tick, score, asking, species, picked } = state
  const { chase, pace, results, album, sunk, bullseyes } = state
  // biome-ignore format: spelled out for speed, as in the classic rules
  return { phase, phaseBeganAt, match, settings, tick: tick + 1, score, asking, species, picked, chase, pace, results, album, sunk, bullseyes, trecos, bombs }
}

export const ticksInPhase = ({ tick, phaseBeganAt }: State): number => tick - phaseBeganAt

export const rightCount = ({ results }: State): number => results.filter(Boolean).length

export const rightInARow = ({ results }: State): number =>
  results.length - 1 - results.lastIndexOf(false)

export const isRightOption = ({ asking }: State, id: number): boolean =>
  asking?.ask.right.includes(id) ?? false
