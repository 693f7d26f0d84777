import { type Host, type Link, type Result, setupFor, today } from '@fliperama/cabinet'
import {
  applyChange,
  type Change,
  type ClassChange,
  fromStored,
  type Gradebook,
  type Lesson,
  memoryOf,
  relayOf,
  type SchoolClass,
  type StoredRecord,
  shortLabelsOf,
  toStored,
  unpackRecording,
  withRecording,
} from '@fliperama/classroom'
import type { Recording } from '@fliperama/game-loop'
import { createStore, type StoreApi } from 'zustand'

/** The projector's copy runs ahead of the gradebook, so that the class never waits for a disk. */
interface LessonState {
  schoolClass: SchoolClass
  lesson: Lesson
  /** All of the class's, oldest first, since a pupil's memory comes from every game. */
  results: StoredRecord[]
}

export interface LessonRun {
  store: StoreApi<LessonState>
  hostFor(link: Link): Host
  change(change: ClassChange): void
}

/** `null` where the whole class plays as one. */
const playerOf = ({ lesson, schoolClass, results }: LessonState): string | null =>
  lesson.kind === 'turns'
    ? (relayOf(lesson, schoolClass.pupils, results).queue[0]?.id ?? null)
    : null

/** The match that the next player was in when the page closed. */
export function unfinishedOn(state: LessonState): StoredRecord | undefined {
  const player = playerOf(state)
  return state.results.find(
    ({ lessonId, pupilId, score }) =>
      lessonId === state.lesson.id && pupilId === player && score === null,
  )
}

/** Gives nothing if the class has no lesson under way. `save` must keep the changes in order. */
export async function openLesson(
  gradebook: Gradebook,
  classId: string,
  save: (change: Change) => void,
): Promise<LessonRun | null> {
  const schoolClass = (await gradebook.read()).classes.find(({ id }) => id === classId)
  if (!schoolClass?.lesson) return null
  const { lesson, pupils, name: className } = schoolClass
  const results = await gradebook.results(classId)
  const store = createStore<LessonState>(() => ({ schoolClass, lesson, results }))
  /** The gradebook may not have it yet. */
  let lastPlayed: Result | undefined

  const recordingOf = async (id: string): Promise<Recording> =>
    lastPlayed?.record.id === id
      ? lastPlayed.recording
      : unpackRecording(await gradebook.recording(id))

  function hostFor(link: Link): Host {
    /** Whoever began the match. */
    let pupilId: string | null = null

    async function keep(result: Result): Promise<undefined> {
      const { record, recording } = result
      if (record.score === null && record.answers.length === 0) return
      lastPlayed = result
      const filed = { ...withRecording(record, recording), classId, pupilId, lessonId: lesson.id }
      store.setState((now) => ({
        results: [...now.results.filter(({ id }) => id !== filed.id), toStored(filed)],
      }))
      save({ type: 'file', classId, results: [filed] })
    }

    return {
      async begin() {
        const now = store.getState()
        pupilId = playerOf(now)
        const records = now.results.filter((result) => result.pupilId === pupilId).map(fromStored)
        const left = unfinishedOn(now)
        return {
          ...setupFor(link),
          memory: link.learning && {
            day: today(),
            packed: memoryOf(link.learning, lesson.game, records),
          },
          player: { name: shortLabelsOf(pupils).get(pupilId ?? '') ?? className },
          unfinished: left && { id: left.id, recording: await recordingOf(left.id) },
        }
      },
      progress: keep,
      report: keep,
    }
  }

  function change(intent: ClassChange): void {
    const next = applyChange(store.getState().schoolClass, intent)
    store.setState({ schoolClass: next, lesson: next.lesson ?? lesson })
    save({ ...intent, classId })
  }

  return { store, hostFor, change }
}
