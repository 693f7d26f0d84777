import { readdir, readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { createServer } from 'vite'
import { Refusal } from '../../packages/game-loop/src/index.ts'
import { findBrowser, findHeadlessShell } from '../browser.js'
import { ROOT } from '../shell.js'

/** The components that the games show, so that a sheet has their faults too. */
export interface Ui {
  render(component: string, props: object): string
  styles: string
}

const UI = join(ROOT, 'packages/ui')
const FONT = '@fontsource/nunito/files/nunito-latin-800-normal.woff2'
const WIDTH = 1560

export async function loadUi(): Promise<Ui> {
  const fromUi = createRequire(join(UI, 'package.json'))
  const { createElement } = fromUi('react')
  const { renderToStaticMarkup } = fromUi('react-dom/server')
  // Vite only compiles here: it listens on no port.
  const vite = await createServer({
    root: UI,
    configFile: false,
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  })
  try {
    const components = await vite.ssrLoadModule('/src/index.ts')
    const sheets = (await readdir(join(UI, 'src'))).filter((name) => name.endsWith('.css'))
    const compiled = await Promise.all(
      sheets.map((name) => vite.ssrLoadModule(`/src/${name}?inline`)),
    )
    const font = await readFile(fromUi.resolve(FONT), 'base64')
    const styles = [
      ...compiled.map((sheet) =>
        sheet.default.replace(/url\([^)]*woff2"?\)/g, `url(data:font/woff2;base64,${font})`),
      ),
      await readFile(new URL('sheet.css', import.meta.url), 'utf8'),
    ].join('\n')
    let rendered = 0
    const render = (component: string, props: object): string => {
      rendered += 1
      return renderToStaticMarkup(createElement(components[component], props), {
        identifierPrefix: `r${rendered}`,
      })
    }
    return { render, styles }
  } finally {
    await vite.close()
  }
}

/** Writes the cards as PNG pages, and prints the path of each. */
export async function photograph(
  { styles }: Ui,
  cards: string[],
  { folder, perPage, grey }: { folder: string; perPage: number; grey?: boolean },
): Promise<void> {
  const executablePath = findHeadlessShell() ?? findBrowser()
  if (!executablePath)
    throw new Refusal('Falta um navegador. Instale o Chrome, ou defina CHROME_BIN.')
  const browser = await chromium.launch({ executablePath })
  try {
    const page = await browser.newPage({ viewport: { width: WIDTH, height: 200 } })
    await page.setContent(`<!doctype html><style>${styles}</style><body data-grey="${grey}">`)
    for (let first = 0; first < cards.length; first += perPage) {
      await page.evaluate(
        async (html) => {
          document.body.innerHTML = html
          await document.fonts.load('800 1em Nunito')
        },
        cards.slice(first, first + perPage).join(''),
      )
      const path = join(folder, `page-${String(first / perPage + 1).padStart(3, '0')}.png`)
      await page.screenshot({ path, fullPage: true })
      console.log(path)
    }
  } finally {
    await browser.close()
  }
}
