import { SET_LIMITS } from '@fliperama/curriculum/sets'
import { Refusal } from '@fliperama/game-loop'
import { brazilianEncoding, decoded, hasControls, kindOf } from '../files/contents.ts'
import { text as fileText } from '../text.ts'
import { type Findings, newFindings, type QuestionReading, tooMany } from './found.ts'
import { aikenOf, readAiken } from './moodle/aiken.ts'
import { isGift, readGift } from './moodle/gift.ts'
import { isMoodleXml, readMoodleXml } from './moodle/xml.ts'
import { readTest, testOf } from './numbered/numbered.ts'
import { delimiterOf, rowsOfLines } from './table/delimited.ts'
import { pairsOf } from './table/pairs.ts'
import { readTable } from './table/table.ts'
import { readWorkbook } from './table/workbook.ts'
import { text } from './text.ts'
import { LONGEST_TEXT, oneLine } from './writing.ts'

/** No question takes forty lines, with its options and the empty lines between them. */
const MOST_LINES = SET_LIMITS.questions * 40

/** For the formats that hold no pictures. */
const MOST_LETTERS = SET_LIMITS.questions * LONGEST_TEXT

/** Call with a file's size before reading it. */
export function checkQuestionFileSize(bytes: number): void {
  if (bytes > SET_LIMITS.bytes) throw new Refusal(text.tooBig(SET_LIMITS.bytes / 1e6), 'too-big')
}

type Reader = (findings: Findings) => void

/** A format is told by the content, from the one with the surest signs to the one with the least. */
function readerOfText(raw: string): Reader {
  const content = raw.replace(/\r\n?|[\v\f\u2028\u2029]/g, '\n').replace(/^\ufeff?("?sep=.*)?/, '')
  if (content.trim() === '') throw new Refusal(text.empty, 'empty')
  if (isMoodleXml(content)) return (findings) => readMoodleXml(content, findings)
  const lines = content.trimEnd().split('\n', MOST_LINES + 1)
  if (lines.length > MOST_LINES) throw tooMany()

  const aiken = aikenOf(lines)
  if (aiken) return (findings) => readAiken(aiken, findings)
  const delimiter = delimiterOf(lines)
  if (!delimiter?.isHeaded && isGift(lines)) return (findings) => readGift(lines, findings)
  if (content.length > MOST_LETTERS)
    throw new Refusal(text.tooMuchText(SET_LIMITS.questions), 'too-big')
  const test = delimiter?.isEven ? undefined : testOf(lines)
  if (test) return (findings) => readTest(test, findings)
  const pairs = delimiter?.isPlain ? undefined : pairsOf(lines)
  const rows = pairs ?? rowsOfLines(lines, delimiter?.sign ?? '\t')
  return (findings) => readTable({ rows }, findings)
}

function readerOfFile(bytes: Uint8Array): Reader {
  const kind = kindOf(bytes)
  if (kind === 'zip') return (findings) => readWorkbook(bytes, findings)
  if (kind === 'old-office') throw new Refusal(fileText.oldExcel, 'wrong-kind')
  if (kind === 'pdf') throw new Refusal(text.pdf, 'wrong-kind')
  const content = decoded(bytes, brazilianEncoding(bytes)) ?? ''
  const isOther = /^\s*(?:<(?:!doctype|html|\?xml|svg|table)|\[\s*["{]|{\s*"|{\\rtf)/i.test(content)
  if (!isMoodleXml(content) && (isOther || hasControls(content)))
    throw new Refusal(text.notQuestions, 'wrong-kind')
  return readerOfText(content)
}

const titleOfFile = (name: string): string =>
  [...oneLine(name.replace(/^.*[/\\]|\.\w{1,4}$/g, '').replaceAll('_', ' '))]
    .slice(0, SET_LIMITS.letters.title)
    .join('')

/** Pasted text, or a file. It throws a `Refusal` for what cannot be read at all, or is past a limit. */
export function readQuestions(
  input: string | { name: string; bytes: Uint8Array },
): QuestionReading {
  const findings = newFindings()
  const isPasted = typeof input === 'string'
  checkQuestionFileSize(isPasted ? input.length : input.bytes.length)
  const read = isPasted ? readerOfText(input) : readerOfFile(input.bytes)
  read(findings)
  const { reading } = findings
  reading.skipped.sort((one, other) => one.line - other.line)
  return { ...reading, title: reading.title ?? (isPasted ? undefined : titleOfFile(input.name)) }
}
