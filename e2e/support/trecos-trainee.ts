import { mark } from '../../packages/curriculum/src/index.ts'
import { expect, TRECOS } from './arcade.ts'
import { answerPanel, currentAsk } from './panel.ts'

export const TRECOS_TREINO = { ...TRECOS, id: 'trecos?mode=treino' }

/** Longer than the trecos take to arrive, and than a bomb takes to reload. */
const A_MOMENT_TICKS = 30

/** Runs the match until it is in one of these phases, and says which. */
export const runUntil = (page, ...phases) =>
  page.evaluate(async (phases) => {
    const { dataset } = document.querySelector('.pool-training')
    for (let frames = 0; !phases.includes(dataset.phase); frames++) {
      if (frames > 200) throw new Error(`Stuck in "${dataset.phase}"`)
      await window.runFrame(250)
    }
    return dataset.phase
  }, phases)

/** Chooses every right treco, or one wrong one. `how` is 'keyboard' or 'touch'. */
export async function chooseTrecos(page, arcade, how, { right = true } = {}) {
  await arcade.run(A_MOMENT_TICKS)
  const asked = await currentAsk(page)
  const buttons = page.locator('.signs button')
  const options = await buttons.evaluateAll((all) => all.map(({ dataset }) => dataset.option))
  const wanted = options.filter((option) => (mark(asked.question, option) === 'right') === right)
  for (const option of right ? wanted : wanted.slice(0, 1)) {
    const button = buttons.nth(options.indexOf(option))
    if (how === 'touch') await button.tap()
    else {
      while (!(await button.evaluate((one) => one === document.activeElement)))
        await page.keyboard.press('ArrowRight')
      await page.keyboard.press('Space')
    }
  }
  return asked
}

/** She does not aim: she drops every bomb in one place. */
async function dropBombs(page, arcade, how) {
  const bombs = page.getByRole('img', { name: /^[1-9] bombas?$/ })
  const pool = await page.getByRole('img', { name: 'Piscina', exact: true }).boundingBox()
  while (await bombs.count()) {
    if (how === 'touch')
      await page.touchscreen.tap(pool.x + pool.width / 2, pool.y + pool.height / 2)
    else await page.keyboard.press('Space')
    await arcade.run(A_MOMENT_TICKS)
  }
}

/** Plays a Treino that has begun to its end, missing the questions whose places, from 0, are in `misses`. */
export async function trainInTrecos(page, arcade, how, { misses = [] } = {}) {
  const asked = []
  for (;;) {
    const phase = await runUntil(page, 'choosing', 'panel', 'lesson', 'chase', 'done')
    const right = !misses.includes(asked.length)
    if (phase === 'done') return asked
    if (phase === 'choosing') asked.push(await chooseTrecos(page, arcade, how, { right }))
    if (phase === 'panel') asked.push(await answerPanel(page, how, { right }))
    if (phase === 'chase') {
      await dropBombs(page, arcade, how)
      await runUntil(page, 'rest', 'party', 'choosing', 'panel', 'king', 'done')
    }
    if (phase === 'lesson') {
      await arcade.run(90)
      const goOn = page.locator('.lesson-panel [data-focus]')
      await expect(goOn).toBeEnabled()
      await (how === 'touch' ? goOn.tap() : page.keyboard.press('Enter'))
    }
  }
}
