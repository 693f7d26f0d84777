import { about, numbersIn } from '../../checks/arithmetic.bot.ts'

export const valuesIn = (text) => numbersIn(text).map(about)

/** An estimate is right when no other number as round as the options is nearer. */
export function fits(text, option, exact) {
  if (!/estimativa/.test(text)) return about(option) === exact
  const place = exact >= 1500 ? 1000 : 100
  return Math.abs(about(option) - exact) < place / 2
}

export const givesTarget = ({ text }, option) => about(option) === valuesIn(text)[0]

/** The ways in which a story asks for the whole. Any other gives the whole and asks for a part. */
const ASKS_FOR_WHOLE = [
  /ao todo\?/,
  /Chegaram mais \d/,
  /\d a mais\. Quant/,
  /\d a menos que/,
  /(recebeu|ganhou) [\d.]+( de doação)?\. Com quant/,
  /Depois de (vender|gastar|dar)/,
]

function sumStory({ text }, option) {
  const [least, most] = valuesIn(text).sort((one, other) => one - other)
  const isWhole = ASKS_FOR_WHOLE.some((words) => words.test(text))
  return fits(text, option, about(`${most} ${isWhole ? '+' : '−'} ${least}`))
}

const picturedStory = (shown, option) => {
  if (!/desenho/.test(shown.text)) return sumStory(shown, option)
  const [one, other] = shown.figure.shows.piles
  // A child may defend any calculation that comes to what she sees.
  return about(option) === (other ? one.count + other.count : one.count - one.crossed)
}

const bareOrStory = (shown, option) => {
  const [, sum] = /^Quanto é (.*)\?/.exec(shown.text) ?? []
  return sum ? about(option) === about(sum) : sumStory(shown, option)
}

function largeStory(shown, option) {
  const [start, ...changes] = valuesIn(shown.text)
  if (changes.length < 2) return sumStory(shown, option)
  const isGain = (change) => new RegExp(`(entraram|Chegaram|bônus de) ${change}\\b`)
  const words = shown.text.replace(/\.(?=\d)/g, '')
  const signed = changes.map((change) => (isGain(change).test(words) ? change : -change))
  return about(option) === signed.reduce((sum, change) => sum + change, start)
}

export const solvers = {
  'same-sum': givesTarget,
  'first-stories': picturedStory,
  'stories-to-999': sumStory,
  'column-addition': bareOrStory,
  'column-subtraction': bareOrStory,
  'comparing-stories': sumStory,
  'large-sum-stories': largeStory,
}
