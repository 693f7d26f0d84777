import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../scripts/shell.js'
import { expect, GENIUS, RACE, TRECOS, TREINO } from './support/arcade.ts'
import { cleanThePool, driveToTheEnd, keyboardDriver, repeatThenSlip } from './support/players.ts'
import { frameIn, seatIn, test } from './support/portal.ts'
import { teacherAt } from './support/teacher.ts'
import { trainSkills } from './support/trainee.ts'

const EXAMPLE = readFileSync(join(ROOT, 'docs/embed-example.html'), 'utf8')
const SMALLEST = { width: 320, height: 480 }

/** Opens the example page with its frame's attributes changed. */
async function openHost(page, schoolSite, attributes) {
  schoolSite.files['/'] = Object.entries(attributes).reduce(
    (html, [name, value]) => html.replace(new RegExp(` ${name}="[^"]*"`), ` ${name}="${value}"`),
    EXAMPLE,
  )
  await page.goto(schoolSite.url)
  return seatIn(await frameIn(page))
}

const typesHeard = (page) => page.evaluate(() => window.heard.map(({ type }) => type).join())

test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => {
    window.heard = []
    addEventListener('message', ({ data }) => window.heard.push(data))
  })
})

test.use({ viewport: { width: 800, height: 700 } })

test('in the smallest frame of a strict sandbox, each match of each game is one finished', async ({
  page,
  schoolSite,
  baseURL,
}) => {
  const link = (address) => `${baseURL}#/jogar/${address}embed=true`
  const { page: game, arcade } = await openHost(page, schoolSite, {
    ...SMALLEST,
    sandbox: 'allow-scripts',
    src: link('genius?'),
  })
  const results = page.getByRole('list', { name: 'Resultados' }).getByRole('listitem')
  await expect(page.getByRole('status')).toHaveText('O jogo está pronto.')
  expect(await game.evaluate('origin')).toBe('null')
  await expect(game.getByRole('link')).toHaveCount(0)
  await expect(game.getByRole('dialog').getByRole('button')).toHaveText(['Começar'])

  const press = (colour) => arcade.button(colour).click()
  await arcade.start(GENIUS)
  await repeatThenSlip(game, arcade, 2, press)
  await expect(game.getByRole('dialog')).toContainText('não está guardando')
  await expect(game.getByRole('dialog').getByRole('button')).toHaveText([
    'Jogar de novo',
    'Ver de novo',
  ])
  await arcade.button('Ver de novo').press('Enter')
  await arcade.button('Pular para o fim').click()
  await arcade.start({ start: 'Jogar de novo' }, 'press')
  await repeatThenSlip(game, arcade, 0, press)
  // This one is left unfinished.
  await arcade.start({ start: 'Jogar de novo' }, 'press')

  async function goTo(next) {
    await page
      .locator('iframe')
      .evaluate((frame, src) => Object.assign(frame, { src }), link(`${next.id}?`))
    await game.getByRole('dialog', { name: next.title }).waitFor()
    await arcade.start(next, 'press')
  }
  await goTo(TRECOS)
  await cleanThePool(game, arcade, (x, y) => page.mouse.click(x, y))
  await goTo(RACE)
  const { score } = await driveToTheEnd(arcade, keyboardDriver(game))

  await expect(results).toHaveText([
    'Nota: 25. Pontuação: 2. Acertos de primeira: 0.',
    'Nota: 0. Pontuação: 0. Acertos de primeira: 0.',
    'Nota: 100. Pontuação: 12000. Acertos de primeira: 0.',
    `Nota: 100. Pontuação: ${score}. Acertos de primeira: 3.`,
  ])
  expect(await typesHeard(page)).toBe(
    'ready,started,finished,started,finished,started,ready,started,finished,ready,started,finished',
  )
  const heard = await page.evaluate('heard')
  expect(heard[0]).toEqual({ source: 'fliperama', version: 1, type: 'ready', game: 'genius' })
  expect(heard.at(-1).answers[0]).toMatchObject({ skill: 'multiplication', firstTry: true })
})

