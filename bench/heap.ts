import { installHandClock, skipDrawing } from '../e2e/support/in-page.js'
import { serve } from '../scripts/serve.js'
import { freshPage, GAMES, launch, startPlaying } from './pages.ts'

const FEW = 5
const MANY = 50

/** Runs in the page, in frames as long as the loop will catch up with. */
const PLAY_ONE_MATCH = `(async () => {
  do {
    bench.move()
    await new Promise((resolve) => scheduler.postTask(resolve))
    runFrame(250)
    await new Promise((resolve) => scheduler.postTask(resolve))
  } while (!document.querySelector('.end-panel'))
})()`

const [browser, site] = await Promise.all([launch(), serve(0)])
const rows: Record<string, object> = {}

for (const [name, hash] of Object.entries(GAMES)) {
  const page = await freshPage(browser)
  await page.setViewportSize({ width: 640, height: 500 })
  await page.addInitScript(installHandClock)
  await page.addInitScript(skipDrawing)
  await startPlaying(page, site.url + hash)
  const tools = await page.context().newCDPSession(page)

  async function heapAfter(matches: number): Promise<number> {
    for (let match = 0; match < matches; match += 1) await page.evaluate(PLAY_ONE_MATCH)
    await page.requestGC()
    await page.requestGC()
    return (await tools.send('Runtime.getHeapUsage')).usedSize / 1e6
  }

  const [few, many] = [await heapAfter(FEW), await heapAfter(MANY - FEW)]
  rows[name] = {
    [`MB after ${FEW}`]: Number(few.toFixed(2)),
    [`MB after ${MANY}`]: Number(many.toFixed(2)),
    'growth %': Number(((many / few - 1) * 100).toFixed(1)),
  }
  await page.close()
}

console.log('JavaScript heap after collection, over whole matches in one visit. Target: +10%.')
console.table(rows)
await Promise.all([browser.close(), site.close()])
