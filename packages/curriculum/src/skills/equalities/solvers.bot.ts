import { about, holds } from '../../checks/arithmetic.bot.ts'
import { valuesIn } from '../adding/solvers.bot.ts'

const sameResult = ({ text }, option) => holds(`${/que (.*)\?/.exec(text)[1]} = ${option}`)

const SIGNS = { somou: '+', subtraiu: '−', multiplicou: '×', dividiu: '÷' }

function inverse({ text }, option) {
  const numbers = valuesIn(text)
  if (/prova real/.test(text))
    return valuesIn(option)[0] === numbers[2] && about(option) === numbers[0]
  const verbs = text.match(/somou|subtraiu|multiplicou|dividiu/g)
  const done = verbs.reduce((sum, verb, at) => `(${sum} ${SIGNS[verb]} ${numbers[at]})`, option)
  return holds(`${done} = ${numbers.at(-1)}`)
}

const weightOf = (pan, box) => pan.reduce((sum, load) => sum + (load === '?' ? box : load), 0)

function onBalance({ text, figure }, option) {
  const [numbers, found] = [valuesIn(text), about(option)]
  const [left, right] = [figure.shows.left, figure.shows.right].map((pan) => weightOf(pan, found))
  if (/faltam/.test(text)) return left === right + found
  if (/equilibram/.test(text)) return found * figure.shows.left.length === right * numbers[2]
  if (!/acontece/.test(text)) return left === right
  const isOnPan = (side, at) => figure.shows[side].includes(numbers[at])
  if (/tira/.test(text) && !['left', 'right'].every(isOnPan)) return false
  const lean = left - right + (numbers[0] - numbers[1]) * (/tira/.test(text) ? -1 : 1)
  return option.endsWith(lean === 0 ? 'equilibrada' : lean > 0 ? 'esquerdo' : 'direito')
}

/** Each tells whether `x` fits a story whose numbers are `k` and `r`. */
const STORIES = [
  [/ganhou|ganhei|doação/, (x, k, r) => x + k === r],
  [/vendeu|cortou|dei /, (x, k, r) => x - k === r],
  [/desceram/, (x, k, r) => k - x === r],
  [/ingressos|caixas|sacos/, (x, k, r) => x * k === r],
  [/igualmente|Dividi /, (x, k, r) => x / k === r],
  [/equipes/, (x, k, r) => k / x === r],
]

function fitsStory(story, x) {
  const [, fits] = STORIES.find(([words]) => words.test(story))
  return fits(x, ...valuesIn(story))
}

const CANDIDATES = [...Array(1000).keys()]

function withUnknown({ text }, option) {
  if (!text.includes('Qual')) return fitsStory(text, about(option))
  const [story, sentence] = option.includes('=') ? [text, option] : [option, text.split('\n')[0]]
  return CANDIDATES.some((x) => fitsStory(story, x) && holds(sentence.replace('?', x)))
}

function inTwoSteps(shown, option) {
  if (shown.figure) return onBalance(shown, option)
  const [first, second, end] = valuesIn(shown.text)
  const [times, fixed] = /táxi/.test(shown.text) ? [second, first] : [first, second]
  return holds(
    `${times} × ${option} ${/desconto|Depois gastou/.test(shown.text) ? '−' : '+'} ${fixed} = ${end}`,
  )
}

export const solvers = {
  'equal-sentences': sameResult,
  'inverse-operations': inverse,
  balance: onBalance,
  'keeping-equality': onBalance,
  'equation-stories': withUnknown,
  'solving-equalities': inTwoSteps,
}
