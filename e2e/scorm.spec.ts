import { pathToFileURL } from 'node:url'
import { strFromU8, unzipSync } from 'fflate'
import { games } from '../packages/catalog/src/index.ts'
import { scormPackage } from '../packages/teacher/src/activities/scorm-package.ts'
import { isOnPath } from '../scripts/shell.js'
import { expect, GENIUS, PHONE, RACE, SINGLE_FILE, TRECOS, TREINO } from './support/arcade.ts'
import {
  exportPackage,
  installInMoodle,
  installInScormAgain,
  manifestFaults,
} from './support/moodle.ts'
import { cleanThePool, driveToTheEnd, keyboardDriver, repeatThenSlip } from './support/players.ts'
import { frameIn, seatIn, test } from './support/portal.ts'
import { keyboardHands, train, trainSkills } from './support/trainee.ts'

const FILE = pathToFileURL(SINGLE_FILE).href
const activity = (query, site = './') => `${site}#/professor/atividade/${query}`

async function launch(page, schoolSite) {
  await page.goto(schoolSite.url)
  return seatIn(await frameIn(await frameIn(page)))
}

/** scorm-again would accept `0:05:00`, and any length. */
async function expectCleanCalls(portalPage) {
  const calls = await portalPage.evaluate('calls')
  expect(calls.filter(({ error }) => error !== '0')).toEqual([])
  const sent = (element) =>
    calls.flatMap(({ values: [name, value] }) => (element.test(name) ? (value ?? []) : []))
  expect(sent(/session_time/)).not.toEqual([])
  for (const time of sent(/session_time|latency/)) expect(time).toMatch(/^\d{4}:[0-5]\d:[0-5]\d$/)
  for (const data of sent(/suspend_data/)) expect(data.length).toBeLessThanOrEqual(4096)
  for (const grade of sent(/score\.raw/)) expect(grade).toMatch(/^(100|\d\d?)$/)
  for (const id of sent(/interactions.*id$/)) expect(id).toMatch(/^[\w-]+$/)
  return calls.map(({ method }) => method)
}

test('the manifest is valid SCORM 1.2, whatever the title', async ({ page }, testInfo) => {
  test.skip(!isOnPath('xmllint') && !process.env.CI, 'xmllint is not installed')
  const title = 'Ação & reação: 3 < 5 "é" ]]> $& {{style}}'
  const { name, bytes, files } = await exportPackage(page, activity('genius', FILE), title)
  await expect(page.getByText('também grava nota')).toBeVisible()
  console.log(`SCORM package: ${Math.round(bytes / 1000)} kB`)
  expect(name).toMatch(/^moodle-acao-reacao-3-5-e-style-[\dh-]+\.zip$/)
  expect(Object.keys(files)).toEqual(['imsmanifest.xml', 'index.html'])
  const manifest = files['imsmanifest.xml']
  expect(manifestFaults(manifest, testInfo)).toBe('')
  const titlesIn = (xml) =>
    [...new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('title')].map(
      ({ textContent }) => textContent,
    )
  expect(await page.evaluate(titlesIn, manifest)).toEqual([title, title])

  for (const odd of ['a\u0000\u001b\ud800\uffffb', '🐢&'.repeat(300)]) {
    const zip = unzipSync(scormPackage({ title: odd, gameId: 'genius', href: '' }, ''))
    expect(manifestFaults(strFromU8(zip['imsmanifest.xml']), testInfo)).toBe('')
  }
  expect(manifestFaults(manifest.replace('"sco"', '"jogo"'), testInfo)).toContain('scormtype')
})

test('the race, in a nested frame that is removed just after the result', async ({
  page,
  schoolSite,
}) => {
  const portal = installInScormAgain(schoolSite, await exportPackage(page, activity(RACE.id)))
  const asked = []
  page.on(
    'request',
    (request) => request.url().startsWith('http') && asked.push(new URL(request.url()).pathname),
  )
  const { page: game, arcade } = await launch(page, schoolSite)
  await arcade.start(RACE)
  expect(portal.record.core).toMatchObject({ lesson_status: 'incomplete', score: { raw: '' } })

  const driver = keyboardDriver(game)
  let stops = 0
  await driveToTheEnd(arcade, {
    ...driver,
    async answer(value) {
      const wrong = game
        .locator('.fuel-stop-options button')
        .filter({ hasNotText: new RegExp(`^${value}$`) })
      if (++stops === 1) await wrong.first().click()
      await game
        .locator('.fuel-stop-options')
        .getByRole('button', { name: String(value), exact: true })
        .press('Enter')
    },
  })
  // No later request is needed.
  portal.down = true
  await game.parentFrame().evaluate(() => document.querySelector('iframe').remove())
  expect(portal.record.core).toMatchObject({
    lesson_status: 'completed',
    score: { raw: '67', min: '0', max: '100' },
  })
  const interactions = Object.values(portal.record.interactions)
  expect(interactions.map(({ result }) => result)).toEqual([
    'wrong',
    'correct',
    'correct',
    'correct',
  ])
  expect(interactions[0].id).toMatch(/^q1_multiplication_\d+x\d+$/)
  await expect.poll(() => page.evaluate('calls.at(-1).method')).toBe('LMSFinish')
  expect(new Set(asked.filter((path) => path !== '/favicon.ico'))).toEqual(
    new Set(['/', '/scorm.js', '/player', '/pacote/index.html', '/commit']),
  )
})

