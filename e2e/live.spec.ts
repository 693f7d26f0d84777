import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../scripts/shell.js'
import { expect } from './support/arcade.ts'
import { createClass, MAIN, teacherAt as overHttp, PASSWORD, test } from './support/class-server.ts'
import { translate } from './support/in-page.js'
import { remove, TOO_NEW } from './support/old-browsers.ts'
import { repeatThenSlip } from './support/players.ts'
import { expectUsable, WINDOWS } from './support/screens.ts'
import { unsentIn } from './support/storage.ts'
import { answerTogether, fixture, teacherAt } from './support/teacher.ts'
import { trainSkills } from './support/trainee.ts'

const START = { start: 'Começar' }

async function signUp(page, link, login) {
  await page.goto(link)
  await page.getByLabel('Usuário').fill(login)
  await page.getByLabel('Nova senha').fill(PASSWORD)
  await page.getByLabel('Repita a senha').fill(PASSWORD)
  await page.keyboard.press('Enter')
  await page.getByLabel('Nome da turma').waitFor()
}

async function signIn(page, login, password = PASSWORD) {
  await page.getByLabel('Usuário').fill(login)
  await page.getByLabel('Senha').fill(password)
  await page.keyboard.press('Enter')
}

async function sitDown({ page, arcade }, ...names) {
  for (const name of names) await arcade.button(name).click()
  await arcade.button('Pronto').click()
  await page.getByRole('dialog', { name: /^Agora é a vez/ }).waitFor()
}

/** A request that fails is a console error, and these tests make many fail. */
function expectOnlyFailedRequests(errors) {
  expect(errors.splice(0).filter((error) => !error.startsWith('Failed to load resource'))).toEqual(
    [],
  )
}

