import { about, numbersIn } from '../../checks/arithmetic.bot.ts'
import { byWords, search } from '../fractions/solving.bot.ts'

const divides = (by, value) => by > 0 && Number.isInteger(value / by)
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1)
const countDivisors = (value) => upTo(value).filter((by) => divides(by, value)).length

const PROPERTIES = [
  [/ímpar/, (value) => !divides(2, value)],
  [/par/, (value) => divides(2, value)],
  [/primo/, (value) => countDivisors(value) === 2],
  [/composto/, (value) => countDivisors(value) > 2],
  [/divisor|fator/, (value, of) => divides(value, of)],
  [/múltiplo|divisível|de/, (value, of) => divides(of, value)],
]

/** Reads "é par e não é múltiplo de 3". */
function is(words, value) {
  if (words.includes(' ou ')) return words.split(' ou ').some((part) => is(part, value))
  const parts = words.replace(' nem ', ' e não ').split(' e ')
  if (parts.length > 1) return parts.every((part) => is(part, value))
  const [, holds] = PROPERTIES.find(([name]) => name.test(words))
  return holds(value, numbersIn(words).map(about)[0]) !== words.includes('não')
}

const WHICH = [/Qual número/, (_, __, said) => (value) => is(said, value)]
const EITHER = [
  /^O número/,
  ([value]) =>
    (_, word) =>
      is(word, value),
]

const after = (value, fits) => search(fits, value + 1)
const before = (value, fits) => upTo(value - 1).findLast(fits)
const leastMultiple = ([a, b]) => after(0, (value) => divides(a, value) && divides(b, value))
const greatestDivisor = ([a, b]) => before(a + 1, (by) => divides(by, a) && divides(by, b))

function missingDigit(numbers, _, said) {
  const [gapped] = /\d+_\d*/.exec(said)
  const digits = [...'0123456789'].filter((digit) =>
    divides(numbers.at(-1), Number(gapped.replace('_', digit))),
  )
  if (!/maior|menor/.test(said) && digits.length > 1) return Number.NaN
  return Number(digits.at(said.includes('maior') ? -1 : 0))
}

export const solvers = {
  parity: byWords(
    [
      /Forme duplas/,
      (_, { piles }) =>
        (_, word) =>
          is(word, piles[0].count),
    ],
    [
      /dá par/,
      ([a, b], _, said) =>
        (_, word) =>
          is(word, said.includes('+') ? a + b : a * b),
    ],
    [
      /logo/,
      ([value], _, said) =>
        (said.includes('depois') ? after : before)(value, (other) => is(said, other)),
    ],
    WHICH,
    EITHER,
  ),
  multiples: byWords(
    [/depois/, ([of, value]) => after(value, (other) => divides(of, other))],
    [/antes/, ([of, value]) => before(value, (other) => divides(of, other))],
    [/comum/, leastMultiple],
    WHICH,
  ),
  divisors: byWords(
    [/nenhum/, ([a, b]) => (divides(b, a) ? 'é múltiplo' : divides(a, b) ? 'é divisor' : 'nenhum')],
    [
      /falta/,
      ([of, ...shown]) =>
        (value) =>
          divides(value, of) && !shown.includes(value),
    ],
    [/Quantos/, ([of]) => countDivisors(of)],
    [/comum/, greatestDivisor],
    WHICH,
  ),
  primes: byWords(
    [
      /só com fatores/,
      ([of]) =>
        (value, option) =>
          value === of && option.split(' × ').every((factor) => is('primo', Number(factor))),
    ],
    WHICH,
    EITHER,
  ),
  'divisibility-rules': byWords(
    [/completa/, missingDigit],
    [/^O número/, ([value, by]) => (divides(by, value) ? 'Sim' : 'Não')],
    [/maior divisor/, ([value]) => [2, 5, 10, 100, 1000].findLast((by) => divides(by, value))],
    [/Investigue/, (numbers) => (by) => numbers.every((value) => divides(by, value))],
    WHICH,
  ),
  logic: byWords(
    [/serve/, (numbers, _, said) => (is(said.split('.')[0], numbers.at(-1)) ? 'Sim' : 'Não')],
    [/depois de/, ([value], _, said) => after(value, (other) => is(said.split(' que ')[1], other))],
    WHICH,
  ),
  'multiple-stories': byWords(
    [
      /no mínimo|primeira casa/,
      (numbers) => search((value) => divides(numbers[0], value), numbers.at(-1)),
    ],
    [/no máximo/, ([size, count]) => before(count + 1, (value) => divides(size, value))],
    [
      /mais de/,
      ([all, low, high]) =>
        (size) =>
          divides(size, all) && low < size && size < high,
    ],
    [/de novo|menor número/, leastMultiple],
    [/maior/, greatestDivisor],
  ),
}
