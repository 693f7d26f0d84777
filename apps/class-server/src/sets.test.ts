import './cheap-scrypt.bot.ts'
import { readFileSync } from 'node:fs'
import { games } from '@fliperama/catalog/rules'
import { questionOf, setById } from '@fliperama/curriculum'
import { addSet, forgetSets, itemOf } from '@fliperama/curriculum/sets'
import { createMatch } from '@fliperama/game-loop'
import { expect, test } from 'vitest'
import { bearing, createClass, openLesson, takeSeat } from './client.bot.ts'
import { findMode } from './replay/jobs.ts'
import { serverInLesson } from './server.bot.ts'

const SAMPLE = JSON.parse(readFileSync('packages/curriculum/fixtures/set.v1.json', 'utf8'))
const { id: setId, title, questions } = SAMPLE
const TRAININGS = games.filter(({ id }) => findMode(id, 'treino')).map(({ id }) => id)
const activityIn = (game) => ({
  title,
  game,
  mode: 'treino',
  settings: { skills: setId, questions: 9 },
})
const create = (teacher, own = questions) =>
  teacher.get('POST', 'sets/changes', { type: 'create', setId, title, questions: own })

/** Gives the pupil's seat, with the set that her device was sent. */
async function assign(url, teacher, classId, code, game, device) {
  await teacher.get('PATCH', `classes/${classId}/lesson`, { activity: activityIn(game) })
  const seat = await takeSeat(url, code, `${classId}-0`, device)
  return { game, ...seat, set: await seat.device.get('GET', `lessons/${code}/sets/${setId}`) }
}

/** Answers as the given set says, and gives a function that uploads the match. */
async function play({ game, batch, pass }, set) {
  const { id, seed } = batch.matches.shift()
  const rules = await findMode(game, 'treino').loadRules()
  const player = await (await games.find((other) => other.id === game).loadTeaching()).loadPlayer()
  addSet(set)
  const match = createMatch(rules, { game, mode: 'treino', seed, settings: batch.settings })
  player(match, (ask) => ({ given: questionOf(ask).answer, right: true, ticks: 90 }))
  forgetSets()
  return {
    match,
    upload: (recording = match.recording()) => pass.call('PUT', `matches/${id}`, recording),
  }
}

test.each(TRAININGS)('in %s, every kind is asked, and marked again by the server', async (game) => {
  const { url, marta, code, ana, board } = await serverInLesson()
  await create(marta)
  const seat = await assign(url, marta, 'a', code, game, ana.device)
  const { match, upload } = await play(seat, seat.set)
  expect(
    match
      .answers()
      .map(({ item }) => item)
      .sort(),
  ).toEqual(questions.map(itemOf).sort())

  const flipped = JSON.stringify(match.recording()).replace('"given":"avó"', '"given":"avô"')
  expect((await upload(flipped)).body.error).toContain('não confere')
  // An edit in mid-lesson changes nothing for a match that was played before it.
  await marta.get('POST', 'sets/changes', { type: 'remove', setId, item: itemOf(questions[0]) })
  expect((await upload()).status).toBe(200)
  expect((await board()).pupils[0]).toMatchObject({ right: 9, tries: 9 })
  expect(setById(setId)).toBeUndefined()
})

test('two teachers’ sets with one id stay apart, and only a seated device gets its lesson’s', async () => {
  const { url, marta, code, ana, colleague } = await serverInLesson()
  const [game] = TRAININGS
  await create(marta)
  const path = `lessons/${code}/sets/${setId}`
  expect((await ana.device.call('GET', path)).body.code).toBe('no-set')
  const hers = await assign(url, marta, 'a', code, game, ana.device)
  expect((await bearing(url).call('GET', path)).body.code).toBe('not-seated')

  const rui = await colleague()
  await createClass(rui, 'b', ['Gil Reis'])
  const other = await openLesson(rui, 'b')
  const refused = await rui.call('PATCH', 'classes/b/lesson', { activity: activityIn(game) })
  expect(refused.body.code).toBe('no-set')
  await create(rui, questions.slice(-3))
  const his = await assign(url, rui, 'b', other, game)
  expect([hers.set.questions.length, his.set.questions.length]).toEqual([9, 3])

  const matches = [await play(hers, hers.set), await play(his, hers.set)]
  const replies = await Promise.all(matches.map(({ upload }) => upload()))
  expect(replies.map(({ status }) => status)).toEqual([200, 422])
  expect((await (await play(his, his.set)).upload()).status).toBe(200)
})

test('a set is not removed for good under a lesson, whose matches are still to be marked', async () => {
  const { url, marta, code, ana, board } = await serverInLesson()
  await create(marta)
  const seat = await assign(url, marta, 'a', code, TRAININGS[0], ana.device)
  const { upload } = await play(seat, seat.set)
  await marta.get('POST', 'sets/changes', { type: 'erase', setId, erased: true })
  const purge = await marta.call('DELETE', `sets/${setId}`)
  expect((await upload()).status).toBe(200)
  expect(purge.body.code).toBe('in-lesson')
  expect((await board()).pupils[0]).toMatchObject({ right: 9 })
})

test('a set that was removed for good is not served in place of a new one with its id', async () => {
  const { url, marta, code, ana } = await serverInLesson()
  await create(marta)
  await assign(url, marta, 'a', code, TRAININGS[0], ana.device)
  await marta.get('DELETE', 'classes/a/lesson')
  await marta.get('POST', 'sets/changes', { type: 'erase', setId, erased: true })
  await marta.get('DELETE', `sets/${setId}`)
  await create(marta, questions.slice(-3))
  const { set } = await assign(url, marta, 'a', await openLesson(marta, 'a'), TRAININGS[0])
  expect(set.questions).toEqual(questions.slice(-3))
})

test('a device gets all the sets of a lesson that reviews a year of them', async () => {
  const { marta, code, ana } = await serverInLesson()
  const ids = Array.from({ length: 40 }, (_, week) => `set-semana${week}`)
  for (const id of ids)
    await marta.get('POST', 'sets/changes', { type: 'create', setId: id, title, questions })
  const activity = { ...activityIn(TRAININGS[0]), settings: { skills: ids.join() } }
  await marta.get('PATCH', 'classes/a/lesson', { activity })
  for (const id of ids)
    expect((await ana.device.call('GET', `lessons/${code}/sets/${id}`)).status).toBe(200)
})
