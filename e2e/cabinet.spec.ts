import { expect, GAMES, GENIUS, RACE, TRECOS, test } from './support/arcade.ts'

const clock = (page) => page.locator('.trecos-counts [data-count="time"] strong')

for (const game of GAMES) {
  test(`${game.title} has the same back, pause, mute and full-screen controls`, async ({
    page,
    arcade,
  }) => {
    await arcade.play(game)
    await arcade.button('Pausar').click()
    await arcade.button('Continuar').click()
    await arcade.button('Desligar o som').click()
    await expect(arcade.button('Ligar o som')).toBeVisible()
    await arcade.button('Tela cheia').click()
    await expect(arcade.button('Sair da tela cheia')).toBeVisible()
    await expect(page.getByRole('application')).toBeFocused()
    await page.getByRole('link', { name: 'Voltar ao menu' }).click()
    await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBeNull()
  })

  test(`${game.title} fits each screen size, clear of the toolbar`, async ({ page, arcade }) => {
    await arcade.play(game)
    for (const [width, height] of [
      [1366, 768],
      [1024, 768],
      [390, 844],
      [844, 390],
    ]) {
      await page.setViewportSize({ width, height })
      const faults = () =>
        [...document.querySelectorAll('.toolbar > *, .screen :is(p, button, ul, canvas)')]
          .filter((part) => {
            const box = part.getBoundingClientRect()
            const room = part.closest('.toolbar, .screen').getBoundingClientRect()
            const outside =
              box.left < room.left ||
              box.top < room.top ||
              box.right > room.right + 1 ||
              box.bottom > room.bottom + 1
            return box.width > 0 && (outside || part.scrollWidth > part.clientWidth + 1)
          })
          .map((part) => part.outerHTML.slice(0, 80))
      await expect.poll(() => page.evaluate(faults), `at ${width}×${height}`).toEqual([])
    }
  })
}

test('a hidden tab pauses, and only the player resumes', async ({ page, arcade }) => {
  await arcade.play(TRECOS)
  await arcade.run(60)
  await arcade.setHidden(true)
  await arcade.run(60)
  await arcade.setHidden(false)
  await arcade.run(60)
  await expect(clock(page)).toHaveText('0:01')
  await arcade.button('Continuar').click()
  await arcade.run(60)
  await expect(clock(page)).toHaveText('0:02')
})

test('a held P pauses once, and a covered game takes no input', async ({ page, arcade }) => {
  await arcade.play(GENIUS)
  await arcade.run(80)
  await page.keyboard.down('p')
  await page.keyboard.down('p')
  await expect(page.getByRole('dialog', { name: 'Jogo pausado' })).toBeVisible()
  await page.keyboard.type('1234')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('status')).toHaveText('Sua vez')
})

test('only game keys are cancelled, only in play, and Tab can leave', async ({ page, arcade }) => {
  const cancels = (code, more = {}, target = 'body') =>
    page
      .locator(target)
      .evaluate(
        (element, init) =>
          !element.dispatchEvent(
            new KeyboardEvent('keydown', { ...init, bubbles: true, cancelable: true }),
          ),
        { code, key: code, ...more },
      )
  await page.goto(`./#/jogar/${RACE.id}`)
  await expect(arcade.button(RACE.start)).toBeFocused()
  expect(await cancels('ArrowDown')).toBe(false)

  await arcade.start(RACE)
  await page.evaluate(() => document.body.append(document.createElement('input')))
  expect(await cancels('ArrowDown')).toBe(true)
  expect(await cancels('ArrowLeft', { altKey: true })).toBe(false)
  expect(await cancels('KeyD', { ctrlKey: true })).toBe(false)
  expect(await cancels('ArrowDown', {}, 'input')).toBe(false)
  expect(await cancels('F5')).toBe(false)
  await page.keyboard.press('Shift+Tab')
  await expect(arcade.button('Tela cheia')).toBeFocused()
})
