import { interpolate } from '@fliperama/game-loop'
import { bombDepth, gapBetween, type Treco } from '../../rules/pool/pool.ts'
import { isRightOption, type State, ticksInPhase } from '../../rules/training/state.ts'
import { CHASES, TICKS } from '../../rules/training/tuning.ts'
import { clamp } from '../pool/looks.ts'
import type { Mood } from './species.ts'

const BLINK = { everyTicks: 230, forTicks: 8 }
const POP_TICKS = 16
/** What swims deeper looks smaller. */
const SHRINK_PER_LEVEL = 0.04

/** What became of an option. */
export type Verdict = 'right' | 'wrong' | 'spared'

export function verdictOn(state: State, id: number): Verdict | undefined {
  const isRight = isRightOption(state, id)
  if (state.picked.includes(id)) return isRight ? 'right' : 'wrong'
  if (state.phase === 'shown') return isRight ? 'right' : 'spared'
  return state.phase === 'found' ? 'spared' : undefined
}

function fleeingMood(state: State, treco: Treco): Mood {
  if (state.phase === 'rest' || state.phase === 'party') return 'teasing'
  const isThreatened = state.bombs.some(
    (bomb) =>
      bombDepth(bomb, state) < treco.level + 1 &&
      gapBetween(bomb, treco) < state.settings.size + state.settings.bombSize,
  )
  if (isThreatened) return 'scared'
  return state.chase?.of === 'shoal' ? 'calm' : 'sly'
}

export function moodOf(state: State, treco: Treco, blinks = false): Mood {
  if (treco.woundedAt !== null) return 'dizzy'
  if (state.chase) return fleeingMood(state, treco)
  const verdict = verdictOn(state, treco.id)
  if (verdict === 'right') return state.phase === 'shown' ? 'teasing' : 'scared'
  if (verdict) return verdict === 'wrong' && state.phase !== 'shown' ? 'puzzled' : 'glad'
  const isBlinking = (state.tick + treco.id * 67) % BLINK.everyTicks < BLINK.forTicks
  return blinks && isBlinking ? 'blink' : 'calm'
}

/** From 0 to 1, as a treco comes into the pool and leaves it. */
export function presenceOf(state: State, id: number): number {
  const age = ticksInPhase(state)
  const { phase, chase, picked } = state
  const until = (end: number): number => clamp((end - age) / POP_TICKS)
  if (phase === 'choosing' || phase === 'king') return clamp(age / POP_TICKS)
  if (phase === 'chase' && chase?.of === 'shoal') return clamp(age / POP_TICKS)
  if (phase === 'found' && !picked.includes(id)) return until(TICKS.found)
  return phase === 'rest' || phase === 'shown' || phase === 'party' ? until(TICKS[phase]) : 1
}

/** A carrier is drawn small and high in its square, over its sign. Pictures need a taller sign. */
const CARRYING = { words: { share: 0.78, rise: 0.14 }, pictures: { share: 0.56, rise: 0.28 } }

/** Its drawn side, and how far above its place it is drawn. One that was found slips into its size for the chase. */
export function frameOf(state: State, { id, level }: Treco, hasPictures: boolean) {
  const { size } = state.settings
  const far = 1 - level * SHRINK_PER_LEVEL
  if (state.chase) return { side: size * far, rise: 0 }
  const { share, rise } = CARRYING[hasPictures ? 'pictures' : 'words']
  const isLeaving = state.phase === 'found' && state.picked.includes(id)
  const slip = isLeaving ? clamp((ticksInPhase(state) - TICKS.found + POP_TICKS) / POP_TICKS) : 0
  return {
    side: interpolate(size * share, CHASES.chosen.size, slip) * far,
    rise: size * rise * (1 - slip),
  }
}
