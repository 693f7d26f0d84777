import { readFileSync } from 'node:fs'
import { withMeta } from '../../packages/teacher/src/activities/markup.ts'
import { expect, GENIUS, RACE, SINGLE_FILE, TRECOS, TREINO } from './arcade.ts'
import { GENIUS_TREINO, trainInGenius } from './genius-trainee.ts'
import { driveToTheEnd, keyboardDriver } from './players.ts'
import { WINDOWS } from './screens.ts'
import { answerTogether, fileOf, fixture, teacherAt } from './teacher.ts'
import { keyboardHands, nextPrompt, train } from './trainee.ts'
import { TRECOS_TREINO, trainInTrecos } from './trecos-trainee.ts'

// Every screen and dialog of the arcade. Each tour calls `look(name)` as it reaches one.

const FITS = { fits: true }

async function visit(page, arcade, look, opener, options) {
  await arcade.button(opener).first().press('Enter')
  await page.locator('[aria-modal="true"]').last().waitFor()
  await look(String(opener), options)
  await page.keyboard.press('Escape')
}

async function enter(page, arcade, look, game, query = '') {
  await page.goto(`./#/jogar/${game.id}${query}`)
  await arcade.button(game.start).waitFor()
  await look('start', FITS)
  await visit(page, arcade, look, 'Ajuda', FITS)
  if (game !== RACE) await visit(page, arcade, look, game === TREINO ? 'Opções' : 'Avançado')
  await arcade.start(game, 'press')
}

