import { type Frame, interpolate } from '@fliperama/game-loop'
import {
  type Bomb,
  bombDepth,
  bombLevel,
  type Point,
  type State,
  type Treco,
} from '../../rules/state.ts'
import {
  BOMB_SIDE_LEMBAS,
  DYING_TICKS,
  FLOOR_LEVEL,
  TRECO_SIDE_LEMBAS,
} from '../../rules/tuning.ts'
import type { Atlas, LevelTextures } from './atlas.ts'
import type { Stamp } from './stamps.ts'

/** All that drawing needs. Effects follow from the tick, so they pause and replay with the match. */
export interface Moment {
  stamp: Stamp
  atlas: Atlas
  tick: number
  /** 1, or 0 for a player who asked for less motion. */
  liveliness: number
}

const RIPPLE_LEVELS = 0.8
const SHADOW_LEMBAS_PER_LEVEL = 0.008

const clamp = (value: number): number => Math.min(1, Math.max(0, value))

const around = ({ x, y }: Point, angle: number, radius: number): Point => ({
  x: x + Math.cos(angle) * radius,
  y: y + Math.sin(angle) * radius,
})

/** From 0, at the wound, to 1, at death. */
const dying = ({ woundedAt }: Treco, tick: number): number =>
  woundedAt === null ? 0 : clamp((tick - woundedAt) / DYING_TICKS)

/** Full size until the last moment, and then gone. */
const presence = (treco: Treco, tick: number): number => clamp((1 - dying(treco, tick)) * 5)

function drawShadow({ stamp, atlas }: Moment, { x, y }: Point, depth: number, side: number): void {
  const offset = (FLOOR_LEVEL - depth) * SHADOW_LEMBAS_PER_LEVEL
  stamp(atlas.shadow, { x: x + offset * 0.7, y: y + offset }, side * 0.92, 0.2)
}

function drawTreco(
  { stamp, tick, liveliness }: Moment,
  treco: Treco,
  textures: LevelTextures,
): void {
  const sway = Math.sin(tick / 22 + treco.id * 2.4) * 0.13
  const spin = dying(treco, tick) ** 2 * 7
  const texture = treco.woundedAt === null ? textures.treco : textures.wounded
  stamp(texture, treco, TRECO_SIDE_LEMBAS * presence(treco, tick), 1, (sway + spin) * liveliness)
}

function drawWound(
  { stamp, atlas, tick, liveliness }: Moment,
  treco: Treco,
  points: LevelTextures['points'],
): void {
  const progress = dying(treco, tick)
  const burst = clamp(progress * 2.2)
  for (let bubble = 0; bubble < 8; bubble += 1) {
    const at = around(treco, bubble * 0.79 + treco.id, 0.04 + Math.sqrt(burst) * 0.06)
    stamp(atlas.bubble, at, 0.016 + (bubble % 3) * 0.007, (1 - burst) * liveliness)
  }
  const x = Math.min(0.9, Math.max(0.1, treco.x))
  const y = Math.max(0.04, treco.y - 0.07 - progress * 0.05 * liveliness)
  stamp(points, { x, y }, 0.15, presence(treco, tick))
}

function drawBomb(
  { stamp, atlas, tick, liveliness }: Moment,
  bomb: Bomb,
  texture: LevelTextures['bomb'],
): void {
  const depth = Math.max(0, bombDepth(bomb, tick))
  const fade = clamp((FLOOR_LEVEL - depth) * 8)
  stamp(texture, bomb, BOMB_SIDE_LEMBAS, fade, depth * 0.9 * liveliness)
  for (let bubble = 0; bubble < 2; bubble += 1) {
    const life = depth * 1.3 + bubble / 2
    const rise = life % 1
    const at = around(bomb, Math.floor(life) * 2.4 + bubble * 3, 0.02 + rise * 0.025)
    stamp(atlas.bubble, at, 0.008 + rise * 0.012, (1 - rise) * fade * liveliness)
  }
}

function drawRipples({ stamp, atlas, tick, liveliness }: Moment, bomb: Bomb): void {
  const spread = clamp(bombDepth(bomb, tick) / RIPPLE_LEVELS)
  if (spread === 1) return
  for (const reach of [0.2, 0.11]) {
    stamp(atlas.ring, bomb, 0.06 + Math.sqrt(spread) * reach * liveliness, (1 - spread) * 0.9)
  }
}

function trecosAt({ previous, current, blend }: Frame<State>): Treco[] {
  return current.trecos.map((treco) => {
    const { x, y } = previous.trecos.find(({ id }) => id === treco.id) ?? treco
    return { ...treco, x: interpolate(x, treco.x, blend), y: interpolate(y, treco.y, blend) }
  })
}

/** Everything in the water, from the floor up. */
export function drawSwimmers(moment: Moment, frame: Frame<State>): void {
  const { atlas, tick } = moment
  const { bombs } = frame.current
  const trecos = trecosAt(frame)

  for (const treco of trecos)
    drawShadow(moment, treco, treco.level, TRECO_SIDE_LEMBAS * presence(treco, tick))
  for (const bomb of bombs) drawShadow(moment, bomb, bombDepth(bomb, tick), BOMB_SIDE_LEMBAS)

  for (const [level, textures] of [...atlas.levels.entries()].reverse()) {
    for (const treco of trecos) if (treco.level === level) drawTreco(moment, treco, textures)
    for (const bomb of bombs) {
      if (bombLevel(bomb, frame.current.tick) === level) drawBomb(moment, bomb, textures.bomb)
    }
  }

  for (const bomb of bombs) drawRipples(moment, bomb)
  for (const treco of trecos) {
    const textures = atlas.levels[treco.level]
    if (textures && treco.woundedAt !== null) drawWound(moment, treco, textures.points)
  }
}
