import { type Batch, cleanCode } from '@fliperama/classroom'
import type { QuestionSet } from '@fliperama/curriculum'
import { Hono, type TypedResponse } from 'hono'
import { createMiddleware } from 'hono/factory'
import * as v from 'valibot'
import { resultsOf } from '../data/store.ts'
import { fail } from '../errors.ts'
import { addressOf, bearerOf, checked, type Env, emptyBody, idIn } from '../http/request.ts'
import { DEVICES_IN_A_LESSON, POLLS_BY_DEVICE } from '../limits.ts'
import {
  checkInClass,
  deviceViewOf,
  type OpenLesson,
  provisionalOf,
  seatedAt,
  withoutSeat,
  withSeat,
} from '../live/lesson.ts'
import { topicOf } from '../live/lessons.ts'
import { setsNamedIn } from '../live/sets.ts'
import { findMode } from '../replay/jobs.ts'
import type { Services } from '../services.ts'
import { hashOf } from '../tokens.ts'

type DeviceEnv = Env & { Variables: { lesson: OpenLesson; device: string } }

const word = v.optional(v.string())
const poll = checked('query', v.object({ seen: word, names: word, playing: word }))

/** A live lesson, for whoever has its code. A device is known by a token that it makes up and keeps. */
export function deviceRoutes({
  db,
  lessons,
  notifier,
  rates,
  passes,
  sets,
  workers,
  url,
}: Services) {
  const withCode = createMiddleware<DeviceEnv>(async (c, next) => {
    const token = bearerOf(c)
    if (!/^[\w-]{16,80}$/.test(token)) fail('no-device')
    const [device, address] = [hashOf(token), addressOf(c, url !== undefined)]
    const lesson = lessons.withCode(cleanCode(c.req.param('code') ?? ''))
    // A device that has joined is not held up by a neighbour's wrong codes.
    const isIn = lesson && (lesson.devices.has(device) || seatedAt(lesson.state, device).length > 0)
    if (!isIn) rates[lesson ? 'check' : 'spend']('wrongCodesByAddress', address)
    c.set('lesson', lesson ?? fail('unknown-code'))
    c.set('device', device)
    rates.spend('requestsByDevice', device)
    await next()
  })

  async function batchFor(lesson: OpenLesson, pupilId: string): Promise<Batch> {
    const { teacherId, classId, state } = lesson
    const { activity, day } = state
    const { game, mode } = activity
    const batch = passes.issue({ teacherId, classId, lessonId: state.id, pupilId }, activity, day)
    if (!(await findMode(game, mode)?.loadRules())?.learning) return batch
    const filed = resultsOf(db, teacherId).where('class_id', '=', classId)
    const stored = (await filed.where('pupil_id', '=', pupilId).execute()).map(({ data }) => data)
    // Live answers count too, for a pupil whose device died before it could upload.
    stored.push(...provisionalOf(lesson, pupilId).map((result) => JSON.stringify(result)))
    return { ...batch, memory: { day, packed: await workers.quick.memory({ game, mode, stored }) } }
  }

  return new Hono()
    .basePath('/lessons/:code')
    .get('/', withCode, poll, async (c) => {
      const [{ lesson, device }, { seen, names, playing }] = [c.var, c.req.valid('query')]
      const { devices, state } = lesson
      const presence = devices.get(device) ?? { polls: 0, seenAt: 0 }
      const isStranger = !devices.has(device) && seatedAt(state, device).length === 0
      if (presence.polls >= POLLS_BY_DEVICE || (isStranger && devices.size >= DEVICES_IN_A_LESSON))
        fail('too-many')
      const isNews = !devices.has(device) || presence.playing !== playing
      devices.set(device, Object.assign(presence, { polls: presence.polls + 1, playing }))
      if (isNews) notifier.notify(topicOf(lesson))
      function view() {
        if (lessons.withCode(state.code) !== lesson) fail('unknown-code')
        return deviceViewOf(lesson, device, names === 'true')
      }
      try {
        return c.json(await notifier.poll(c, state.code, seen, view))
      } finally {
        Object.assign(presence, { polls: presence.polls - 1, seenAt: Date.now() })
      }
    })
    .get('/sets/:setId', withCode, async (c) => {
      const [{ lesson, device }, id] = [c.var, idIn(c, 'setId')]
      if (seatedAt(lesson.state, device).length === 0) fail('not-seated')
      if (!setsNamedIn(lesson.state.activity.settings).includes(id)) fail('no-set')
      rates.spend('setsByDevice', `${device} ${id}`)
      const { json } = await sets.get(lesson.teacherId, id)
      const reply: unknown = c.body(json, 200, { 'Content-Type': 'application/json' })
      return reply as TypedResponse<QuestionSet, 200, 'json'>
    })
    .put('/seats/:pupilId', withCode, async (c) => {
      const [{ lesson, device }, pupilId] = [c.var, idIn(c, 'pupilId')]
      await lessons.update(lesson, () => withSeat(lesson, pupilId, device))
      return c.json({})
    })
    .delete('/seats/:pupilId', withCode, async (c) => {
      const [{ lesson, device }, pupilId] = [c.var, idIn(c, 'pupilId')]
      await lessons.update(lesson, () => withoutSeat(lesson.state, pupilId, device))
      return c.json({})
    })
    .post('/seats/:pupilId/batches', withCode, emptyBody, async (c) => {
      const [{ lesson, device }, pupilId] = [c.var, idIn(c, 'pupilId')]
      if (!seatedAt(lesson.state, device).includes(pupilId)) fail('not-seated')
      checkInClass(lesson, pupilId)
      rates.spend('batchesByPupil', `${lesson.state.id} ${pupilId}`)
      return c.json(await batchFor(lesson, pupilId))
    })
}
