import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type BrowserContext, chromium, type Page } from '@playwright/test'
import { games } from '../packages/catalog/src/index.ts'
import {
  createGradebook,
  EXAMPLE_CLASS,
  type FiledRecord,
  inMemory,
  playExample,
  writeBackup,
} from '../packages/classroom/src/index.ts'
import type { MatchRecord } from '../packages/game-loop/src/index.ts'
import { findBrowser } from '../scripts/browser.js'

// For the benches that fill a browser with a long history.

const FIRST_DAY = 20_500
const SCHOOL_DAYS = 280
export const PUPILS = 40

const played = EXAMPLE_CLASS.pupils.map((_, index) =>
  playExample(index, games.slice(0, 1), FIRST_DAY),
)
const races = (await Promise.all(played)).flat()

/** Real races, dealt out again and again over a year. Each pair of them is one match of 30 questions. */
export function raceOf(index: number, total: number): MatchRecord {
  const [race, next] = [index, index + 1].map((at) => races[at % races.length] as FiledRecord)
  const { classId: _, pupilId: __, ...record } = race as FiledRecord
  return {
    ...record,
    id: `r${String(index).padStart(6, '0')}`,
    day: FIRST_DAY + Math.floor((index * SCHOOL_DAYS) / total),
    answers: [...record.answers, ...(next?.answers ?? [])].slice(0, 30),
  }
}

/** Writes a backup of one class with this many matches, or with one of `parts` shares of them. */
export async function writeClass(
  file: string,
  total: number,
  { part = 0, parts = 1, matchOf = raceOf } = {},
): Promise<void> {
  const pupils = Array.from({ length: PUPILS }, (_, index) => ({
    id: `p${index}`,
    name: `Aluno ${index + 1}`,
    roll: index + 1,
  }))
  const results: FiledRecord[] = []
  for (let index = part; index < total; index += parts)
    results.push({ ...matchOf(index, total), classId: 'c', pupilId: `p${index % PUPILS}` })
  const gradebook = createGradebook(inMemory())
  const classes = [{ id: 'c', name: 'Turma', pupils, senders: [] }]
  await gradebook.restore({ desk: {}, classes, results })
  writeFileSync(file, Buffer.from(await (await writeBackup(gradebook, 0)).arrayBuffer()))
}

export interface Profile {
  folder: string
  /** Starts a browser on it. */
  open(): Promise<{ browser: BrowserContext; page: Page }>
  remove(): void
}

/** On disk, since a private window keeps IndexedDB in memory. */
export function newProfile(): Profile {
  const folder = mkdtempSync(join(tmpdir(), 'fliperama-bench-'))
  return {
    folder,
    async open() {
      const browser = await chromium.launchPersistentContext(join(folder, 'profile'), {
        executablePath: findBrowser(),
        args: ['--disable-gpu'],
        serviceWorkers: 'block',
      })
      browser.setDefaultTimeout(300_000)
      return { browser, page: browser.pages()[0] ?? (await browser.newPage()) }
    },
    remove: () => rmSync(folder, { recursive: true }),
  }
}

export async function restore(page: Page, url: string, file: string): Promise<void> {
  await page.goto('about:blank')
  await page.goto(`${url}#/professor/dados`)
  await page.locator('input[type="file"]').setInputFiles(file)
  await page.getByText('Cópia restaurada').waitFor()
}
