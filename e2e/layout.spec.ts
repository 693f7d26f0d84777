import { expect, GAMES, GENIUS, RACE, skipDrawing, TRECOS, TREINO, test } from './support/arcade.ts'
import { keyboardHands, nextPrompt, train } from './support/trainee.ts'

const SIZES = [
  [1366, 768],
  [1024, 768],
  [390, 844],
  [844, 390],
]

/** Runs in the page: whatever leaves its part of the screen, or is too long for its own box. */
function layoutFaults() {
  const parts =
    '.toolbar > *, .dialog, .dialog :is(p, button), .screen :is(p, button, figure, section, canvas), .numbers-advice'
  return [...document.querySelectorAll(parts)]
    .filter((part) => {
      const box = part.getBoundingClientRect()
      const room = part.closest('.toolbar, .playfield').getBoundingClientRect()
      // The circuit's panels and the pupil's map scroll up and down.
      const scrolls = part.closest('.circuit-side, .dialog.wide')
      const outside =
        box.left < room.left ||
        box.right > room.right + 1 ||
        (!scrolls && (box.top < room.top || box.bottom > room.bottom + 1))
      const overfull =
        part.scrollWidth > part.clientWidth + 1 ||
        (part.matches('.numbers-advice') && part.scrollHeight > part.clientHeight)
      return box.width > 1 && (outside || overfull)
    })
    .map((part) => part.outerHTML.slice(0, 80))
}

async function fitsEverySize(page, screen) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height })
    await expect
      .poll(() => page.evaluate(layoutFaults), `${screen} at ${width}×${height}`)
      .toEqual([])
  }
}

const NUMBERS = {
  ...TRECOS,
  title: 'Números',
  id: 'trecos?mode=numeros&n=17&join=ou&rule2=divisores&n2=197&max=200',
}

const PATTERNS = { ...GENIUS, title: 'Padrões', id: 'genius?mode=padroes&level=dificil' }
const CIRCUIT = {
  ...GENIUS,
  title: 'Circuito',
  id: 'genius?view=circuito&goal=31&timeLimit=9&reverse=true',
}

test('the menu cuts off no button of a card', async ({ page }) => {
  await page.goto('./')
  await page.getByRole('link', { name: 'Circuito' }).waitFor()
  const overfull = () =>
    [...document.querySelectorAll('.card')].filter((card) => card.scrollWidth > card.clientWidth)
      .length
  for (const [width, height] of [...SIZES, [640, 360], [320, 568]]) {
    await page.setViewportSize({ width, height })
    expect(await page.evaluate(overfull), `${width}×${height}`).toBe(0)
  }
})

for (const game of [...GAMES, NUMBERS, PATTERNS, CIRCUIT]) {
  test(`every screen of ${game.title} fits at desktop and phone sizes`, async ({
    page,
    arcade,
  }) => {
    await page.goto(`./#/jogar/${game.id}`)
    await arcade.button(game.start).waitFor()
    await fitsEverySize(page, 'start')
    await arcade.start(game)
    await arcade.button('Ajuda').click()
    await fitsEverySize(page, 'help')
    await arcade.button('Entendi').press('Enter')

    // Into a fuel stop, or an answer and its explanation.
    await arcade.run(game === RACE ? 300 : 80)
    for (const key of ['Enter', 'n', 'Space', 'n', 'n', 'Space']) await page.keyboard.press(key)
    await fitsEverySize(page, 'play')

    if (game === RACE || game === PATTERNS) return
    if (game === CIRCUIT) await arcade.button('Continuar').click()
    await page.keyboard.type('q234')
    await arcade.run(90)
    await arcade.button('Jogar de novo').waitFor()
    await fitsEverySize(page, 'end')
  })
}

test('every screen of Treino fits at desktop and phone sizes', async ({ page, arcade }) => {
  await page.addInitScript(skipDrawing)
  await page.goto(`./#/jogar/${TREINO.id}&tables=12&kinds=fator,divisao&questions=5&adaptive=false`)
  await arcade.button(TREINO.start).waitFor()
  await fitsEverySize(page, 'start')
  await arcade.start(TREINO)
  await nextPrompt(page)
  await fitsEverySize(page, 'gates')
  await train(page, arcade, keyboardHands(page), { count: 2 })
  await nextPrompt(page)
  await page.keyboard.type('888')
  await fitsEverySize(page, 'station')
  await page.keyboard.press('Enter')
  await fitsEverySize(page, 'lesson')
  await train(page, arcade, keyboardHands(page))
  await fitsEverySize(page, 'end')
  await expect(arcade.button('Treinar de novo')).toBeInViewport()
})
