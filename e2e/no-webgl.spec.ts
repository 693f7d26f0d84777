import { findBrowser } from '../scripts/browser.js'
import { expect, RACE, TRECOS, test } from './support/arcade.ts'

for (const flag of ['--disable-webgl2', '--disable-3d-apis']) {
  const testWithFlag = test.extend({
    deviceScaleFactor: 1,
    launchOptions: [{ executablePath: findBrowser(), args: [flag] }, { scope: 'worker' }],
  })

  testWithFlag(
    `with ${flag}, the race says what is missing and Trecos still draws`,
    async ({ page, arcade }) => {
      await page.goto(`./#/jogar/${RACE.id}`)
      await expect(page.getByRole('alert')).toContainText('precisa de gráficos 3D (WebGL2)')
      await page.getByRole('alert').getByRole('link', { name: 'Voltar ao menu' }).click()

      await arcade.play(TRECOS)
      const before = await page.locator('canvas').first().screenshot()
      await arcade.run(30)
      const after = await page.locator('canvas').first().screenshot()
      expect(after.length).toBeGreaterThan(50_000)
      expect(after.equals(before)).toBe(false)
    },
  )
}
