import type { Random, Turn } from '@fliperama/game-loop'
import { anywhere } from '../pool/placing.ts'
import { bombDepth, gapBetween, isUnhurt, type Point, type Treco } from '../pool/pool.ts'
import { sink } from '../pool/sinking.ts'
import { FLOOR_LEVEL } from '../tuning.ts'
import {
  advanced,
  type Chase,
  type Event,
  enter,
  type Hit,
  rightCount,
  type State,
} from './state.ts'
import {
  BULLSEYE_LEMBAS,
  CHASES,
  KING,
  KING_LIVES,
  MINNOW,
  MOST_SPARE_KING_BOMBS,
  PACE,
  SHOAL_TRECOS,
  SPARE_BOMBS,
  TICKS,
} from './tuning.ts'

// The aiming half of Treino. Nothing here reads or gives an answer.

/** Sets a treco off on a slant, so that none stands still or hugs a wall. */
export function swimmer(
  id: number,
  level: number,
  at: Point,
  speed: number,
  random: Random,
): Treco {
  // At no speed it must be 0 and not -0, which JSON cannot hold.
  const velocity = (): number => random.pick([-1, 1]) * random.between(0.4, 1) * speed || 0
  return { id, level, x: at.x, y: at.y, vx: velocity(), vy: velocity(), woundedAt: null }
}

const fleeingSpeed = ({ match, pace }: State): number => match.speed * pace

function withChase(state: State, of: Chase['of'], trecos: Treco[], bombsLeft: number): State {
  const { size, bombSize, sinkSpeed } = CHASES[of]
  const aim = state.match.aim && of !== 'shoal'
  return {
    ...state,
    settings: { ...state.settings, size, bombSize, sinkSpeed, aim, acrossLevels: false },
    trecos,
    bombs: [],
    chase: { of, bombsLeft, dropped: 0, hits: [] },
  }
}

/** The trecos that she chose flee, and the others have left. */
export function chaseChosen(state: State, random: Random): State {
  const trecos = state.trecos
    .filter(({ id }) => state.picked.includes(id))
    .map((treco) => swimmer(treco.id, treco.level, treco, fleeingSpeed(state), random))
  return enter(withChase(state, 'chosen', trecos, trecos.length + SPARE_BOMBS), 'chase')
}

/** One superbomb, for as many minnows as it can catch. */
export function chaseShoal(state: State, random: Random): State {
  const place = anywhere(CHASES.shoal.size, random)
  const trecos = Array.from({ length: SHOAL_TRECOS }, (_, id) =>
    swimmer(id, id % FLOOR_LEVEL, place(), fleeingSpeed(state), random),
  )
  const species = trecos.map(() => MINNOW)
  return enter({ ...withChase(state, 'shoal', trecos, 1), species }, 'chase')
}

function withKing(state: State, life: number, random: Random): State {
  const { level, size, haste } = KING_LIVES[life] ?? KING_LIVES[0]
  const king = swimmer(life, level, anywhere(size, random)(), fleeingSpeed(state) * haste, random)
  return { ...state, settings: { ...state.settings, size }, trecos: [king], bombs: [] }
}

/** Right answers buy the spare bombs. */
export function meetKing(state: State, random: Random): State {
  const spare = Math.floor((MOST_SPARE_KING_BOMBS * rightCount(state)) / state.results.length)
  const ready = withChase(state, 'king', [], KING_LIVES.length + spare)
  const species = KING_LIVES.map(() => KING)
  return enter({ ...withKing(ready, 0, random), species, asking: null }, 'king')
}

export function dropBomb(state: State, { x, y }: Point, turn: Turn<Event>): State {
  const { phase, chase, bombs, tick, trecos } = state
  const isReloading = bombs.some(({ droppedAt }) => tick - droppedAt < TICKS.reload)
  if (phase !== 'chase' || !chase?.bombsLeft || isReloading || !trecos.some(isUnhurt)) return state
  turn.emit({ type: 'splash' })
  return {
    ...state,
    bombs: [...bombs, { x, y, droppedAt: tick }],
    chase: { ...chase, bombsLeft: chase.bombsLeft - 1, dropped: chase.dropped + 1 },
  }
}

function hitOn(treco: Treco, state: State, { of }: Chase): Hit {
  const bullseye =
    of !== 'shoal' &&
    state.bombs.some(
      (bomb) =>
        Math.floor(bombDepth(bomb, state)) === treco.level &&
        gapBetween(bomb, treco) < BULLSEYE_LEMBAS,
    )
  const points = CHASES[of].points * (treco.level + 1) * (bullseye ? 2 : 1)
  return { id: treco.id, points, bullseye }
}

const hasKingLivesLeft = ({ of, hits }: Chase): boolean =>
  of === 'king' && hits.length < KING_LIVES.length

function withHit(state: State, treco: Treco, turn: Turn<Event>): State {
  const before = state.chase as Chase
  const hit = hitOn(treco, state, before)
  const chase = { ...before, hits: [...before.hits, hit] }
  turn.emit({ type: 'wound', bad: true })
  if (hit.bullseye) turn.emit({ type: 'bullseye' })
  const sunk = hasKingLivesLeft(chase) ? [] : [state.species[treco.id] as number]
  return {
    ...state,
    chase,
    score: state.score + hit.points,
    album: [...new Set([...state.album, ...sunk])],
    sunk: state.sunk + sunk.length,
    bullseyes: state.bullseyes + Number(hit.bullseye),
  }
}

function paceAfter({ pace, trecos }: State, { of, dropped, hits }: Chase): number {
  if (of !== 'chosen') return pace
  if (trecos.length > 0) return Math.max(PACE.least, pace + PACE.escape)
  return dropped > hits.length ? pace : Math.min(PACE.most, pace + PACE.cleanHit)
}

/** Whether a treco is still dying, or a bomb can still reach one. */
const isUnsettled = (state: State, { bombsLeft }: Chase): boolean =>
  state.trecos.some(
    (treco) =>
      bombsLeft > 0 ||
      !isUnhurt(treco) ||
      state.bombs.some((bomb) => bombDepth(bomb, state) < treco.level + 1),
  )

/** Bombs run out, so a chase ends whatever her aim. */
export function tickChase(before: State, turn: Turn<Event>): State {
  const { trecos, bombs, wounded, deaths } = sink(before)
  if (deaths > 0) turn.emit({ type: 'death' })
  let state = advanced(before, trecos, bombs)
  for (const treco of wounded) state = withHit(state, treco, turn)
  const chase = state.chase as Chase
  if (isUnsettled(state, chase)) return state
  if (trecos.length === 0 && hasKingLivesLeft(chase))
    return withKing(state, chase.hits.length, turn.random)
  if (trecos.length > 0 && chase.of !== 'shoal') turn.emit({ type: 'escape' })
  if (chase.of === 'king') turn.emit({ type: 'end', won: true })
  const next = chase.of === 'king' ? 'party' : 'rest'
  return enter({ ...state, bombs: [], pace: paceAfter(state, chase) }, next)
}