test('a lesson on plain http outlasts a reload, an outage and a restart, and the report is exact', async ({
  page,
  server,
  baseURL,
  elsewhere,
  errors,
}) => {
  test.slow()
  const teacher = teacherAt(page)
  await signUp(page, `./#/professor/convite?c=${server.invitation}`, 'marta')
  expect(await page.evaluate('isSecureContext')).toBe(false)
  await teacher.createClass('4º B', ['Ana Souza', 'Bruno Lima', 'Caio Reis', 'Davi Luz'])
  await page.goto(
    './#/professor/atividade/volta-matematica?mode=treino&skills=equivalent-fractions&level=4&questions=10&gates=false',
  )
  await teacher.link('Jogar ao vivo com a turma').click()
  await teacher.button('Abrir a aula').click()
  const code = await page.locator('.big-screen-code').textContent()
  const tile = (name) => page.getByRole('listitem', { name, exact: true })

  const [ana, bruno, caio] = [await elsewhere(), await elsewhere(), await elsewhere()]
  for (const pupil of [ana, bruno, caio]) {
    pupil.answer = (how) => trainSkills(pupil.page, pupil.arcade, 'keyboard', how)
    await pupil.page.goto(pupil === ana ? baseURL : `${baseURL}#/entrar/${code.replace(' ', '')}`)
  }
  await ana.page.getByRole('link', { name: 'Entrar na aula' }).click()
  await ana.page.getByRole('textbox').fill(code.toLowerCase())
  await ana.page.keyboard.press('Enter')
  await sitDown(ana, 'Ana S.')
  await bruno.page.getByRole('button', { name: /^Ana S/ }).click()
  await expect(bruno.page.getByRole('alert')).toContainText('já está em outro aparelho')
  await sitDown(bruno, 'Bruno L.')
  await sitDown(caio, 'Caio R.')
  await expect(tile('Caio')).toContainText('Entrou')
  for (const { arcade } of [ana, bruno, caio]) await arcade.start(START, 'press')

  // Ana reloads twice in mid-race, and then presses Back, and goes on from there.
  await ana.answer({ count: 3, misses: [0] })
  await expect(tile('Ana')).toContainText('Jogando2 de 3*')
  await ana.page.reload()
  await ana.page.getByText('Tudo enviado').waitFor()
  await ana.page.reload()
  await ana.arcade.button('Continuar a partida').press('Enter')
  await ana.page.locator('.screen[data-status="playing"]').waitFor()

  await ana.page.goBack()
  await ana.page.getByRole('link', { name: 'Voltar à atividade da turma' }).click()
  await ana.arcade.button('Continuar a partida').press('Enter')
  await ana.page.locator('.screen[data-status="playing"]').waitFor()

  // Bruno finishes with no network, and starts again.
  await bruno.page.context().setOffline(true)
  await bruno.answer({ misses: [0, 1] })
  await expect(bruno.page.getByRole('dialog')).toContainText(
    'Sem conexão. 1 partida aguardando envio.',
  )
  await bruno.arcade.start(START, 'press')
  await bruno.answer({ count: 2 })

  const missed = (await caio.answer({ count: 4, misses: [0, 1, 2, 3] })).at(-1)
  await expect(tile('Caio')).toContainText('Precisa de ajuda')
  await expect(page.getByRole('region', { name: /^Erros/ })).toContainText(
    `Certa: ${missed.question.answer}`,
  )

  // From another window, the class is merged into a retyped one. Every match and the board go on.
  await page.evaluate(async () => {
    const [{ id: from, pupils }] = (await (await fetch('api/gradebook')).json()).classes
    const same = pupils.map(({ id }) => ({ from: id, into: `new-${id}` }))
    const retyped = pupils.map(({ id, name }) => ({ id: `new-${id}`, name }))
    const changes = [
      { type: 'createClass', name: 'Quarto B' },
      { type: 'importList', pupils: retyped },
      { type: 'mergeClass', from, same },
    ].map((change) => ({ ...change, classId: 'new' }))
    const headers = { 'Content-Type': 'application/json' }
    await fetch('api/gradebook/changes', { method: 'POST', headers, body: JSON.stringify(changes) })
  })
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Quarto B ·')
  await expect(tile('Ana')).toContainText('Jogando2 de 3')

  // Ana finishes while the server is down.
  await server.stop('SIGKILL')
  await expect(page.getByRole('alert')).toContainText('Sem conexão com o servidor')
  await ana.answer()
  await expect(ana.page.getByRole('dialog')).toContainText('1 partida aguardando')
  await server.start()
  await expect(ana.page.getByRole('dialog')).toContainText('Tudo enviado')
  await expect(tile('Ana')).toContainText('Terminou9 de 10 · 1 partida')
  await expect(tile('Caio')).toContainText('Jogando')
  await expect(tile('Bruno')).toContainText('Caiu')
  await expect(tile('Davi')).toContainText('Não entrou')

  // Caio's computer dies, and Bruno is back only after the end.
  await caio.page.context().setOffline(true)
  await caio.page.close()
  await teacher.button('Encerrar a aula').click()
  await teacher.button('Sim, encerrar').click()
  await expect(ana.page.getByRole('heading')).toHaveText('A aula terminou!')
  await bruno.page.context().setOffline(false)
  await expect(bruno.page.getByRole('heading')).toHaveText('A aula terminou!')
  await bruno.page.getByText('Tudo enviado').waitFor()

  await teacher.link('Ver o relatório').click()
  const rows = await teacher.table('Alunos')
  expect(rows.map((cells) => [...cells.slice(1, 5), cells[7]])).toEqual([
    ['Aluno', 'Partidas', 'Perguntas', 'Certas de primeira', 'Maior pontuação'],
    ['Ana Souza', '1', '10', '9', '900'],
    ['Bruno Lima', '2', '12', '10', '800'],
    ['Caio Reis', '1', '4', '0', ''],
    ['Davi Luz', '0', '0', '0', ''],
  ])
  for (const { page: device } of [ana, bruno]) expect(await unsentIn(device)).toEqual([])
  expectOnlyFailedRequests(errors)
})

