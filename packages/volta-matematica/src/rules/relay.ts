import { TICKS_PER_SECOND } from '@fliperama/game-loop'
import { chainLegs, layObstacles } from './training/course.ts'
import { enter, type State } from './training/state.ts'
import {
  oneTo,
  PROJECTED,
  type Settings,
  TURN_LEG,
  TURN_LEGS,
  TURN_SECONDS,
} from './training/tuning.ts'
import { type Race, race, startState } from './training.ts'

const isTimeUp = ({ tick }: State): boolean => tick >= TURN_SECONDS * TICKS_PER_SECOND

/** One pupil's turn at the projector: Treino, until the time is up. */
export const relay: Race<Pick<Settings, 'overtime'>> = {
  ...race,
  fields: {},
  start({ overtime = false }, random) {
    const legs = chainLegs(oneTo(TURN_LEGS).map(() => TURN_LEG))
    const questions = TURN_LEGS * (TURN_LEG.gates + TURN_LEG.typed)
    return startState({
      settings: { ...PROJECTED, questions, overtime },
      legs,
      obstacles: layObstacles(legs, random.stream('road')),
    })
  },
  wants: (state) => (isTimeUp(state) ? undefined : race.wants(state)),
  tick(before, turn) {
    const state = race.tick(before, turn)
    if (!isTimeUp(state) || (state.settings.overtime && state.asking)) return state
    turn.emit({ type: 'finish' })
    return enter({ ...state, speed: 0 }, { phase: 'finished', asking: null })
  },
}
