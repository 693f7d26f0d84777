import { gzipSync } from 'node:zlib'
import { expect, GENIUS, RACE, TRECOS, TREINO, test } from './support/arcade.ts'

const BUDGETS_KB = [
  ['the menu', undefined, 135],
  ['the race', RACE, 300],
  ['Treino', TREINO, 330],
  ['Trecos', TRECOS, 290],
  ['Números', { ...TRECOS, id: 'trecos?mode=numeros' }, 290],
  ['Treino in Trecos', { ...TRECOS, id: 'trecos?mode=treino&skills=equivalent-fractions' }, 320],
  ['Genius', GENIUS, 145],
  ['Padrões', { ...GENIUS, id: 'genius?mode=padroes' }, 145],
  ['Treino in Genius', { ...GENIUS, id: 'genius?mode=treino&skills=equivalent-fractions' }, 190],
  ['the circuit', { ...GENIUS, id: 'genius?view=circuito' }, 155],
]

for (const [name, game, budget] of BUDGETS_KB) {
  test(`from a cold link, ${name} costs at most ${budget} kB gzipped`, async ({
    page,
    arcade,
    baseURL,
    request,
  }) => {
    const addresses = new Set()
    page.on('request', (sent) => addresses.add(sent.url().split('#')[0]))
    if (game) await arcade.play(game)
    else await page.goto('./')
    await page.waitForLoadState('networkidle')
    // A headless browser does not ask for the icon, but a real one does.
    addresses.add(await page.locator('link[rel="icon"]').evaluate((link) => link.href))

    let bytes = 0
    for (const address of addresses) {
      expect(address).toContain(baseURL)
      bytes += gzipSync(await (await request.get(address)).body()).length
    }
    console.log(`${name}: ${(bytes / 1000).toFixed(1)} kB in ${addresses.size} files`)
    expect(bytes).toBeLessThanOrEqual(budget * 1000)
  })
}
