import { gzipSync } from 'node:zlib'
import { expect, GENIUS, RACE, TRECOS, TREINO, test } from './support/arcade.ts'
import { heaviestSkill } from './support/heaviest-skill.ts'

const HEAVIEST = heaviestSkill()

const BUDGETS_KB = [
  ['the menu', undefined, 135],
  ['the race', RACE, 300],
  ['Trecos', TRECOS, 290],
  ['Números', { ...TRECOS, id: 'trecos?mode=numeros' }, 290],
  ['Genius', GENIUS, 145],
  ['Padrões', { ...GENIUS, id: 'genius?mode=padroes' }, 145],
  ['the circuit', { ...GENIUS, id: 'genius?view=circuito' }, 155],
  ['Treino', TREINO, 330],
  ['Treino of the heaviest skill', { ...TREINO, id: `${TREINO.id}&skills=${HEAVIEST}` }, 330],
  ['Treino in Trecos', { ...TRECOS, id: `trecos?mode=treino&skills=${HEAVIEST}` }, 320],
  ['Treino in Genius', { ...GENIUS, id: `genius?mode=treino&skills=${HEAVIEST}` }, 190],
  ['a year in Genius', { ...GENIUS, id: 'genius?mode=treino&year=5' }, 190],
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
