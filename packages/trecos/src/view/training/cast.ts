import { questionOf } from '@fliperama/curriculum'
import { forecast } from '../../rules/pool/forecast.ts'
import { type Bomb, bombDepth, isUnhurt, type Treco } from '../../rules/pool/pool.ts'
import { type State, ticksInPhase } from '../../rules/training/state.ts'
import { BULLSEYE_LEMBAS, TICKS } from '../../rules/training/tuning.ts'
import { FLOOR_LEVEL } from '../../rules/tuning.ts'
import { BODIES, bomb as bombFigure } from '../pool/figures.ts'
import { clamp, RED } from '../pool/looks.ts'
import { createSheet, mapValues } from '../pool/scene/atlas.ts'
import { drawBomb, drawWake } from '../pool/scene/bombs.ts'
import { around, type Cast, type Context, drawShadow } from '../pool/scene/context.ts'
import { deathSpin, drawOverlays, drawTrail, sideOf } from '../pool/scene/trecos.ts'
import { frameOf, moodOf, presenceOf, verdictOn } from './pose.ts'
import { HEART, MOODS, SPECIES } from './species.ts'

/** The water dims and blues what swims deeper. */
const DEPTH_TINTS = [0xffffff, 0xf0f7ff, 0xe0efff, 0xd0e6ff, 0xbfdcff]
export const BOMB_COLOURS = [0xffffff, 0xe0ebff, 0xbfd4f7, 0x9cb9eb, 0x7d9fdb]
const GOLD = 0xffd53d
const TARGET_LEMBAS = 0.19
const CONFETTI = { count: 48, colours: [GOLD, 0xff8fcb, 0x8fe86b, 0xffffff] }

function paintSheet() {
  const { source, drawn } = createSheet(5)
  return {
    source,
    bodies: SPECIES.map(({ body }) => drawn(body)),
    moods: mapValues(MOODS, drawn),
    heart: drawn(HEART),
    blast: drawn([{ path: BODIES.frilly, fill: '#fff3a8' }]),
    superbomb: drawn(bombFigure('#ffd53d')),
  }
}

/** `pool` is the state between two ticks. */
type Stage = Context & { pool: State; sheet: ReturnType<typeof paintSheet>; hasPictures: boolean }

function poseOf(stage: Stage, treco: Treco) {
  const { pool, motion, hasPictures } = stage
  const { side, rise } = frameOf(pool, treco, hasPictures)
  const presence = presenceOf(pool, treco.id)
  const beat = pool.tick / (pool.chase ? 7 : 24) + treco.id * 2
  const verdict = pool.chase ? undefined : verdictOn(pool, treco.id)
  const hop = verdict === 'spared' ? Math.abs(Math.sin(pool.tick / 7 + treco.id)) * 0.02 : 0
  const shake = verdict && verdict !== 'spared' && pool.phase !== 'lesson'
  const sway = shake
    ? Math.sin(pool.tick / (verdict === 'wrong' ? 4 : 2)) * 0.1
    : Math.sin(beat) * 0.07
  return {
    at: { x: treco.x, y: treco.y - rise - hop * motion },
    side: side * (sideOf(stage, treco) / pool.settings.size) * (1 - (1 - presence) * motion),
    alpha: presence,
    rotation: (sway + deathSpin(treco, pool.tick)) * motion,
    verdict,
  }
}

function drawTreco(stage: Stage, treco: Treco): void {
  const { stamp, atlas, sheet, pool, motion } = stage
  const { at, side, alpha, rotation, verdict } = poseOf(stage, treco)
  const body = sheet.bodies[pool.species[treco.id] ?? 0]
  const mood = moodOf(pool, treco, motion > 0)
  if (body) stamp(body, at, side, { alpha, rotation, tint: DEPTH_TINTS[treco.level] })
  // A treco looks where it is going, which is the player's best clue to where it will be.
  const face = around(at, Math.atan2(treco.vy, treco.vx), side * 0.025)
  stamp(sheet.moods[mood], face, side, { alpha, rotation })
  const corner = around(at, -0.75, side * 0.52)
  if (mood === 'scared') stamp(atlas.sweat, corner, side * 0.2, { alpha })
  if (verdict === 'spared' && pool.phase === 'found') {
    const y = corner.y - ticksInPhase(pool) * 0.0007 * motion
    stamp(sheet.heart, { x: corner.x, y }, side * 0.24, { alpha })
  }
}

/** The aiming aid: a target where the treco will be when a bomb dropped now reaches it. */
function drawTarget(stage: Stage, ghost: Treco): void {
  const { stamp, atlas, pool, markColour } = stage
  const treco = pool.trecos.find(({ id }) => id === ghost.id)
  if (treco) drawTrail(stage, [treco, ghost], 0.011, { tint: markColour })
  stamp(atlas.dot, ghost, BULLSEYE_LEMBAS * 2.4, { tint: RED })
  stamp(atlas.dot, ghost, BULLSEYE_LEMBAS * 1.6)
}

