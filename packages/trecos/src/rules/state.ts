import { TICKS_PER_SECOND } from '@fliperama/game-loop'
import { BOMB_LEVELS_PER_SECOND, POINTS_BY_LEVEL } from './tuning.ts'

/** In lembas, from the pool's top left corner. Trecos and bombs are placed by their centres. */
export interface Point {
  x: number
  y: number
}

export interface Treco extends Point {
  id: number
  level: number
  /** Lembas a second. */
  vx: number
  vy: number
  woundedAt: number | null
}

/** Its depth follows from its age, so a tick has nothing to change in it. */
export interface Bomb extends Point {
  droppedAt: number
}

export interface State {
  phase: 'playing' | 'cleared' | 'quit'
  tick: number
  score: number
  goodLost: number
  trecos: Treco[]
  bombs: Bomb[]
}

export type Event =
  | { type: 'splash' }
  | { type: 'wound'; bad: boolean }
  | { type: 'death' }
  | { type: 'end'; cleared: boolean }

export const pointsAt = (level: number): number => POINTS_BY_LEVEL[level] ?? 0

export const isBad = ({ level }: Pick<Treco, 'level'>): boolean => pointsAt(level) > 0

export const badLeft = ({ trecos }: State): number =>
  trecos.filter((treco) => isBad(treco) && treco.woundedAt === null).length

export function bombDepth({ droppedAt }: Bomb, tick: number): number {
  return ((tick - droppedAt) * BOMB_LEVELS_PER_SECOND) / TICKS_PER_SECOND
}

export const bombLevel = (bomb: Bomb, tick: number): number => Math.floor(bombDepth(bomb, tick))
