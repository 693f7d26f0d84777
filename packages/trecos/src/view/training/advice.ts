import { isUnhurt } from '../../rules/pool/pool.ts'
import { answerPoints } from '../../rules/training/choosing.ts'
import { type Chase, type State, ticksInPhase } from '../../rules/training/state.ts'
import { KING, KING_LIVES } from '../../rules/training/tuning.ts'
import { SPECIES } from './species.ts'
import { words } from './text.ts'

const BANNER_TICKS = 50

function chaseAdvice(state: State, { of, hits }: Chase): string {
  const { phase, trecos, species, settings } = state
  const isOver = phase === 'rest' || !trecos.some(isUnhurt)
  if (of === 'shoal')
    return hits.length > 0 || isOver ? words.shoalCaught(hits.length) : words.aimShoal
  if (of === 'king') {
    if (state.album.includes(KING)) return words.kingSunk
    return phase === 'party' || phase === 'done'
      ? words.kingFled
      : words.kingLives(KING_LIVES.length - hits.length)
  }
  if (!isOver) return settings.aim ? words.aim : words.aimUnaided
  if (trecos.some(isUnhurt)) return words.escaped
  const name = SPECIES[species[hits[0]?.id ?? 0] ?? 0]?.name ?? ''
  return hits.length > 1 ? words.sunkAll : words.sunk(name)
}

/** The one line that says what to do now, or what just happened. */
export function adviceFor(state: State): string {
  const { phase, chase, asking, picked } = state
  if (chase) return chaseAdvice(state, chase)
  const rights = asking?.ask.right.length ?? 0
  if (phase === 'choosing') return rights > 1 ? words.toFind(rights, picked.length) : words.choose
  if (phase === 'found') return words.right(answerPoints(state))
  if (phase === 'missed') return words.notThat
  return phase === 'shown' ? words.itWas(rights > 1) : ''
}

/** Large words over the pool, for the few moments that deserve them. */
export function bannerFor(state: State): string | undefined {
  const { phase, chase, trecos } = state
  if (phase === 'king') return words.king
  if (phase === 'party') return state.album.includes(KING) ? words.kingSunk : words.clean
  if (phase !== 'chase' || !chase) return undefined
  if (chase.of === 'shoal') return ticksInPhase(state) < BANNER_TICKS ? words.superbomb : undefined
  const isBullseye = chase.hits.some(
    (hit) => hit.bullseye && trecos.some(({ id }) => id === hit.id),
  )
  return isBullseye ? words.bullseye : undefined
}
