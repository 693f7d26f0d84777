import { type SettingsOf, TICKS_PER_SECOND } from '@fliperama/game-loop'
import * as v from 'valibot'
import { DYING_TICKS, type POOL_FIELDS, POOL_SIDE_LEMBAS } from '../tuning.ts'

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

/** A bomb's depth follows from its age, so a tick need not copy it. */
export interface Bomb extends Point {
  droppedAt: number
  /** The id of the only treco that it can wound, if it has one. */
  target?: number
}

export type PoolSettings = SettingsOf<typeof POOL_FIELDS> & {
  bombStops?: boolean
  /** Trecos collide whatever their levels, so that none covers another. The forecast ignores it. */
  acrossLevels?: boolean
}

/** What the state of every mode has. */
export interface Pool {
  settings: PoolSettings
  tick: number
  score: number
  trecos: Treco[]
  /** Oldest, and so deepest, first. */
  bombs: Bomb[]
}

export type PoolEvent =
  { type: 'splash' | 'death' } | { type: 'wound'; bad: boolean } | { type: 'end'; won: boolean }

const inPool = v.pipe(v.number(), v.minValue(0), v.maxValue(POOL_SIDE_LEMBAS))

export const BOMB_ACTION = v.strictObject({ type: v.literal('bomb'), x: inPool, y: inPool })
export const POOL_ACTIONS = [BOMB_ACTION, v.strictObject({ type: v.literal('quit') })] as const
export type PoolAction = v.InferOutput<(typeof POOL_ACTIONS)[number]>

export function bombDepth(
  { droppedAt }: Bomb,
  { tick, settings }: Pick<Pool, 'tick' | 'settings'>,
): number {
  return ((tick - droppedAt) * settings.sinkSpeed) / TICKS_PER_SECOND
}

export const isUnhurt = ({ woundedAt }: Treco): boolean => woundedAt === null

export const hasDied = ({ woundedAt }: Treco, tick: number): boolean =>
  woundedAt !== null && tick - woundedAt >= DYING_TICKS

/** How far apart two points are on the axis where they differ most, which is what squares need. */
export const gapBetween = (one: Point, other: Point): number =>
  Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y))

/** A bomb overlaps a treco when the gap between their centres is under this. */
export const reachOf = ({ size, bombSize }: PoolSettings): number => (size + bombSize) / 2
