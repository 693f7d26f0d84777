import { join } from 'node:path'
import { type Browser, chromium, type Page } from '@playwright/test'
import { findBrowser } from '../scripts/browser.js'

declare global {
  /** See in-page.js. */
  const bench: {
    counts: { movingMs: number; movingFrames: number; mostCalls: number }
    move(): void
  }
}

export const GAMES = {
  Race: '#/jogar/volta-matematica?seed=4',
  Treino: '#/jogar/volta-matematica?seed=4&mode=treino&questions=10',
  'Race, 2D': '#/jogar/volta-matematica?seed=4&quality=2d',
  'Treino, 2D': '#/jogar/volta-matematica?seed=4&mode=treino&questions=10&quality=2d',
  Trecos: '#/jogar/trecos?seed=4',
  'Trecos, 2D': '#/jogar/trecos?seed=4&quality=2d',
  'Trecos, Treino': '#/jogar/trecos?seed=4&mode=treino',
  Genius: '#/jogar/genius?seed=4',
}

/** As with no graphics driver, whatever card this machine has: WebGL is drawn in software. */
export const launch = (): Promise<Browser> =>
  chromium.launch({ executablePath: findBrowser(), args: ['--disable-gpu'] })

/** With nothing cached or stored. */
export const freshPage = (browser: Browser): Promise<Page> =>
  browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' })

export async function startPlaying(page: Page, url: string): Promise<void> {
  await page.addInitScript({ path: join(import.meta.dirname, 'in-page.js') })
  await page.goto(url)
  await page.getByRole('button', { name: /^Começar/ }).press('Enter')
}
