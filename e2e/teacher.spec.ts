import { readFileSync } from 'node:fs'
import jsQR from 'jsqr'
import { expect, TREINO, test } from './support/arcade.ts'
import { storedIn } from './support/storage.ts'
import { fileOf, fixture, pagesIn, teacherAt } from './support/teacher.ts'
import { keyboardHands, train } from './support/trainee.ts'

test.use({ viewport: { width: 1000, height: 600 } })

async function scan(page, code) {
  await page.evaluate('setPainted(true)')
  const png = [...(await code.screenshot({ animations: 'disabled' }))]
  const { pixels, width, height } = await page.evaluate(async (bytes) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]))
    const brush = new OffscreenCanvas(picture.width, picture.height).getContext('2d')
    brush.drawImage(picture, 0, 0)
    const { data, width, height } = brush.getImageData(0, 0, picture.width, picture.height)
    return { pixels: data, width, height }
  }, png)
  return jsQR(pixels, width, height)?.data
}

test('three clicks from the menu project a QR code, whose link says where it works', async ({
  page,
  baseURL,
}) => {
  const teacher = teacherAt(page)
  await page.goto('./')
  await teacher.link('Sou professor').click()
  await teacher.link(/^Divisão e fator que falta/).click()
  await teacher.button('Projetar QR code').click()
  const href = '#/jogar/volta-matematica?mode=treino&kinds=fator,divisao&pace=calmo'
  expect(await scan(page, page.getByRole('dialog').getByRole('img'))).toBe(baseURL + href)
  await expect(page.getByRole('dialog')).toContainText('só abre neste computador')
  await page.keyboard.press('Escape')

  await teacher.button('Definir endereço público').click()
  await page.getByLabel('Endereço do site').fill('escola.example/jogos')
  await teacher.button('Salvar').click()
  await page.getByText('abre em qualquer aparelho').waitFor()
  await page.reload()
  await expect(page.getByLabel('Link da atividade')).toHaveValue(
    `https://escola.example/jogos/${href}`,
  )
  await expect(page.getByText('EF04MA04')).toBeVisible()
  await teacher.button('6 a 9').click()
  await expect(page.getByText('EF04MA04')).toHaveCount(0)
  await page.getByLabel('Igual para todos').check()
  await expect(page.getByLabel('Link da atividade')).toHaveValue(
    /tables=6,7,8,9&adaptive=false&seed=\d+$/,
  )
  await page.getByLabel('Igual para todos').uncheck()
  await expect(page.getByLabel('Link da atividade')).toHaveValue(/tables=6,7,8,9$/)
})

test('trying an activity keeps nothing, and comes back to it', async ({ page, arcade }) => {
  const teacher = teacherAt(page)
  await page.goto('./#/professor/atividade/volta-matematica?mode=treino&questions=5&gates=false')
  await teacher.link('Testar').click()
  await arcade.start(TREINO)
  await train(page, arcade, keyboardHands(page))
  await teacher.link('Voltar ao menu').click()
  await expect(page.getByLabel('Link da atividade')).toHaveValue(/questions=5&gates=false$/)
  // The device's mark, and its copy.
  expect(Object.keys(await storedIn(page))).toEqual(['fliperama.sender', 'fliperama-pupils/device'])
})