export const TOURS = {
  async 'the menu'(page, arcade, look) {
    await page.goto('./')
    await arcade.button('3º ano').waitFor()
    await look('menu')
    await arcade.button('3º ano').click()
    await page.getByRole('link', { name: 'Meu treino' }).waitFor()
    await look('her year')
    await visit(page, arcade, look, 'Acessibilidade e gráficos')
    await arcade.button('Baixar para pendrive').click()
    await page.getByText('Pronto! Copie').waitFor()
    const file = { name: 'a.json', mimeType: 'application/json', buffer: Buffer.from('{') }
    await page.locator('input[type="file"]').setInputFiles(file)
    await page.getByRole('alert').waitFor()
    await look('messages')
    for (const address of ['#/nada', '#/gravacao', '#/entrar/K7M4XP', '#/jogar/genius?quality=x']) {
      await page.goto(`./${address}`)
      await page.locator('.notice').waitFor()
      await look(address)
    }
    await page.goto('./#/treino?skills=fractions,decimals')
    await page.getByRole('link', { name: 'Trecos' }).waitFor()
    await look('choosing a game')
  },

  async 'the race'(page, arcade, look) {
    await enter(page, arcade, look, RACE)
    const driver = keyboardDriver(page)
    let stops = 0
    await driveToTheEnd(arcade, {
      ...driver,
      async answer(value) {
        if (++stops === 1) await look('fuel stop', FITS)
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
    // The longest questions and hints.
    const query = '&tables=12&kinds=fator,divisao&questions=5&adaptive=false'
    await page.goto(`./#/jogar/${TREINO.id}${query}`)
    await visit(page, arcade, look, 'Meu mapa')
    await page.getByRole('button', { name: 'Quem vai jogar?' }).click()
    await arcade.button('Entrar').click()
    await look('who plays')
    await visit(page, arcade, look, 'Apagar Visitante')
    await page.keyboard.press('Escape')
    await enter(page, arcade, look, TREINO, query)
    await nextPrompt(page)
    await look('gates', FITS)
    await train(page, arcade, keyboardHands(page), { count: 2 })
    await nextPrompt(page)
    await page.keyboard.type('888')
    await look('station', FITS)
    await page.keyboard.press('Enter')
    await look('lesson', FITS)
    await train(page, arcade, keyboardHands(page))
    await look('end', FITS)
    await page.setViewportSize({ width: 844, height: 390 })
    await expect(arcade.button('Treinar de novo')).toBeInViewport()
    await page.setViewportSize(WINDOWS.desktop)
    await arcade.button('Enviar ao professor').press('Enter')
    await page.getByLabel('Seu nome').fill('Ana')
    await look('sending')
  },

  async Trecos(page, arcade, look) {
    // The second has the longest rule.
    for (const query of ['', '?mode=numeros&n=17&join=ou&rule2=divisores&n2=197&max=200']) {
      await enter(page, arcade, look, TRECOS, query)
      await arcade.run(80)
      for (const key of ['n', 'Space', 'n', 'n', 'Space']) await page.keyboard.press(key)
      await look('play', FITS)
      await page.keyboard.press('n')
      await arcade.button('Passo').dblclick()
      await look('inspector')
      await page.keyboard.press('q')
      if (query) {
        await arcade.button('Sim, encerrar').waitFor()
        await look('giving up')
        await arcade.button('Sim, encerrar').click()
      }
      await arcade.button('Jogar de novo').waitFor()
      await look('end', FITS)
    }
  },

  async 'Treino in Trecos'(page, arcade, look) {
    await page.goto(`./#/jogar/${TRECOS_TREINO.id}&skills=equivalent-fractions&level=1&questions=5`)
    await visit(page, arcade, look, 'Ajuda', FITS)
    await visit(page, arcade, look, 'Opções')
    await arcade.start(TRECOS_TREINO, 'press')
    await arcade.run(30)
    await look('choosing', FITS)
    await trainInTrecos(page, arcade, 'keyboard')
    await look('end')
  },

  async 'Treino in Genius'(page, arcade, look) {
    await page.goto(`./#/jogar/${GENIUS_TREINO.id}&skills=equivalent-fractions&level=1&questions=5`)
    await visit(page, arcade, look, 'Ajuda', FITS)
    await arcade.start(GENIUS_TREINO, 'press')
    await look('options', FITS)
    await trainInGenius(page, arcade, 'keyboard')
    await look('end')
  },

  async Genius(page, arcade, look) {
    await enter(page, arcade, look, GENIUS, '?mode=padroes&level=dificil')
    await arcade.run(600)
    await look('patterns', FITS)
    for (const query of [
      '?lives=2&timeLimit=3&reverse=true',
      '?view=circuito&goal=31&timeLimit=9&reverse=true',
    ]) {
      await page.goto('about:blank')
      await enter(page, arcade, look, GENIUS, query)
      await arcade.run(100)
      if (query.includes('circuito')) await page.keyboard.press('n')
      await look('play', FITS)
      if (query.includes('circuito')) await arcade.button('Continuar').click()
      await arcade.run(900)
      await look('out of time')
      await arcade.start({ start: 'Jogar de novo' }, 'press')
      for (let life = 0; life < 2; life++) {
        await arcade.run(170)
        await page.keyboard.press('2')
      }
      await arcade.run(90)
      await arcade.button('Jogar de novo').waitFor()
      await look('after a mistake', FITS)
    }
    await visit(page, arcade, look, 'Como montar')
  },

  async 'the teacher’s area'(page, arcade, look) {
    const { button, link, open, restore, openReport, table } = teacherAt(page)
    await page.goto('./#/professor')
    await button('5º ano').click()
    await button('Exemplos de Frações equivalentes').click()
    await page.getByText('Resposta:').first().waitFor()
    await look('samples')
    await button('Marcar esta habilidade').click()
    // At the page's end, the bar of ticked skills lies over no other control.
    await page.evaluate('scrollTo(0, document.body.scrollHeight)')
    await look('the shelf')
    await button('Criar atividade').click()
    await page.getByText('Para quem errar').waitFor()
    await look('an activity')
    await button('Trecos').first().click()
    await button('Ajustar').waitFor()
    for (const dialog of ['Trocar habilidades', 'Ajustar', 'Projetar QR code'])
      await visit(page, arcade, look, dialog)
    await link('Minhas perguntas').click()
    await button('Abrir arquivo').waitFor()
    await open(fixture('questions/moodle.xml'))
    await button('Guardar e editar').waitFor()
    await look('questions from a file')
    await button('Guardar e editar').click()
    await button('Editar a pergunta 1').waitFor()
    await look('a set')
    await visit(page, arcade, look, 'Editar a pergunta 2')
    await restore(fixture('backup.v1.json'))
    await page.getByText('Cópia restaurada').waitFor()
    await look('data')
    await link('Turmas e relatórios').click()
    await open(fixture('roster.xlsx'))
    await page.getByText('Confira:').waitFor()
    await open(fileOf('lista.csv', 'Escola Sol\nAna;Souza\nBia;Lima'))
    await page.getByRole('radio').first().check()
    await look('classes')
    await link('Receber resultados').click()
    await open(fixture('results.v1.json'))
    await button('Limpar').waitFor()
    await look('receiving')
    await button(/^Guardar/).click()
    await link('Ver o relatório').waitFor()
    await openReport('4º ano B')
    await table('Alunos')
    await table('Erros mais comuns')
    await look('report')
    await visit(page, arcade, look, /^Corrigir a partida de Ana/)
    for (const [tab, sign] of [
      ['Próxima aula', 'Criar atividade'],
      ['Folhas de exercícios', 'Exemplo resolvido'],
      ['Alunos', 'Lista de chamada'],
    ]) {
      await link(tab).click()
      await page.getByText(sign).first().waitFor()
      await look(tab)
    }
    await page.getByLabel('Cole os nomes').fill('Ana de Souza\nJoão Davila')
    await button('Sim, é a mesma').first().click()
    await look('who is who')
    for (const dialog of ['Editar Bia', 'Apagar Bia']) await visit(page, arcade, look, dialog)
    await page.reload()
    await button('Esqueci o PIN').click()
    await look('PIN lock')
    await open(fixture('backup.v1.json'))
    await link('Meus dados').waitFor()
  },

  async 'a SCORM package'(page, arcade, look) {
    await page.route('**/pacote.html', (route) =>
      route.fulfill({
        contentType: 'text/html',
        body: withMeta(readFileSync(SINGLE_FILE, 'utf8'), 'scorm', '#/jogar/genius'),
      }),
    )
    await page.goto('./pacote.html')
    await arcade.button('Entendi').waitFor()
    await look('with no portal')
  },

  async 'the lessons'(page, arcade, look) {
    const { button, link, createClass } = teacherAt(page)
    await page.goto('./#/professor')
    await createClass('1º ano', ['Maria Eduarda Albuquerque', 'Maria Eduarda Vasconcelos'])
    await link('Aula no projetor').click()
    await button('Revezamento').click()
    await button('Ajustar').waitFor()
    await look('setting up')
    await button('Começar a aula').click()
    await button('Faltou').waitFor()
    await look('calling a pupil')
    await arcade.start({ start: 'Começar' }, 'press')
    await nextPrompt(page)
    await look('a turn')
    await link('Voltar ao menu').click()
    await button('Encerrar e preparar outra').click()
    await button('Começar a aula').click()
    await arcade.start({ start: 'Começar' }, 'press')
    await nextPrompt(page)
    await look('the class’s question')
    await answerTogether(page, 1)
    await look('the class’s strategy')

    await page.goto(`./#/jogar/${TREINO.id}&questions=5&gates=false&place=lab`)
    await page.getByRole('textbox').fill('Ana')
    await page.keyboard.press('Enter')
    await look('who is at this computer')
    await button('Pronto').click()
    await arcade.start({ start: 'Começar' }, 'press')
    await train(page, arcade, keyboardHands(page))
    await look('whose turn it is')
    // The translator was really at work.
    expect(await page.locator('font').count()).toBeGreaterThan(10)
  },
}
