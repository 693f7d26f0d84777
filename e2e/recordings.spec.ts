import { expect, GENIUS, test } from './support/arcade.ts'
import { repeatThenSlip } from './support/players.ts'

async function openFile(page, arcade, file) {
  const choosing = page.waitForEvent('filechooser')
  await arcade.button('Abrir gravação').click()
  await (await choosing).setFiles(file)
}

test('a finished match is watched again, saved, and opened from the menu of another device', async ({
  page,
  arcade,
}) => {
  await arcade.play(GENIUS)
  await repeatThenSlip(page, arcade, 2, (colour) => arcade.button(colour).click())
  const { name, path, recording } = await arcade.save()
  expect(name).toMatch(/^genius-\d{4}-\d\d-\d\d-\d\dh\d\d\.json$/)

  await arcade.button('Ver de novo').click()
  await expect(page.getByText('Gravação', { exact: true })).toBeVisible()
  await arcade.run(74)
  await page.keyboard.type('1234')
  await arcade.run(recording.ticks - 75)
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await arcade.run(1)
  await expect(page.getByRole('dialog')).toContainText('Você repetiu 2 cores!')
  expect((await arcade.save()).recording).toEqual(recording)

  await page.evaluate(() => localStorage.clear())
  await page.goto('./')
  await openFile(page, arcade, path)
  await arcade.button('Pular para o fim').click()
  await expect(page.getByRole('dialog')).toContainText('Você repetiu 2 cores!')
  await arcade.button('Jogar de novo').click()
  await expect(page).toHaveURL(/#\/jogar\/genius/)
  await page.goBack()
  await expect(page.getByRole('article', { name: 'Genius' })).toContainText('Ainda sem recorde')
})

test('a bad file gets a message that names the cause', async ({ page, arcade }) => {
  await page.goto('./#/gravacao')
  for (const [content, cause] of [
    ['{"format":1,"game":"gen', 'danificada'],
    [' '.repeat(3_000_000), 'grande demais'],
    ['{"format":2}', 'versão mais nova'],
  ]) {
    await openFile(page, arcade, {
      name: 'x.json',
      mimeType: 'application/json',
      buffer: Buffer.from(content),
    })
    await expect(page.getByText(cause)).toBeVisible()
  }
})
