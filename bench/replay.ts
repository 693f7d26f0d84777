import { readdirSync, readFileSync } from 'node:fs'
import { games } from '../packages/catalog/src/index.ts'
import { openRecording, TICKS_PER_SECOND } from '../packages/game-loop/src/index.ts'
import { median } from './median.ts'

const FOLDER = new URL('../packages/catalog/fixtures/', import.meta.url)
const RUNS = 21

const rows = []
for (const name of readdirSync(FOLDER)) {
  const content = readFileSync(new URL(name, FOLDER), 'utf8')
  const { recording } = await openRecording(content, games)
  const times = []
  for (let run = 0; run < RUNS; run += 1) {
    const start = performance.now()
    await openRecording(content, games)
    times.push(performance.now() - start)
  }
  const seconds = recording.ticks / TICKS_PER_SECOND
  rows.push({
    recording: name,
    seconds: Math.round(seconds),
    '× real time': Math.round((seconds * 1000) / median(times)),
  })
}

console.log(`Replay in Node, from the file's text, median of ${RUNS}. Target: 3,000× real time.`)
console.table(rows)