test('the example class has a report, groups and worksheets that print, and goes in one click', async ({
  page,
}) => {
  const teacher = teacherAt(page)
  await page.goto('./#/professor/turmas')
  await teacher.button('Criar turma de exemplo').dblclick()
  const [, ...pupils] = await teacher.table('Alunos')
  await expect(page.getByText('os alunos são robôs')).toBeVisible()
  const [skills] = await teacher.table('Alunos por habilidade')
  expect(skills).toEqual(
    expect.arrayContaining([
      'Tabuada de multiplicação EF03MA03',
      expect.stringMatching(/^Múltiplos/),
    ]),
  )
  await page.getByLabel('Período').selectOption('Últimos 7 dias')
  await expect(page.getByRole('figure').first().locator('circle')).toHaveCount(3)
  await page.getByLabel('Período').selectOption('Tudo')

  // A cell leads to the gap behind it, and the gap to its sheet.
  await page.getByTitle('Robô Acerola · Subtração: conta armada').click()
  await expect(page.getByRole('dialog')).toContainText('lacuna anterior: “Subtração até 20”')
  await page.getByRole('dialog').getByRole('link', { name: 'Folhas: Subtração até 20' }).click()
  const key = page.getByRole('article', { name: 'Gabarito' }).locator('b')
  await key.first().waitFor()
  const sums = await page
    .getByRole('article', { name: 'Robô Acerola' })
    .locator('li p')
    .allTextContents()
  await expect(key).toHaveText(sums.map((sum) => String(sum.split(' ')[0] - sum.split(' ')[2])))

  await page.goBack()
  await teacher.link('Folhas de exercícios').click()
  await expect(page.getByRole('article')).toHaveCount(pupils.length + 1)
  // The key's length depends on its answers, and each sheet is one page.
  await page.getByRole('article', { name: 'Gabarito' }).evaluate((key) => {
    key.style.display = 'none'
  })
  expect(pagesIn(await page.pdf({ preferCSSPageSize: true }))).toBe(pupils.length)

  await teacher.link('Próxima aula').click()
  const need = 'Retomar a base: Subtração até 20'
  const names = pupils.filter((row) => row[8].startsWith(need)).map(([, name]) => name)
  await expect(
    page.getByRole('region', { name: need }).getByRole('listitem').getByRole('link'),
  ).toHaveText(names)
  await teacher.link(`Folhas: ${need}`).click()
  await expect(page.getByRole('article')).toHaveCount(names.length + 1)
  await page.goBack()
  await teacher.link(`Criar atividade: ${need}`).click()
  await expect(page.getByLabel('Link da atividade')).toHaveValue(/mode=treino&skills=subtraction/)
  await page.goBack()

  // A skill that fails to download is named, and its group stays.
  await page.route(/skills\/subtraction-/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'throw 0' }),
  )
  await page.reload()
  await expect(page.getByRole('alert')).toContainText('perguntas de “Subtração até 20”')
  await expect(page.getByRole('region', { name: need })).toContainText(names[0])

  await teacher.button('Remover exemplo').click()
  await teacher.button('Criar turma de exemplo').waitFor()
})

test('an ambiguous list waits for an answer, and a second import adds only the newcomer', async ({
  page,
}) => {
  const teacher = teacherAt(page)
  await page.goto('./#/professor/turmas')
  await page.getByLabel('Nome da turma').fill('5º A')
  await teacher.open(fileOf('lista.csv', 'Ana;Souza\nBia;Lima'))
  await page.getByText('Qual é a certa?').waitFor()
  await teacher.button('Criar turma').click()
  await expect(page.getByRole('alert')).toHaveText('Responda à pergunta sobre a lista.')
  await page.getByLabel('Nome na coluna A e sobrenome na coluna B').check()
  await teacher.button('Criar turma com 2 alunos').click()
  await teacher.link('Bia Lima').waitFor()
  await teacher.open(fileOf('enorme.csv', 'a'.repeat(2 * 1024 * 1024 + 1)))
  await expect(page.getByRole('alert')).toContainText('2 MB')
  await teacher.open(fixture('roster.xlsx'))
  await page.getByLabel('Luís da Conceição').uncheck()
  await teacher.button('Adicionar 1 aluno').click()
  await expect(page.locator('.pupils-roll a')).toHaveText(['Ana Souza', 'João D’Ávila', 'Bia Lima'])

  await teacher.open(
    fileOf('escola.csv', 'Nome;Turma;Situação\nCaio;5A;Ativo\nDuda;5A;Transferida\nEva;5B;Ativa'),
  )
  await teacher.button('Marcar só a turma 5A').click()
  await teacher.button('Adicionar 1 aluno').click()
  await teacher.link('Caio').waitFor()
  await teacher.link('Meus dados').click()
  expect(String((await teacher.download('Baixar cópia de segurança')).buffer)).not.toMatch(
    /5A|Duda|Eva/,
  )
})

