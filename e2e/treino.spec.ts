import { expect, TREINO, test } from './support/arcade.ts'
import { storedIn } from './support/storage.ts'
import { keyboardHands, nextPrompt, train } from './support/trainee.ts'

async function mapOn(page) {
  const cells = page.getByRole('table', { name: 'Meu mapa' }).locator('td[title]')
  await expect(cells.first()).toBeAttached()
  return cells.evaluateAll((all) => all.map(({ title }) => title.split('.')[0]))
}
const knownOn = async (page) => (await mapOn(page)).filter((cell) => /Já sei|Craque/.test(cell))
const whoPlays = (page) => page.getByRole('button', { name: 'Quem vai jogar?' })

async function peekAtMap(page, arcade) {
  await arcade.button('Meu mapa').press('Enter')
  const map = await mapOn(page)
  await page.keyboard.press('Escape')
  return map
}

async function signUp(page, name) {
  await page.getByRole('textbox').fill(name)
  await page.keyboard.press('Enter')
  await expect(whoPlays(page)).toContainText(name)
}

test.use({ viewport: { width: 800, height: 700 } })

test('a whole Treino from the menu replays in Node, and its map survives a reload', async ({
  page,
  arcade,
}) => {
  await page.goto('./')
  await page
    .getByRole('article', { name: TREINO.title })
    .getByRole('link', { name: 'Treino' })
    .click()
  await arcade.start(TREINO)
  const asked = await train(page, arcade, keyboardHands(page), { misses: [7, 16] })
  expect(asked).toHaveLength(30)
  await expect(page.getByRole('dialog')).toContainText('Você acertou 28 de 30')
  await expect(page.getByRole('dialog')).toContainText('Agora você sabe')
  const { replayed } = await arcade.save()
  await expect(page.getByRole('dialog')).toContainText(`${replayed.score} pontos`)

  const map = await mapOn(page)
  expect((await knownOn(page)).length).toBeGreaterThan(4)
  await page.reload()
  expect(await peekAtMap(page, arcade)).toEqual(map)
  await page.getByRole('link', { name: 'Voltar ao menu' }).click()
  await expect(page.getByText(`Recorde: ${replayed.score} pontos em Treino`)).toBeVisible()
})

test('a recording of version 1 is watched in the same view, to its own score', async ({
  page,
  arcade,
}) => {
  await page.goto('./#/gravacao')
  await page
    .locator('input[type="file"]')
    .setInputFiles('packages/catalog/fixtures/volta-matematica.treino.v1.2020.json')
  await expect(page.locator('[data-status="watching"]:not([data-cover])')).toBeVisible()
  expect((await nextPrompt(page)).question).toMatch(/^\d+ [×÷] /)
  await arcade.button('Pular para o fim').click()
  await expect(page.getByRole('dialog')).toContainText('2020 pontos')
})

test('gates met with no input are unanswered, and the lesson cannot be mashed away', async ({
  page,
  arcade,
}) => {
  await arcade.play(TREINO)
  // Held since before the question, so it is no answer to it.
  await page.keyboard.down('ArrowUp')
  await page.keyboard.down('ArrowLeft')
  const { question, solution } = await nextPrompt(page)
  expect(question).toMatch(/^\d+ × \d+ = \?/)
  await arcade.run(6 * 60)
  await expect(page.getByRole('group', { name: 'Respostas' })).toBeVisible()
  await arcade.run(61)
  const lesson = page.getByRole('dialog', { name: 'Dica' })
  await expect(lesson).toContainText('Faltou escolher')
  await expect(lesson).toContainText(`= ${solution}`)
  await page.keyboard.type('\n \n')
  await arcade.run(90)
  await page.keyboard.press('Space')
  await expect(lesson).toBeVisible()
  await page.keyboard.press('Enter')
  await expect(lesson).toHaveCount(0)
})

test('with no time limit the gates wait, and a second click on an answer drives through', async ({
  page,
  arcade,
}) => {
  await arcade.play(TREINO, '&pace=livre&obstacles=false')
  const { solution } = await nextPrompt(page)
  await arcade.run(20 * 60)
  await arcade.button(String(solution)).dblclick()
  await arcade.run(60)
  await expect(page.getByText('Turbo!')).toContainText(`= ${solution}`)
})

