import { about } from '../../checks/arithmetic.bot.ts'
import { givesTarget, valuesIn } from '../adding/solvers.bot.ts'

/** An estimate is right when it is within a fifth of the exact result. */
const fits = (text, option, exact) =>
  /estimativa/.test(text) ? Math.abs(about(option) / exact - 1) < 0.2 : about(option) === exact

const sum = (values) => values.reduce((total, value) => total + value, 0)
const times = (count, size) => sum(Array(count).fill(size))

const product = ({ text }, option) => fits(text, option, times(...valuesIn(text)))

/** Deals the larger number out, one group at a time. */
function dealt({ text }, option) {
  let [size, left] = valuesIn(text).sort((one, other) => one - other)
  let groups = 0
  for (; left >= size; left -= size) groups += 1
  if (/sobram\?|o resto de/.test(text)) return about(option) === left
  if (/faltam para/.test(text)) return about(option) + left === size
  return fits(text, option, /no mínimo/.test(text) && left > 0 ? groups + 1 : groups)
}

const onTrays = ({ figure }, option) =>
  about(option) === sum(figure.shows.piles.map(({ count }) => count))

function relation({ text }, option) {
  const [[given], found] = [valuesIn(text), about(option)]
  const parts = /triplo|terça/.test(text) ? 3 : 2
  const isGivenTheResult = /^\d+ (é|ovos são)|\. É /.test(text)
  const [from, to] = isGivenTheResult ? [found, given] : [given, found]
  return /dobro|triplo/.test(text) ? times(parts, from) === to : times(parts, to) === from
}

function inRows(shown, option) {
  const { text, figure } = shown
  if (figure) return about(option) === times(figure.shows.rows, figure.shows.columns)
  if (/iguais\.|Quantas fileiras/.test(text)) return dealt(shown, option)
  const [a, b, c = 0] = valuesIn(text)
  return about(option) === times(a, b) + (/vazias|vendeu/.test(text) ? -c : c)
}

function scaled(shown, option) {
  if (!shown.figure) return product(shown, option)
  const [, [a, b], [c]] = shown.figure.shows.rows
  const isInText = [a, b, c].every((cell) => valuesIn(shown.text).includes(Number(cell)))
  return isInText && about(option) * a === b * c
}

/** Lists every combination. */
const listsOf = (counts) =>
  counts.reduce(
    (lists, count) =>
      lists.flatMap((list) => [...Array(count).keys()].map((one) => [...list, one])),
    [[]],
  )

function combined({ text, figure }, option) {
  const [counts, found] = [valuesIn(text), about(option)]
  if (/em falta/.test(text)) {
    const inStock = ([, names]) =>
      names.split(', ').filter((name) => !text.includes(`${name} está em falta`)).length
    return found === listsOf(figure.shows.rows.map(inStock)).length
  }
  if (/Qual é o número/.test(text)) return listsOf([counts[0], found]).length === counts[1]
  if (/montar/.test(text)) return found === listsOf(counts).length
  const pairs = listsOf([counts.at(-1), counts.at(-1)])
  return found === pairs.filter(([a, b]) => a !== b || /ser iguais|Pode repetir/.test(text)).length
}

/** Each puts the answer `x` back into its story. */
const STORIES = [
  [/troco/, (x, count, price, note) => x + times(count, price) === note],
  [/entrada/, (x, price, down, count) => down + times(count, x) === price],
  [/cinema/, (x, rows, seats, empty) => x + empty === times(rows, seats)],
  [/circo/, (x, price, adults, children) => 2 * x === times(2 * adults + children, price)],
  [/goiabas/, (x, all, spoilt, size, price) => x * size === (all - spoilt) * price],
  [/prima/, (x, all, gap) => x + (x - gap) === all],
  [/amigos/, (x, count, snack, juice) => x === times(count, snack) + times(count, juice)],
  [/um só suco/, (x, count, snack, juice) => x - juice === times(count, snack)],
  [/em cada um/, (x, count, price, off) => x + times(count, off) === times(count, price)],
  [/no total/, (x, count, price, off) => x + off === times(count, price)],
]

function mixed(shown, option) {
  if (/estimativa/.test(shown.text))
    return (/repartiu/.test(shown.text) ? dealt : product)(shown, option)
  const [, holds] = STORIES.find(([words]) => words.test(shown.text))
  return holds(about(option), ...valuesIn(shown.text))
}

export const solvers = {
  'equal-groups': onTrays,
  'double-and-half': relation,
  'array-stories': inRows,
  'same-product': givesTarget,
  sharing: dealt,
  'multiplication-stories': scaled,
  'column-multiplication': product,
  'division-stories': dealt,
  'long-division': dealt,
  combinations: combined,
  'counting-choices': combined,
  'mixed-problems': mixed,
}
