import { cpus } from 'node:os'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { build, preview } from 'vite'
import { serve } from '../scripts/serve.js'
import { ROOT } from '../scripts/shell.js'
import { median } from './median.ts'
import { freshPage, GAMES, launch, startPlaying } from './pages.ts'

const SLOW_LINK = { latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 }
const CPU_SLOWDOWN = 4
const COLD_RUNS = 3
const SETTLE_MS = 8000
const MEASURE_MS = 12_000
const MOVE_MS = 300
const BARE = ['react', 'three', 'pixi']

const rounded = (value: number, digits = 0): number => Number(value.toFixed(digits))

async function serveBare(): Promise<{ url: string; close(): Promise<void> }> {
  const root = join(ROOT, 'bench/bare')
  const config = { configFile: join(ROOT, 'vite.config.ts'), root, logLevel: 'silent' } as const
  // Built together, they would share one first chunk.
  for (const [index, name] of BARE.entries()) {
    const rolldownOptions = { input: join(root, `${name}.html`) }
    await build({ ...config, build: { rolldownOptions, emptyOutDir: index === 0 } })
  }
  const server = await preview({ ...config, preview: { port: 0 } })
  return { url: server.resolvedUrls?.local[0] ?? '', close: () => server.close() }
}

async function coldLink(url: string): Promise<{ seconds: number; bytes: number }> {
  const page = await freshPage(browser)
  const files: Promise<Buffer>[] = []
  page.on('response', (response) => files.push(response.body()))
  const tools = await page.context().newCDPSession(page)
  await tools.send('Network.enable')
  await tools.send('Network.emulateNetworkConditions', { offline: false, ...SLOW_LINK })
  await tools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN })
  await page.goto(url, { waitUntil: 'commit' })
  const ms = await page.waitForFunction(
    () => /Começar|Jogar/.test(document.body?.textContent ?? '') && performance.now(),
  )
  const seconds = Number(await ms.jsonValue()) / 1000
  await page.waitForLoadState('networkidle')
  // The body of a later response would still be awaited when the page closes.
  page.removeAllListeners('response')
  const sizes = (await Promise.all(files)).map((file) => gzipSync(file).length)
  await page.close()
  return { seconds, bytes: sizes.reduce((sum, size) => sum + size) }
}

async function download(url: string): Promise<object> {
  const runs = []
  for (let run = 0; run < COLD_RUNS; run += 1) runs.push(await coldLink(url))
  return {
    'kB gzip': rounded(median(runs.map(({ bytes }) => bytes)) / 1000),
    'cold link s': rounded(median(runs.map(({ seconds }) => seconds)), 1),
  }
}

async function play(url: string, settleMs: number) {
  const page = await freshPage(browser)
  const tools = await page.context().newCDPSession(page)
  // The thread's own time, or the script would be charged for software WebGL taking its core.
  await tools.send('Performance.enable', { timeDomain: 'threadTicks' })
  async function read() {
    const { metrics } = await tools.send('Performance.getMetrics')
    const seconds = metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? Number.NaN
    return { ...(await page.evaluate(() => bench.counts)), scriptMs: seconds * 1000 }
  }

  await startPlaying(page, url)
  await page.evaluate(`setInterval(bench.move, ${MOVE_MS})`)
  await page.waitForTimeout(settleMs)
  const before = await read()
  await page.waitForTimeout(MEASURE_MS)
  const after = await read()
  const resolution = await page.evaluate(() => {
    const canvas = document.querySelector('canvas')
    return canvas ? canvas.width / canvas.clientWidth : 1
  })
  await page.close()
  const during = (name: keyof typeof after): number => after[name] - before[name]
  return {
    fps: rounded((during('movingFrames') * 1000) / during('movingMs')),
    resolution: rounded(resolution, 2),
    'script ms': rounded(during('scriptMs') / during('movingFrames'), 2),
    'draw calls': after.mostCalls,
  }
}

async function measure(url: string): Promise<object> {
  const row = { ...(await download(url)), ...(await play(url, SETTLE_MS)) }
  if (row['draw calls'] === 0 || !url.includes('#')) return row
  const high = await play(`${url}&quality=high`, 0)
  return { ...row, 'draw calls': high['draw calls'], 'fps, high': high.fps }
}

const [browser, site, bare] = await Promise.all([launch(), serve(0), serveBare()])
const rows: Record<string, object> = { Menu: await download(site.url) }
for (const [name, hash] of Object.entries(GAMES)) rows[name] = await measure(site.url + hash)
for (const name of BARE) rows[`Bare ${name}`] = await measure(`${bare.url}${name}.html`)

console.log(
  `A school computer: Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model}`,
)
console.log(
  'Targets: 135, 300, 290 and 145 kB; 4 s; 30 fps, and 55 for the race in 2D; 2 ms; 40 calls.',
)
console.table(rows)
await Promise.all([browser.close(), site.close(), bare.close()])