test.describe('on the oldest browsers, with the page translated, every screen is usable', () => {
  test.use({ viewport: WINDOWS.desktop })

  test('as pupils share a device and the teacher steers it', async ({
    page,
    arcade: _,
    server,
    baseURL,
    elsewhere,
    errors,
  }) => {
    test.slow()
    const pupil = await elsewhere()
    const { arcade } = pupil
    for (const one of [page, pupil.page]) {
      await one.addInitScript(remove, TOO_NEW)
      await one.addInitScript(translate)
    }
    // Its seats and turns outlast a reload even so.
    await pupil.page.addInitScript(() => delete window.localStorage)
    async function look(one, screen) {
      await one.evaluate('translate()')
      await expectUsable(one, screen)
    }
    const teacher = teacherAt(page)
    const turnOf = (name) => pupil.page.getByRole('dialog', { name: `Agora é a vez de ${name}` })
    await createClass(await overHttp(server.url, 'marta', server.invitation), 'a', [
      'Ana Souza',
      '<b>Bia</b> Lima',
      'Caio Reis',
    ])

    await page.goto('./#/professor/ao-vivo')
    await signIn(page, 'marta', 'outra')
    await expect(page.getByRole('alert')).toHaveText('Usuário ou senha errados.')
    await look(page, 'signing in')
    await signIn(page, 'marta')
    await page
      .getByLabel('Atividade', { exact: true })
      .selectOption({ label: 'Sequência de 8 cores, com calma' })
    await teacher.button('Ajustar').click()
    await page.getByRole('textbox', { name: 'Vidas' }).fill('1')
    await teacher.button('Pronto').click()
    await look(page, 'choosing')
    await teacher.button('Abrir a aula').dblclick()
    const code = await page.locator('.big-screen-code').textContent()

    await pupil.page.goto(`${baseURL}#/entrar/AAAAAA`)
    await expect(pupil.page.getByRole('alert')).toContainText('Não há aula aberta')
    await look(pupil.page, 'a wrong code')
    await pupil.page.getByRole('textbox').fill(code)
    await pupil.page.keyboard.press('Enter')
    await arcade.button('Ana S.').dblclick()
    await expect(arcade.button('Ana S.')).toHaveAttribute('aria-pressed', 'true')
    await look(pupil.page, 'names')
    await sitDown(pupil, '<b>Bia</b> L.')
    await arcade.start(START, 'press')

    await teacher.button('Silenciar todos').click()
    await expect(arcade.button('Ligar o som')).toBeDisabled()
    await teacher.button('Pausar todos').click()
    await pupil.page.getByRole('dialog', { name: 'Pausa!' }).waitFor()
    for (const key of ['Escape', 'p', 'p', 'Enter']) await pupil.page.keyboard.press(key)
    await arcade.run(600)
    await look(pupil.page, 'paused')
    await teacher.button('Continuar a aula').click()
    await teacher.button('Ligar o som de todos').click()
    await expect(arcade.button('Desligar o som')).toBeEnabled()
    await arcade.button('Voltar ao jogo').press('Enter')
    await repeatThenSlip(pupil.page, arcade, 1, (colour) => arcade.button(colour).click())
    await turnOf('<b>Bia</b> L.').waitFor()
    await look(pupil.page, 'the next turn')
    await pupil.page.reload()
    await turnOf('<b>Bia</b> L.').waitFor()

    await expect(page.getByLabel('Por aluno')).not.toContainText('acertos')
    await page.getByText('1 de 6 partidas terminadas').waitFor()
    await page.getByLabel('Por aluno').selectOption('1 partida')
    await page.getByText('1 de 2 partidas').waitFor()
    await page.getByLabel('De quem').selectOption('2')
    await look(page, 'the board')
    await teacher.link('Projetar código e meta').click()
    await page.getByText('A Equipe Raio conseguiu!').waitFor()
    await expect(page.getByRole('main')).not.toContainText('Ana')
    await look(page, 'the big screen')
    await teacher.link('Voltar à aula').click()

    await arcade.start(START, 'press')
    await teacher.button('Liberar <b>Bia</b>').click()
    await turnOf('Ana S.').waitFor()
    await teacher.button('Trocar a atividade').click()
    await page.getByLabel('Atividade', { exact: true }).selectOption({ label: 'Primeiros padrões' })
    await teacher.button('Trocar para todos').click()
    await expect(turnOf('Ana S.')).toContainText('padrão que se repete')
    await arcade.button('Trocar de aluno').press('Enter')
    await sitDown(pupil, 'Caio R.')
    await expect(page.getByRole('button', { name: /^Liberar / })).toHaveCount(1)
    await teacher.button('Liberar Caio').waitFor()
    expectOnlyFailedRequests(errors)
  })
})

