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

export const solvers = {
  'same-sum': givesTarget,
  'comparing-stories': sumStory,
}
