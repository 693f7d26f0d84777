import type { Texture } from 'pixi.js'
import type { Point, Pool } from '../../../rules/pool/pool.ts'
import { FLOOR_LEVEL } from '../../../rules/tuning.ts'
import type { Atlas } from './atlas.ts'
import type { Stamp, StampOptions } from './stamps.ts'

/** All that drawing needs. Effects follow from the tick, so they pause and replay with the match. */
export interface Context {
  stamp: Stamp
  atlas: Atlas
  /** Blended between two ticks. */
  pool: Pool
  /** 1, or 0 for a player who asked for less motion. It scales only decoration. */
  motion: number
  /** The colour of plain marks on the water. */
  markColour: number
}

/** What a mode puts in the water. */
export interface Cast<State> {
  /** From 1, for the dirtiest water, to 0. */
  murkiness(state: State): number
  /** `state` is the exact one, on the latest tick. */
  draw(context: Context, state: State): void
  destroy?(): void
}

export const around = ({ x, y }: Point, angle: number, radius: number): Point => ({
  x: x + Math.cos(angle) * radius,
  y: y + Math.sin(angle) * radius,
})

/** Centred at a point. `height` is the font's size, in lembas. */
export function write(
  stamp: Stamp,
  glyphs: Record<string, Texture>,
  label: string,
  { x, y }: Point,
  height: number,
  options?: StampOptions,
): void {
  const advance = height * 0.63
  for (const [index, character] of [...label].entries()) {
    const texture = glyphs[character]
    if (texture)
      stamp(texture, { x: x + (index - (label.length - 1) / 2) * advance, y }, height, options)
  }
}

/** A level's numeral on a dark disc, which needs no colour vision and reads on any background. */
export function drawLevel({ stamp, atlas }: Context, level: number, at: Point, side: number): void {
  stamp(atlas.badge, at, side)
  write(stamp, atlas.plain, String(level), at, side * 0.8)
}

const SHADOW_LEMBAS_PER_LEVEL = 0.011

/** A shadow is farther off and fainter for what swims higher above the floor. */
export function drawShadow(
  { stamp, atlas }: Context,
  { x, y }: Point,
  depth: number,
  side: number,
): void {
  const height = FLOOR_LEVEL - depth
  const offset = height * SHADOW_LEMBAS_PER_LEVEL
  stamp(atlas.shadow, { x: x + offset * 0.7, y: y + offset }, side * 0.92, {
    alpha: 0.42 - height * 0.035,
  })
}
