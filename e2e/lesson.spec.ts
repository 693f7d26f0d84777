import { expect, TREINO, test } from './support/arcade.ts'
import { storedIn } from './support/storage.ts'
import { answerTogether, fileOf, slipAt, takeTurn, teacherAt } from './support/teacher.ts'
import { keyboardHands, nextPrompt, train } from './support/trainee.ts'

// A double click and a late Enter must find the next dialog still fading in.
test.use({ viewport: { width: 1000, height: 600 }, fades: true })

const LIST = Buffer.from(
  'ESCOLA SOL;;\r\nNº;Nome do aluno;Nome da mãe\r\n1;ANA SOUZA;Rita\r\n2;BRUNO LIMA;Cida\r\n3;JOÃO DIAS;Inês\r\n4;=<b>Zé</b>;Eva\r\n',
  'latin1',
)

async function startLesson(page, teacher, kind) {
  await teacher.link('Aula no projetor').click()
  await teacher.button(kind).click()
  await teacher.button('6 a 9').click()
  await teacher.button('Começar a aula').click()
  await page.getByRole('dialog').waitFor()
}

test('the whole way: a list, an activity, turns, homework, the report, export, backup, wipe and restore', async ({
  page,
  arcade,
  elsewhere,
  context,
}) => {
  test.slow()
  const teacher = teacherAt(page)
  await page.goto('./')
  await teacher.link('Sou professor').click()
  await teacher.link('Turmas e relatórios').click()
  await page.getByLabel('Nome da turma').fill('4º B')
  await teacher.open(fileOf('chamada.csv', LIST))
  await expect(page.getByRole('group', { name: 'Nomes lidos' }).locator('label')).toHaveText([
    '1. Ana Souza',
    '2. Bruno Lima',
    '3. João Dias',
    '4. =<b>Zé</b> Isto não parece um nome. Confira se é um aluno.',
  ])
  await teacher.button('Criar turma com 4 alunos').click()
  await teacher.link('João Dias').waitFor()

  await teacher.link('Atividades').click()
  await teacher.link(/^Tabuadas do 3 e do 4/).click()
  await teacher.button('Ajustar').click()
  await page.getByRole('textbox', { name: 'Perguntas por partida' }).fill('5')
  await page.getByLabel('Portais na pista').uncheck()
  await teacher.button('Pronto').click()
  await teacher.button('Tarefa de casa').click()
  const activity = page.getByLabel('Link da atividade')
  await expect(activity).toHaveValue(
    /#\/jogar\/volta-matematica\?mode=treino&tables=3,4&questions=5&gates=false&place=home$/,
  )
  const homework = await activity.inputValue()

  await startLesson(page, teacher, 'Revezamento')
  await expect(page.getByRole('dialog')).toContainText('É a vez deAna')
  const ana = await takeTurn(page, arcade, [1, 3])
  await page.getByRole('dialog', { name: 'É a vez de Bruno' }).waitFor()
  const bruno = await takeTurn(page, arcade, [2])
  await expect(page.getByRole('dialog', { name: 'É a vez de João' })).toContainText(
    '5 de 16 acertos',
  )
  await teacher.button('Faltou').dblclick()
  await page.getByRole('dialog', { name: 'É a vez de =<b>Zé</b>' }).waitFor()
  await teacher.button('Faltou').click()
  await expect(page.getByRole('dialog')).toContainText('Juntos, vocês acertaram 5 perguntas')
  await expect(page.getByRole('dialog')).not.toContainText(/Ana|Bruno/)
  await teacher.link('Sair da aula').click()

  const home = await elsewhere()
  await home.page.goto(homework)
  await home.arcade.start(TREINO)
  const joao = await train(home.page, home.arcade, keyboardHands(home.page), { misses: [0] })
  await expect(home.arcade.button('Enviar ao professor')).toBeFocused()
  await home.page.keyboard.press('Enter')
  await home.page.getByLabel('Seu nome').fill('joao')
  const sentLink = await home.page.getByLabel('Link do resultado').inputValue()
  const sentFile = await teacherAt(home.page).download('Salvar arquivo')
  expect(sentLink.length).toBeLessThanOrEqual(2000)

  await teacher.link('Receber resultados').click()
  await page.getByLabel('Cole os links').fill(`Boa noite, prof! ${sentLink}.`)
  await teacher.button('Ler os links').click()
  await expect(page.getByLabel('Aluno de “joao”').locator(':checked')).toHaveText('João Dias')
  await teacher.button('Guardar 1 partida').click()
  await page.getByText('1 partida nova guardada').waitFor()
  await teacher.open(sentFile)
  await teacher.button('Guardar').click()
  await page.getByText('1 já tinha sido recebida').waitFor()

  const made = [
    [ana[1], 'Ana Souza'],
    [ana[3], 'Ana Souza'],
    [bruno[2], 'Bruno Lima'],
    [joao[0], 'João Dias'],
  ]
  async function expectReport() {
    await teacher.openReport('4º B')
    const { buffer } = await teacher.download('Planilha (CSV): Erros mais comuns')
    const [, ...mistakes] = buffer.toString().trim().split('\r\n')
    const shown = mistakes
      .map((row) => row.split(';'))
      .flatMap(([question, given, , who]) =>
        who.split(', ').map((name) => [question, given, name].join()),
      )
    expect(shown.sort()).toEqual(
      made.map(([question, name]) => [...slipAt(question), name].join()).sort(),
    )
    const pupils = await teacher.table('Alunos')
    expect(pupils.slice(1).map((row) => row.slice(0, 6).join('|'))).toEqual([
      '1|Ana Souza|1|4|2|poucos dados',
      '2|Bruno Lima|1|4|3|poucos dados',
      '3|João Dias|1|5|4|poucos dados',
      '4|=<b>Zé</b>|0|0|0|',
    ])
    await expect(page.locator('.heat-map-table td[data-missed="true"]')).toHaveCount(
      new Set(made.map(([question]) => question)).size,
    )
    return pupils
  }
  const pupils = await expectReport()
  const csv = await teacher.download('Planilha (CSV): Alunos')
  expect(csv.name).toMatch(/^alunos-4o-b-volta-matematica-[\dh-]+\.csv$/)
  expect(csv.buffer.toString()).toBe(
    `\ufeff${pupils.map((row) => `${row.join(';')}\r\n`).join('')}`.replace('=<b>', "'=<b>"),
  )

  await teacher.link('Meus dados').click()
  await page.getByText('ainda não fez nenhuma cópia').waitFor()
  const backup = await teacher.download('Baixar cópia de segurança')
  await page.getByText('Última cópia de segurança').waitFor()
  expect(backup.buffer.toString()).not.toMatch(/Rita|Cida/)

  const devtools = await context.newCDPSession(page)
  await devtools.send('Storage.clearDataForOrigin', {
    origin: new URL(page.url()).origin,
    storageTypes: 'all',
  })
  await page.reload()
  await page.getByText('ainda não fez nenhuma cópia').waitFor()
  await teacher.restore({ ...backup, buffer: backup.buffer.subarray(0, -40) })
  await expect(page.getByRole('alert')).toContainText('danificado')
  await teacher.link('Turmas e relatórios').click()
  await expect(teacher.link(/^Relatório de/)).toHaveCount(0)
  for (const added of [3, 0]) {
    await teacher.restore(backup)
    await page.getByText(`não estavam aqui: ${added}.`).waitFor()
  }
  expect(await expectReport()).toEqual(pupils)

  await teacher.link(/^Assistir à partida de João Dias/).click()
  await teacher.button('Pular para o fim').waitFor()
  await page.locator('.screen:not([data-cover])').waitFor()
  expect((await nextPrompt(page)).question).toBe(joao[0])
  await teacher.button('Pular para o fim').click()
  await teacher.link('Voltar ao relatório').click()
  await teacher.table('Alunos')
})