test('Trecos, in a pop-up, where a worse match lowers nothing', async ({ page, schoolSite }) => {
  const portal = installInScormAgain(schoolSite, await exportPackage(page, activity(TRECOS.id)))
  await page.goto(`${schoolSite.url}/popup`)
  const [popup] = await Promise.all([page.waitForEvent('popup'), page.getByText('Entrar').click()])
  const { page: game, arcade } = seatIn(await frameIn(popup))
  await arcade.start(TRECOS)
  await cleanThePool(game, arcade, (x, y) => popup.mouse.click(x, y))
  await expect(game.getByRole('dialog')).toContainText('Nota 100 de 100, guardada no portal.')
  await arcade.start({ start: 'Jogar de novo' }, 'press')
  await popup.keyboard.press('q')
  await expect(game.getByRole('dialog')).toContainText(
    'Nota 0. No portal fica a sua melhor nota: 100.',
  )
  expect(portal.record.core).toMatchObject({ lesson_status: 'completed', score: { raw: '100' } })
  await expectCleanCalls(page)
})

test('Genius, made by the single file: with no portal, and with one that refuses', async ({
  page,
  schoolSite,
}) => {
  const portal = installInScormAgain(
    schoolSite,
    await exportPackage(page, activity('genius?goal=14', FILE)),
  )
  const finish = (game, arcade) =>
    repeatThenSlip(game, arcade, 1, (colour) => arcade.button(colour).click())

  await page.goto(`${schoolSite.url.replace('localhost', '127.0.0.1')}/player`)
  const alone = seatIn(await frameIn(page))
  await expect(alone.page.getByRole('alert')).toContainText('a nota não será enviada')
  await expect(alone.page.getByRole('dialog')).toContainText('Chegue a 14 cores')
  await expect(alone.page.getByRole('dialog').getByRole('button')).toHaveText(['Começar'])
  await alone.arcade.button('Entendi').click()
  await alone.arcade.start(GENIUS)
  await finish(alone.page, alone.arcade)
  await expect(alone.page.getByRole('alert')).toHaveText('Você repetiu 1 cor!')

  const { page: game, arcade } = await launch(page, schoolSite)
  await arcade.start(GENIUS)
  portal.down = true
  await finish(game, arcade)
  await expect(game.getByRole('banner')).toContainText('ainda não confirmou o seu resultado')
  await expect(game.getByRole('dialog')).not.toContainText('guardada')
  expect(portal.record.core.lesson_status).toBe('incomplete')
  portal.down = false
  await arcade.button('Tentar de novo').click()
  await expect(game.getByRole('banner')).toContainText('Agora o portal guardou tudo')
  expect(portal.record.core).toMatchObject({ lesson_status: 'completed', score: { raw: '7' } })
  const refused = await page.evaluate("calls.filter(({ error }) => error !== '0')")
  expect(refused.map(({ method }) => method)).toEqual(['LMSCommit'])
})

test('Treino goes on from where it was, on another computer', async ({
  page,
  schoolSite,
  elsewhere,
}) => {
  const query = 'volta-matematica?mode=treino&tables=7&questions=5&gates=false'
  const portal = installInScormAgain(schoolSite, await exportPackage(page, activity(query)))
  const answered = () => Object.keys(portal.record.interactions).length
  const first = await launch(page, schoolSite)
  await first.arcade.start(TREINO)
  await train(first.page, first.arcade, keyboardHands(first.page), { count: 2 })
  expect(answered()).toBe(0)
  await first.arcade.setHidden(true)
  expect([answered(), portal.record.core.lesson_status]).toEqual([2, 'incomplete'])
  await first.arcade.setHidden(false)
  await first.arcade.button('Voltar ao jogo').press('Enter')
  await train(first.page, first.arcade, keyboardHands(first.page))
  await expect(first.page.getByRole('dialog')).toContainText('Sua nota até agora: 30 de 100')
  async function mapOf(game) {
    const cells = game.locator('.my-map-columns table [data-standing]')
    await cells.first().waitFor({ state: 'attached' })
    return cells.evaluateAll((all) => all.map(({ dataset }) => dataset.standing))
  }
  const map = await mapOf(first.page)
  expect(map).toContain('known')
  await expectCleanCalls(page)

  const { page: other } = await elsewhere()
  const second = await launch(other, schoolSite)
  await second.arcade.button('Meu mapa').click()
  expect(await mapOf(second.page)).toEqual(map)
  expect(portal.record.core).toMatchObject({ lesson_status: 'completed', score: { raw: '30' } })
  await second.arcade.button('Voltar').press('Enter')
  await second.arcade.start(TREINO, 'press')
  await train(second.page, second.arcade, keyboardHands(second.page))
  expect(Number(portal.record.core.score.raw)).toBeGreaterThan(30)
  expect(answered()).toBe(10)

  expect((await expectCleanCalls(other))[0]).toBe('LMSInitialize')

  // The bell rings in mid-race. Chromium drops the commits, and scorm-again's LMSFinish sends a beacon.
  await second.arcade.start({ start: 'Treinar de novo' }, 'press')
  await train(second.page, second.arcade, keyboardHands(second.page), { count: 1 })
  await second.page.parentFrame().evaluate(() => document.querySelector('iframe').remove())
  await expect.poll(answered).toBe(11)
  expect(await other.evaluate('calls.at(-1).method')).toBe('LMSFinish')
})

