import { expect, GAMES, GENIUS, TRECOS, test } from './support/arcade.ts'
import { repeatThenSlip } from './support/players.ts'

const card = (page, game) => page.getByRole('article', { name: game.title })
const menuIsShown = (page) =>
  expect(page.getByRole('heading', { name: 'Fliperama da Turma' })).toBeVisible()

async function goesBackToMenu(page) {
  await page.getByRole('alert').getByRole('link', { name: 'Voltar ao menu' }).click()
  await menuIsShown(page)
}

test('each card has a picture, what it practises, school years, minutes and the best score', async ({
  page,
  arcade,
}) => {
  await arcade.playFromMenu(GENIUS)
  await repeatThenSlip(page, arcade, 2, (colour) => arcade.button(colour).click())
  await expect(page.getByRole('dialog')).toContainText('Novo recorde!')
  await page.getByRole('link', { name: 'Voltar ao menu' }).click()
  await page.reload()

  for (const game of GAMES) {
    await expect(card(page, game)).toContainText(/Treina: \S.*\dº ao \dº ano.*\d min por partida/)
    await expect(card(page, game)).toContainText(
      game === GENIUS ? 'Recorde: 2 cores' : 'Ainda sem recorde',
    )
    await card(page, game)
      .locator('img')
      .evaluate((picture) => picture.decode())
  }
})

test("a game loads only when picked, behind a loading screen, and the browser's Back and Forward work", async ({
  page,
  arcade,
}) => {
  await page.goto('./')
  const gate = []
  await page.route('**/assets/*.js', (route) => gate.push(route))
  await card(page, GENIUS).click()
  await expect(page.getByRole('status')).toHaveText('Carregando…')
  await expect.poll(() => gate.length).toBeGreaterThan(0)
  await page.unroute('**/assets/*.js')

  await arcade.start(GENIUS)
  await expect(page).toHaveTitle('Genius · Fliperama da Turma')
  await page.goBack()
  await menuIsShown(page)
  await expect(page).toHaveTitle('Fliperama da Turma')
  await page.goForward()
  await expect(arcade.button('Começar')).toBeVisible()
})

for (const address of ['#/nada', '#/jogar/xadrez']) {
  test(`the unknown address ${address} says so`, async ({ page }) => {
    await page.goto(`./${address}`)
    await expect(page.getByRole('alert')).toContainText('Página não encontrada')
    await goesBackToMenu(page)
  })
}

test('a bad value in a link is named, and the defaults are one click away', async ({
  page,
  arcade,
}) => {
  await page.goto('./#/jogar/genius?seed=-1')
  await expect(page.getByRole('alert')).toContainText('“seed”')
  await arcade.button('Jogar com os ajustes padrão').click()
  await expect(arcade.button('Começar')).toBeVisible()
})

test('a bad link corrected while its game downloads still opens', async ({ page, arcade }) => {
  await page.goto('./')
  await page.route('**/assets/*.js', () => {})
  await page.goto('./#/jogar/genius?seed=x')
  await expect(page.getByRole('status')).toHaveText('Carregando…')
  await page.goto('./#/jogar/genius?seed=1')
  await page.unroute('**/assets/*.js')
  await expect(arcade.button('Começar')).toBeVisible()
})

test("a link's seed is used, even 0, and other parameters are ignored", async ({
  page,
  arcade,
}) => {
  await arcade.play(TRECOS, '?seed=0&utm_source=chat')
  await page.keyboard.press('q')
  expect((await arcade.save()).recording).toMatchObject({ seed: 0, mode: 'classico' })
})

test('with the network down, a game says that it did not load, and can be tried again', async ({
  page,
  arcade,
  errors,
}) => {
  await page.goto('./')
  await page.route('**/*', (route) => route.abort())
  await card(page, GENIUS).click()
  await expect(page.getByRole('alert')).toContainText('Não deu para carregar o jogo')
  await expect(page.getByRole('alert').getByRole('link', { name: 'Voltar ao menu' })).toBeVisible()
  await page.unroute('**/*')
  await arcade.button('Tentar de novo').click()
  await expect(arcade.button('Começar')).toBeVisible()
  expect(errors.splice(0)).not.toEqual([])
})

for (const [where, sabotage] of [
  ['drawing', 'WebGL2RenderingContext.prototype.drawElements'],
  ['rendering the HUD', 'String.prototype.padStart'],
]) {
  test(`a crash while ${where} says so, and stops the game`, async ({ page, arcade, errors }) => {
    await arcade.play(TRECOS)
    await page.evaluate(`void (${sabotage} = () => { throw new Error('sabotage') })`)
    await arcade.run(2)
    await expect(page.getByRole('alert')).toContainText('O jogo parou por causa de um erro')
    await expect(page.locator('canvas')).toHaveCount(0)
    await expect.poll(() => page.evaluate(() => window.pendingFrames())).toBe(0)
    await goesBackToMenu(page)
    expect(errors.splice(0)).toEqual([expect.stringContaining('sabotage')])
  })
}
