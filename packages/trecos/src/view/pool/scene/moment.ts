import type { Texture } from 'pixi.js'
import type { Point, Pool } from '../../../rules/pool/pool.ts'
import type { Atlas } from './atlas.ts'
import type { Ink, Stamp } from './stamps.ts'

/** All that drawing needs. Effects follow from the tick, so they pause and replay with the match. */
export interface Moment {
  stamp: Stamp
  atlas: Atlas
  /** Blended between two ticks. */
  pool: Pool
  /** 1, or 0 for a player who asked for less motion. Nothing that informs depends on it. */
  liveliness: number
  /** The colour of plain marks on the water. */
  chalk: number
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
  ink?: Ink,
): void {
  const advance = height * 0.63
  for (const [index, character] of [...label].entries()) {
    const texture = glyphs[character]
    if (texture)
      stamp(texture, { x: x + (index - (label.length - 1) / 2) * advance, y }, height, ink)
  }
}

/** A numeral on a dark disc, which reads on any colour and in none. */
export function drawLevel({ stamp, atlas }: Moment, level: number, at: Point, side: number): void {
  stamp(atlas.badge, at, side)
  write(stamp, atlas.plain, String(level), at, side * 0.8)
}
