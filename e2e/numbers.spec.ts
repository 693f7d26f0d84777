import { rules } from '../packages/trecos/src/rules/numbers/numbers.ts'
import { aimAt, nextPolluter } from '../packages/trecos/src/rules/numbers/pupil.bot.ts'
import { expect, PHONE, TRECOS, test } from './support/arcade.ts'
import { twinOf } from './support/players.ts'

/** Sooner than this, a second press in one place is a double tap. */
const AIMING_TICKS = 50

/** Presses where the treco is, once nothing else is in the way, and then where it will be. */
async function pointerHands(page, press) {
  const pool = await page.getByRole('img', { name: 'Piscina' }).boundingBox()
  const at = ({ x, y }) => press(pool.x + x * pool.width, pool.y + y * pool.height)
  return {
    async mark(treco, { match, run }) {
      const now = () => match.state().trecos.find(({ id }) => id === treco.id)
      const covers = (other) =>
        other.level < treco.level &&
        Math.abs(other.x - now().x) < 0.09 &&
        Math.abs(other.y - now().y) < 0.09
      await run(AIMING_TICKS)
      while (match.state().trecos.some(covers)) await run(15)
      await at(now())
      await run(AIMING_TICKS)
    },
    bomb: at,
  }
}

/** N goes through the numbers, taking the crosshair along, and the arrows do the rest. */
function keyboardHands(page, arcade) {
  const crosshair = {}
  return {
    async mark({ id, x, y }, { match }) {
      const advice = page.locator('.numbers-advice p')
      do await page.keyboard.press('n')
      while (!(await advice.textContent()).includes(` ${match.state().tags[id].number} `))
      Object.assign(crosshair, { x, y })
    },
    // Paused, so that the twin need not follow the time that aiming takes.
    async bomb(spot) {
      await page.keyboard.press('p')
      for (const [axis, back, forth] of [
        ['x', 'ArrowLeft', 'ArrowRight'],
        ['y', 'ArrowUp', 'ArrowDown'],
      ]) {
        const ticks = Math.round((spot[axis] - crosshair[axis]) * 120)
        await page.keyboard.down(ticks < 0 ? back : forth)
        await arcade.run(Math.abs(ticks))
        await page.keyboard.up(ticks < 0 ? back : forth)
      }
      await page.keyboard.type(' p')
    },
  }
}

async function playToTheEnd(page, arcade, hands, settings) {
  const twin = twinOf(TRECOS, rules, arcade, settings)
  const { match, run } = twin
  const advice = page.locator('.numbers-advice p')

  async function choose(treco) {
    const { number } = match.state().tags[treco.id]
    await hands.mark(treco, twin)
    await expect(advice).toHaveText(`Agora solte a bomba onde o ${number} vai estar.`)
    const spot = aimAt(match.state(), treco)
    match.act({ type: 'mark', id: treco.id })
    match.act({ type: 'bomb', ...spot })
    await hands.bomb(spot)
    return number
  }

  await expect(page.locator('.numbers-rule')).toHaveText('Os poluidores são múltiplos de 3')
  const slip = await choose(match.state().trecos.find(({ id }) => !match.state().tags[id].pollutes))
  const times = Math.floor(slip / 3)
  const why = `${slip} não é múltiplo de 3: 3 × ${times} = ${3 * times} e 3 × ${times + 1} = ${3 * times + 3}.`
  await expect(advice).toHaveText(why)

  while (!match.outcome()) {
    const next = nextPolluter(match.state())
    await (next ? choose(next) : run(15))
  }
  const { score } = match.outcome()
  await expect(page.getByRole('dialog')).toContainText(`Piscina limpa! ${score} pontos`)
  await expect(page.getByRole('region', { name: 'Para lembrar' })).toContainText(why)
  return score
}

test('by mouse, from the menu through five waves, and the recording gives the same score in Node', async ({
  page,
  arcade,
}) => {
  await page.goto('./')
  await page.getByRole('link', { name: 'Números' }).click()
  await arcade.start(TRECOS)
  const hands = await pointerHands(page, (x, y) => page.mouse.click(x, y))
  expect(await playToTheEnd(page, arcade, hands, {})).toBe(1800)
  expect((await arcade.save()).replayed).toMatchObject({
    mode: 'numeros',
    score: 1800,
    ending: 'cleared',
  })

  await page.goto('./')
  await expect(page.getByRole('article', { name: 'Trecos' })).toContainText(
    'Recorde: 1800 pontos em Números',
  )
})

test('by keyboard, to its end', async ({ page, arcade }) => {
  await arcade.play(TRECOS, '?mode=numeros&waves=2')
  expect(await playToTheEnd(page, arcade, keyboardHands(page, arcade), { waves: 2 })).toBe(700)
})

test('a mark can be taken back, and a miss asks for another bomb', async ({ page, arcade }) => {
  await arcade.play(TRECOS, '?mode=numeros&speed=0')
  const { match } = twinOf(TRECOS, rules, arcade, { speed: 0 })
  const treco = nextPolluter(match.state())
  const hands = await pointerHands(page, (x, y) => page.mouse.click(x, y))
  const advice = page.locator('.numbers-advice p')
  for (const takeBack of [
    () => page.keyboard.press('Escape'),
    () => arcade.button('Desmarcar').click(),
  ]) {
    await hands.bomb(treco)
    await arcade.button('Ajuda').click()
    await page.getByRole('dialog', { name: 'Ajuda' }).press('Escape')
    await expect(advice).toContainText('Agora solte')
    await takeBack()
    await expect(advice).toHaveText('Marque um treco com um número que polui.')
  }
  await hands.bomb(treco)
  await hands.bomb({ x: 0.01, y: treco.y < 0.5 ? 0.99 : 0.01 })
  await arcade.run(45)
  await expect(advice).toContainText('escapou da bomba')
  await expect(page.getByText('Pontos 100')).toBeVisible()
})

test.describe('by touch', () => {
  test.use(PHONE)

  test('a double tap only marks, giving up asks first, and what was given up is no record', async ({
    page,
    arcade,
  }) => {
    await arcade.play(TRECOS, '?mode=numeros&speed=0')
    const treco = nextPolluter(twinOf(TRECOS, rules, arcade, { speed: 0 }).match.state())
    const { bomb: tap } = await pointerHands(page, (x, y) => page.touchscreen.tap(x, y))
    const advice = page.locator('.numbers-advice p')
    for (const words of ['Agora solte', 'Isso!']) {
      await tap(treco)
      await arcade.run(40)
      await tap(treco)
      await expect(advice).toContainText(words)
      await arcade.run(10)
    }

    await page.keyboard.type('qq\n')
    await expect(page.getByRole('dialog')).toHaveCount(0)
    await arcade.button('Encerrar').tap()
    await arcade.run(60)
    await arcade.button('Sim, encerrar').tap()
    await expect(page.getByRole('dialog')).toContainText('Fim de jogo: 100 pontos')
    expect((await arcade.save()).recording.ticks).toBe(100)
    await expect(page.getByRole('dialog')).not.toContainText('recorde')
    await page.getByRole('link', { name: 'Voltar ao menu' }).tap()
    await expect(page.getByRole('article', { name: 'Trecos' })).toContainText('Ainda sem recorde')
  })

  test('to its end', async ({ page, arcade }) => {
    await page.goto('./#/jogar/trecos?mode=numeros&waves=2')
    await arcade.start(TRECOS, 'tap')
    const hands = await pointerHands(page, (x, y) => page.touchscreen.tap(x, y))
    expect(await playToTheEnd(page, arcade, hands, { waves: 2 })).toBe(700)
  })
})
