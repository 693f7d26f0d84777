import { type Frame, interpolate } from '@fliperama/game-loop'
import type { Obstacle } from '../../rules/road.ts'

export interface Paint {
  body: string
  trim: string
}

export const CYAN: Paint = { body: '#1fe4ff', trim: '#12bfee' }

/** All that there is to draw in one frame, in either mode. Distances are from the starting line. */
export interface Sight {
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
  /** `answers` come with the question, and `lane` once the pupil has chosen. */
  gates?: { distance: number; answers?: readonly number[]; lane?: number }
  ghostDistance?: number
  /** Whether the scenery changes along the way. */
  touring: boolean
  /** Whether the three lanes are painted, in place of the centre line. */
  lanesMarked: boolean
}

export type Describe<State> = (frame: Frame<State>) => Sight

/** Where the car is between two ticks. */
export function motionOf({
  previous,
  current,
  blend,
}: Frame<Pick<Sight, 'tick' | 'distance' | 'x'>>) {
  return {
    tick: interpolate(previous.tick, current.tick, blend),
    distance: interpolate(previous.distance, current.distance, blend),
    x: interpolate(previous.x, current.x, blend),
  }
}
