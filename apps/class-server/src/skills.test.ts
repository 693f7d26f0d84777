import './cheap-scrypt.bot.ts'
import { games } from '@fliperama/catalog/rules'
import { loadSkills, mark, questionOf, SKILLS } from '@fliperama/curriculum'
import { createMatch } from '@fliperama/game-loop'
import { expect, test } from 'vitest'
import { takeSeat } from './client.bot.ts'
import { findMode } from './replay/jobs.ts'
import { serverInLesson } from './server.bot.ts'

await loadSkills(SKILLS.map(({ id }) => id))

const TRAININGS = games.filter(({ id }) => findMode(id, 'treino')).map(({ id }) => id)
const FRACTIONS = { skills: 'equivalent-fractions', questions: 6 }

/** Changes the lesson's activity, and gives Ana's seat in it. */
async function assign({ marta, url, code, ana }, game, settings) {
  const activity = { title: 'Frações', game, mode: 'treino', settings }
  await marta.get('PATCH', 'classes/a/lesson', { activity })
  return { game, ...(await takeSeat(url, code, 'a-0', ana.device)) }
}

const rightly = (ask) => ({ given: questionOf(ask).answer, right: true, ticks: 90 })

/** Plays the seat's first match with these settings, and uploads it as the match that was issued. */
async function playAndUpload({ game, batch, pass }, reply, settings = batch.settings) {
  const [{ id, seed }] = batch.matches
  const rules = await findMode(game, 'treino').loadRules()
  const match = createMatch(rules, { game, mode: 'treino', seed, settings, memory: batch.memory })
  const { loadPlayer } = await games.find((other) => other.id === game).loadTeaching()
  const play = await loadPlayer()
  play(match, reply)
  const recording = { ...match.recording(), settings: batch.settings }
  return { answers: match.answers(), ...(await pass.call('PUT', `matches/${id}`, recording)) }
}

test.each(TRAININGS)(
  'in %s, a flipped mark or a skill that was not assigned is refused',
  async (game) => {
    const server = await serverInLesson()
    const seat = await assign(server, game, FRACTIONS)

    function cheat(ask) {
      const question = questionOf(ask)
      const values = [...ask.options, ...question.mistakes.map(({ value }) => value)]
      const wrong = values.find((value) => mark(question, value) === 'wrong')
      return ask.how === 'panel' ? { ...rightly(ask), given: wrong } : rightly(ask)
    }
    const flipped = await playAndUpload(seat, cheat)
    expect(flipped.answers.every(({ right }) => right)).toBe(true)
    expect([flipped.status, flipped.body.error]).toEqual([
      422,
      expect.stringContaining('não confere'),
    ])

    const other = await playAndUpload(seat, rightly, { ...FRACTIONS, skills: 'rounding' })
    expect([other.status, other.body.error]).toEqual([422, expect.stringContaining('“rounding”')])
    expect(await server.results()).toEqual([])

    expect((await playAndUpload(seat, rightly)).status).toBe(200)
    expect((await server.board()).pupils[0]).toMatchObject({
      right: 6,
      tries: 6,
      provisional: false,
    })
  },
)

test('a pupil’s memory follows her from one game to the next', async () => {
  const server = await serverInLesson()
  const { learning } = await findMode(TRAININGS[0], 'treino').loadRules()
  const { day, packed: blank } = server.ana.batch.memory
  const practices = []
  for (const game of [...TRAININGS, TRAININGS[0]]) {
    const seat = await assign(server, game, FRACTIONS)
    const { packed } = seat.batch.memory
    expect(packed).toBe(learning.fold('', practices))
    expect(packed === blank).toBe(practices.length === 0)
    const { status, answers } = await playAndUpload(seat, rightly)
    expect(status).toBe(200)
    practices.push({ day, answers })
  }
})

test('every skill at once fits in a lesson and its pass, and a fixed level refuses another', async () => {
  const server = await serverInLesson()
  const settings = { skills: SKILLS.map(({ id }) => id).join(), level: 2, questions: 6 }
  const seat = await assign(server, TRAININGS[0], settings)
  const easier = await playAndUpload(seat, rightly, { ...settings, level: 1 })
  expect([easier.status, easier.body.code]).toEqual([422, 'other-match'])
  expect((await playAndUpload(seat, rightly)).status).toBe(200)
})