test('a browser’s classes and backups move into an account and out whole, and a colleague sees none', async ({
  page,
  arcade: _,
  server,
  elsewhere,
}) => {
  const teacher = teacherAt(page)
  const dataOf = (content) => {
    const { classes, results } = JSON.parse(content).data
    return { classes, results: Object.fromEntries(results.map((result) => [result.id, result])) }
  }
  async function restore() {
    await teacher.restore(fixture('backup.v1.json'))
    await page.getByText('Cópia restaurada').waitFor()
    await teacher.button('Tirar o PIN').click()
    await page.getByText('PIN retirado').waitFor()
  }

  // With no account yet, the screens are the browser's, as on a static host.
  await page.goto('./#/professor')
  await page.getByText('Você está sem conta').waitFor()
  await teacher.createClass('Só no navegador', ['Ana Souza'])

  await signUp(page, `./#/professor/convite?c=${server.invitation}`, 'marta')
  await restore()
  const { buffer } = await teacher.download('Baixar cópia de segurança')
  expect(dataOf(buffer)).toEqual(dataOf(readFileSync(fixture('backup.v1.json'))))
  await teacher.button('Convidar um colega').click()
  const invitation = await page.getByLabel('Link do convite').inputValue()
  await teacher.button('Trocar a senha').click()
  await expectUsable(page, 'the account')
  await teacher.openReport('4º ano B')
  await teacher
    .link(/^Assistir/)
    .first()
    .click()
  await page.getByRole('status').getByText('Gravação').waitFor()

  await page.goto('./#/professor/turmas')
  await teacher.button('Trazer para a minha conta').click()
  await teacher.link('Relatório de Só no navegador').waitFor()

  const { page: other } = await elsewhere()
  await signUp(other, invitation, 'rui')
  await expect(other.getByRole('link', { name: /^Relatório de/ })).toHaveCount(0)

  await teacher.button('Sair').click()
  await teacher.button('Usar sem conta, só neste navegador').click()
  await page.reload()
  await page.getByLabel('Nome da turma').waitFor()
  await expect(page.getByRole('link', { name: /^Relatório de/ })).toHaveCount(0)
})

test('a projector lesson on the server loses nothing to an outage', async ({
  page,
  arcade,
  server,
  errors,
}) => {
  const marta = await overHttp(server.url, 'marta', server.invitation)
  await createClass(marta, 'a', ['Ana Souza'])
  await page.goto('./#/professor/projetor')
  await signIn(page, 'marta')
  await teacherAt(page).button('Começar a aula').click()
  await arcade.start(START, 'press')
  await page.context().setOffline(true)
  await answerTogether(page, 0)
  await teacherAt(page).link('Voltar ao menu').click()
  await page.context().setOffline(false)
  await expect.poll(() => marta.get('GET', 'classes/a/results')).toMatchObject([{ mode: 'turma' }])
  expectOnlyFailedRequests(errors)
})

test('what an earlier release left in the outbox goes from any page, and waits for the right server', async ({
  page,
  server,
  errors,
}) => {
  const samples = join(ROOT, 'apps/class-server/fixtures')
  const stored = JSON.parse(readFileSync(join(samples, 'browser.v1.json'), 'utf8'))
  await page.goto('./')
  await page.evaluate((values) => {
    for (const [key, value] of Object.entries(values))
      localStorage.setItem(key, JSON.stringify(value))
  }, stored)
  async function upload() {
    const [response] = await Promise.all([page.waitForResponse(/api\/matches/), page.reload()])
    return response.status()
  }
  expect(await upload()).toBe(401)
  expect(await unsentIn(page)).not.toEqual([])
  await server.stop()
  execFileSync(process.execPath, [
    MAIN,
    'restore',
    join(samples, 'data.v1.db'),
    '--data',
    server.folder,
  ])
  await server.start()
  expect(await upload()).toBe(200)
  await expect.poll(() => unsentIn(page)).toEqual([])
  await page.goto('./#/professor')
  await page.getByText('Você está sem conta').waitFor()
  expectOnlyFailedRequests(errors)
})
