import { type Frame, interpolate } from '@fliperama/game-loop'
import { gapBetween, type Point, type Pool, type Treco } from '../../rules/pool/pool.ts'
import { DYING_TICKS } from '../../rules/tuning.ts'
import type { Face, Shape } from './figures.ts'

export interface Look {
  /** For the step inspector's table. */
  name: string
  shape: Shape
  colour: number
  face: Face
  number?: number
  marked?: boolean
  /** How the aiming aid shows it, if at all. */
  ghost?: 'bold' | 'faint'
  /** Points that float up from it, and the tick when they did. */
  popup?: { points: number; at: number }
}

/** All that the pool's views need to know of a mode. */
export interface Looks<State extends Pool> {
  of(state: State, treco: Treco): Look
  /** By level, darker when deeper. A bomb goes through them as it sinks. */
  levelColours: readonly number[]
  /** What a hit in each level is worth, in a mode where the level decides that. */
  levelPoints?: readonly number[]
  /** The trecos that cloud the water, and how many there were at first. */
  polluters(state: State): { now: Treco[]; atFirst: number }
}

export const YELLOW = 0xfff06b
export const VIOLET = 0xa35cf5
export const RED = 0xff3347

export const cssColour = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`

export const clamp = (value: number): number => Math.min(1, Math.max(0, value))

/** Four decimals are finer than a pixel on any screen, and short in a recording. */
export const rounded = ({ x, y }: Point): Point => ({
  x: Math.round(x * 1e4) / 1e4,
  y: Math.round(y * 1e4) / 1e4,
})

/** From 0, at the wound, to 1, at death. */
export const dying = ({ woundedAt }: Treco, tick: number): number =>
  woundedAt === null ? 0 : clamp((tick - woundedAt) / DYING_TICKS)

/** The canvas renderer keeps a copy of a picture for every tint, so the shades are few. */
const SHADES_PER_LEVEL = 16

/** A level's own colour in the middle of that level, turning into the next on the way down. */
export function bombColour(levelColours: readonly number[], depth: number): number {
  const place = Math.min(levelColours.length - 1, Math.max(0, depth - 0.5))
  const above = levelColours[Math.floor(place)] ?? 0
  const below = levelColours[Math.ceil(place)] ?? 0
  const blend = Math.round((place % 1) * SHADES_PER_LEVEL) / SHADES_PER_LEVEL
  const channel = (shift: number): number =>
    Math.round(interpolate((above >> shift) & 255, (below >> shift) & 255, blend)) << shift
  return channel(16) | channel(8) | channel(0)
}

/** The state between two ticks. A new wave reuses ids, so a treco that leapt is not blended. */
export function blendOf<State extends Pool>({ previous, current, blend }: Frame<State>): State {
  const trecos = current.trecos.map((treco) => {
    const before = previous.trecos.find(({ id }) => id === treco.id)
    if (!before || gapBetween(before, treco) > current.settings.size) return treco
    return {
      ...treco,
      x: interpolate(before.x, treco.x, blend),
      y: interpolate(before.y, treco.y, blend),
    }
  })
  return { ...current, trecos, tick: interpolate(previous.tick, current.tick, blend) }
}

/** The treco seen at a spot, or else one just beside it, since a touch is imprecise and trecos move. */
export function trecoAt(spot: Point, trecos: Treco[], size: number): Treco | undefined {
  const gap = (treco: Treco): number => gapBetween(treco, spot)
  const under = trecos.filter((treco) => gap(treco) <= size / 2)
  if (under.length > 0)
    return under.sort((one, other) => one.level - other.level || other.id - one.id)[0]
  return trecos
    .filter((treco) => gap(treco) <= size * 0.8)
    .sort((one, other) => gap(one) - gap(other))[0]
}
