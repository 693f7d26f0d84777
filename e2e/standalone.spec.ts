import { join } from 'node:path'
import { createServer } from 'vite'
import { ROOT } from '../scripts/shell.js'
import { expect, GAMES, test } from './support/arcade.ts'

for (const game of GAMES) {
  test(`${game.title} runs alone on its development server`, async ({ page, arcade }) => {
    const server = await createServer({
      configFile: join(ROOT, 'vite.config.ts'),
      root: join(ROOT, 'packages', game.id),
      logLevel: 'error',
      server: { port: 0 },
    })
    try {
      await server.listen()
      await page.goto(server.resolvedUrls.local[0])
      await arcade.start(game)
      await arcade.run(10)
      await expect(arcade.button('Pausar')).toBeEnabled()
      await expect(page.getByRole('link', { name: 'Voltar ao menu' })).toHaveCount(0)
      // In development React mounts everything twice, and only one game may be left running.
      expect(await page.evaluate(() => window.pendingFrames())).toBe(1)
      await expect(page.locator('canvas')).toHaveCount(game.canvases)
    } finally {
      await page.goto('about:blank')
      await server.close()
    }
  })
}
