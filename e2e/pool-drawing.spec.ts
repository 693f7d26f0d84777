import { expect, TRECOS, test } from './support/arcade.ts'

const pictureOf = (page) => page.locator('canvas').first().screenshot()

test('draw calls do not grow with bombs and their particles', async ({ page, arcade }) => {
  await page.addInitScript(() => {
    const { drawElements } = WebGL2RenderingContext.prototype
    WebGL2RenderingContext.prototype.drawElements = function (mode, count, ...rest) {
      window.draws?.push(count)
      drawElements.call(this, mode, count, ...rest)
    }
  })
  await arcade.play(TRECOS)
  const drawsAfter = (bombs) =>
    page.evaluate((count) => {
      const space = { code: 'Space', key: ' ' }
      for (let bomb = 0; bomb < count; bomb++)
        window.dispatchEvent(new KeyboardEvent('keydown', space))
      window.draws = []
      window.runFrame(50)
      return window.draws
    }, bombs)
  const [few, many] = [await drawsAfter(1), await drawsAfter(3000)]
  expect([few.length, many.length]).toEqual([1, 1])
  // Six indices to a sprite: every bomb was really drawn.
  expect(many[0] - few[0]).toBeGreaterThanOrEqual(3000 * 6)
})

test('a sinking bomb moves down the side view', async ({ page, arcade }) => {
  await arcade.play(TRECOS, '?speed=0&perLevel=1&bombSize=0.02')
  const side = page.getByRole('figure', { name: 'A piscina vista de lado' }).locator('canvas')
  const column = () =>
    side.evaluate((canvas) => [
      ...canvas.getContext('2d').getImageData(canvas.width / 2, 0, 1, canvas.height).data,
    ])
  const empty = await column()
  await page.keyboard.press('Space')
  for (const level of [0, 1, 2, 3, 4]) {
    await arcade.run(level === 0 ? 30 : 60)
    const lowestChange = (await column()).findLastIndex((value, index) => value !== empty[index])
    expect(Math.floor((lowestChange / empty.length) * 5)).toBe(level)
  }
})

test('the aiming aid draws something more', async ({ page, arcade }) => {
  await arcade.play(TRECOS, '?aim=false')
  const plain = await pictureOf(page)
  await arcade.play(TRECOS, '?aim=true')
  expect((await pictureOf(page)).equals(plain)).toBe(false)
})

test('with reduced motion, only what the rules move is moving', async ({ page, arcade }) => {
  await arcade.play(TRECOS, '?speed=0')
  for (const [reducedMotion, still] of [
    ['no-preference', false],
    ['reduce', true],
  ]) {
    await page.emulateMedia({ reducedMotion })
    await arcade.run(1)
    const before = await pictureOf(page)
    await arcade.run(45)
    expect((await pictureOf(page)).equals(before)).toBe(still)
  }
})
