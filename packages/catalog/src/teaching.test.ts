import { createRandom, replay } from '@fliperama/game-loop'
import { describe, expect, test } from 'vitest'
import { games } from './index.ts'

const taught = await Promise.all(
  games.flatMap(
    (game) => game.loadTeaching?.().then((teaching) => ({ id: game.id, game, teaching })) ?? [],
  ),
)

async function open(game, query) {
  const {
    mode: id = game.modes[0].id,
    view,
    ...given
  } = Object.fromEntries(new URLSearchParams(query))
  const rules = await game.modes.find((mode) => mode.id === id).loadRules()
  const { value: settings, issues } = rules.settings['~standard'].validate(given)
  expect(issues, query).toBeUndefined()
  // A misspelt setting would be ignored in silence.
  expect(Object.keys(settings), query).toEqual(expect.arrayContaining(Object.keys(given)))
  return { id, view, settings }
}

describe.each(taught)('$id', ({ game, teaching: { sheets, activities, subject, loadBot } }) => {
  test('every mode has a sheet whose plan fits in a lesson', () => {
    expect(Object.keys(sheets)).toEqual(game.modes.map(({ id }) => id))
    for (const { plan } of Object.values(sheets))
      expect(plan.reduce((sum, { minutes }) => sum + minutes, 0)).toBeLessThanOrEqual(50)
  })

  test('every ready activity and every topic is a link that opens', async () => {
    const topics = subject
      ? [
          ...subject.course,
          subject.challenge,
          subject.fluency?.practice(subject.challenge) ?? [],
        ].flat()
      : []
    for (const { query } of [...activities, ...topics]) await open(game, query)
  })

  test.runIf(subject)('its topics have distinct ASCII ids, which a fluency drill keeps', () => {
    const topics = [...subject.course, subject.challenge]
    expect(new Set(topics.map(({ id }) => id)).size).toBe(topics.length)
    for (const topic of topics) {
      expect(topic.id).toMatch(/^[a-z0-9-]+$/)
      if (subject.fluency) expect(subject.fluency.practice(topic).id).toBe(topic.id)
    }
  })

  test.runIf(loadBot && subject)(
    'its bot plays real matches, whose answers its subject can read',
    async () => {
      const playOn = (await loadBot())(0.2, createRandom(1))
      const matches = []
      for (let day = 0; matches.length < 2; day++) matches.push(...[playOn(day, []) ?? []].flat())
      for (const match of matches) {
        const rules = await game.modes.find(({ id }) => id === match.recording().mode).loadRules()
        expect(replay(rules, match.recording()).answers()).toEqual(match.answers())
        expect(match.outcome()).toBeDefined()
      }
      const answers = matches.flatMap((match) => match.answers())
      const missed = answers.filter(({ right }) => !right)
      expect(missed.length).toBeGreaterThan(0)
      for (const answer of answers) {
        expect(subject.skills.has(answer.skill)).toBe(true)
        expect(subject.topicOf(answer).id).toMatch(/^[a-z0-9-]+$/)
        await open(game, subject.topicOf(answer).query)
      }
      for (const { cause, answer } of missed.map(subject.explain))
        expect(cause || answer).toBeTruthy()
      for (const weak of [[], missed, [{ skill: 'junk', item: 'junk' }]]) {
        const { exercises } = subject.worksheet(weak, subject.challenge, createRandom(1))
        expect(exercises.length).toBeGreaterThanOrEqual(8)
        for (const { answer } of exercises) expect(answer).not.toBe('')
      }
    },
  )
})

test.each([
  ['volta-matematica', '', 'EF03MA03'],
  ['trecos', '', ''],
  ['trecos', 'mode=numeros', 'EF04MA11 EF06MA05'],
  ['trecos', 'mode=numeros&rule=pares', ''],
  ['trecos', 'mode=numeros&rule=primos&not=true', 'EF06MA05 EF05CO03'],
  ['genius', '', ''],
  ['genius', 'mode=padroes', 'EF02MA11'],
  ['genius', 'view=circuito', 'EF02CO04 EF05CO05'],
])('%s?%s practises "%s"', async (gameId, query, codes) => {
  const { game, teaching } = taught.find(({ id }) => id === gameId)
  const { id, settings, view } = await open(game, query)
  expect(
    teaching.sheets[id]
      .bncc(settings, view)
      .map(({ code }) => code)
      .join(' '),
  ).toBe(codes)
})
