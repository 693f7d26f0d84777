import { type Frame, interpolate } from '@fliperama/game-loop'
import type { Obstacle } from '../../rules/road.ts'
import type { State } from '../../rules/state.ts'
import type { State as TrainingState } from '../../rules/training/state.ts'

export interface Paint {
  body: string
  trim: string
}

export const CYAN: Paint = { body: '#1fe4ff', trim: '#12bfee' }

/** What either mode shows in one frame, from which `worldOf` builds the scene. Distances are from the starting line. */
export interface SceneState {
  tick: number
  distance: number
  x: number
  steering: number
  braking: boolean
  boosting: boolean
  crashedAt?: number
  paint: Paint
  obstacles: readonly Obstacle[]
  stations: readonly number[]
  finish: number
  /** `answers` come with the question, with `null` for a closed lane, and `lane` once the pupil has chosen. */
  gates?: {
    distance: number
    answers?: readonly (string | null)[]
    lane?: number
    /** They are a teacher's own words, where 7/9 may be no fraction. */
    verbatim?: boolean
  }
  toll?: TrainingState['toll']
  ghostDistance?: number
  /** Treino's long road has three painted lanes, and sceneries that change along the way. */
  tour: boolean
}

export type ToScene<State> = (frame: Frame<State>) => SceneState

/** Where the car is between two ticks, and when it crashed. */
export function motionOf({ previous, current, blend }: Frame<State | TrainingState>) {
  return {
    crashedAt: current.news?.about === 'crashed' ? current.news.at : undefined,
    tick: interpolate(previous.tick, current.tick, blend),
    distance: interpolate(previous.distance, current.distance, blend),
    x: interpolate(previous.x, current.x, blend),
  }
}

const JOLT_TICKS = 30
const FLIGHT_TICKS = 54

/** The bounce after a crash, from -1 to 1. */
export function joltOf({ crashedAt, tick }: SceneState): number {
  if (crashedAt === undefined) return 0
  const since = Math.max(0, tick - crashedAt)
  return Math.sin(since * 0.55) * Math.max(0, 1 - since / JOLT_TICKS)
}

/** How far an obstacle has tumbled since it was hit, from 0 to 1. */
export const flightOf = ({ hitAt }: Obstacle, { tick }: SceneState): number =>
  hitAt === null ? 0 : Math.min(1, Math.max(0, tick - hitAt) / FLIGHT_TICKS)

/** Equal for two scenes that look the same, as at a stop, where only the clock moves. */
export const sceneKey = (scene: SceneState): string =>
  JSON.stringify({
    ...scene,
    tick: [joltOf(scene), ...scene.obstacles.map((obstacle) => flightOf(obstacle, scene))],
  })
