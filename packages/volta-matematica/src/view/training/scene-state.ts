import type { Session } from '@fliperama/cabinet'
import { isSetId } from '@fliperama/curriculum'
import { createPlayback, interpolate, type Recording, Refusal } from '@fliperama/game-loop'
import { finishOf } from '../../rules/training/course.ts'
import { effectOn } from '../../rules/training/driving.ts'
import { type Ghost, ghostDistance, ghostOf } from '../../rules/training/ghost.ts'
import { lanesOf, nextGate, type State } from '../../rules/training/state.ts'
import type { Action } from '../../rules/training.ts'
import { LANES_UNITS } from '../../rules/tuning.ts'
import { training as rules } from '../../training.ts'
import { HORIZON_UNITS } from '../world/camera.ts'
import { CYAN, motionOf, type ToScene } from '../world/scene-state.ts'
import { chosenPaint, masteredIn, PAINTS } from './paints.ts'

export interface TrainingProps {
  session: Session<State, Action>
}

const VISIBLE_UNITS = { behind: 20, ahead: HORIZON_UNITS }
const FLAMES_SPEED = 15
const ghosts = new WeakMap<Recording, Ghost | undefined>()

function tryGhostOf(run: Recording, playedBy: typeof rules): Ghost | undefined {
  try {
    return ghostOf(createPlayback(playedBy, run), run.ticks)
  } catch (error) {
    // If a stored run no longer replays, the race goes on with no ghost.
    if (error instanceof Refusal) return undefined
    throw error
  }
}

/** Few pupils have a run of version 1, so its ghost joins the race once those rules are downloaded. */
async function makeGhost(run: Recording): Promise<void> {
  ghosts.set(run, undefined)
  const playedBy =
    run.rulesVersion === rules.version ? rules : (await import('../../training-v1.ts')).training
  ghosts.set(run, tryGhostOf(run, playedBy as typeof rules))
}

/** There is no ghost while watching, since the recording may be somebody else's. */
export function ghostIn({ store }: TrainingProps['session']): Ghost | undefined {
  const { player, watched } = store.getState()
  const run = !watched && player?.bestRun
  if (!run) return undefined
  if (!ghosts.has(run)) makeGhost(run).catch(console.error)
  return ghosts.get(run)
}

export const steeringIn = ({ lane, x, speed }: State): number =>
  speed > 0 ? Math.sign(LANES_UNITS[lane] - x) : 0

export const toSceneIn =
  (session: TrainingProps['session']): ToScene<State> =>
  (frame) => {
    const state = frame.current
    const { legs, lane, distance, toll, touched } = state
    const [gate, ghost] = [nextGate(state), ghostIn(session)]
    const [from, to] = [frame.previous, state].map((one) => ghost && ghostDistance(ghost, one))
    const answers = state.phase === 'choosing' ? lanesOf(state.asking.ask) : undefined
    const verbatim = isSetId(state.asking?.ask.skill ?? '')
    const paint = chosenPaint(session.store.getState().player?.outfit, masteredIn(session))
    return {
      ...motionOf(frame),
      steering: steeringIn(state),
      braking: state.speed === 0,
      boosting:
        effectOn(state) === 'boost' ||
        state.rushing ||
        (state.phase === 'sprinting' && state.speed > FLAMES_SPEED),
      paint: PAINTS[paint] ?? CYAN,
      obstacles: state.obstacles.filter(
        (obstacle) =>
          obstacle.distance > distance - VISIBLE_UNITS.behind &&
          obstacle.distance < distance + VISIBLE_UNITS.ahead,
      ),
      stations: legs.map(({ station }) => station),
      finish: finishOf(legs),
      gates:
        gate && gate !== toll?.distance
          ? { distance: gate, lane: touched ? lane : undefined, answers, verbatim }
          : undefined,
      toll,
      ghostDistance: to && interpolate(from ?? to, to, frame.blend),
      tour: true,
    }
  }