test('the form writes the link, and stations alone take typing, corrections and "Não sei"', async ({
  page,
  arcade,
}) => {
  await page.goto(`./#/jogar/${TREINO.id}&tables=6`)
  await arcade.button('Opções').click()
  await arcade.button('Avançado').click()
  await arcade.button('6').click()
  await expect(page.getByRole('alert')).toContainText('Escolha pelo menos um')
  for (const name of ['12', '7', 'Divisão', 'Multiplicação']) await arcade.button(name).click()
  await page.getByLabel('Portais na pista').uncheck()
  await arcade.button('Pronto').press('Enter')
  await expect(page).toHaveURL(/mode=treino&tables=7,12&kinds=divisao&gates=false$/)
  await arcade.start(TREINO, 'press')
  await expect(arcade.button('Acelerar')).toHaveCount(0)

  const { question, solution } = await nextPrompt(page)
  expect(question).toMatch(/^\d+ ÷ (7|12) = \?$/)
  const station = page.getByRole('dialog')
  await expect(station).toContainText('Combustível 15%')
  await page.keyboard.type('\n987')
  await expect(station).toContainText('= 987')
  for (const key of ['Backspace', 'Backspace', 'Backspace']) await page.keyboard.press(key)
  await page.keyboard.type(`${solution}\n\n5`)
  await expect(station).toContainText('Combustível 32%')
  const second = await nextPrompt(page)
  const [, total, table] = /^(\d+) ÷ (7|12) = \?$/.exec(second.question)
  await arcade.button('Não sei').click()
  await expect(page.getByRole('dialog', { name: 'Dica' })).toContainText(
    `Então ${total} ÷ ${table} = ${second.solution}.`,
  )
})

test('Enter tapped from the last answer on leaves the result on screen, until it rests', async ({
  page,
  arcade,
}) => {
  await arcade.play(TREINO, '&gates=false&questions=5')
  await train(page, arcade, keyboardHands(page), { count: 5 })
  for (let tap = 0; tap < 14; tap++) {
    await arcade.run(60)
    await page.keyboard.press('Enter')
  }
  await expect(page.getByRole('dialog')).toContainText('Você acertou 5 de 5')
  await arcade.run(130)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toHaveCount(0)
})

test('with adaptive off and no seed, two computers ask the same questions', async ({
  page,
  arcade,
}) => {
  const lists = []
  for (const luck of [1, 2]) {
    await page.addInitScript((seed) => {
      crypto.getRandomValues = (numbers) => numbers.fill(seed)
    }, luck)
    await page.goto('about:blank')
    await arcade.play(TREINO, '&adaptive=false&gates=false')
    lists.push(await train(page, arcade, keyboardHands(page), { count: 5, misses: [luck] }))
  }
  expect(lists[1]).toEqual(lists[0])
})

test('pupils keep their own maps, names stay text, and a race left half-way still counts', async ({
  page,
  arcade,
}) => {
  const name = '<b>Zé</b> & "Cia"'
  await page.goto(`./#/jogar/${TREINO.id}&gates=false`)
  await whoPlays(page).click()
  await signUp(page, name)
  const blank = await peekAtMap(page, arcade)
  await arcade.start(TREINO)
  await train(page, arcade, keyboardHands(page), { count: 7 })

  await page.reload()
  await expect(whoPlays(page)).toContainText(name)
  const played = await peekAtMap(page, arcade)
  expect(played).not.toEqual(blank)

  await whoPlays(page).press('Enter')
  await signUp(page, 'Paula')
  expect(await peekAtMap(page, arcade)).toEqual(blank)
  await whoPlays(page).press('Enter')
  await arcade.button(name).press('Enter')
  await expect(whoPlays(page)).toContainText(name)
  expect(await peekAtMap(page, arcade)).toEqual(played)

  // On another day the game asks by itself.
  await page.evaluate(() => {
    const chosen = JSON.parse(localStorage['fliperama.chosen'])
    localStorage['fliperama.chosen'] = JSON.stringify({ ...chosen, day: chosen.day - 1 })
  })
  await page.reload()
  const stored = async () => JSON.stringify(await storedIn(page))
  expect(await stored()).toContain('Cia')
  await arcade.button(`Apagar ${name}`).press('Enter')
  await arcade.button('Sim, apagar').press('Enter')
  await expect(whoPlays(page)).toContainText('Visitante')
  await expect.poll(stored).not.toContain('Cia')
})

test('a table earns its colour, the best run comes back as a ghost, and fluent waits for another day', async ({
  page,
  arcade,
}) => {
  await page.goto(`./#/jogar/${TREINO.id}&tables=7&gates=false&questions=20`)
  await arcade.start(TREINO)
  await expect(page.getByTitle('Seu recorde')).toHaveCount(0)
  await train(page, arcade, keyboardHands(page))
  await expect(page.getByRole('dialog')).toContainText('Você completou a tabuada do 7')
  expect((await mapOn(page)).join()).not.toContain('Craque')
  await expect(arcade.button('Roxo: complete a tabuada do 6')).toBeDisabled()
  await arcade.button('Dourado').click()

  await page.evaluate(() => {
    const tomorrow = Date.now() + 86_400_000
    window.Date = class extends Date {
      constructor() {
        super(tomorrow)
      }
    }
  })
  await arcade.button('Treinar de novo').click()
  await expect(page.getByTitle('Seu recorde')).toBeVisible()
  await train(page, arcade, keyboardHands(page))
  await expect(page.getByRole('dialog')).toContainText('Empate com o fantasma!')
  await expect(page.getByRole('dialog')).toContainText('Ficou craque em')
  await expect(arcade.button('Dourado')).toHaveAttribute('aria-pressed', 'true')

  await arcade.button('Trocar de jogador').click()
  await signUp(page, 'Bia')
  await expect(page.getByTitle('Seu recorde')).toHaveCount(0)
})
