import { memoryAfter } from '@fliperama/curriculum'
import { recordOf, replay } from '@fliperama/game-loop'
import { afterEach, expect, test } from 'vitest'
import { games } from '../../../catalog/src/index.ts'
import { cleanUp, linkTo, openPage, sample } from '../browser.bot.ts'

afterEach(cleanUp)

/** A recording of the catalog's, with the link that it was played from. */
async function played(name) {
  const recording = sample(`packages/catalog/fixtures/${name}.json`)
  const game = games.find(({ id }) => id === recording.game)
  const [mode, training] = [recording.mode, 'treino'].map((id) =>
    game.modes.find((one) => one.id === id),
  )
  const rules = await mode.loadRules()
  const { learning } = await training.loadRules()
  const record = recordOf(replay(rules, recording), { id: name, day: 1, activity: { id: '' } })
  return {
    result: { record, recording },
    link: linkTo('', { game, mode, learning: rules.learning }),
    trainingLink: linkTo('', { game, mode: training, learning }),
  }
}

const MATCHES = await Promise.all(
  [
    'volta-matematica.treino.v2.840',
    'trecos.treino.v1.2980',
    'genius.treino.v1.1130',
    'trecos.numeros.v1.1800',
    'genius.padroes.v1.16',
  ].map(played),
)

test("every game's Treino starts from one memory, which Números and Padrões feed too", async () => {
  const page = await openPage()
  page.seat([await page.addPupil('Ana')])
  for (const { link, result } of MATCHES) {
    const host = page.labHost(link)
    await host.begin()
    await host.report(result)
  }
  const memories = []
  for (const { trainingLink } of MATCHES.slice(0, 3))
    for (const hostFor of [page.labHost, page.deviceHost])
      memories.push((await hostFor(trainingLink).begin()).memory)
  expect(new Set(memories.map(({ packed }) => packed)).size).toBe(1)

  const answered = MATCHES.flatMap(({ result }) => result.record.answers.map(([skill]) => skill))
  expect(answered).toEqual(expect.arrayContaining(['logic', 'patterns']))
  expect(new Set(memoryAfter(memories[0], []).estimates.keys())).toEqual(new Set(answered))
})

test('an answer under a skill that this release lacks stays in her history', async () => {
  const page = await openPage()
  const { link, result } = MATCHES[0]
  const answers = [['angles', '1a:1', '90', 'rft', 100], ...result.record.answers]
  const host = page.deviceHost(link)
  await host.begin()
  await host.report({ ...result, record: { ...result.record, answers } })
  const later = await openPage(page.browser)
  const { estimates } = memoryAfter((await later.deviceHost(link).begin()).memory, [])
  expect(new Set(estimates.keys())).toEqual(new Set(answers.slice(1).map(([skill]) => skill)))
  expect(await later.all('matches')).toMatchObject([{ answers }])
})