test('"Turma toda" resumes at its question after a reload, and is recorded for the class alone', async ({
  page,
  arcade,
}) => {
  const teacher = teacherAt(page)
  await page.goto('./#/professor')
  await teacher.createClass('3º A', ['Ana'])
  await startLesson(page, teacher, 'Turma toda')
  await arcade.start({ start: 'Começar' })
  await nextPrompt(page)
  const fontSize = await page
    .locator('.answer-panel .question-sum')
    .evaluate((question) => Number.parseFloat(getComputedStyle(question).fontSize))
  expect(fontSize).toBeGreaterThanOrEqual(90)
  await answerTogether(page, 0)
  await expect(page.getByRole('dialog')).toContainText('A turma acertou! Veja um jeito de pensar.')
  await arcade.run(90)
  await page.keyboard.press('Enter')
  const mistake = await answerTogether(page, 1)
  await expect(page.getByRole('dialog')).toContainText(`A turma respondeu ${mistake[1]}`)

  // A second tab reads only after the first one's write.
  const other = await page.context().newPage()
  await other.goto(page.url().replace('/aula/', '/turma/'))
  const [, ...mistakes] = await teacherAt(other).table('Erros mais comuns')
  expect(mistakes.map((row) => row.slice(1, 5))).toEqual([
    ['1', 'Turma toda (projetor)', ...mistake],
  ])
  await other.close()

  await page.reload()
  await teacher.button('Continuar de onde parou').click()
  await expect(page.getByRole('dialog')).toContainText(`A turma respondeu ${mistake[1]}`)
  await expect(page.getByText('2/10')).toBeVisible()
  await teacher.link('Voltar ao menu').click()
  await teacher.openReport('3º A')
  expect((await teacher.table('Alunos')).slice(1).map((row) => row.slice(1, 5).join())).toEqual([
    'Ana,0,0,0',
    'Turma toda (projetor),1,2,1',
  ])
  await teacher.link(/^Assistir/).click()
  await teacher.button('Pular para o fim').click()
  await page.getByRole('dialog', { name: 'Fim da gravação' }).waitFor()
})

