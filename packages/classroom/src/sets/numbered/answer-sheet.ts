import type { Line } from './blocks.ts'
import { keyOf, numberOf } from './lines.ts'

// The "Gabarito" at the end of a test.

export interface Entry {
  line: number
  /** None in a bare row of letters, which go to the questions in turn. */
  number?: number
  key: string
}

const HEADING =
  /^[\W_]*(?:gabarito|respostas|chave de (?:corre[çc][ãa]o|respostas)|answer key)(?: (?:\d[º°]|[\p{L}()]+)){0,4} ?(?:[:–—-]+|$)(.*)$/iu
const SHORT_ENTRY =
  /(?:quest[ãa]o |q)?(\d{1,3})[ªº]?\s?[.):=–—-]{0,2}\s?(?:letra )?\(?([a-jv])\)?(?![\p{L}\d])\.?/giu
const BETWEEN = /^[\s,;/|–—-]*$/
const LETTERS = /^(?:[a-jv](?:[\s,;/|–-]+|\.?$))+$/i
const NUMBERS = /^(?:quest\p{L}+\s+)?(?:\d{1,3}(?:\s+|$)){2,}$/iu

const partsOf = (words: string): string[] => words.split(/[\s,;/|.–-]+/).filter(Boolean)

const lettersIn = (line?: Line): string => line?.words.replace(/^respostas?\s+/i, '') ?? ''

/** "1-B 2-C 3-A", and nothing else. */
function shortEntries({ line, words }: Line): Entry[] | undefined {
  const entries = [...words.matchAll(SHORT_ENTRY)]
  if (entries.length === 0 || !BETWEEN.test(words.replace(SHORT_ENTRY, ''))) return undefined
  return entries.map(([, number, key = '']) => ({ line, number: Number(number), key }))
}

/** "1. B; 2. Paris; 3. V, F". */
function longEntries({ line, words }: Line): Entry[] | undefined {
  const entries = words.split(/(?:[;,|/] |\s{2,}|\t)(?=\d{1,3}(?: ?[)–-]|\. ))/).flatMap((part) => {
    const found = /^(\d{1,3})(?:\t| [–-] )(.+)/.exec(part)
    const { number, rest } = found
      ? { number: Number(found[1]), rest: found[2] }
      : (numberOf(part) ?? {})
    return rest ? { line, number, key: keyOf(rest) ?? rest } : []
  })
  return entries.length > 0 ? entries : undefined
}

function entriesOf(lines: Line[], stray: Line[]): Entry[] {
  let columns: string[] = []
  return lines.flatMap((one, index): Entry[] => {
    const { line, words } = one
    if (LETTERS.test(lettersIn(one)))
      return partsOf(lettersIn(one)).map((key) => ({
        line,
        number: Number(columns.shift()) || undefined,
        key,
      }))
    // A table may have the numbers in one row, and the letters under them.
    const isTop = NUMBERS.test(words) && LETTERS.test(lettersIn(lines[index + 1]))
    if (isTop) columns = partsOf(words).filter(Number)
    const entries = isTop ? [] : (shortEntries(one) ?? longEntries(one))
    if (!entries) stray.push(one)
    return entries ?? []
  })
}

/** Parts a test at its answer sheet. "Gabarito: B" under a question is that question's own. */
export function partedAtSheet(lines: Line[]): { body: Line[]; entries: Entry[]; stray: Line[] } {
  const labels = lines.filter(({ words }) => keyOf(words) || HEADING.test(words)).length
  const start = lines.findIndex(({ words, ...place }, index) => {
    const rest = HEADING.exec(words)?.[1]?.trim()
    if (rest === undefined || index === 0) return false
    const next = lines[index + 1]
    // "Gabarito – Ciências" has its keys below it.
    if (next && shortEntries(next)) return true
    const first = rest ? { ...place, words: rest } : next
    if (!first || (labels > 1 && rest && !shortEntries(first))) return false
    const isList =
      LETTERS.test(first.words) && lines.filter((one) => numberOf(one.words)).length > 1
    return !rest || isList || Boolean(shortEntries(first) ?? longEntries(first))
  })
  const heading = lines[start]
  if (!heading) return { body: lines, entries: [], stray: [] }
  const rest = { ...heading, words: HEADING.exec(heading.words)?.[1]?.trim() ?? '' }
  const stray: Line[] = []
  const sheet = [rest, ...lines.slice(start + 1)].filter(({ words }) => /[\p{L}\d]/u.test(words))
  return { body: lines.slice(0, start), entries: entriesOf(sheet, stray), stray }
}
