import { about, numbersIn } from '../../checks/arithmetic.bot.ts'
import { textsOf } from '../../figures/laid-out.bot.ts'
import { NOUNS } from '../../figures/nouns.ts'

const sum = (values) => values.reduce((all, value) => all + value, 0)
const valuesIn = (text) => numbersIn(text).map(about)
const centsIn = (text) => Math.round(sum(valuesIn(text)) * (/centavo/.test(text) ? 1 : 100))

/** The notes and coins of a drawing, read from what is printed on each. */
function piecesOn(figure) {
  const texts = textsOf(figure).map(({ text }) => text)
  return texts.flatMap((text, at) =>
    /^\d+$/.test(text) ? centsIn(`${text} ${texts[at + 1]}`) : [],
  )
}

const pricesOn = ({ shows }) =>
  shows.above ? pricesOn(shows.above) : shows.map(({ price }) => centsIn(price))

const postersOn = ({ kind, shows }) =>
  kind === 'counter'
    ? postersOn(shows.above)
    : shows.map(({ title, lines }) => [title, ...lines].join(' '))

/** What it costs in the end, in reais. */
function totalOf(poster) {
  const [first, second = 0] = valuesIn(poster)
  if (/parcelas/.test(poster)) return first * second
  return /frete/.test(poster) ? first + second : first - second
}

/** Whether the calculation that the text quotes has these terms and this sign. */
const quotes = (text, ...terms) => text.includes(`A conta ${terms.join(' ')} responde`)

export const solvers = {
  'coins-and-notes'({ text, figure, pictures }, option) {
    const shownAs = (name) => piecesOn(pictures[name])[0]
    if (/em ordem/.test(text))
      return option
        .split('; ')
        .map(shownAs)
        .every((piece, at, all) => at === 0 || piece > all[at - 1])
    if (pictures) {
      const pick = /mais/.test(text) ? Math.max : Math.min
      return shownAs(option) === pick(...Object.keys(pictures).map(shownAs))
    }
    const has = sum(piecesOn(figure))
    if (/há aqui/.test(text)) return centsIn(option) === has
    const [price] = pricesOn(figure)
    if (/Dá para/.test(text)) return (option === 'Sim') === has >= price
    return has + centsIn(option) === price
  },

  'same-amount'({ text, figure }, option) {
    const shown = sum(piecesOn(figure))
    if (/montinho/.test(text)) {
      const said = [...text.matchAll(/(\d) \S+ de (\d+)/g)].map(([, count, each]) => count * each)
      const row = piecesOn(figure).splice(3 * 'ABC'.indexOf(option), 3)
      return sum(row) === 100 * sum(said)
    }
    if (/^Quantas/.test(text)) return option * centsIn(text) === shown
    return /faltam/.test(text) ? shown + Number(option) === 100 : centsIn(option) === shown
  },

  'buying-and-change'({ text, figure }, option) {
    if (figure.kind === 'purses') {
      const has = Object.fromEntries(figure.shows.map(({ name, pieces }) => [name, sum(pieces)]))
      const [one, other] = Object.values(has)
      if (/^Quem/.test(text))
        return one === other ? option === 'Empate' : has[option] === Math.max(one, other)
      const [, more, less] = /reais (\S+) tem a mais que (\S+)\?/.exec(text)
      return has[less] + centsIn(option) === has[more]
    }
    const [prices, [money]] = [pricesOn(figure), valuesIn(text)]
    if (/troco/.test(text)) return sum(prices) + centsIn(option) === money * 100
    if (/trocas/.test(text)) return option * prices[1] === prices[0]
    const [a, b] = prices.map((price) => price / 100)
    if (!/sobra/.test(option)) return quotes(text, a, /juntos/.test(option) ? '+' : '−', b)
    return quotes(text, money, '−', option.includes(NOUNS[figure.shows[0].thing].one) ? a : b)
  },

  'ways-to-pay'({ text, figure }, option) {
    if (!figure) {
      const [price, down, count] = valuesIn(text)
      return down + count * about(option) === price
    }
    const posters = postersOn(figure)
    const totals = posters.map(totalOf)
    if (/qual loja/.test(text)) return totals['ABC'.indexOf(option)] === Math.min(...totals)
    if (/pacote/.test(text)) {
      const [[, each], [count, pack]] = posters.map(valuesIn)
      return (option === 'Sim') === pack / count < each
    }
    if (/economiza/.test(text)) return totals[0] + about(option) === totals[1]
    if (/troco/.test(text)) return totals[0] + about(option) === valuesIn(text)[0]
    if (!/qual pergunta/.test(text)) return about(option) === totals[0]
    const [count, each] = valuesIn(posters[1])
    if (/duas/.test(option)) return quotes(text, 2, '×', totals[0])
    if (/total/.test(option)) return quotes(text, count, '×', each)
    return quotes(text, totals[1], '−', /a mais/.test(option) ? totals[0] : each)
  },
}
