import { type Findings, LeftOut, MOST_ENTRIES, tooMany } from '../found.ts'
import { text } from '../text.ts'
import { checkSource, type Rich } from './html.ts'
import { middleOf } from './numbers.ts'
import {
  type Answering,
  draftsOf,
  MOST_ANSWERS,
  type MoodleQuestion,
  otherKind,
  titleOf,
} from './question.ts'

// GIFT, as https://docs.moodle.org/en/GIFT_format describes it.

/** An escaped sign is swapped for a private-use letter while the question is taken apart. */
const ESCAPED = '\\:#={}~n'
const HIDDEN = 0xe010

const hide = (source: string): string =>
  source.replace(/\\([\\:#={}~n])/g, (_, sign) =>
    String.fromCharCode(HIDDEN + ESCAPED.indexOf(sign)),
  )

const reveal = (source: string): string =>
  source.replace(/[\ue010-\ue017]/g, (letter) =>
    (ESCAPED[letter.charCodeAt(0) - HIDDEN] as string).replace('n', '\n'),
  )

const TRUTH = /^(?:T|TRUE|V|VERDADEIRO|(F|FALSE|FALSO))$/i
const ANSWERS = /(?:^|[^\\])\{\s*(?:[=~#>]|(?:T|TRUE|F|FALSE|V|VERDADEIRO|FALSO)\s*[#}])/i
const NOT_A_COMMENT = /^\s*[^/\s]/
const WEIGHT = /^\s*%(-?\d+(?:[.,]\d+)?)%/

interface Block {
  line: number
  source: string
  /** Moodle wrote its name in a comment, and no question under it. */
  isMissing?: boolean
}

/** A question ends at an empty line. */
function blocksOf(lines: string[]): Block[] {
  const blocks: Block[] = []
  let open: Block | undefined
  for (const [index, line] of lines.entries()) {
    const words = line.trim()
    const name = /^\/\/ question: \d+\s+name: (.*)/.exec(words)?.[1]
    if (name && !lines[index + 1]?.trim() && !NOT_A_COMMENT.test(lines[index + 2] ?? ''))
      blocks.push({ line: index + 1, source: name, isMissing: true })
    if (words.startsWith('//')) continue
    // Written by hand, a category or a title may follow the last question at once.
    const startsAnother = open && /^(?:::|\$CATEGORY:)/.test(words)
    if (words === '' || startsAnother) open = undefined
    if (open) open.source += `\n${words}`
    else if (words) {
      open = { line: index + 1, source: words }
      blocks.push(open)
    }
    if (words.startsWith('$CATEGORY:')) open = undefined
    if (blocks.length > MOST_ENTRIES) break
  }
  return blocks
}

export function isGift(lines: string[]): boolean {
  const blocks = blocksOf(lines)
  const own = blocks.filter(
    ({ source, isMissing }) =>
      isMissing || ANSWERS.test(source) || /^(?:::|\$CATEGORY:)/.test(source),
  )
  return own.length * 3 >= Math.max(1, blocks.length)
}

function richOf(source: string, usual: Rich['format']): Rich {
  const [tag = '', format = usual] = /^\s*\[(html|moodle|markdown|plain)\]/.exec(source) ?? []
  // Lines are wrapped by hand, and a break that is meant is written "\n".
  return {
    source: reveal(source.slice(tag.length).replaceAll('\n', ' ')).trim(),
    format: format as Rich['format'],
  }
}

/** Each answer with its sign, its weight and its comment taken off. */
function answersIn(source: string) {
  return source
    .split(/(?=[=~])/, MOST_ANSWERS + 1)
    .filter((part) => part.trim())
    .map((part) => {
      const body = part.replace(/^[=~]/, '')
      const [weight = '', percent] = WEIGHT.exec(body) ?? []
      const [words = '', comment = ''] = body.slice(weight.length).split('#')
      const usual = part.startsWith('~') ? 0 : 100
      return {
        words,
        comment: comment.trim(),
        percent: percent ? Number(percent.replace(',', '.')) : usual,
      }
    })
}

function numberIn(words: string): { answer: string; tolerance?: string } {
  const [least = '', most] = words.split('..')
  if (most !== undefined) return middleOf(least, most)
  const [answer = '', tolerance] = words.split(':')
  return { answer, tolerance }
}

function answeringOf(source: string, format: Rich['format'], findings: Findings): Answering {
  const plain = (words: string): Rich => ({ source: reveal(words).trim(), format: 'plain' })
  if (source.startsWith('>')) {
    const pieces = source.split('\n', MOST_ANSWERS + 2).slice(1)
    return {
      type: 'ordering',
      answers: pieces.map((one) => ({ rich: richOf(one, format), percent: 0 })),
    }
  }
  // A short answer may have an arrow too, but Moodle gives it a weight.
  if (source.includes('->') && /^=(?!%\d+%)/.test(source) && !source.includes('~')) {
    const pairs = source
      .split('=', MOST_ENTRIES)
      .slice(1)
      .map((pair): [Rich, string] => {
        const arrow = pair.indexOf('->')
        if (arrow < 0) throw new LeftOut(text.noArrow)
        return [richOf(pair.slice(0, arrow), format), reveal(pair.slice(arrow + 2))]
      })
    return { type: 'matching', pairs }
  }
  const all = answersIn(source.replace(/^#/, ''))
  if (all.some(({ comment }) => comment)) findings.note(text.feedback)
  if (source.startsWith('#')) {
    const answers = all
      .filter(({ percent }) => percent > 0)
      .map(({ words, percent }) => {
        const { answer, tolerance } = numberIn(words)
        return { rich: plain(answer), percent, tolerance }
      })
    return { type: 'numerical', answers }
  }
  if (!source.includes('~'))
    return {
      type: 'shortanswer',
      answers: all.map(({ words, percent }) => ({ rich: plain(words), percent })),
    }
  const answers = all.map(({ words, percent }) => ({ rich: richOf(words, format), percent }))
  return { type: 'multichoice', answers, isSingle: source.includes('=') }
}

function questionOf(block: string, findings: Findings): MoodleQuestion {
  checkSource(block)
  const source = hide(block).replace(/^::[\s\S]*?::/, '')
  const [before = '', inside, after = '', ...more] = source.split(/[{}]/, 4)
  if (inside === undefined) throw otherKind('description')
  if (more.length > 0 || !source.startsWith(`${before}{${inside}}`)) throw new LeftOut(text.braces)
  if (/^\d*:[A-Z_]+:/.test(inside)) throw otherKind('cloze')
  // Words after the answers make them a gap in the sentence.
  const asked = richOf(after.trim() ? `${before}_____${after}` : before, 'moodle')
  const [answers = '', general] = inside.split(/####(?!#)/).map((part) => part.trim())
  if (answers === '') throw otherKind('essay')
  const [key = '', ifWrong, ifRight] = answers.split('#')
  const truth = TRUTH.exec(key.trim())
  const explained = general || (truth && ifWrong)
  const explanation = explained ? richOf(explained, asked.format) : undefined
  if (truth && (ifRight || (general && ifWrong))) findings.note(text.feedback)
  if (truth) return { type: 'truefalse', truth: !truth[1], asked, explanation }
  return { ...answeringOf(answers, asked.format, findings), asked, explanation }
}

export function readGift(lines: string[], findings: Findings): void {
  const blocks = blocksOf(lines)
  if (blocks.length > MOST_ENTRIES) throw tooMany()
  for (const { line, source, isMissing } of blocks) {
    if (isMissing) findings.skip(line, source, text.notExported)
    else if (source.startsWith('$CATEGORY:')) findings.reading.title ??= titleOf(source.slice(10))
    else findings.add(line, source, (note) => draftsOf(questionOf(source, findings), note))
  }
}
