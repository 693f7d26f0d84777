import { readFileSync, writeFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { readSetInLink } from '../packages/classroom/src/index.ts'
import { addSet } from '../packages/curriculum/src/sets/index.ts'
import { expect, TREINO, test } from './support/arcade.ts'
import { GENIUS_TREINO, trainInGenius } from './support/genius-trainee.ts'
import { fileOf, teacherAt } from './support/teacher.ts'
import { trainSkills } from './support/trainee.ts'
import { TRECOS_TREINO, trainInTrecos } from './support/trecos-trainee.ts'

const ROWS =
  `alegre feliz, veloz rápido, belo bonito, calmo sereno, enorme gigante, valente corajoso,
  antigo velho, distante longe, iniciar começar, achar encontrar, saltar pular, morar residir,
  auxiliar ajudar, berrar gritar, findar acabar, moradia casa, pavor medo, face rosto, odor cheiro,
  docente professor`
    .split(/,\s+/)
    .map((pair) => pair.replace(' ', '\t'))

const TREINOS = [
  [TREINO, trainSkills],
  [TRECOS_TREINO, trainInTrecos],
  [GENIUS_TREINO, trainInGenius],
]

const questionsOn = (page) => page.getByRole('listitem', { name: /^Pergunta \d+$/ })

test('20 pasted words are a link in five clicks, play in each game, and the report names the missed ones', async ({
  page,
  elsewhere,
}) => {
  test.slow()
  const teacher = teacherAt(page)
  await page.goto('./#/professor')
  await page.evaluate(() => {
    window.clicks = 0
    addEventListener('pointerdown', () => window.clicks++)
  })
  await teacher.link('Colar ou escrever perguntas').click()
  await page.getByLabel('Cole aqui').click()
  await page.keyboard.insertText(ROWS.join('\n'))
  await page.getByLabel('Nome da lista').click()
  await page.keyboard.type('Sinônimos')
  await teacher.button('Criar atividade com 20 perguntas').click()
  await teacher.button('Copiar link').click()
  await expect(page.getByText('As perguntas vão dentro do link.')).toBeVisible()
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible()
  expect(await page.evaluate('clicks')).toBeLessThanOrEqual(5)
  const link = await page.getByLabel('Link da atividade').inputValue()

  // The pupil's hands look the answers up here.
  addSet(readSetInLink(new URLSearchParams(link.split('?')[1]).get('set')).set)
  const pupil = await elsewhere()
  const [missed, results] = [[], []]
  for (const [game, train] of TREINOS) {
    await pupil.page.goto(link.replace('questions=24', 'questions=5&quality=2d'))
    await pupil.page.getByRole('link', { name: game.title }).click()
    await pupil.arcade.start(game)
    const [first] = await train(pupil.page, pupil.arcade, 'keyboard', { misses: [0] })
    missed.push(first.question.text)
    await pupil.arcade.button('Enviar ao professor').click()
    await pupil.page.getByLabel('Seu nome').fill('Ana')
    results.push(await pupil.page.getByLabel('Link do resultado').inputValue())
  }

  await teacher.createClass('4º B', ['Ana Teixeira'])
  await teacher.link('Receber resultados').click()
  await page.getByLabel('Cole os links').fill(results.join('\n'))
  await teacher.button('Ler os links').click()
  await teacher.button('Guardar 3 partidas').click()
  await teacher.link('Ver o relatório').click()
  await page.reload()
  const [, ...rows] = await teacher.table('Por pergunta: Sinônimos')
  expect(rows.map(([asked]) => asked.match(/\p{L}+/u)[0]).sort()).toEqual(
    [...new Set(missed)].sort(),
  )
})

test('what is typed outlasts a reload and a second tab, and a colleague gets a copy', async ({
  page,
  context,
  elsewhere,
}) => {
  const teacher = teacherAt(page)
  await page.goto('./#/professor/perguntas')
  await page.getByLabel('Cole aqui').fill('Pará\tBelém\nAcre\nAmapá\tMacapá')
  await page.reload()
  await teacher.button('Corrigir: Linha 2').click()
  await page.keyboard.type('Rio Branco')
  await teacher.button('Guardar e editar').click()
  await page.getByLabel('Pergunta', { exact: true }).pressSequentially('<b>Bahia</b>\nSalva')
  await page.reload()
  await page.getByLabel('Resposta certa').press('End')
  await page.keyboard.type('dor\nCeará\nFortaleza')
  await teacher.button('Acrescentar').click({ clickCount: 2, delay: 50 })
  await expect(questionsOn(page)).toHaveCount(5)
  await expect(page.getByRole('alert')).toHaveCount(0)
  await teacher.button('Tirar a pergunta 1').click()
  await teacher.button('Desfazer').click()
  await expect(questionsOn(page)).toContainText([
    /Pará/,
    /Acre/,
    /Amapá/,
    /<b>Bahia.*Salvador/,
    /Ceará/,
  ])

  const other = await context.newPage()
  await other.goto(page.url())
  await expect(questionsOn(other)).toHaveCount(5)
  for (const [tab, explanation] of [
    [page, 'Minha'],
    [other, 'Da outra aba'],
  ]) {
    await teacherAt(tab).button('Editar a pergunta 2').click()
    await tab.getByRole('dialog').getByLabel('Explicação').fill(explanation)
  }
  await other.keyboard.press('Enter')
  await expect(questionsOn(other).nth(1)).toContainText('Da outra aba')
  await teacher.button('Salvar').click()
  await expect(page.getByRole('alert')).toContainText('mudada ou tirada em outra aba')
  await teacher.button('Salvar').click()

  await teacher.button('Passar a um colega').click()
  const colleague = (await elsewhere()).page
  await colleague.goto(await page.getByLabel('Link para o colega').inputValue())
  await teacherAt(colleague).button('Guardar e editar').click()
  await teacherAt(colleague).button('Editar a pergunta 5').waitFor()
  await expect(questionsOn(colleague).nth(1)).toContainText('Minha')
  expect(colleague.url()).not.toBe(page.url())
})

test.describe('with pixels', () => {
  test.use({ drawing: true })

  test('a picture in a Moodle file is drawn again smaller, and its set goes as a file or inside the page', async ({
    page,
    elsewhere,
  }, testInfo) => {
    const photo = readFileSync('docs/images/trecos.jpg').toString('base64')
    const question = (name, content) =>
      `<question type="shortanswer"><questiontext format="html"><text><![CDATA[Que jogo é este? <img src="@@PLUGINFILE@@/${name}" alt="Uma piscina">]]></text><file name="${name}" encoding="base64">${content}</file></questiontext><answer fraction="100"><text>Trecos</text></answer></question>`
    const teacher = teacherAt(page)
    await page.goto('./#/professor/perguntas')
    await teacher.button('Abrir arquivo').waitFor()
    await teacher.open(
      fileOf(
        'jogos.xml',
        `<quiz>\n${question('a.jpg', photo)}\n${question('b.png', 'AAAA')}</quiz>`,
      ),
    )
    await expect(page.getByText('Linha 3: Não deu para abrir a imagem')).toBeVisible()
    await teacher.button('Criar atividade com 1 pergunta').click()
    const file = await teacher.download('Baixar o arquivo das perguntas')
    const { picture } = JSON.parse(file.buffer).data.questions[0]
    expect(picture).toMatchObject({ width: 800, alt: 'Uma piscina' })
    expect(picture.src.length).toBeLessThan(photo.length)

    const pupil = await elsewhere()
    await pupil.page.goto(await page.getByLabel('Link da atividade').inputValue())
    await teacherAt(pupil.page).open(file)
    await expect(pupil.page.getByRole('link', { name: 'Trecos' })).toBeVisible()

    const path = testInfo.outputPath('atividade.html')
    writeFileSync(path, (await teacher.download('Baixar atividade para pendrive')).buffer)
    await pupil.page.goto(pathToFileURL(path).href)
    await expect(pupil.page.getByRole('link', { name: 'Trecos' })).toBeVisible()
  })
})
