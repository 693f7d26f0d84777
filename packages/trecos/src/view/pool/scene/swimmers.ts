import { forecast } from '../../../rules/pool/forecast.ts'
import { bombDepth, gapBetween, type Pool } from '../../../rules/pool/pool.ts'
import { FLOOR_LEVEL } from '../../../rules/tuning.ts'
import { dying, type Looks } from '../looks.ts'
import { drawBomb, drawBombLevel, drawWake } from './bombs.ts'
import { type Cast, type Context, drawShadow } from './context.ts'
import { drawGhost, drawOverlays, drawTreco, sideOf } from './trecos.ts'

/** Every bomb is drawn, but only the newest get shadows, splashes and bubbles. */
const DECORATED_BOMBS = 40

/** Everything in the water, from the floor up. */
function drawSwimmers<State extends Pool>(
  context: Context,
  state: State,
  looks: Looks<State>,
): void {
  const { pool } = context
  const { size, bombSize, aim } = pool.settings
  const trecos = pool.trecos.map((treco) => ({ treco, look: looks.of(state, treco) }))
  const bombs = state.bombs.map((bomb) => ({ bomb, level: Math.floor(bombDepth(bomb, state)) }))
  const newest = bombs.slice(-DECORATED_BOMBS)

  for (const { treco } of trecos) drawShadow(context, treco, treco.level, sideOf(context, treco))
  for (const { bomb } of newest) drawShadow(context, bomb, bombDepth(bomb, pool), bombSize)

  const aiming = aim && trecos.some(({ look }) => look.ghost)
  const ghosts = (aiming ? forecast(state) : []).flatMap((ghost) => {
    const seen = trecos.find(({ treco }) => treco.id === ghost.id)
    return seen?.look.ghost ? [{ ghost, ...seen }] : []
  })
  for (const { treco, ghost, look } of ghosts) drawGhost(context, treco, ghost, look)

  for (let depth = FLOOR_LEVEL - 1; depth >= 0; depth -= 1) {
    for (const { treco, look } of trecos) {
      if (treco.level !== depth) continue
      const threatened = newest.some(
        ({ bomb, level }) => level <= depth && gapBetween(bomb, treco) < size * 1.3,
      )
      drawTreco(context, treco, look, threatened)
    }
    for (const { bomb, level } of bombs)
      if (level === depth) drawBomb(context, bomb, looks.levelColours)
    for (const { bomb, level } of newest) if (level === depth) drawBombLevel(context, bomb, level)
  }

  for (const { ghost, look } of ghosts) {
    if (look.ghost === 'bold') context.stamp(context.atlas.reticle, ghost, size)
  }
  for (const { bomb } of newest) drawWake(context, bomb)
  for (const { treco, look } of trecos) drawOverlays(context, treco, look)
}

/** From 1, with every polluter alive, to 0. Each one's share fades as it dies. */
function murkiness<State extends Pool>(state: State, looks: Looks<State>): number {
  const { now, atFirst } = looks.polluters(state)
  return now.reduce((sum, treco) => sum + 1 - dying(treco, state.tick), 0) / atFirst
}

/** For a mode whose trecos are told apart by their `Looks`. */
export const castOf = <State extends Pool>(looks: Looks<State>): Cast<State> => ({
  murkiness: (state) => murkiness(state, looks),
  draw: (context, state) => drawSwimmers(context, state, looks),
})
