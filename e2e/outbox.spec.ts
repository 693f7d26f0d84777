import { expect, TREINO, test } from './support/arcade.ts'
import { expectUsable } from './support/screens.ts'
import { teacherAt } from './support/teacher.ts'
import { keyboardHands, train, trainSkills } from './support/trainee.ts'

const SHORT_RACE = `./#/jogar/${TREINO.id}&questions=5&gates=false&quality=2d`

test('homework outlasts a reload in mid-race, and can be sent after "Opções" or a reload', async ({
  page,
  context,
  arcade,
}) => {
  await page.goto(`${SHORT_RACE}&skills=first-stories&place=home`)
  await arcade.start(TREINO)
  await trainSkills(page, arcade, 'keyboard', { count: 2 })
  // A second tab is not offered the match that this one is playing.
  const other = await context.newPage()
  await other.goto(page.url())
  await other.getByRole('button', { name: TREINO.start }).waitFor()
  await other.close()
  await page.reload()
  await arcade.button('Continuar a partida').press('Enter')
  await page.locator('[data-status="playing"]').waitFor()
  expect(await trainSkills(page, arcade, 'keyboard')).toHaveLength(3)

  const send = arcade.button('Enviar ao professor')
  const link = page.getByLabel('Link do resultado')
  await send.press('Enter')
  await page.getByLabel('Seu nome').fill('Ana Souza')
  const sent = await link.inputValue()
  await page.keyboard.press('Escape')
  for (const leave of [() => arcade.button('Opções').press('Enter'), () => page.reload()]) {
    await leave()
    await arcade.button(TREINO.start).waitFor()
    await send.press('Enter')
    await expect(link).toHaveValue(sent)
    await page.keyboard.press('Escape')
  }

  await send.press('Enter')
  await expectUsable(page, 'sending earlier homework')
  for (const name of ['Já enviei', 'Sim, já mandei']) await arcade.button(name).press('Enter')
  await expect(page.getByRole('dialog', { name: 'Já enviei' })).toHaveCount(0)
  await expect(send).toHaveCount(0)
  await page.reload()
  await arcade.button(TREINO.start).waitFor()
  await expect(send).toHaveCount(0)
})

test('a lab keeps a long name whole, and says so when it keeps nothing', async ({
  page,
  arcade,
}) => {
  const names = ['Maria Eduarda dos Santos Silva', 'Maria Eduarda dos Santos']
  await page.goto(`${SHORT_RACE}&place=lab`)
  for (const name of names) await page.getByRole('textbox').pressSequentially(`${name}\n`)
  await arcade.button('Pronto').press('Enter')
  await expect(page.getByRole('dialog')).toContainText(`${names[0]}Depois: ${names[1]}`)
  await expect(page.getByRole('dialog')).not.toContainText('não está guardando')

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
  })
  await arcade.start({ start: 'Começar' })
  await train(page, arcade, keyboardHands(page))
  await expect(page.getByRole('dialog')).toContainText('nem o progresso')
  const { data } = JSON.parse((await teacherAt(page).download('Salvar resultados')).buffer)
  expect(data).toMatchObject([
    {
      name: names[0],
      activity: { id: 'mode=treino&questions=5&gates=false' },
      settings: { questions: 5 },
      grade: expect.any(Number),
    },
  ])
})

test('Treino that is left open overnight asks who is playing', async ({ page, arcade }) => {
  const whoPlays = page.getByRole('button', { name: 'Quem vai jogar?' })
  await page.clock.setFixedTime(new Date(2027, 2, 1, 17))
  await page.goto(SHORT_RACE)
  await whoPlays.press('Enter')
  await page.getByRole('textbox').pressSequentially('Ana\n')
  await expect(whoPlays).toContainText('Ana')

  await page.clock.setFixedTime(new Date(2027, 2, 2, 8))
  await arcade.run(1)
  await page.getByRole('dialog', { name: 'Quem vai jogar?' }).waitFor()
  await page.keyboard.press('Escape')
  await expect(whoPlays).toContainText('Visitante')
})
