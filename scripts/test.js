import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { ensureToolchain } from './avr.js'
import { aptInstall, INSTALL, isOnPath, pnpm, pnpmInBackground, ROOT, run, stop } from './shell.js'

const RESULTS = join(ROOT, 'test-results')

/** @param {string} name */
function readReport(name) {
  const file = join(RESULTS, name)
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined
}

/** @type {string[]} */
const failedSteps = []

/** @param {string} step */
async function start(step) {
  const log = join(RESULTS, `${step.replaceAll(' ', '-')}.log`)
  if (!(await pnpmInBackground(step, log))) failedSteps.push(step)
}

if (!run(INSTALL)) stop('The install failed.')
rmSync(RESULTS, { recursive: true, force: true })
mkdirSync(RESULTS)

// These need no browser or compiler, so they run while those are installed.
const checks = ['lint', 'typecheck', 'build'].map(start)
const { ensureBrowser, ensureFirefox } = await import('./browser.js')
console.log(`\nBrowser: ${ensureBrowser()}`)
const firefox = ensureFirefox()
if (firefox) console.log(`Firefox: ${firefox}`)
if (!isOnPath('xmllint')) aptInstall('libxml2-utils')
const toolchain = ensureToolchain()
if ('gcc' in toolchain) console.log(`Firmware compiler: ${toolchain.gcc}`)

await Promise.all(checks)

// Each fills the cores. Side by side they take longer, since a page that waits keeps on animating.
for (const step of ['vitest run', 'playwright test']) if (!pnpm(step)) failedSteps.push(step)

const unit = readReport('unit.json')
const browser = readReport('browser.json')?.stats
const passed = (unit?.numPassedTests ?? 0) + (browser?.expected ?? 0)
const failed = (unit?.numFailedTests ?? 0) + (browser?.unexpected ?? 0)
const skipped = (unit?.numPendingTests ?? 0) + (browser?.skipped ?? 0)

if ('missing' in toolchain) console.warn(`\nThe firmware was not tested: ${toolchain.missing}`)
if (!firefox)
  console.warn('\nReplays were not compared in Firefox: install it, or set FIREFOX_BIN.')
if (failedSteps.length > 0) console.error(`\nFailed: ${failedSteps.join(', ')}`)
console.log(`\n${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`)
process.exitCode = failedSteps.length > 0 ? 1 : 0
