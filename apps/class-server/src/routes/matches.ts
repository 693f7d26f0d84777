import { liveAnswers, toStored } from '@fliperama/classroom'
import type { MatchRecord } from '@fliperama/game-loop'
import { Hono } from 'hono'
import { createMiddleware } from 'hono/factory'
import { storeOf } from '../data/store.ts'
import { fail } from '../errors.ts'
import { limitAtOnce } from '../http/rate.ts'
import { bearerOf, checked, type Env, idIn, readText } from '../http/request.ts'
import { BODIES_BY_PUPIL, BODY_BYTES, QUICK } from '../limits.ts'
import { takeLiveAnswers } from '../live/lesson.ts'
import { topicOf } from '../live/lessons.ts'
import type { Granted } from '../live/passes.ts'
import { setsNamedIn } from '../live/sets.ts'
import type { Services } from '../services.ts'

const answers = checked('json', liveAnswers, BODY_BYTES.answers)

/** A match, for whoever holds its pass. */
export function matchRoutes({ db, lessons, notifier, rates, passes, sets, workers }: Services) {
  /** A few uploads may overlap, since one that a dead Wi-Fi cut off takes a while to be given up. */
  const reading = limitAtOnce(BODIES_BY_PUPIL, 5)
  /** A pupil has one replay at most, so that nobody can fill a worker's queue. */
  const replaying = limitAtOnce(1, 1)

  const withPass = (rate: 'answersByPupil' | 'uploadsByPupil') =>
    createMiddleware<Env & { Variables: { pass: Granted; pupil: string } }>(async (c, next) => {
      const pass = passes.read(bearerOf(c), idIn(c, 'matchId'))
      c.set('pass', pass)
      c.set('pupil', `${topicOf(pass.owner)} ${pass.owner.pupilId}`)
      rates.spend(rate, c.var.pupil)
      await next()
    })

  /** A match that is already finished is not replayed again. */
  async function receive({ owner, issued }: Granted, body: string) {
    const old = await storeOf(db, owner.teacherId).get('results', issued.id)
    if (old && old.score !== null) return old
    const ready = setsNamedIn(issued.settings).map((id) => sets.get(owner.teacherId, id))
    const upload = {
      issued,
      body,
      sets: (await Promise.all(ready)).map(({ forMarking }) => forMarking),
    }
    const quickly =
      body.length <= QUICK.bytes &&
      (await workers.quick.replay({ ...upload, mostTicks: QUICK.ticks }))
    const record = quickly || ((await workers.slow.replay(upload)) as MatchRecord)
    await lessons.file(owner, record)
    return record
  }

  return new Hono()
    .basePath('/matches/:matchId')
    .put('/answers', withPass('answersByPupil'), answers, (c) => {
      const { owner, issued } = c.var.pass
      const [{ teacherId: _teacher, ...whose }, { seed: _seed, ...about }] = [owner, issued]
      const lesson = lessons.withId(owner.lessonId) ?? fail('lesson-closed')
      takeLiveAnswers(lesson, toStored({ ...about, ...whose, ...c.req.valid('json'), score: null }))
      notifier.notify(topicOf(lesson))
      return c.json({})
    })
    .put('/', withPass('uploadsByPupil'), async (c) => {
      const { pass, pupil } = c.var
      const body = await reading(pupil, () => readText(c, BODY_BYTES.recording))
      const { id, score } = await replaying(pupil, () => receive(pass, body))
      return c.json({ id, score })
    })
}
