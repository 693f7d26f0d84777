import { expect, GENIUS, RACE, TRECOS, TREINO, test } from './support/arcade.ts'
import { stopDialog } from './support/players.ts'
import { nextPrompt } from './support/trainee.ts'

/** Runs in the page. */
function focusNow() {
  const { activeElement } = document
  const { outlineStyle, outlineWidth } = getComputedStyle(activeElement)
  return {
    name: activeElement.ariaLabel ?? activeElement.textContent,
    inDialog: activeElement.closest('[role="dialog"]') !== null,
    ringed: outlineStyle !== 'none' && Number.parseFloat(outlineWidth) >= 2,
  }
}

async function holdsFocus(page, presses) {
  for (const key of ['Shift+Tab', 'Tab']) {
    for (let press = 0; press < presses; press++) {
      await page.keyboard.press(key)
      expect(await page.evaluate(focusNow)).toMatchObject({ inDialog: true, ringed: true })
    }
  }
}

test('a dialog holds the focus, shows it, and gives it back to what opened it', async ({
  page,
}) => {
  for (const [address, openers] of [
    ['', ['Acessibilidade']],
    [`#/jogar/${TREINO.id}`, ['Ajuda', 'Acessibilidade', 'Meu mapa', 'Quem vai jogar?', 'Opções']],
    ['#/jogar/genius', ['Avançado']],
  ]) {
    await page.goto(`./${address}`)
    if (address) await page.getByRole('button', { name: 'Começar' }).waitFor()
    for (const name of openers) {
      const opener = page.getByRole('button', { name })
      await opener.press('Enter')
      await expect(page.getByRole('dialog')).toHaveAttribute('aria-modal', 'true')
      await holdsFocus(
        page,
        (await page.getByRole('dialog').locator('button, input, select').count()) + 1,
      )
      await page.keyboard.press('Escape')
      await expect(opener, name).toBeFocused()
    }
  }
})

test('a question holds the focus, is read out with its dialog, and Escape leads to the toolbar', async ({
  page,
  arcade,
}) => {
  await arcade.play(RACE)
  await arcade.run(300)
  await expect(stopDialog(page)).toHaveAccessibleDescription(/^\d+ × \d+ = \?$/)
  await holdsFocus(page, 5)
  await page.keyboard.press('p')
  await holdsFocus(page, 4)
  await page.keyboard.press('Escape')
  await expect(stopDialog(page)).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(arcade.button('Pausar')).toBeFocused()
})

test('an answer typed after Escape, or with the focus on "Não sei", is still the answer', async ({
  page,
  arcade,
}) => {
  await arcade.play(TREINO, '&gates=false')
  for (const key of ['Escape', 'Tab']) {
    const { solution } = await nextPrompt(page)
    await page.keyboard.press(key)
    await page.keyboard.type(`${solution}\n`)
    await expect(page.getByText('Acertou!')).toBeVisible()
  }
})

test('between matches, Tab also goes through the toolbar', async ({ page, arcade }) => {
  await page.goto(`./#/jogar/${GENIUS.id}`)
  await expect(arcade.button('Começar')).toBeFocused()
  const seen = []
  while (seen.length < 30 && seen.at(-1) !== 'Voltar ao menu') {
    await page.keyboard.press('Shift+Tab')
    const { name, ringed } = await page.evaluate(focusNow)
    expect(ringed, name).toBe(true)
    seen.push(name)
  }
  expect(seen).toEqual(expect.arrayContaining(['Avançado', 'Ajuda', 'Voltar ao menu']))
})

test('a hit in Trecos is announced', async ({ page, arcade }) => {
  await arcade.play(TRECOS, '?size=0.2&bombSize=0.1')
  const live = page.locator('[aria-live="polite"]')
  await expect(live).toHaveText('0 pontos. Ruins restantes: 8. Bons perdidos: 0.')
  await page.keyboard.press('Space')
  await arcade.run(180)
  await expect(live).toHaveText(/^-\d+ pontos.*Bons perdidos: [1-9]/)
})