test('the teacher’s snippet plays Treino under a pupil’s name, which the host never gets', async ({
  page,
  schoolSite,
}) => {
  await page.goto(
    './#/professor/atividade/volta-matematica?mode=treino&skills=fractions&level=1&questions=5&gates=false&place=lab',
  )
  await page.getByLabel('Título no portal').fill('"><b>Ação & cia')
  const snippet = await page.getByLabel('Código para incorporar').inputValue()
  await expect(page.getByText('defina um endereço público com https')).toBeVisible()
  await teacherAt(page).button('Copiar código').click()
  await teacherAt(page).button('Copiado!').waitFor()

  await page.goto('about:blank')
  const attributes = await page.evaluate((html) => {
    const { children } = new DOMParser().parseFromString(html, 'text/html').body
    return [...children].map((frame) =>
      Object.fromEntries([...frame.attributes].map(({ name, value }) => [name, value])),
    )
  }, snippet)
  const [{ src, title, sandbox, allow }] = attributes
  expect([attributes.length, title]).toEqual([1, '"><b>Ação & cia'])
  expect(src).toMatch(/mode=treino&skills=fractions&level=1&questions=5&gates=false&embed=true$/)
  expect(EXAMPLE).toContain(`sandbox="${sandbox}"`)
  expect(EXAMPLE).toContain(`allow="${allow}"`)

  const { page: game, arcade } = await openHost(page, schoolSite, { src })
  await game.getByRole('button', { name: 'Quem vai jogar?' }).click()
  await game.getByRole('textbox').fill('Joaquina')
  await page.keyboard.press('Enter')
  await game.getByRole('button', { name: 'Quem vai jogar? Joaquina' }).waitFor()
  await arcade.start(TREINO, 'press')
  const asked = await trainSkills(game, arcade, 'keyboard', { misses: [1] })
  await expect.poll(() => typesHeard(page)).toBe('ready,started,finished')
  const heard = await page.evaluate('heard')
  const answers = asked.map(({ item }, index) => ({ skill: 'fractions', item, right: index !== 1 }))
  expect(heard[2]).toMatchObject({ grade: 80, score: 400, answers })
  expect(JSON.stringify(heard)).not.toContain('Joaquina')
})

test('it leaves the host’s focus and scroll alone, and pauses when the keys go back there', async ({
  page,
  schoolSite,
  baseURL,
}) => {
  // The frame's foot is out of sight, and the page can scroll every way.
  await page.setViewportSize({ width: 800, height: 400 })
  const { page: game, arcade } = await openHost(page, schoolSite, {
    src: `${baseURL}#/jogar/volta-matematica?embed=true`,
    style: 'margin: 0 100px 900px 0',
  })
  const scrolled = () => page.evaluate(() => window.nextPaint().then(() => [scrollX, scrollY]))
  async function mash() {
    for (const key of [
      'ArrowDown',
      'PageDown',
      'End',
      'ArrowRight',
      'ArrowUp',
      'Home',
      '1',
      'ArrowDown',
    ])
      await page.keyboard.press(key)
    expect(await scrolled()).toEqual([0, 0])
  }
  await arcade.button(RACE.start).waitFor()
  expect(await page.evaluate('document.activeElement.tagName')).toBe('BODY')

  // Beside the panel, which cancels the press.
  await page.mouse.click(30, 300)
  await expect(arcade.button(RACE.start)).toBeFocused()
  await mash()
  await page.keyboard.press('Enter')
  await arcade.run(0)
  await arcade.run(300)
  await game.getByRole('dialog', { name: 'PARE NO POSTO' }).waitFor()
  await mash()

  await page.getByRole('heading').click()
  await game.getByRole('dialog', { name: 'Jogo pausado' }).waitFor()
  expect(await page.evaluate('document.activeElement.tagName')).toBe('BODY')
  await page.keyboard.press('ArrowDown')
  await expect.poll(scrolled).not.toEqual([0, 0])
})

test('from a server that allows no other origin, a strict sandbox gets the single file', async ({
  page,
  schoolSite,
  errors,
}) => {
  const dist = join(ROOT, 'apps/launcher/dist')
  for (const name of readdirSync(dist, { recursive: true })) {
    if (statSync(join(dist, name)).isFile())
      schoolSite.files[`/jogos/${name.replaceAll('\\', '/')}`] = () =>
        readFileSync(join(dist, name))
  }
  const { page: game } = await openHost(page, schoolSite, {
    src: '/jogos/index.html#/jogar/genius?embed=true',
    sandbox: 'allow-scripts',
  })
  await expect(page.getByRole('status')).toHaveText('O jogo está pronto.')
  expect(game.url()).toContain('/jogos/fliperama.html#/jogar/genius?embed=true')
  expect(errors.splice(0).filter((error) => !/CORS|ERR_FAILED/.test(error))).toEqual([])
})

test('no teacher’s screen opens in a frame, and a bad embed is named', async ({
  page,
  schoolSite,
  baseURL,
}) => {
  for (const address of ['professor', 'professor/dados?embed=true', 'professor/aula/x']) {
    const { page: game } = await openHost(page, schoolSite, { src: `${baseURL}#/${address}` })
    await expect(game.getByRole('alert')).toContainText('não abre dentro de outro site')
    await expect(game.getByRole('navigation')).toHaveCount(0)
  }
  await page.goto('./#/jogar/genius?embed=sim')
  await expect(page.getByRole('alert')).toContainText('O ajuste “embed” deste link não é válido')
})
