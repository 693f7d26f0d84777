import { expect, GENIUS, PHONE, test } from './support/arcade.ts'
import { PADS, repeatThenSlip, watchRound } from './support/players.ts'

const hands = {
  mouse: (_page, arcade) => (colour) => arcade.button(colour).click(),
  'the number keys': (page) => (colour) => page.keyboard.press(String(PADS.indexOf(colour) + 1)),
  'Enter on a pad': (_page, arcade) => (colour) => arcade.button(colour).press('Enter'),
}

for (const [name, pressWith] of Object.entries(hands)) {
  test(`by ${name}, from the menu to a mistake, and the recording gives the same score in Node`, async ({
    page,
    arcade,
  }) => {
    await arcade.playFromMenu(GENIUS)
    const due = await repeatThenSlip(page, arcade, 3, pressWith(page, arcade))
    await expect(page.getByRole('dialog')).toContainText('Você repetiu 3 cores!')
    await expect(page.getByRole('dialog')).toContainText(`A cor certa era ${due}`)
    expect((await arcade.save()).replayed).toMatchObject({ score: 3 })
  })
}

test('a new game shows nothing of the old sequence', async ({ page, arcade }) => {
  await arcade.play(GENIUS)
  await repeatThenSlip(page, arcade, 2, hands.mouse(page, arcade))
  await arcade.button('Jogar de novo').click()
  expect(await watchRound(page, arcade)).toHaveLength(1)
  await arcade.run(120)
  await expect(page.locator('[data-lit="true"]')).toHaveCount(0)
})

test.describe('by touch', () => {
  test.use(PHONE)

  test('from the menu to a mistake', async ({ page, arcade }) => {
    await arcade.playFromMenu(GENIUS, 'tap')
    await repeatThenSlip(page, arcade, 3, (colour) => arcade.button(colour).tap())
    await expect(page.getByRole('dialog')).toContainText('Você repetiu 3 cores!')
  })
})

test.describe("on the browser's own clock", () => {
  test.use({ handClock: false })

  test('the first round plays by itself', async ({ page, arcade }) => {
    await page.goto(`./#/jogar/${GENIUS.id}`)
    await arcade.button('Começar').click()
    await expect(page.getByRole('status')).toHaveText('Sua vez')
  })
})
