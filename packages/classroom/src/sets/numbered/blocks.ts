import { MOST_ENTRIES, tooMany } from '../found.ts'
import { LONGEST_TEXT } from '../writing.ts'
import {
  explanationOf,
  keyOf,
  numberOf,
  type Option,
  optionOf,
  spread,
  withKeyApart,
  withoutLabel,
} from './lines.ts'

export interface Line {
  line: number
  words: string
  /** An empty line comes before it. */
  isApart: boolean
}

/** The lines of one question, or of a text that stands between questions. */
export interface Block {
  line: number
  number?: number
  stem: string
  options: Option[]
  key?: string
  explanation?: string
  /** A line that was taken for the rest of the last option, and may be a heading. */
  doubtful?: string
}

const MOST_OPTIONS = 40

/** What is already too long to keep grows no more, since each line would cost as much as all before it. */
const added = (before: string, between: string, words: string): string =>
  before.length > LONGEST_TEXT ? before : `${before}${between}${words}`.trim()

/** After a sentence, before an item of a list, or between two numbers. */
const MEANT_BREAK = /[.:;?!]["”)]?\n|\n(?:[IVX]+ ?[.)–-]|\d\d?[.)]|[•–—]) |\d\n\d/
const JOINING_WORD = / (?:[dn]?[aeo]s?|em|por|com|para)$/

/** A line that stops in the middle of a sentence was wrapped by the page, unless it is a verse. */
function joined(before: string, words: string): string {
  const end = before.slice(-6)
  const isVerse = /^\p{Lu}/u.test(words) && !JOINING_WORD.test(end)
  return added(
    before,
    isVerse || MEANT_BREAK.test(`${end.slice(-2)}\n${words}`) ? '\n' : ' ',
    words,
  )
}

const startsOptions = (next?: Line): boolean => {
  const option = next && optionOf(next.words, 0, 0)
  return option !== undefined && option.place === 0
}

/** Whether a line that looks like an option is one. "D. Pedro" is none, unless it follows a "C.". */
function belongs({ place, box }: Option, { options, key, stem }: Block, words: string): boolean {
  if (key || !stem || options.length >= MOST_OPTIONS) return false
  if (place === undefined) return box !== undefined
  if (options.length === 0) return place === 0
  return place === options.length || (place > 0 && /^\W*[a-j] ?\)/i.test(words))
}

/** A numbered line in the middle of a sentence, or in a question's own list, starts nothing. */
function startsQuestion(number: number, { isApart }: Line, block?: Block): boolean {
  if (block?.number === undefined || block.options.length > 0 || block.key !== undefined)
    return true
  return number === block.number + 1 || (isApart && number > block.number)
}

function goOn(block: Block, { words, isApart }: Line, next?: Line): boolean {
  const last = block.options[block.options.length - 1]
  if (!last && block.key === undefined && block.explanation === undefined) {
    if (isApart && block.number === undefined) return false
    block.stem = joined(block.stem, words)
  } else if (isApart || startsOptions(next)) return false
  else if (block.explanation !== undefined) block.explanation = joined(block.explanation, words)
  else if (block.key === '') block.key = words
  else if (block.key !== undefined || !last) return false
  else {
    if (/^\p{Lu}/u.test(words)) block.doubtful = words
    last.words = added(last.words, ' ', words)
  }
  return true
}

/** One line may have the question, its options and its key. */
function partsOf(words: string): string[] {
  if (keyOf(words) !== undefined) return [words]
  const [asked = '', ...key] = withKeyApart(words)
  return [...spread(asked.trim()), ...key]
}

export function blocksOf(written: Line[]): Block[] {
  const blocks: Block[] = []
  const lines = written.flatMap((line) =>
    partsOf(line.words).map((words, at) => ({ ...line, words, isApart: line.isApart && !at })),
  )
  for (const [index, one] of lines.entries()) {
    const { line, words } = one
    const block = blocks[blocks.length - 1]
    const option = optionOf(words, line, block?.options.length ?? 0)
    const [key, explanation, numbered] = [keyOf(words), explanationOf(words), numberOf(words)]
    const isNumbered = numbered && startsQuestion(numbered.number, one, block)
    // "(2)" is the second question, unless it follows an open question, as a piece to be put in order.
    const isPiece =
      !/^\d$/.test(option?.box ?? '') ||
      /\( \d \)/.test(words) ||
      /orde[mn]|numere/i.test(block?.stem ?? '')
    if (block && option && isPiece && belongs(option, block, words)) block.options.push(option)
    else if (block && key !== undefined && !block.key) block.key = key
    else if (block && explanation !== undefined)
      block.explanation = added(block.explanation ?? '', '\n', explanation)
    else if (isNumbered)
      blocks.push({ line, number: numbered.number, stem: numbered.rest, options: [] })
    else if (!block || !goOn(block, one, lines[index + 1]))
      blocks.push({ line, stem: withoutLabel(words), options: [] })
    if (blocks.length > MOST_ENTRIES) throw tooMany()
  }
  return blocks
}
