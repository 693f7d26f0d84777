import { keysTo } from '../packages/curriculum/src/boards/pressing.bot.ts'
import { loadSkills, questionOf, questionsOf } from '../packages/curriculum/src/index.ts'
import { createRandom } from '../packages/game-loop/src/index.ts'
import { expect, PHONE, TREINO, test } from './support/arcade.ts'
import { GENIUS_TREINO, runUntil as playUntil, trainInGenius } from './support/genius-trainee.ts'
import { currentAsk } from './support/panel.ts'
import { nextPrompt, trainSkills } from './support/trainee.ts'
import { runUntil as swimUntil, TRECOS_TREINO, trainInTrecos } from './support/trecos-trainee.ts'

// Answering by doing. What a finger or a key does to each board is tested with the curriculum.

const RACE = { ...TREINO, train: trainSkills, toPanel: nextPrompt }
const TRECOS = {
  ...TRECOS_TREINO,
  train: trainInTrecos,
  toPanel: (page) => swimUntil(page, 'panel'),
}
const GENIUS = {
  ...GENIUS_TREINO,
  train: trainInGenius,
  toPanel: (page) => playUntil(page, 'panel'),
}

/** Plays the skill's first level that is answered by doing, up to its first question. */
async function begin(page, { button, run }, game, skill) {
  await loadSkills([skill])
  const random = createRandom(0)
  const hasBoard = ({ draw }) => questionOf({ skill, item: draw(random) }).board
  const level = questionsOf(skill).levels.findIndex(hasBoard) + 1
  await page.goto(`./#/jogar/${game.id}&skills=${skill}&level=${level}&questions=5&quality=2d`)
  await button(game.start).click()
  await button(game.start).waitFor({ state: 'detached' })
  await run(0)
  await game.toPanel(page)
  await expect(page.locator('.answer-panel')).toHaveAttribute('data-opening', 'false')
  return (await currentAsk(page)).question
}

const figureIn = (page) => page.locator('.doing-board').getByRole('img')
const expectRight = (page) => expect(page.locator('.answer-panel header')).toContainText('Acertou')

for (const [game, skill] of [
  [RACE, 'reading-clocks'],
  [GENIUS, 'buying-and-change'],
  [GENIUS, 'coordinates'],
  [TRECOS, 'symmetry'],
]) {
  test(`${skill} is done by keyboard in ${game.title}, with a miss`, async ({ page, arcade }) => {
    await begin(page, arcade, game, skill)
    await page.keyboard.press('Enter')
    await expect(page.locator('.doing-board .spoken')).toContainText('Falta a sua resposta')
    await game.train(page, arcade, 'keyboard', { misses: [1] })
    await expect(page.getByRole('dialog')).toContainText(/4( de |\/)5/)
  })
}

test('an arrow repeats while it is held, unless it was already steering', async ({
  page,
  arcade,
}) => {
  await page.keyboard.down('ArrowUp')
  const { board } = await begin(page, arcade, RACE, 'reading-clocks')
  for (const key of ['ArrowUp', 'ArrowRight', 'ArrowRight', 'ArrowRight'])
    await page.keyboard.down(key)
  await expect(figureIn(page)).toHaveAccessibleName(board.figure('12:15').alt)
})

test.describe('by touch', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } })

  /** Taps the middle of the part of the drawing that gives this answer. */
  async function tapOn(page, board, answer) {
    const { width, height } = board.figure(board.start).draw()
    const found = []
    for (let x = 0; x < width; x += 4)
      for (let y = 0; y < height; y += 4)
        if (board.read(board.drag(board.start, [x, y], [x, y])) === answer) found.push([x, y])
    const middle = [0, 1].map((axis) => (found[0][axis] + found.at(-1)[axis]) / 2)
    const onScreen = await figureIn(page).evaluate((svg, point) => {
      const { x, y } = new DOMPoint(...point).matrixTransform(svg.lastChild.getScreenCTM())
      return [x, y]
    }, middle)
    await page.touchscreen.tap(...onScreen)
  }

  test('a clock’s hands follow one finger, also off the figure, and wait through a pause', async ({
    page,
    arcade,
    context,
  }) => {
    const { answer, board } = await begin(page, arcade, GENIUS, 'reading-clocks')
    const numeral = (name) => figureIn(page).getByText(name, { exact: true }).boundingBox()
    const [top, bottom] = [await numeral('12'), await numeral('6')]
    const radius = (bottom.y - top.y) / 2
    /** `reach` is 1 at the numerals. */
    const at = (turns, reach, id = 0) => ({
      id,
      x: top.x + top.width / 2 + reach * radius * Math.sin(turns * 2 * Math.PI),
      y: top.y + top.height / 2 + radius * (1 - reach * Math.cos(turns * 2 * Math.PI)),
    })
    const screen = await context.newCDPSession(page)
    const touch = (type, ...touchPoints) =>
      screen.send('Input.dispatchTouchEvent', { type: `touch${type}`, touchPoints })
    const expectShown = (time) =>
      expect(figureIn(page)).toHaveAccessibleName(board.figure(time).alt)

    await touch('Start', at(0, 1))
    await touch('Start', at(0, 1), at(0.75, 1, 1))
    await touch('End', at(0.75, 1, 1))
    await touch('Move', at(0.25, 1))
    await touch('Move', at(5 / 12, 2.2))
    await touch('End')
    await expectShown('12:25')

    await arcade.button('Pausar').tap()
    await arcade.button('Continuar').tap()
    await expectShown('12:25')

    const [hours, minutes] = answer.split(':').map(Number)
    for (const [from, to, reach] of [
      [25 / 720, (hours + 25 / 60) / 12, 0.45],
      [25 / 60, 0.5, 1],
      [0.5, minutes / 60, 1],
    ]) {
      await touch('Start', at(from, reach))
      for (const turns of [(from + to) / 2, to]) await touch('Move', at(turns, reach))
      await touch('End')
    }
    await arcade.button('OK').tap()
    await expectRight(page)
  })

  test('money is put on the tray and taken back', async ({ page, arcade }) => {
    const { answer, board } = await begin(page, arcade, TRECOS, 'buying-and-change')
    const keys = keysTo(board, answer).map(({ name }) => name)
    for (const name of [keys[0], 'Tirar a última', ...keys, 'OK']) await arcade.button(name).tap()
    await expectRight(page)
  })

  test('a point is put on the grid', async ({ page, arcade }) => {
    const { answer, board } = await begin(page, arcade, TRECOS, 'coordinates')
    await tapOn(page, board, answer)
    await arcade.button('OK').tap()
    await expectRight(page)
  })

  test('a mirror image is painted, on a board that fits however the phone is held', async ({
    page,
    arcade,
  }) => {
    const { answer, board } = await begin(page, arcade, RACE, 'symmetry')
    for (const [place, square] of answer.split(' ').entries()) {
      const [width, height] = place % 2 ? [640, 360] : [360, 640]
      await page.setViewportSize({ width, height })
      await expect(page.locator('.answer-panel')).toBeInViewport({ ratio: 1 })
      await tapOn(page, board, square)
    }
    await arcade.button('OK').tap()
    await expectRight(page)
  })
})
