import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { build } from 'vite'
import { findFirefox } from '../scripts/browser.js'
import { ROOT } from '../scripts/shell.js'
import { expect, test } from './support/arcade.ts'
import { finalStates } from './support/final-states.ts'

const FIXTURES = join(ROOT, 'packages/catalog/fixtures')
const recordings = readdirSync(FIXTURES).map((name) =>
  JSON.parse(readFileSync(join(FIXTURES, name), 'utf8')),
)

// In one worker, so that both browsers share one build and one replay in Node.
test.describe.configure({ mode: 'default' })

let output = []
let inNode = []

test.beforeAll(async () => {
  const built = await build({
    configFile: join(ROOT, 'vite.config.ts'),
    logLevel: 'silent',
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: {
        input: join(ROOT, 'e2e/support/final-states.ts'),
        preserveEntrySignatures: 'allow-extension',
      },
    },
  })
  output = built.output
  inNode = await finalStates(recordings)
})

/** Has a browser open a page that replays every recording and posts back what it got. */
async function replayedIn(open) {
  const page = `<!doctype html><script type="module">
    import { finalStates } from './${output[0].fileName}'
    const states = await finalStates(${JSON.stringify(recordings)}).catch(String)
    fetch('/', { method: 'POST', body: JSON.stringify({ states, browser: navigator.userAgent }) })
  </script>`
  const server = createServer(async (request, response) => {
    if (request.method === 'POST') server.emit('replayed', await json(request))
    const file = output.find(({ fileName }) => request.url === `/${fileName}`)
    response.setHeader(
      'Content-Type',
      `text/${file ? (file.code ? 'javascript' : 'css') : 'html'}; charset=utf-8`,
    )
    response.end(file ? (file.code ?? file.source) : page)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  try {
    const replayed = once(server, 'replayed')
    const opened = open(`http://127.0.0.1:${server.address().port}/`)
    const [result] = await Promise.race([replayed, opened.then(() => replayed)])
    return result
  } finally {
    server.close()
  }
}

test('every recording ends in the same state in Chromium as in Node', async ({ page }) => {
  const { states } = await replayedIn((url) => page.goto(url))
  expect(states).toEqual(inNode)
})

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads this pattern to find dependencies
test('and in Firefox', async ({}, testInfo) => {
  const firefox = findFirefox()
  test.skip(!firefox && !process.env.CI, 'There is no Firefox. Install it, or set FIREFOX_BIN.')
  const profile = testInfo.outputPath('profile')
  mkdirSync(profile, { recursive: true })
  // So that it calls nobody.
  writeFileSync(join(profile, 'user.js'), 'user_pref("network.dns.disabled", true);')
  let running = null
  try {
    const { states, browser } = await replayedIn(async (url) => {
      running = spawn(firefox, ['--headless', '--no-remote', '--profile', profile, url], {
        stdio: 'ignore',
      })
      const [code] = await once(running, 'exit')
      throw new Error(`Firefox stopped by itself, with code ${code}`)
    })
    expect(browser).toContain('Firefox')
    expect(states).toEqual(inNode)
  } finally {
    if (running?.kill()) await once(running, 'exit')
  }
})
