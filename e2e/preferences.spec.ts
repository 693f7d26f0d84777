import { expect, GENIUS, RACE, TRECOS, TREINO, test } from './support/arcade.ts'
import { differenceOf } from './support/likeness.ts'
import { nextPrompt } from './support/trainee.ts'

const OPEN = 'Acessibilidade e gráficos'
const LOCAL = { name: 'Maria', lang: 'pt_BR', localService: true }
const OTHERS = [
  { name: 'Nuvem', lang: 'pt-BR', localService: false, voiceURI: 'Nuvem' },
  { name: 'Joana', lang: 'pt-PT', localService: true },
]

/** Runs in the page: a browser with these voices, which writes down what it is asked to say. */
function fakeSpeech(voices) {
  window.speech = { voices, said: [], speaking: false }
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text
  }
  Object.assign(speechSynthesis, {
    getVoices: () => window.speech.voices,
    speak({ text, voice }) {
      if (!text) {
        window.speech.wokenBy ??= window.event?.type
        return
      }
      window.speech.said.push(`${voice.name}: ${text}`)
      window.speech.speaking = true
    },
    cancel() {
      window.speech.speaking = false
    },
  })
}

async function switchOn(page, arcade, name) {
  await arcade.button(OPEN).click()
  await page.getByRole('checkbox', { name }).check()
  await arcade.button('Pronto').click()
}

const pageColour = (page) => expect(page.locator('html'))

const withDrawing = test.extend({ drawing: true })

withDrawing(
  "high contrast follows the system until it is chosen, lasts, and changes a paused game's picture",
  async ({ page, arcade }) => {
    await page.emulateMedia({ contrast: 'more' })
    await page.goto('./')
    await pageColour(page).toHaveCSS('background-color', 'rgb(0, 0, 0)')
    await page.emulateMedia({ contrast: 'no-preference' })
    await pageColour(page).toHaveCSS('background-color', 'rgb(7, 13, 36)')

    for (const game of [RACE, TRECOS]) {
      await page.evaluate('localStorage.clear()')
      await page.goto('about:blank')
      await page.goto(`./#/jogar/${game.id}?quality=2d`)
      await arcade.button(game.start).waitFor()
      const picture = async () =>
        Buffer.from(
          await page.evaluate("document.querySelector('canvas').toDataURL().split(',')[1]"),
          'base64',
        )
      const before = await picture()
      await pageColour(page).toHaveCSS('background-color', 'rgb(7, 13, 36)')
      await switchOn(page, arcade, 'Alto contraste')
      expect(await differenceOf(page, before, await picture())).toBeGreaterThan(15)
    }
    await page.goto('./')
    await pageColour(page).toHaveCSS('background-color', 'rgb(0, 0, 0)')
  },
)

test('a change of graphics keeps the match, and the focus stays in the panel', async ({
  page,
  arcade,
}) => {
  await arcade.play(TRECOS)
  await arcade.run(60)
  await arcade.button(OPEN).click()
  for (const [name, address] of [
    ['2D', /\?quality=2d$/],
    ['Baixo', /trecos$/],
    ['Automático', /trecos$/],
  ]) {
    await arcade.button(name).click()
    await expect(page).toHaveURL(address)
    await expect(arcade.button(name)).toBeFocused()
    await expect(arcade.button(name)).toHaveAttribute('aria-pressed', 'true')
    await arcade.run(60)
  }
  await page.keyboard.press('p')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('application', { name: 'Trecos' })).toBeFocused()
  await arcade.run(60)
  await expect(page.getByText('Tempo 0:02')).toBeVisible()
})

test('the reading aid waits for a local pt-BR voice', async ({ page, arcade }) => {
  await page.addInitScript(fakeSpeech, OTHERS)
  await page.goto('./')
  await arcade.button(OPEN).click()
  const aid = page.getByRole('checkbox', { name: 'voz alta' })
  await expect(aid).toBeDisabled()
  await expect(aid).toHaveAccessibleName(/não tem uma voz em português do Brasil/)
  await page.evaluate((voice) => {
    window.speech.voices.push(voice)
    speechSynthesis.dispatchEvent(new Event('voiceschanged'))
  }, LOCAL)
  await expect(aid).toBeEnabled()
  await expect(aid).not.toBeChecked()
})

