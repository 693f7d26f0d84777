import { about, numbersIn } from '../../checks/arithmetic.bot.ts'

export const same = (one, other) => Math.abs(one - other) < 1e-9

/** The first whole number that fits, by trying each. */
export function search(fits, from = 0) {
  for (let value = from; value < 100_000; value += 1) if (fits(value)) return value
  throw new Error('No number fits')
}

/** What a tick of a number line is worth, from its first and last labels. */
function valueAt({ labels }, at) {
  const written = Object.entries(labels).map(([tick, label]) => [Number(tick), about(label)])
  const [[first, low], [last, high]] = [written[0], written.at(-1)]
  return low + ((at - first) * (high - low)) / (last - first)
}

const isSorted = (sign) => () => (_, option) =>
  option
    .split('; ')
    .map(about)
    .every((value, place, all) => place === 0 || sign * (value - all[place - 1]) > 0)

const EVERYWHERE = [
  [/do menor para o maior/, isSorted(1)],
  [/do maior para o menor/, isSorted(-1)],
  [
    /fica entre/,
    ([low, high]) =>
      (value) =>
        low < value && value < high,
  ],
  [/a seta mostra/, (_, line) => valueAt(line, line.marks[0].at)],
  [
    /Qual seta/,
    ([value], line) =>
      (_, letter) =>
        same(value, valueAt(line, line.marks.find(({ name }) => name === letter).at)),
  ],
]

/**
 * A solver made of rules: the words that tell what a question means, and what to do with its numbers
 * and its figure. A rule gives the answer, or a test for an option's value and text.
 * The value of a picture is how much of it is painted.
 */
export const byWords =
  (...rules) =>
  ({ text, sum = '', figure, pictures }, option) => {
    const said = `${text} ${sum}`
    const [, solve] = [...rules, ...EVERYWHERE].find(([words]) => words.test(said)) ?? []
    if (!solve) throw new Error(`No rule reads "${said}"`)
    const found = solve(numbersIn(said).map(about), figure?.shows, said)
    const value = pictures ? paintedIn(pictures[option].shows) : about(option)
    if (typeof found === 'function') return found(value, option)
    return typeof found === 'string' ? found === option : same(found, value)
  }

export const paintedIn = ({ wholes: [{ painted, parts, unequal }] }) =>
  unequal ? Number.NaN : painted / parts