test('two tabs change one class, and neither loses what the other did', async ({
  page,
  context,
}) => {
  await page.goto('./#/professor')
  await teacherAt(page).createClass('5º A', ['Ana'])
  const other = await context.newPage()
  await other.goto(page.url())
  const tabs = [page, other]
  for (const [index, tab] of tabs.entries())
    await tab.getByLabel('Cole os nomes').fill(['Bia', 'Caio'][index])
  await Promise.all(tabs.map((tab) => teacherAt(tab).button('Adicionar 1 aluno').click()))
  for (const tab of tabs) await tab.getByText('1 aluno novo').waitFor()
  for (const tab of tabs) {
    await tab.evaluate(() => window.dispatchEvent(new Event('focus')))
    await expect(tab.locator('.pupils-roll a')).toHaveText(['Ana', 'Bia', 'Caio'])
  }
})

test('a profile is linked once, sends its new matches by itself, and is erased with its pupil', async ({
  page,
  arcade,
}) => {
  const teacher = teacherAt(page)
  const stored = JSON.parse(readFileSync(fixture('../../cabinet/fixtures/pupils.v1.json'), 'utf8'))
  const [key, profile] = Object.entries(stored).find(([, { name }]) => name)
  await page.goto('./#/professor')
  await page.evaluate(
    ([name, value]) => localStorage.setItem(name, value),
    [key, JSON.stringify(profile)],
  )
  await teacher.createClass('5º A', [`${profile.name} Teixeira`])
  await teacher.link('Receber resultados').click()
  await teacher.button('Vincular perfis a alunos').click()
  await teacher.button(/^Guardar \d/).click()
  await teacher.link('Ver o relatório').waitFor()

  await page.goto(`./#/jogar/${TREINO.id}&questions=5&gates=false`)
  await page.getByRole('button', { name: 'Quem vai jogar?' }).click()
  await teacher.button(profile.name).click()
  await arcade.start(TREINO)
  await train(page, arcade, keyboardHands(page))
  // The same match by another route, which also brings its recording.
  await teacher.button('Enviar ao professor').click()
  await page.goto(await page.getByLabel('Link do resultado').inputValue())
  await page.getByText('1 já recebida').waitFor()
  await teacher.button('Guardar').click()
  await teacher.link('Ver o relatório').click()
  expect((await teacher.table('Alunos'))[1][2]).toBe(String(profile.matches.length + 1))
  await expect(teacher.link(/^Assistir/)).toHaveCount(1)

  await teacher.link('Alunos').click()
  await teacher.button(/^Apagar .* Teixeira/).click()
  await teacher.button('Sim, apagar de vez').click()
  await page.getByText('ainda não tem alunos').waitFor()
  await teacher.link('Meus dados').click()
  const left = `${(await teacher.download('Baixar cópia de segurança')).buffer}${JSON.stringify(await storedIn(page))}`
  expect(left).not.toContain(profile.name)
  expect(left).not.toContain('multiplication')
})

test('a PIN locks every screen but the projector’s, and a forgotten one loses nothing', async ({
  page,
}) => {
  const teacher = teacherAt(page)
  await page.goto('./#/professor')
  await teacher.restore(fixture('backup.v1.json'))
  await page.getByText('O PIN da cópia passa a valer').waitFor()
  await expect(page.getByText('É um trinco, não criptografia')).toBeVisible()
  await teacher.link('Aula no projetor').click()
  await teacher.link('Continuar a aula').click()
  await page.reload()
  await page.getByRole('dialog', { name: 'É a vez de João' }).waitFor()
  await teacher.link('Voltar ao menu').click()

  const enter = (pin) =>
    page
      .getByLabel('PIN')
      .fill(pin)
      .then(() => teacher.button('Entrar').click())
  await enter('4321')
  await expect(page.getByRole('alert')).toHaveText('PIN errado.')
  await expect(page.locator('body')).not.toContainText('Ana')
  await teacher.button('Esqueci o PIN').click()
  await teacher.button('Destravar em 24 horas').click()
  await page.getByText('Alguém pediu para destravar').waitFor()
  await enter('1234')
  await teacher.link('Jogos').click()
  await teacher.link('Sou professor').click()
  await teacher.button('Esqueci o PIN').click()
  await teacher.button('Destravar em 24 horas').waitFor()
  await teacher.open(fixture('backup.v1.json'))
  await teacher.openReport('4º ano B')
  await page.reload()
  expect(await teacher.table('Alunos')).toHaveLength(5)
})

