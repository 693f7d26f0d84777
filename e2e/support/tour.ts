import { GENIUS, RACE, TRECOS, TREINO } from './arcade.ts'
import { driveToTheEnd, keyboardDriver } from './players.ts'
import { keyboardHands, nextPrompt, train } from './trainee.ts'

// Every screen and dialog of the arcade. Each tour calls `look(name)` as it reaches one.

async function visit(page, arcade, look, opener, name = opener) {
  await arcade.button(opener).press('Enter')
  await look(name)
  await page.keyboard.press('Escape')
}

async function enter(page, arcade, look, game, query = '') {
  await page.goto(`./#/jogar/${game.id}${query}`)
  await arcade.button(game.start).waitFor()
  await look('start')
  await visit(page, arcade, look, 'Ajuda')
  if (game !== RACE) await visit(page, arcade, look, 'Avançado')
  await arcade.start(game, 'press')
}

export const TOURS = {
  async 'the menu'(page, arcade, look) {
    await page.goto('./')
    await look('menu')
    await visit(page, arcade, look, 'Acessibilidade e gráficos')
    await arcade.button('Baixar para pendrive').click()
    await page.getByText('Pronto! Copie').waitFor()
    const file = { name: 'a.json', mimeType: 'application/json', buffer: Buffer.from('{') }
    await page.locator('input[type="file"]').setInputFiles(file)
    await page.getByRole('alert').waitFor()
    await look('messages')
    for (const address of ['#/nada', '#/gravacao', '#/jogar/genius?quality=x']) {
      await page.goto(`./${address}`)
      await page.locator('.notice').waitFor()
      await look(address)
    }
  },

  async 'the race'(page, arcade, look) {
    await enter(page, arcade, look, RACE)
    const driver = keyboardDriver(page)
    let stops = 0
    await driveToTheEnd(arcade, {
      ...driver,
      async answer(value) {
        if (++stops === 1) await look('fuel stop')
        await driver.answer(value)
        if (stops !== 2) return
        await look('driving, with 2D on offer')
        await visit(page, arcade, look, 'Pausar')
        await visit(page, arcade, look, 'Acessibilidade e gráficos')
      },
    })
    await look('end')
    await arcade.button('Ver de novo').click()
    await look('watching')
  },

  async Treino(page, arcade, look) {
    await page.goto(`./#/jogar/${TREINO.id}&questions=5`)
    await visit(page, arcade, look, 'Meu mapa')
    await page.getByRole('button', { name: 'Quem vai jogar?' }).click()
    await arcade.button('Entrar').click()
    await look('who plays')
    await visit(page, arcade, look, 'Apagar Visitante')
    await page.keyboard.press('Escape')
    await enter(page, arcade, look, TREINO, '&questions=5')
    await nextPrompt(page)
    await look('gates')
    await train(page, arcade, keyboardHands(page), { count: 2 })
    await nextPrompt(page)
    await look('station')
    await page.keyboard.type('888\n')
    await look('lesson')
    await train(page, arcade, keyboardHands(page))
    await look('end')
  },

  async Trecos(page, arcade, look) {
    for (const query of ['', '?mode=numeros']) {
      await enter(page, arcade, look, TRECOS, query)
      for (const key of ['n', 'Space', 'n', 'n', 'Space', 'n']) await page.keyboard.press(key)
      await look('play')
      await arcade.button('Passo').dblclick()
      await look('inspector')
      await page.keyboard.press('q')
      await look('end')
    }
  },

  async Genius(page, arcade, look) {
    await enter(page, arcade, look, GENIUS, '?mode=padroes&level=dificil')
    await arcade.run(600)
    await look('patterns')
    for (const query of ['?lives=2&timeLimit=3&reverse=true', '?view=circuito&timeLimit=3']) {
      await page.goto('about:blank')
      await enter(page, arcade, look, GENIUS, query)
      await arcade.run(100)
      await look('play')
      await arcade.run(900)
      await look('end')
    }
    await visit(page, arcade, look, 'Como montar')
  },
}