/** The part of a target that goes over everything, and leaves a face in view. */
function drawSights({ stamp, atlas, pool, motion }: Stage, ghost: Treco): void {
  const pulse = 1 + Math.sin(pool.tick / 9) * 0.06 * motion
  stamp(atlas.reticle, ghost, TARGET_LEMBAS * pulse, { tint: GOLD })
  stamp(atlas.dot, ghost, 0.034)
  stamp(atlas.dot, ghost, 0.024, { tint: RED })
}

/** A ring that closes on a bomb as it nears the next treco's depth. */
function drawCountdown({ stamp, atlas, pool, markColour }: Stage, bomb: Bomb): void {
  const depth = bombDepth(bomb, pool)
  const gaps = pool.trecos.filter(isUnhurt).map(({ level }) => level - depth)
  const gap = Math.min(...gaps.filter((left) => left > 0))
  if (gap < FLOOR_LEVEL)
    stamp(atlas.ring, bomb, pool.settings.bombSize * (1 + gap), { tint: markColour })
}

/** Its blast shows all that it can reach. */
function drawSuperbomb({ stamp, atlas, sheet, pool, motion }: Stage, bomb: Bomb): void {
  const depth = bombDepth(bomb, pool)
  const alpha = clamp((FLOOR_LEVEL - depth) * 2)
  const { bombSize } = pool.settings
  stamp(sheet.blast, bomb, bombSize * 1.15, { alpha: alpha * 0.6 })
  stamp(atlas.ring, bomb, bombSize * (depth % 1) * motion, { alpha })
  stamp(sheet.superbomb, bomb, 0.17 - depth * 0.014, { alpha, rotation: depth * 1.5 * motion })
}

function drawConfetti({ stamp, atlas, pool, motion }: Stage): void {
  const age = ticksInPhase(pool) / TICKS.party
  for (let piece = 0; piece < CONFETTI.count; piece += 1) {
    const reach = (0.25 + ((piece * 7) % 11) / 22) * (motion ? Math.sqrt(age) : 0.7)
    const at = around({ x: 0.5, y: 0.5 }, piece * 2.4, reach)
    stamp(atlas.burst, at, 0.04 + (piece % 3) * 0.02, {
      alpha: clamp((1 - age) * 4),
      rotation: piece + age * 6 * motion,
      tint: CONFETTI.colours[piece % CONFETTI.colours.length],
    })
  }
}

function draw(stage: Stage, state: State): void {
  const { pool } = stage
  const { trecos, bombs, chase } = pool
  for (const treco of trecos) {
    const { at, side, alpha } = poseOf(stage, treco)
    drawShadow(stage, at, treco.level, side * alpha * 0.8)
  }
  const isAiming = state.phase === 'chase' && state.settings.aim && chase?.bombsLeft
  const ghosts = isAiming ? forecast(state) : []
  for (const ghost of ghosts) drawTarget(stage, ghost)
  for (let level = FLOOR_LEVEL - 1; level >= 0; level -= 1) {
    for (const treco of trecos) if (treco.level === level) drawTreco(stage, treco)
    for (const bomb of bombs) {
      if (Math.max(0, Math.floor(bombDepth(bomb, pool))) !== level) continue
      if (chase?.of === 'shoal') drawSuperbomb(stage, bomb)
      else drawBomb(stage, bomb, BOMB_COLOURS)
    }
  }
  for (const ghost of ghosts) drawSights(stage, ghost)
  for (const bomb of bombs) {
    drawWake(stage, bomb)
    if (chase?.of !== 'shoal') drawCountdown(stage, bomb)
  }
  for (const treco of trecos) {
    const hit = isUnhurt(treco) ? undefined : chase?.hits.find(({ id }) => id === treco.id)
    if (hit) drawOverlays(stage, treco, { popup: { points: hit.points, at: treco.woundedAt ?? 0 } })
  }
  if (pool.phase === 'party') drawConfetti(stage)
}

/** Treino's trecos, without their signs, which are in the page so that they stay sharp. */
export function createCast(): Cast<State> {
  const sheet = paintSheet()
  let asked: { ask?: unknown; hasPictures: boolean } = { hasPictures: false }
  return {
    // The water clears with every question, right or wrong.
    murkiness: ({ results, match }) => 1 - results.length / match.questions,
    draw(context, state) {
      const ask = state.asking?.ask
      if (ask && ask !== asked.ask) asked = { ask, hasPictures: !!questionOf(ask)?.pictures }
      draw(
        { ...context, pool: context.pool as State, sheet, hasPictures: asked.hasPictures },
        state,
      )
    },
    destroy: () => sheet.source.destroy(),
  }
}
