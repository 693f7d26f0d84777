import { byWords, paintedIn, same, search } from '../fractions/solving.bot.ts'
import { heard } from '../place-value/words.bot.ts'

const WORTH = { inteir: 1, décim: 0.1, centésim: 0.01, milésim: 0.001, rea: 1, centav: 0.01 }
const UNIT = `(${Object.keys(WORTH).join('|')})`

/** Adds up "2 inteiros e cinco centésimos", or "3 reais e 5 centavos". */
const spoken = (_, __, said) =>
  [...said.matchAll(new RegExp(`(.*?)${UNIT}`, 'g'))].reduce(
    (all, [, amount, unit]) => all + heard(amount) * WORTH[unit],
    0,
  )

/** Wipes out every other digit. */
function digitWorth([digit], _, said) {
  const [, written] = /em ([\d,]+)/.exec(said)
  return Number(written.replace(/\d/g, (one) => (one === `${digit}` ? one : '0')).replace(',', '.'))
}

const change = (cost, paid) => search((cents) => same(cost + cents / 100, paid)) / 100
const first = ([value]) => value

const estimate = ([a, b], _, said) => {
  const [one, other] = [Math.round(a), Math.round(b)]
  return said.includes('×') ? one * other : said.includes('+') ? one + other : one - other
}

export const solvers = {
  'tenths-and-hundredths': byWords(
    [/parte pintada/, (_, shows) => paintedIn(shows)],
    [/o algarismo/, digitWorth],
    [/o mesmo que/, first],
    [/Quantos/, ([value], _, said) => value / WORTH[new RegExp(UNIT).exec(said)[1]]],
    [/Como se escreve|número tem/, spoken],
  ),
  money: byWords(
    [/há aqui/, (_, { pieces }) => pieces.reduce((all, piece) => all + piece / 100, 0)],
    [/troco/, ([cost, paid]) => change(cost, paid)],
    [/Quantas moedas/, ([coin, all]) => search((count) => same((count * coin) / 100, all))],
    [/moedas de/, ([count, coin]) => (count * coin) / 100],
    [/escreve|valem/, spoken],
  ),
  decimals: byWords([/com algarismos/, spoken], [/o algarismo/, digitWorth]),
  'adding-decimals': byWords(
    [/Estime/, estimate],
    [/troco/, ([a, b, paid]) => change(a + b, paid)],
    [/ao todo|tinha antes/, ([a, b]) => a + b],
    [/sobraram|faltam|a mais que/, ([a, b]) => a - b],
    [/ganhou/, ([before, now]) => now - before],
  ),
  'multiplying-decimals': byWords(
    [/ao todo/, ([a, b]) => a * b],
    [/cada um/, ([all, among]) => all / among],
  ),
  'fractions-and-decimals': byWords([/o mesmo que/, first]),
  'decimal-problems': byWords(
    [/Estime/, estimate],
    [/O quilo/, ([each, kilos]) => each * kilos],
    [/dá para/, ([each, all]) => search((count) => same(count * each, all))],
    [/troco/, ([count, each, paid]) => change(count * each, paid)],
    [/cada um/, ([people, a, b]) => (a + b) / people],
  ),
  powers: byWords(
    [/quadrado/, ([side]) => side * side],
    [/cubo/, ([side]) => side * side * side],
    [/condomínio/, ([a, b, c]) => a * b * c],
    [/dobras/, ([folds]) => 1 << folds],
  ),
}
