import { backupSchema, changeSchema, setChangeSchema } from '@fliperama/classroom'
import { idSchema } from '@fliperama/game-loop'
import { Hono } from 'hono'
import { compress } from 'hono/compress'
import * as v from 'valibot'
import { checkpoint } from '../data/sqlite.ts'
import { storeOf } from '../data/store.ts'
import { fail } from '../errors.ts'
import { checked, idIn } from '../http/request.ts'
import { BODY_BYTES, IDS_TO_FIND } from '../limits.ts'
import type { Services } from '../services.ts'
import { signedIn } from './accounts.ts'

const { gradebook: MOST_BYTES } = BODY_BYTES
const ids = checked('json', v.pipe(v.array(idSchema), v.maxLength(IDS_TO_FIND)), MOST_BYTES)
const changes = checked('json', v.pipe(v.array(changeSchema), v.maxLength(10_000)), MOST_BYTES)
const backup = checked('json', backupSchema, MOST_BYTES)
const setChange = checked('json', setChangeSchema, MOST_BYTES)
const page = checked('query', v.object({ after: v.optional(v.union([v.literal(''), idSchema])) }))
/** A year of a class's results is ten megabytes, and a tenth of that compressed. */
const gzip = compress({ encoding: 'gzip' })

/** `Gradebook`, over HTTP. */
export function gradebookRoutes({ db, lessons, sets }: Services) {
  const teacher = signedIn(db)
  return new Hono()
    .get('/gradebook', teacher, async (c) => c.json(await c.var.gradebook.read()))
    .get('/classes/:classId/results', teacher, gzip, async (c) => {
      const classId = idIn(c, 'classId')
      if (!(await storeOf(db, c.var.teacher.id).get('classes', classId))) fail('class-gone')
      return c.json(await c.var.gradebook.results(classId))
    })
    .get('/recordings/:resultId', teacher, async (c) => {
      const packed = await c.var.gradebook.recording(idIn(c, 'resultId'))
      return c.json({ packed: packed ?? fail('no-recording') })
    })
    .post('/gradebook/find', teacher, ids, gzip, async (c) =>
      c.json(await c.var.gradebook.find([...new Set(c.req.valid('json'))])),
    )
    .post('/gradebook/changes', teacher, changes, async (c) => {
      await c.var.gradebook.change(...c.req.valid('json'))
      await lessons.reloadClasses(c.var.teacher.id)
      if (c.req.valid('json').some(({ type }) => type.startsWith('erase'))) await checkpoint(db)
      return c.json({})
    })
    .get('/gradebook/backup', teacher, page, gzip, async (c) =>
      c.json(await c.var.gradebook.resultsAfter(c.req.valid('query').after ?? '')),
    )
    .post('/gradebook/restore', teacher, backup, async (c) => {
      const added = await c.var.gradebook.restore(c.req.valid('json'))
      await lessons.reloadClasses(c.var.teacher.id)
      return c.json({ added })
    })
    .get('/sets', teacher, async (c) => c.json(await c.var.gradebook.sets()))
    .get('/sets/:setId', teacher, gzip, async (c) =>
      c.json((await c.var.gradebook.set(idIn(c, 'setId'))) ?? fail('no-set')),
    )
    .delete('/sets/:setId', teacher, async (c) => {
      // A match of any activity that the lesson has had may still come, to be marked from the set.
      if (lessons.classesOf(c.var.teacher.id).length > 0) fail('in-lesson')
      await c.var.gradebook.purgeSet(idIn(c, 'setId'))
      sets.forget()
      await checkpoint(db)
      return c.json({})
    })
    .post('/sets/changes', teacher, setChange, async (c) =>
      c.json(await c.var.gradebook.changeSet(c.req.valid('json'))),
    )
}
