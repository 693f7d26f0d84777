import { text } from '../text.ts'
import { LONGEST_TEXT, oneLine } from '../writing.ts'
import { type ShownRow, shownOfText } from './cells.ts'

// Lines such as "palavra - significado" become rows of two cells.

/** Where several are as common, the first: "5 - 2 = 3" parts at its equals sign. Group 1 stays with the question. */
const SEPARATORS = [
  /()\s?(?:→|⇒|-{1,2}>|=>)\s?/,
  /(\?) (?:[-–—:=] |R(?:esp(?:osta)?)?[:.] ?)?(?=[^\s?])/,
  /() ?= ?(?!\?)/,
  /()(?: [–—]|[–—] |\s--\s)/,
  /() - /,
  /(): /,
  /(\p{L}) \/ /u,
  /(\p{L})(?: -|- |:|—)(?=\p{L})/u,
]

const BULLET = /^(?:[•·▪◦*]\s?|[-–] (?!\d)|(?:\d{1,3}|[a-z])(?:\)\s?|\.\s)(?=\S))/u

/** The place of each line in a list such as "1 - gato - cat", where a dash also parts the pairs. */
const PLACE = /^(\d{1,3}) ?[-–] ?(?=\p{L})/u

function withoutBullets(lines: string[]): string[] {
  const bare = lines.map((line) => line.replace(BULLET, ''))
  const placed = bare.filter((line) => PLACE.test(line)).map((line) => line.replace(PLACE, ''))
  const arePlaces = placed.length > 1 && placed.every((line) => separatorOf([line]))
  return arePlaces ? bare.map((line) => line.replace(PLACE, '')) : bare
}

function separatorOf(lines: string[]): RegExp | undefined {
  const counts = SEPARATORS.map((one) => lines.filter((line) => one.test(line)).length)
  const most = Math.max(...counts)
  return most > 0 ? SEPARATORS[counts.indexOf(most)] : undefined
}

function rowOf(line: number, words: string, usual: RegExp): ShownRow {
  const separator = usual.test(words) ? usual : separatorOf([words])
  const found = separator?.exec(words)
  if (!separator || !found) return { line, cells: [shownOfText(words)], problem: text.noPair }
  const asked = words.slice(0, found.index) + found[1]
  const answer = words.slice(found.index + found[0].length).replace(/;$/, '')
  const doubt = separator.test(answer) ? text.splitAtFirst(found[0].trim()) : undefined
  return { line, cells: [asked, answer].map(shownOfText), doubt }
}

/** Nothing, unless most lines are pairs. */
export function pairsOf(all: string[]): ShownRow[] | undefined {
  const lines = withoutBullets(all.map((line) => oneLine(line).slice(0, LONGEST_TEXT)))
  const usual = separatorOf(lines)
  const rows = lines.flatMap((words, at) => (usual && words ? rowOf(at + 1, words, usual) : []))
  const pairs = rows.filter(({ problem }) => !problem)
  return pairs.length * 2 >= Math.max(1, rows.length) ? rows : undefined
}
