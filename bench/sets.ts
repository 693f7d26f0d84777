import { readQuestions } from '../packages/classroom/src/sets/index.ts'
import { SAMPLES } from '../packages/classroom/src/sets/samples.bot.ts'
import { median } from './median.ts'

const COUNTS = [125, 250, 500]
const RUNS = 9
const TARGET_MS = 1000

function time(content: string | Uint8Array, count: number): number {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content
  const start = performance.now()
  const { questions } = readQuestions({ name: 'perguntas', bytes })
  const spent = performance.now() - start
  if (questions.length !== count) throw new Error(`Read ${questions.length} of ${count} questions`)
  return spent
}

const rows = Object.entries(SAMPLES).map(([format, write]) => {
  const first = time(write(500), 500)
  const times = COUNTS.map((count) => {
    const content = write(count)
    return median(Array.from({ length: RUNS }, () => time(content, count)))
  })
  if (first > TARGET_MS) process.exitCode = 1
  const row = {
    'first 500, ms': Math.round(first),
    ...Object.fromEntries(
      COUNTS.map((count, at) => [`${count}, ms`, Number(times[at]?.toFixed(1))]),
    ),
    '500 over 125': Number(((times[2] ?? 0) / (times[0] ?? 1)).toFixed(1)),
  }
  return [format, row]
})

console.log(
  `\nReading questions. The target is ${TARGET_MS} ms for 500, and linear growth is 4 times.`,
)
console.table(Object.fromEntries(rows))
