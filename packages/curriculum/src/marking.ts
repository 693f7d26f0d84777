import { isTyped, type Mark, type Question, THEN } from './question.ts'
import { isSameNumber, minutesOf, type Reading, readingsOf, sizeOf } from './reading.ts'
import { DAY } from './writing.ts'

/** Case, spaces and the keyboard's stand-ins for signs change nothing. */
const plain = (words: string): string =>
  words
    .normalize('NFC')
    .toLowerCase()
    .replace(/\s+/g, '')
    .replace(/[-–]/g, '−')
    .replace(/(\d)[x*](?=[\d(])/g, '$1×')

const hasForm = ({ writtenAs }: Question, given: Reading): boolean =>
  !writtenAs || given.writtenAs.endsWith(writtenAs) || given.bottom === 1n

function markNumber(question: Question, given: string): Mark {
  const [key] = readingsOf(question.answer)
  const all = readingsOf(given)
  if (!key || all.length === 0) return 'unreadable'
  // "1.250" may be a decimal typed with a point, unless the key is whole or it is one of the wrong options.
  const readings = key.top % key.bottom === 0n ? all.slice(0, 1) : all
  const isOption = question.mistakes.some(({ value }) => value === given.trim())
  const fits = readings.some((reading) => isSameNumber(reading, key) && hasForm(question, reading))
  return fits && !isOption ? 'right' : 'wrong'
}

function markChoice({ answer, alike, mistakes }: Question, given: string): Mark {
  const chosen = plain(given)
  const isChosen = (value: string): boolean => plain(value) === chosen
  if ([answer, ...(alike?.values ?? [])].some(isChosen)) return 'right'
  if (mistakes.some(({ value }) => isChosen(value))) return 'wrong'
  // A number that was not on offer is still an answer to a question about numbers.
  const [size, key] = [sizeOf(given), sizeOf(answer)]
  if (Number.isNaN(size) || Number.isNaN(key)) return 'unreadable'
  return size === key ? 'right' : 'wrong'
}

function markOrder({ answer }: Question, given: string): Mark {
  const piecesOf = (order: string): string[] => order.split(THEN.trim()).map(plain)
  const [key, pieces] = [piecesOf(answer), piecesOf(given)]
  if (pieces.join() === key.join()) return 'right'
  return pieces.sort().join() === key.sort().join() ? 'wrong' : 'unreadable'
}

/** For answers that have one reading each. Nothing, where the entry has none. */
function readingOf({ board, onFace }: Question, entry: string): string | number | undefined {
  if (board) return board.read(entry)
  const minutes = minutesOf(entry)
  return minutes && onFace ? minutes % (DAY / 2) : minutes
}

const hasOneReading = ({ input }: Question): boolean => input === 'board' || input === 'time'

function markReading(question: Question, given: string): Mark {
  const reading = readingOf(question, given)
  if (reading === undefined) return 'unreadable'
  return reading === readingOf(question, question.answer) ? 'right' : 'wrong'
}

export function mark(question: Question, given: string): Mark {
  if (question.own) return question.own.mark(given)
  if (hasOneReading(question)) return markReading(question, given)
  if (isTyped(question)) return markNumber(question, given)
  return (question.input === 'order' ? markOrder : markChoice)(question, given)
}

/** Why a wrong answer may have been given, if it is a known mistake. */
export function causeOf(question: Question, given: string): string | undefined {
  if (question.own) return question.own.causeOf?.(given)
  if (hasOneReading(question)) {
    const reading = readingOf(question, given)
    return question.mistakes.find(({ value }) => readingOf(question, value) === reading)?.cause
  }
  const size = isTyped(question) ? sizeOf(given) : Number.NaN
  const isGiven = (value: string): boolean => value === given || sizeOf(value) === size
  const known = question.mistakes.find(({ value }) => isGiven(value))
  if (known || size !== sizeOf(question.answer)) return known?.cause
  return 'Achou o número certo, mas não o escreveu do jeito pedido.'
}
