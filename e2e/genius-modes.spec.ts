import { expect, GENIUS, PHONE, test } from './support/arcade.ts'
import { PADS, repeatRounds, watchRound } from './support/players.ts'

const clicking = (arcade) => (colour) => arcade.button(colour).click()
const typing = (page) => (colour) => page.keyboard.press(String(PADS.indexOf(colour) + 1))
const otherThan = (colour) => PADS.find((other) => other !== colour)

test('the form writes the link, and a goal of 8 played backwards ends in victory', async ({
  page,
  arcade,
}) => {
  await page.goto('./#/jogar/genius')
  await arcade.button('Avançado').click()
  await page.getByLabel('Meta').selectOption('8 cores')
  await page.getByLabel('Velocidade').selectOption('Rápida')
  await page.getByLabel('Repetir de trás para frente').check()
  await arcade.button('Pronto').press('Enter')
  await expect(page).toHaveURL(/genius\?goal=8&speed=rapida&reverse=true$/)
  await arcade.start(GENIUS)

  for (let round = 1; round <= 8; round++) {
    for (const colour of (await watchRound(page, arcade)).reverse()) await typing(page)(colour)
  }
  await expect(page.getByRole('status')).toHaveText('Você venceu!')
  await arcade.run(60)
  await expect(page.locator('[data-lit="true"]')).toHaveCount(4)
  await arcade.run(70)
  await expect(page.getByRole('dialog')).toContainText('Você venceu! Repetiu 8 cores!')
  expect((await arcade.save()).replayed).toMatchObject({ score: 8, ending: 'goal' })
})

test('a lost life plays the same sequence again, and the last can be lost to the clock', async ({
  page,
  arcade,
}) => {
  await arcade.play(GENIUS, '?lives=2&timeLimit=2')
  await repeatRounds(page, arcade, 2, clicking(arcade))
  const colours = await watchRound(page, arcade)
  await arcade.button(otherThan(colours[0])).click()
  await expect(page.getByText('1 vida')).toBeAttached()
  await arcade.run(90 + 48)
  await expect(page.getByRole('button', { name: colours[0] })).toHaveAttribute('data-lit', 'true')
  await expect(page.getByText('Rodada3')).toBeVisible()

  await arcade.run(32 * 2 + 25 + 60)
  await expect(page.getByRole('progressbar', { name: 'Tempo' })).toHaveJSProperty('value', 0.5)
  await arcade.run(60)
  await expect(page.getByRole('status')).toHaveText(`Demorou! Era o ${colours[0]}`)
  await expect(page.getByRole('progressbar')).toHaveJSProperty('value', 0)
  await arcade.run(90)
  await expect(page.getByRole('dialog')).toContainText('O tempo acabou')
  expect((await arcade.save()).replayed).toMatchObject({ score: 2, ending: 'time' })
})

test('at the slowest speed a light lasts well over a second', async ({ page, arcade }) => {
  await arcade.play(GENIUS, '?speed=muito-lenta')
  await arcade.run(48 + 79)
  await expect(page.locator('[data-lit="true"]')).toHaveCount(1)
  await arcade.run(1)
  await expect(page.getByRole('status')).toHaveText('Sua vez')
})

const beadsOn = (page) =>
  page
    .getByRole('list', { name: 'Padrão' })
    .getByRole('img')
    .evaluateAll((beads) => beads.map(({ ariaLabel }) => ariaLabel.split(' ')[0]))

/** As a pupil would: finds the shortest group that repeats, and reads the gap from the first one. */
function missingFrom(beads) {
  const repeats = (length) =>
    beads.every((bead, place) => bead === 'Falta' || bead === beads[place % length])
  const length = [2, 3, 4].find(repeats)
  return beads.flatMap((bead, place) => (bead === 'Falta' ? beads[place % length] : []))
}

async function hearPattern(page, arcade) {
  await arcade.run(600)
  await expect(page.getByRole('status')).toHaveText(/Qual cor falta|Quais cores faltam/)
  return missingFrom(await beadsOn(page))
}

for (const [view, device, how] of [
  ['brinquedo', PHONE, 'tap'],
  ['circuito', {}, 'click'],
]) {
  test.describe(`Padrões in the view ${view}`, () => {
    test.use(device)

    test('is solved from the screen alone, with a hint after a miss', async ({ page, arcade }) => {
      await arcade.play(GENIUS, `?mode=padroes&rounds=3&view=${view}`)
      const hint = page.locator('[data-letter]')
      const [due] = await hearPattern(page, arcade)
      await expect(hint).toHaveCount(0)
      await arcade.button(otherThan(due))[how]()
      await expect(page.getByRole('status')).toHaveText('Quase! Veja o que se repete')
      await expect(hint).toHaveCount(8)

      await arcade.run(60)
      await arcade.button('Ouvir de novo')[how]()
      await expect(page.getByRole('status')).toHaveText('Observe')
      for (const gapLength of [1, 2, 3]) {
        const missing = await hearPattern(page, arcade)
        expect(missing).toHaveLength(gapLength)
        for (const colour of missing) await arcade.button(colour)[how]()
        await expect(page.getByRole('status')).toContainText('Isso! O padrão é A')
      }
      await arcade.run(140)
      await expect(page.getByRole('dialog')).toContainText('Acertou de primeira 5 de 6 cores.')
      expect((await arcade.save()).replayed).toMatchObject({ score: 5 })
    })
  })
}