test('it reads each question once, and stops for a pause, for mute and on leaving', async ({
  page,
  arcade,
}) => {
  await page.addInitScript(fakeSpeech, [...OTHERS, LOCAL])
  const heard = () => page.evaluate('window.speech.said.splice(0)')
  const isSpeaking = () => page.evaluate('window.speech.speaking')

  await arcade.play(RACE)
  await arcade.run(300)
  expect(await heard()).toEqual([])
  const [first, , second] = (await page.locator('.race-question').textContent()).split(' ')
  const [a, b, c, d] = await page.getByRole('dialog').getByRole('button').allTextContents()
  const question = `Maria: ${first} vezes ${second} é igual a quanto? ${a}, ${b}, ${c} ou ${d}?`
  await switchOn(page, arcade, 'voz alta')
  await arcade.run(60)
  expect(await heard()).toEqual([question])
  expect(await page.evaluate('window.speech.wokenBy')).toBe('click')
  for (const [stop, goOn] of [
    ['Pausar', 'Continuar'],
    ['Desligar o som', 'Ligar o som'],
  ]) {
    await arcade.button(stop).click()
    await arcade.run(1)
    expect(await isSpeaking()).toBe(false)
    await arcade.button(goOn).click()
    await arcade.run(1)
    expect(await heard()).toEqual([question])
  }
  await page.getByRole('link', { name: 'Voltar ao menu' }).click()
  await expect.poll(isSpeaking).toBe(false)

  await arcade.play(TREINO, '&kinds=divisao&tables=6&gates=false')
  const { solution } = await nextPrompt(page)
  await arcade.button('Não sei').click()
  const sum = `${solution * 6} dividido por 6 é igual a`
  expect(await heard()).toEqual([
    `Maria: ${sum} quanto?`,
    expect.stringContaining(`Então ${sum} ${solution}.`),
  ])

  await page.goto('./')
  await arcade.play(TREINO)
  const [left, middle, right] = (await nextPrompt(page)).options
  expect(await heard()).toEqual([
    expect.stringContaining(`quanto? ${left}, ${middle} ou ${right}?`),
  ])

  await arcade.play(TRECOS, '?mode=numeros')
  expect(await heard()).toEqual([
    expect.stringMatching(/^Maria: Os poluidores são múltiplos de 3\. Marque/),
  ])
  await page.keyboard.press('p')
  expect(await isSpeaking()).toBe(false)
  await arcade.play(GENIUS, '?mode=padroes')
  await arcade.run(600)
  expect(await heard()).toEqual([`Maria: ${await page.getByRole('status').textContent()}`])
})

test("in Windows' forced colours, what is chosen still looks different", async ({
  page,
  arcade,
}) => {
  await page.emulateMedia({ forcedColors: 'active' })
  await page.goto(`./#/jogar/${TREINO.id}`)
  const fillOf = (name) =>
    arcade.button(name).evaluate((it) => getComputedStyle(it).backgroundColor)
  expect(await fillOf('Treino')).not.toBe(await fillOf('Clássico'))
  await arcade.button('Opções').click()
  expect(await fillOf('Todas')).not.toBe(await fillOf('6 a 9'))
  await arcade.button('Avançado').click()
  expect(await fillOf('10')).not.toBe(await fillOf('11'))
})

test.describe('while dialogs fade in', () => {
  test.use({ fades: true })

  test('a double click on "Pronto" does not open the game under it', async ({ page, arcade }) => {
    await page.setViewportSize({ width: 1280, height: 720 })
    await page.goto('./')
    await arcade.button(OPEN).click()
    await arcade.button('Pronto').dblclick()
    await expect(arcade.button(OPEN)).toBeFocused()
    expect(page.url()).not.toContain('jogar')
  })
})
