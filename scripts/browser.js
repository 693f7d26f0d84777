import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { aptInstall, onPath, pnpm, stop } from './shell.js'

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
]
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge']
const WINDOWS_PROGRAMS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
]

/** @returns {string | undefined} */
export function findBrowser() {
  const chosen = process.env.CHROME_BIN
  if (chosen) {
    return (
      [chosen, ...onPath(chosen)].find(existsSync) ??
      stop(`CHROME_BIN is "${chosen}", which does not exist.`)
    )
  }
  const windowsFolders = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap(
    (name) => process.env[name] ?? [],
  )
  return [
    ...COMMANDS.flatMap(onPath),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...windowsFolders.flatMap((folder) => WINDOWS_PROGRAMS.map((program) => join(folder, program))),
    chromium.executablePath(),
  ].find(existsSync)
}

export function ensureBrowser() {
  if (!findBrowser()) aptInstall('chromium')
  if (!findBrowser()) {
    console.log("No Chrome, Chromium or Edge found: downloading Playwright's Chromium.")
    pnpm('exec playwright install chromium --no-shell')
  }
  return findBrowser() ?? stop('Could not get a browser. Install Chrome, or set CHROME_BIN.')
}
