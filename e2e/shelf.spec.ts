import { writeFile } from 'node:fs/promises'
import { pathToFileURL } from 'node:url'
import { expect, test } from './support/arcade.ts'
import { runUntil } from './support/genius-trainee.ts'
import { currentAsk } from './support/panel.ts'
import { teacherAt } from './support/teacher.ts'
import { nextPrompt, trainSkills } from './support/trainee.ts'

test.use({ viewport: { width: 1000, height: 600 } })

const START = { start: 'Começar' }

test('skills of two years are found, sampled and ticked, and the link lets a pupil choose her game', async ({
  page,
  arcade,
}, testInfo) => {
  const { button, link, download } = teacherAt(page)
  const downloads = []
  page.on(
    'request',
    (request) => /fractions?-/.test(request.url()) && downloads.push(request.url()),
  )
  await page.goto('./#/professor')
  await button('6º ano').click()
  await page.getByRole('checkbox', { name: /^Fração de uma quantidade/ }).check()
  await page.reload()
  await button('Sondagem do 6º ano Uma partida para ver de onde cada aluno parte.').waitFor()

  await page.getByRole('searchbox').fill('ef06ma04')
  await expect(
    page.getByText('EF06MA04 não tem perguntas aqui: pede trabalho fora da tela'),
  ).toBeVisible()
  await page.getByRole('searchbox').fill('fracao equiv')
  expect(downloads).toEqual([])
  await button('Exemplos de Frações equivalentes').click()
  const samples = page.getByRole('dialog').getByRole('list')
  await expect(samples.getByRole('heading')).toHaveCount(4)
  await expect(samples.getByRole('listitem').first().getByRole('img')).toBeVisible()
  expect(downloads.join()).toMatch(/equivalent-fractions/)
  expect(downloads.join()).not.toMatch(/fraction-of-amount/)
  const first = await samples.textContent()
  await button('Outras perguntas').click()
  await expect(samples).not.toHaveText(first)
  await button('Marcar esta habilidade').click()
  await button('Criar atividade').click()

  const address = page.getByLabel('Link da atividade')
  await expect(address).toHaveValue(/#\/treino\?skills=equivalent-fractions,fraction-of-amount&/)
  await expect(page.getByRole('region', { name: 'Ficha de ensino' })).toContainText('EF06MA09')
  await page.getByLabel('Perguntas', { exact: true }).selectOption('10')
  await button('Trocar habilidades').click()
  await button('Desmarcar Fração de uma quantidade').click()
  await button('Usar estas').click()
  await page.getByLabel('Nível').selectOption({ label: 'Só o nível 3: Simplificando' })
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Frações equivalentes')
  const subject = 'mode=treino&skills=equivalent-fractions&level=3&questions=10'
  await page.getByRole('group', { name: 'Jogo no portal' }).getByText('Trecos').click()
  expect(await page.getByLabel('Código para incorporar').inputValue()).toContain(
    `#/jogar/trecos?${subject}&embed=true`.replaceAll('&', '&amp;'),
  )
  await page.goto(await address.inputValue())
  await expect(link('Trecos')).toHaveAttribute('href', `#/jogar/trecos?${subject}`)

  // The same choice in a lab with no network.
  await page.goBack()
  await button('Laboratório').click()
  const path = testInfo.outputPath('atividade.html')
  await writeFile(path, (await download('Baixar atividade para pendrive')).buffer)
  await page.context().setOffline(true)
  await page.goto(pathToFileURL(path).href)
  await link('Genius').click()
  await page.getByRole('textbox').pressSequentially('Ana Souza\n')
  await button('Pronto').press('Enter')
  await arcade.start(START, 'press')
  await runUntil(page, 'choosing', 'panel')
  expect(await currentAsk(page)).toMatchObject({
    skill: 'equivalent-fractions',
    item: expect.stringMatching(/^3/),
  })
})

test('an activity’s skills go to both of the projector’s modes, with a goal that fits them', async ({
  page,
  arcade,
}) => {
  const { button, link, createClass } = teacherAt(page)
  await page.goto('./#/professor')
  await createClass('6º A', ['Ana', 'Bia'])
  await page.goto('./#/professor/atividade/trecos?mode=treino&skills=fraction-of-amount&level=4')
  await link('Jogar no projetor').click()
  await button('Revezamento').click()
  await button('Começar a aula').click()
  await expect(page.getByRole('dialog')).toContainText('0 de 3 acertos')
  await arcade.start(START)
  const [turn] = await trainSkills(page, arcade, 'keyboard', { count: 1 })
  await link('Voltar ao menu').click()

  await button('Encerrar e preparar outra').click()
  await button('Escolher habilidades').click()
  await page.getByRole('searchbox').fill('EF05MA03')
  await page.getByRole('checkbox', { name: /^Frações/ }).check()
  await button('Usar estas').click()
  await button('Começar a aula').click()
  await arcade.start(START)
  const [together] = await trainSkills(page, arcade, 'keyboard', { count: 1 })
  expect([turn.skill, together.skill]).toEqual(['fraction-of-amount', 'fractions'])
  expect((await nextPrompt(page)).phase).toBe('lesson')
})