async function openMoodle(page, schoolSite) {
  await page.goto(schoolSite.url)
  return seatIn(await frameIn(page))
}

test('in Moodle, Treino loses nothing to a cut line, a closed page or an older tab', async ({
  page,
  context,
  schoolSite,
  errors,
}) => {
  const query = 'volta-matematica?mode=treino&skills=money&questions=5&gates=false&quality=2d'
  const moodle = installInMoodle(schoolSite, `#/jogar/${query}`)
  async function race({ page: game, arcade }, options) {
    await arcade.start(TREINO)
    await trainSkills(game, arcade, 'keyboard', options)
  }
  const older = await openMoodle(await context.newPage(), schoolSite)
  await older.arcade.button(TREINO.start).waitFor()

  await race(await openMoodle(page, schoolSite), { count: 1 })
  const first = await openMoodle(page, schoolSite)
  await expect(first.arcade.button(TREINO.start)).toBeFocused()
  expect([moodle.answers().length, moodle.grades]).toEqual([1, []])
  expect(moodle.answers()[0].id).toMatch(/^q1_money_/)

  Object.assign(moodle, { down: true, losesBeacons: true })
  await race(first)
  await expect(first.page.getByRole('banner')).toContainText('Ele fica neste aparelho')
  await expect(first.page.getByRole('dialog')).not.toContainText('guardada')
  await page.goto('about:blank')
  moodle.down = false
  expect(moodle.grades).toEqual([])
  const second = await openMoodle(page, schoolSite)
  await expect(second.page.getByRole('banner')).toContainText('Agora o portal guardou tudo')
  const [best] = moodle.grades
  expect([best > 0, moodle.answers().length]).toEqual([true, 6])

  // It was never hidden, as on a lab's screen.
  await older.page.evaluate('Date.now = ((later) => () => later)(Date.now() + 11 * 60_000)')
  await older.arcade.setHidden(false)
  await expect(older.page.getByRole('banner')).toContainText('em outro aparelho?')
  moodle.down = true
  await race(older, { misses: [0, 1, 2, 3, 4] })
  await expect(older.page.getByRole('banner')).toContainText('ainda não confirmou')
  moodle.down = false
  await older.arcade.button('Tentar de novo').click()
  await expect(older.page.getByRole('banner')).toContainText('Agora o portal guardou tudo')
  expect(moodle.grades.at(-1)).toBe(best)
  expect(moodle.answers().map(({ result }) => result)).toEqual([
    ...Array(6).fill('correct'),
    ...Array(5).fill('wrong'),
  ])
  errors.splice(0, errors.length, ...errors.filter((error) => !error.includes('net::ERR_')))
})

const WINDOWS = {
  laptop: { viewport: { width: 1366, height: 650 } },
  phone: { ...PHONE, viewport: { width: 360, height: 560 } },
}
for (const [name, options] of Object.entries(WINDOWS)) {
  test.describe(`in Moodle's frame on a ${name}`, () => {
    test.use(options)

    test('the game and its main buttons need no scrolling', async ({ page, schoolSite }) => {
      async function expectInView(target) {
        const { y, height } = await target.boundingBox()
        expect(y).toBeGreaterThanOrEqual(61)
        expect(y + height).toBeLessThanOrEqual(options.viewport.height)
      }
      for (const { id, modes } of games) {
        for (const mode of modes.filter(({ lesson }) => !lesson).reverse()) {
          installInMoodle(schoolSite, `#/jogar/${id}?mode=${mode.id}&quality=2d`)
          const seat = await openMoodle(page, schoolSite)
          await expect(seat.page.locator('.big')).toBeFocused()
          await expectInView(seat.page.locator('.big'))
          await expectInView(page.locator('iframe'))
        }
      }
      // The last one opened is classic Genius.
      const seat = seatIn(await frameIn(page))
      await page.evaluate('scrollTo(0, 0)')
      await page.keyboard.press('Enter')
      await expect(seat.page.getByRole('dialog')).toHaveCount(0)
      await expectInView(page.locator('iframe'))
      await seat.arcade.run(0)
      await repeatThenSlip(seat.page, seat.arcade, 0, (colour) =>
        seat.arcade.button(colour).click(),
      )
      await expectInView(seat.arcade.button('Jogar de novo'))
    })
  })
}
