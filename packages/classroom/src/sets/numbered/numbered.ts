import { groupBy } from '../../group.ts'
import { type Draft, type Findings, LeftOut, type Note } from '../found.ts'
import { text } from '../text.ts'
import { LONGEST_TEXT } from '../writing.ts'
import { type Entry, partedAtSheet } from './answer-sheet.ts'
import { type Block, blocksOf, type Line } from './blocks.ts'
import { draftsOf, hasTruthMark } from './question.ts'

// A test as it is pasted from a document.

/** Without the marks of Markdown, which a chat's answer has. A bold option keeps a star. */
const withoutMarkdown = (words: string): string =>
  words
    .replace(/^#{1,6} /, '')
    .replace(/^\*\*(\(?[a-j]\) [^*]+)\*\*$/i, '*$1')
    .replace(/^\*\*([^*]+)\*\*/, '$1')

function linesOf(all: string[]): Line[] {
  const words = all.map((line) =>
    withoutMarkdown(
      line
        .normalize()
        .replace(/[^\P{Cf}\u200d]/gu, '')
        .replace(/[^\S\t]/g, ' ')
        .replace(/\s{3,}/g, '  ')
        .trim()
        .slice(0, LONGEST_TEXT + 1),
    ).replace(/^[-_=*]{3,}$/, ''),
  )
  return words.flatMap((one, at) =>
    one ? { line: at + 1, words: one, isApart: !words[at - 1] } : [],
  )
}

const isAnswered = ({ options, key, stem }: Block): boolean =>
  options.length > 1 || Boolean(key) || hasTruthMark(stem) || options.some(({ box }) => box)

export interface Test {
  blocks: Block[]
  entries: Entry[]
  stray: Line[]
}

/** Nothing, unless a fair part of the text is questions with options or keys. */
export function testOf(all: string[]): Test | undefined {
  const lines = linesOf(all)
  const { body, entries, stray } = partedAtSheet(lines)
  const blocks = blocksOf(body)
  const answered = blocks.filter(isAnswered)
  // A list of pairs may have one line such as "resposta: answer".
  const isMostly = answered.length * (answered.length > 1 ? 8 : 3) >= lines.length
  const isTest =
    entries.length > 0 || isMostly || answered.some(({ options }) => options.length > 1)
  return isTest ? { blocks, entries, stray } : undefined
}

/** Gives each entry of the answer sheet to its question. Where numbers start again, they go in turn. */
function withKeys({ blocks, entries }: Test, findings: Findings): Map<Block, string> {
  const numbered = blocks.filter(({ number }) => number !== undefined)
  const asked = numbered.length > 0 ? numbered : blocks.filter(isAnswered)
  const waiting = groupBy(asked, ({ number }) => number)
  const isInTurn = entries.length === asked.length
  const keys = new Map<Block, string>()
  entries.forEach(({ line, number, key }, turn) => {
    const byNumber = number !== undefined && numbered.length > 0
    const block = byNumber ? waiting.get(number)?.shift() : isInTurn && asked[turn]
    if (block) keys.set(block, key)
    else findings.skip(line, `${number ?? ''} ${key}`, text.strayKey)
  })
  return keys
}

/** A key under the question and one in the answer sheet must give the same. */
function keyedDrafts(block: Block, listed: string | undefined, note: Note): Draft[] {
  const withKey = (key?: string): Draft[] => draftsOf({ ...block, key }, note)
  const drafts = withKey(block.key || listed)
  if (block.key && listed && JSON.stringify(withKey(listed)) !== JSON.stringify(drafts))
    throw new LeftOut(text.twoKeys)
  return drafts
}

export function readTest(test: Test, findings: Findings): void {
  const keys = withKeys(test, findings)
  let isAbove = true
  for (const block of test.blocks) {
    const { line, stem } = block
    if (block.number === undefined && !isAnswered(block)) {
      findings.heading(line, stem, isAbove)
      continue
    }
    isAbove = false
    findings.add(line, stem, (note) => keyedDrafts(block, keys.get(block), note))
  }
  for (const { line, words } of test.stray) findings.skip(line, words, text.strayKey)
}