test('turns skip the absent, ignore a late Enter, and come back after a reload', async ({
  page,
  arcade,
}) => {
  const teacher = teacherAt(page)
  await page.goto('./#/professor')
  await teacher.createClass('3º A', ['Ana', 'Bia', 'Caio'])
  await teacher.link('Aula no projetor').click()
  await teacher.button('Revezamento').click()
  await page.getByLabel('Bia').uncheck()
  await teacher.button('Começar a aula').click()
  await page.evaluate('{ const now = Date.now(); Date.now = () => now }')
  await takeTurn(page, arcade, [])
  const call = page.getByRole('dialog', { name: 'É a vez de Caio' })
  await expect(teacher.button('Começar')).toBeFocused()
  await page.keyboard.type('56\n')
  await teacher.link('Voltar ao menu').click({ trial: true })
  await expect(call).toContainText('4 de 8 acertos')

  await teacher.link('Voltar ao menu').click()
  await expect(page.getByLabel('Bia')).not.toBeChecked()
  await teacher.link('Continuar a aula').click()
  await page.reload()
  await expect(call).toContainText('4 de 8 acertos')
  await teacher.button('Começar').press('Enter')
  await expect(page.locator('.hud-turn')).toContainText('Caio 45 s')
  await expect(call).toHaveCount(0)
})

test('a lab with no network: the activity as one file, two pupils alternating, one file back', async ({
  page,
  elsewhere,
}, testInfo) => {
  const teacher = teacherAt(page)
  await page.goto('./#/professor')
  await teacher.createClass('4º B', ['Ana Souza', 'Ana Lima', 'Bruno Dias'])
  await page.goto('./#/professor/atividade/volta-matematica?mode=treino&questions=5&gates=false')
  await teacher.button('Laboratório').click()
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    teacher.button('Baixar atividade para pendrive').click(),
  ])
  await download.saveAs(testInfo.outputPath('atividade.html'))

  const lab = await elsewhere()
  const pupils = teacherAt(lab.page)
  await lab.page.goto(`file://${testInfo.outputPath('atividade.html')}`)
  await lab.page.getByRole('textbox').fill('Ana')
  await pupils.button('Adicionar').click()
  await lab.page.getByRole('textbox').fill('Bruno')
  await pupils.button('Pronto').click()
  for (const [name, misses] of [
    ['Ana', [0, 1]],
    ['Bruno', []],
  ]) {
    await lab.page.getByRole('dialog', { name: `Agora é a vez de ${name}` }).waitFor()
    await lab.arcade.start({ start: 'Começar' })
    await train(lab.page, lab.arcade, keyboardHands(lab.page), { misses })
    await expect(lab.page.getByRole('dialog')).toContainText(`${name} · Chegada!`)
  }
  const first = await pupils.download('Salvar resultados')
  await lab.page.reload()
  await lab.page.getByRole('dialog', { name: 'Agora é a vez de Ana' }).waitFor()
  await lab.arcade.start({ start: 'Começar' })
  await train(lab.page, lab.arcade, keyboardHands(lab.page), { count: 2 })
  // The bell rings.
  await pupils.link('Voltar ao menu').click()
  await pupils.link('Voltar à atividade da turma').press('Enter')
  const second = await pupils.download('Salvar resultados')

  await teacher.link('Receber resultados').click()
  await teacher.open(first, fileOf('foto.jpg', 'JFIF'))
  await expect(page.getByRole('alert')).toContainText('foto.jpg: Este arquivo não tem resultados')
  await page.getByText('Mais de um aluno com esse nome').waitFor()
  await page.getByLabel('Aluno de “Ana”').selectOption('Ana Lima')
  await teacher.button('Guardar 2 partidas').click()
  await page.getByText('2 partidas novas').waitFor()
  await teacher.open(first, second)
  await teacher.button('Guardar 1 partida').click()
  await teacher.link('Ver o relatório').click()
  expect((await teacher.table('Alunos')).slice(1).map((row) => row.slice(1, 5).join())).toEqual([
    'Ana Lima,2,7,5',
    'Ana Souza,0,0,0',
    'Bruno Dias,1,5,5',
  ])

  // Ana answers once more, so the computer is cleared only after another file.
  await pupils.button('Continuar a partida').press('Enter')
  await lab.page.locator('.screen[data-status="playing"]').waitFor()
  await train(lab.page, lab.arcade, keyboardHands(lab.page), { count: 1 })
  await pupils.link('Voltar ao menu').click()
  await pupils.link('Sou professor').click()
  await pupils.link('Meus dados').click()
  await pupils.button('Apagar daqui').click()
  const dialog = lab.page.getByRole('dialog')
  await expect(dialog).toContainText('ainda não foram salvas')
  await Promise.all([
    lab.page.waitForEvent('download'),
    dialog.getByRole('button', { name: 'Salvar resultados' }).click(),
  ])
  await expect(dialog).toContainText(/Ana, Bruno.*3 partidas.*mapa/)
  await pupils.button('Sim, apagar').click()
  await lab.page.getByText('foram apagados deste navegador').waitFor()
  expect(JSON.stringify(await storedIn(lab.page))).not.toMatch(/Ana|Bruno/)
})
