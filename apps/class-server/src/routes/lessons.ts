import { type Activity, type LiveActivity, lessonChange, lessonStart } from '@fliperama/classroom'
import { type Context, Hono } from 'hono'
import * as v from 'valibot'
import { fail } from '../errors.ts'
import { checked, idIn } from '../http/request.ts'
import { type ClassKey, currentBoard, type OpenLesson, withoutSeat } from '../live/lesson.ts'
import { topicOf } from '../live/lessons.ts'
import { setsNamedIn } from '../live/sets.ts'
import { findMode } from '../replay/jobs.ts'
import type { Services } from '../services.ts'
import { newId } from '../tokens.ts'
import { signedIn, type TeacherEnv } from './accounts.ts'

/** The settings are filled in, so that a changed default changes no match. */
async function toLive(activity: Activity): Promise<LiveActivity> {
  const mode = findMode(activity.game, activity.mode)
  if (!mode || mode.lesson) fail('bad-activity')
  const rules = await mode.loadRules()
  const parsed = v.safeParse(rules.settings, activity.settings)
  if (!parsed.success) fail('bad-setting', parsed.issues[0].message)
  const settings = parsed.output as LiveActivity['settings']
  return { ...activity, id: newId(), settings, seed: activity.seed ?? rules.sharedSeed?.(settings) }
}

const keyOf = (c: Context<TeacherEnv>): ClassKey => ({
  teacherId: c.var.teacher.id,
  classId: idIn(c, 'classId'),
})

/** A live lesson, for its teacher. */
export function lessonRoutes({ db, lessons, notifier, sets }: Services) {
  const teacher = signedIn(db)
  const lessonOf = (c: Context): OpenLesson => lessons.ofClass(keyOf(c)) ?? fail('no-lesson')

  /** Only the teacher's own sets can be played. */
  async function liveFor({ teacherId }: ClassKey, activity: Activity): Promise<LiveActivity> {
    const live = await toLive(activity)
    for (const id of setsNamedIn(live.settings)) await sets.get(teacherId, id)
    return live
  }

  return new Hono()
    .get('/lessons', teacher, (c) => c.json(lessons.classesOf(c.var.teacher.id)))
    .basePath('/classes/:classId/lesson')
    .get('/', teacher, checked('query', v.object({ seen: v.optional(v.string()) })), async (c) => {
      const key = keyOf(c)
      const board = () => currentBoard(lessons.ofClass(key))
      return c.json(await notifier.poll(c, topicOf(key), c.req.valid('query').seen, board))
    })
    .put('/', teacher, checked('json', lessonStart), async (c) => {
      const [key, start] = [keyOf(c), c.req.valid('json')]
      await lessons.open(key, { ...start, activity: await liveFor(key, start.activity) })
      return c.json({ code: lessons.ofClass(key)?.state.code })
    })
    .patch('/', teacher, checked('json', lessonChange), async (c) => {
      const [lesson, { activity, ...rest }] = [lessonOf(c), c.req.valid('json')]
      const change = { ...rest, ...(activity && { activity: await liveFor(lesson, activity) }) }
      await lessons.update(lesson, () => ({ ...lesson.state, ...change }))
      return c.json({})
    })
    .delete('/', teacher, async (c) => {
      await lessons.close(lessonOf(c))
      return c.json({})
    })
    .delete('/seats/:pupilId', teacher, async (c) => {
      const [lesson, pupilId] = [lessonOf(c), idIn(c, 'pupilId')]
      await lessons.update(lesson, () => withoutSeat(lesson.state, pupilId))
      return c.json({})
    })
}
