import { questionOf, wordsOf } from '@fliperama/curriculum'
import { type Answer, fromRow, TICKS_PER_SECOND } from '@fliperama/game-loop'
import { readBookmark, writeBookmark } from './bookmark.ts'
import type { Copy } from './record-copy.ts'
import type { Portal } from './scorm-api.ts'
import { BOOKMARK, ENDED, GRADE, type PortalRecord, PROGRESS, STATUS } from './scorm-record.ts'
import type { Value } from './scorm-sender.ts'
import { writeProgress } from './suspend-data.ts'

// What the portal is told, as SCORM's elements.

const LONGEST_VALUE = 255
const LONGEST_SECONDS = 10_000 * 3600 - 1

/** `HHHH:MM:SS` */
export function timespan(seconds: number): string {
  const whole = Math.min(LONGEST_SECONDS, Math.floor(seconds))
  const digits = (value: number, length = 2): string =>
    String(Math.floor(value)).padStart(length, '0')
  return [digits(whole / 3600, 4), digits((whole / 60) % 60), digits(whole % 60)].join(':')
}

const optional = (element: string, value: string, near = value.slice(1)): Value => ({
  element,
  value,
  near,
})
const essential = (element: string, value: string, near: string): Value => ({
  ...optional(element, value, near),
  essential: true,
})

export const visitValues = (): Value[] => [
  optional('cmi.core.session_time', timespan(performance.now() / 1000)),
  // Any other exit lets a portal forget the progress.
  optional('cmi.core.exit', 'suspend', ''),
]

function statusValue(portal: Portal, { completed }: Copy): Value {
  const status = portal.get(STATUS)
  if (ENDED.includes(status)) return essential(STATUS, status, 'incomplete')
  return completed
    ? essential(STATUS, 'completed', 'incomplete')
    : essential(STATUS, 'incomplete', 'browsed')
}

function gradeValues(portal: Portal, { grade }: Copy, loaded: PortalRecord): Value[] {
  if (grade === undefined || (grade === loaded.grade && !portal.doubted.has(GRADE))) return []
  return [
    optional('cmi.core.score.min', '0', '0.01'),
    optional('cmi.core.score.max', '100', '99.99'),
    essential(GRADE, String(grade), Math.abs(grade - 0.01).toFixed(2)),
  ]
}

const plainAscii = (words: string): string =>
  words
    .normalize('NFD')
    .replace(/\p{Mark}/gu, '')
    .replace(/[^\w-]+/g, '-')

function interaction(index: number, answer?: Answer): Value[] {
  const field = (name: string, value: string, near?: string): Value =>
    optional(`cmi.interactions.${index}.${name}`, value.slice(0, LONGEST_VALUE), near)
  // A portal takes no index past its count. Giving a row the type that it has raises the count over it.
  if (!answer) return [field('type', 'fill-in', 'fill-in')]
  const { skill, item, given, right, ticks } = answer
  const question = questionOf(answer)
  return [
    // Numbered, since some portals keep only the last interaction with an id.
    field('id', plainAscii(`q${index + 1}_${skill}_${item}`)),
    field('type', 'fill-in', 'numeric'),
    ...(given ? [field('student_response', question ? wordsOf(question, given) : given)] : []),
    field('result', right ? 'correct' : 'wrong', 'neutral'),
    ...(ticks === undefined
      ? []
      : [field('latency', timespan(Math.round(ticks / TICKS_PER_SECOND)))]),
  ]
}

function answerValues({ answers, next }: Copy, { count, bookmark }: PortalRecord): Value[] {
  if (count === undefined || answers.length === 0) return []
  // Some portals count from zero at each launch.
  const first = count === 0 ? (bookmark?.next ?? 0) : 0
  const rows = new Map(answers.map(({ place, row }) => [place - first, fromRow(row)]))
  return Array.from({ length: next - first }, (_, index) =>
    rows.has(index) || index >= count ? interaction(index, rows.get(index)) : [],
  ).flat()
}

/** All that makes the record agree with this browser's copy. What a newer release wrote is left alone. */
export function recordValues(portal: Portal, copy: Copy, loaded: PortalRecord): Value[] {
  const [progress, bookmark] = [writeProgress(copy), writeBookmark(copy)]
  const hasProgress = (copy.memory !== '' || copy.outfit) && loaded.problem !== 'newer'
  const mayMark = readBookmark(portal.get(BOOKMARK)).found !== 'newer'
  return [
    statusValue(portal, copy),
    ...gradeValues(portal, copy, loaded),
    ...(hasProgress ? [essential(PROGRESS, progress, `${progress} `)] : []),
    ...(mayMark ? [optional(BOOKMARK, bookmark, `${bookmark} `)] : []),
    ...answerValues(copy, loaded),
  ]
}
