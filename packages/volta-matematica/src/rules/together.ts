import { boosted } from './training/asking.ts'
import { chainLegs, layObstacles } from './training/course.ts'
import { enter } from './training/state.ts'
import {
  oneTo,
  PROJECTED,
  TOGETHER_OBSTACLES_UNITS,
  TOGETHER_STRETCH_UNITS,
} from './training/tuning.ts'
import { type Race, race, startState } from './training.ts'

/** "Turma toda": Treino's road with one untimed question at each stop, and a lesson after every one. */
export const together: Race<{ questions: number }> = {
  ...race,
  fields: { questions: { kind: 'number', min: 3, max: 20, step: 1, initial: 10 } },
  start({ questions }, random) {
    const stops = oneTo(questions).map(() => ({ gates: 0, typed: 1 }))
    const legs = chainLegs(stops, TOGETHER_STRETCH_UNITS)
    return startState({
      settings: { ...PROJECTED, questions },
      legs,
      obstacles: layObstacles(legs, random.stream('road'), TOGETHER_OBSTACLES_UNITS),
    })
  },
  act(before, action, turn) {
    const state = race.act(before, action, turn)
    // A right answer gets the lesson too, since some of the class will have had another.
    if (state.phase === 'refuelling') return enter(state, { phase: 'lesson', asking: state.asking })
    const leavesLesson = before.phase === 'lesson' && state.phase !== 'lesson'
    return leavesLesson && before.asking.reply?.right ? boosted(state, before.asking.ask) : state
  },
}