test('with storage blocked it works until the page closes, and says so', async ({ page }) => {
  const teacher = teacherAt(page)
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Access is denied', 'SecurityError')
    }
  })
  await page.goto('./#/professor')
  await expect(page.getByRole('alert')).toContainText('não está guardando nada')
  await teacher.createClass('5º A', ['Ana'])
  await teacher.link('Jogos').click()
  await teacher.link('Sou professor').click()
  await teacher.link('Meus dados').click()
  expect(String((await teacher.download('Baixar cópia de segurança')).buffer)).toContain(
    '"name":"Ana"',
  )
})

test('a full disk in mid-restore changes nothing, and a newer release’s data is left alone', async ({
  page,
}) => {
  const teacher = teacherAt(page)
  await page.goto('./#/professor/dados')
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype
    IDBObjectStore.prototype.put = function (...values) {
      if (this.name === 'recordings') throw new DOMException('Full', 'QuotaExceededError')
      return put.apply(this, values)
    }
  })
  await teacher.restore(fixture('backup.v1.json'))
  await expect(page.getByRole('alert')).toContainText('sem espaço')
  await page.reload()
  await teacher.link('Turmas e relatórios').click()
  await teacher.button('Criar turma de exemplo').waitFor()
  await expect(teacher.link(/^Relatório de/)).toHaveCount(0)

  await page.evaluate(() =>
    new Promise((resolve) =>
      Object.assign(indexedDB.open('fliperama', 2), { onsuccess: resolve }),
    ).then(() => {}),
  )
  await page.reload()
  await expect(page.getByRole('alert')).toContainText('versão mais nova')
})

test('what an earlier release left in the browser opens whole', async ({ page }) => {
  const teacher = teacherAt(page)
  const stored = JSON.parse(readFileSync(fixture('browser.v1.json'), 'utf8'))
  await page.addInitScript(() => {
    Date.prototype.getTime = () => Date.UTC(2026, 11, 25, 12)
  })
  await page.goto('./')
  await page.evaluate(async ({ local, database }) => {
    for (const [key, value] of Object.entries(local))
      localStorage.setItem(key, JSON.stringify(value))
    const request = indexedDB.open('fliperama', 1)
    request.onupgradeneeded = () => {
      for (const [name, entries] of Object.entries(database)) {
        const store = request.result.createObjectStore(name)
        if (name === 'results') store.createIndex('classId', 'classId')
        for (const [key, value] of Object.entries(entries)) store.put(value, key)
      }
    }
    await new Promise((resolve) => Object.assign(request, { onsuccess: resolve }))
    request.result.close()
  }, stored)

  await page.goto('./#/jogar/genius?place=lab')
  await page.getByRole('dialog', { name: 'Agora é a vez de Bia' }).waitFor()
  const saved = await teacher.download('Salvar resultados')
  expect(saved.name).toContain(stored.local['fliperama.sender'].device.slice(-4))
  expect(JSON.parse(saved.buffer).data).toEqual(Object.values(stored.database.outbox))

  await page.goto('./#/professor/dados')
  await page.getByLabel('PIN').fill('1234')
  await teacher.button('Entrar').click()
  const { classes, results } = JSON.parse(
    (await teacher.download('Baixar cópia de segurança')).buffer,
  ).data
  expect(JSON.parse(readFileSync(fixture('backup.v1.json'), 'utf8')).data).toMatchObject({
    classes,
    results,
  })
})
