import { interpolate } from '@fliperama/game-loop'
import type { Point, Treco } from '../../../rules/pool/pool.ts'
import { DYING_TICKS } from '../../../rules/tuning.ts'
import { text } from '../../../text.ts'
import { clamp, dying, type Look, RED } from '../looks.ts'
import { around, type Context, drawLevel, write } from './context.ts'
import type { StampOptions } from './stamps.ts'

const INK = 0x150f33
const GAIN = 0x8dffbf
const LOSS = 0xffb3b3
const BLINK = { everyTicks: 230, forTicks: 8 }
/** A level's numeral stays readable on the smallest trecos. */
const SMALLEST_BADGE_LEMBAS = 0.036

/** Its drawn size: a wound makes it swell for an instant, and at the very end it shrinks away. */
export function sideOf({ pool, motion }: Context, treco: Treco): number {
  const progress = dying(treco, pool.tick)
  const swell = Math.sin(clamp(progress * 5) * Math.PI) * 0.3
  return pool.settings.size * interpolate(1, (1 + swell) * clamp((1 - progress) * 5), motion)
}

export const deathSpin = (treco: Treco, tick: number): number => dying(treco, tick) ** 2 * 7

function drawFace(context: Context, treco: Treco, look: Look, side: number): void {
  const { stamp, atlas, pool, motion } = context
  if (treco.woundedAt !== null && look.number === undefined) {
    stamp(atlas.dizzy, treco, side, { rotation: deathSpin(treco, pool.tick) * motion })
    return
  }
  const blinking =
    (pool.tick + treco.id * 67) % BLINK.everyTicks > BLINK.everyTicks - BLINK.forTicks * motion
  const texture = atlas.faces[look.face][blinking || treco.woundedAt !== null ? 'blink' : 'open']
  // A treco looks where it is going, which is the player's best clue to where it will be.
  const glance = Math.min(0.06, Math.hypot(treco.vx, treco.vy)) * side
  const face = around(treco, Math.atan2(treco.vy, treco.vx), glance)
  stamp(texture, face, side)
  if (look.number === undefined) return
  const label = String(look.number)
  const height = side * (label.length > 2 ? 0.37 : 0.47)
  write(stamp, atlas.plain, label, { x: face.x, y: face.y + side * 0.09 }, height, { tint: INK })
}

export function drawTreco(context: Context, treco: Treco, look: Look, threatened: boolean): void {
  const { stamp, atlas, pool, motion } = context
  const side = sideOf(context, treco)
  const spin = (treco.id % 2 === 0 ? 1 : -1) * (0.005 + (treco.id % 5) * 0.002)
  const rotation = (pool.tick * spin + deathSpin(treco, pool.tick)) * motion
  stamp(atlas.bodies[look.shape], treco, side, {
    rotation,
    tint: treco.woundedAt === null ? look.colour : RED,
  })
  drawFace(context, treco, look, side)
  if (side < pool.settings.size) return
  const badge = Math.max(SMALLEST_BADGE_LEMBAS, Math.min(0.042, side * 0.44))
  const corner = side / 2 - badge / 4
  drawLevel(context, treco.level, { x: treco.x + corner, y: treco.y + corner }, badge)
  if (threatened && treco.woundedAt === null)
    stamp(atlas.sweat, { x: treco.x - side * 0.36, y: treco.y - side * 0.32 }, side * 0.3)
}

function drawWound({ stamp, atlas, pool, motion }: Context, treco: Treco): void {
  const { size } = pool.settings
  const progress = dying(treco, pool.tick)
  const flash = clamp(progress * 5)
  stamp(atlas.burst, treco, size * (0.8 + flash * 1.4), {
    alpha: (1 - flash) * motion,
    rotation: treco.id,
  })
  const pop = clamp((progress - 0.6) / 0.4)
  if (pop === 0) return
  for (let bubble = 0; bubble < 9; bubble += 1) {
    const radius = size * (0.2 + Math.sqrt(pop) * (0.5 + (bubble % 2) * 0.3))
    const at = around(treco, bubble * 0.7 + treco.id, radius)
    stamp(atlas.bubble, at, 0.018 + (bubble % 3) * 0.008, { alpha: (1 - pop * pop) * motion })
  }
}

/** What goes over every level: the wound's effects, the mark and the points. */
export function drawOverlays(
  context: Context,
  treco: Treco,
  { marked, popup }: Pick<Look, 'marked' | 'popup'>,
): void {
  const { stamp, atlas, pool, motion } = context
  const { size } = pool.settings
  if (treco.woundedAt !== null) drawWound(context, treco)
  if (marked)
    stamp(atlas.reticle, treco, size * (1.3 + Math.sin(pool.tick / 9) * 0.05 * motion), {
      tint: 0xffd53d,
    })
  if (!popup) return
  const age = clamp((pool.tick - popup.at) / DYING_TICKS)
  const x = Math.min(0.91, Math.max(0.09, treco.x))
  const y = Math.max(0.035, treco.y - size * 0.7 - age * 0.06 * motion)
  const options = { alpha: clamp((1 - age) * 5), tint: popup.points > 0 ? GAIN : LOSS }
  write(stamp, atlas.outlined, text.points(popup.points), { x, y }, 0.052, options)
}

/** The dotted line from a treco to its ghost. */
export function drawTrail(
  { stamp, atlas }: Context,
  [from, to]: [Point, Point],
  side: number,
  options: StampOptions,
): void {
  const dots = Math.floor(Math.hypot(to.x - from.x, to.y - from.y) / 0.024)
  for (let dot = 1; dot < dots; dot += 1) {
    const at = {
      x: interpolate(from.x, to.x, dot / dots),
      y: interpolate(from.y, to.y, dot / dots),
    }
    stamp(atlas.dot, at, side, options)
  }
}

/** The aiming aid: where the treco will be when a bomb dropped now reaches it. */
export function drawGhost(context: Context, treco: Point, ghost: Point, look: Look): void {
  const { stamp, atlas, pool, markColour } = context
  const bold = look.ghost === 'bold'
  drawTrail(context, [treco, ghost], bold ? 0.009 : 0.005, {
    alpha: bold ? 0.9 : 0.6,
    tint: bold ? markColour : look.colour,
  })
  stamp(atlas.bodies[look.shape], ghost, pool.settings.size * 0.8, {
    alpha: bold ? 0.4 : 0.28,
    tint: look.colour,
  })
}
