import type { Batch, DeviceView } from '@fliperama/classroom'
import { createStore, type StoreApi } from 'zustand'
import { ask, clientOf, HttpError, retryDelayMs } from '../client.ts'
import { namesSets } from '../sets/named.ts'
import { follow } from './follow.ts'
import { device, rememberTurn } from './seat.ts'
import { sendUploads } from './uploads.ts'

/** With fewer matches left than this, a pupil's batch is renewed. */
const SPARE_MATCHES = 50

export interface VisitState {
  /** Absent until the server first answers. */
  lesson?: DeviceView
  /** Why there is no such lesson, or is none any more. */
  gone?: string
  /** Why the server is not answering. */
  trouble?: string
  /** The names are on screen, and stay until the pupils say that they are ready. */
  choosing: boolean
  turn?: string
  /** The id of the pupil who is in a match. */
  playing?: string
  /** By pupil id, for the current activity. */
  batches: Record<string, Batch>
}

/** One device's stay in one live lesson. */
export interface Visit {
  store: StoreApi<VisitState>
  sit(pupilId: string): Promise<unknown>
  stand(pupilId: string): Promise<unknown>
  passTurn(): void
}

/** Those at this device, from the one whose turn it is. */
export function queueOf({ lesson, turn }: VisitState): DeviceView['seated'] {
  const seated = lesson?.seated ?? []
  const first = Math.max(
    0,
    seated.findIndex(({ id }) => id === turn),
  )
  return [...seated.slice(first), ...seated.slice(0, first)]
}

/** Who a pupil at this device is now, since the teacher may have merged her into another. */
export function idNow(lesson: DeviceView | undefined, pupilId: string): string {
  if (lesson?.seated.some(({ id }) => id === pupilId)) return pupilId
  return lesson?.merged?.find(({ from }) => from === pupilId)?.into ?? pupilId
}

export function openVisit(code: string, signal: AbortSignal): Visit {
  const route = clientOf(device.token).lessons[':code']
  const seat = route.seats[':pupilId']
  const store = createStore<VisitState>(() => ({ choosing: false, turn: device.turn, batches: {} }))
  const fetching = new Set<string>()

  const isCurrent = ([pupilId, { activityId }]: [string, Batch], lesson?: DeviceView): boolean =>
    activityId === lesson?.activity.id && lesson.seated.some(({ id }) => id === pupilId)

  /** The activity whose sets are here, or on their way. */
  let withSets: { activityId: string; fetched: Promise<void> } | undefined

  /** Once for an activity, and before its first match, which then needs no network. */
  function fetchSets({ activityId, settings }: Batch): Promise<void> | undefined {
    if (!namesSets(settings)) return undefined
    if (withSets?.activityId !== activityId) {
      const fetched = import('./sets.ts').then((part) => part.fetchSets(code, settings))
      withSets = { activityId, fetched }
      fetched.catch(() => {
        withSets = undefined
      })
    }
    return withSets.fetched
  }

  async function fetchBatch(pupilId: string): Promise<void> {
    // First, so that the memory in the batch has this device's last matches in it.
    await sendUploads()
    const batch = await ask(seat.batches.$post({ param: { code, pupilId }, json: {} }))
    await fetchSets(batch)
    const { lesson, batches } = store.getState()
    if (!isCurrent([pupilId, batch], lesson)) return
    // This device's copy may be ahead, with a match that is still in play.
    const memory = batches[pupilId]?.memory ?? batch.memory
    store.setState({ batches: { ...batches, [pupilId]: { ...batch, memory } } })
  }

  function setTurn(turn: string | undefined): void {
    rememberTurn(turn)
    store.setState({ turn })
  }

  function renewBatches({ seated }: DeviceView): void {
    for (const { id } of seated) {
      const { batches, playing } = store.getState()
      // A match that a new activity cut short must be sent first, for the memory.
      if (playing === id || fetching.has(id)) continue
      if ((batches[id]?.matches.length ?? 0) >= SPARE_MATCHES) continue
      fetching.add(id)
      fetchBatch(id)
        .catch((error: Error) => store.setState({ trouble: error.message }))
        .finally(() => {
          fetching.delete(id)
          // It failed, or the activity changed meanwhile. The next view tries again.
          if (!store.getState().batches[id]) setTimeout(askAgain, retryDelayMs())
        })
    }
  }

  const askAgain = follow<DeviceView>(
    {
      poll(seen, round) {
        const { choosing, playing } = store.getState()
        const query = { seen, playing, names: choosing ? 'true' : undefined }
        return ask(route.$get({ param: { code }, query }, { init: { signal: round } }))
      },
      onView(lesson) {
        const { choosing, batches, playing, turn, lesson: before } = store.getState()
        store.setState({
          playing: playing && idNow(lesson, playing),
          turn: turn && idNow(lesson, turn),
          lesson: { ...lesson, names: lesson.names ?? before?.names },
          trouble: undefined,
          choosing: choosing || lesson.seated.length === 0,
          batches: Object.fromEntries(
            Object.entries(batches)
              .map(([id, batch]): [string, Batch] => [idNow(lesson, id), batch])
              .filter((entry) => isCurrent(entry, lesson)),
          ),
        })
        // Whoever sits down first plays first.
        if (lesson.seated.length === 0) setTurn(undefined)
        renewBatches(lesson)
      },
      onProblem: (problem) =>
        store.setState(
          problem instanceof HttpError ? { gone: problem.message } : { trouble: problem.message },
        ),
    },
    signal,
  )
  store.subscribe((now, before) => {
    if (now.choosing !== before.choosing || now.playing !== before.playing) askAgain()
  })
  rememberTurn(device.turn)
  sendUploads()

  return {
    store,
    sit: (pupilId) => ask(seat.$put({ param: { code, pupilId } })),
    stand: (pupilId) => ask(seat.$delete({ param: { code, pupilId } })),
    passTurn: () => setTurn(queueOf(store.getState())[1]?.id),
  }
}
