import { about, numbersIn } from '../../checks/arithmetic.bot.ts'
import { byWords, search } from '../fractions/solving.bot.ts'
import { bestFor, isPlausible, unitOnLabel } from './common-sense.bot.ts'

const added = (values) => values.reduce((sum, value) => sum + value, 0)

// biome-ignore format: a table
const WORTH = { mm: 1, cm: 10, m: 1e3, km: 1e6, mg: 1, g: 1e3, kg: 1e6, t: 1e9, mL: 1, L: 1e3, s: 1, min: 60, h: 3600, gramas: 1e3, quilos: 1e6, minutos: 60, horas: 3600 }
const MEASURE = new RegExp(`([\\d.,]*\\d) (${Object.keys(WORTH).join('|')})(?![\\p{L}²³])`, 'gu')

/** Every measure in a text, in the least unit of its kind. */
const measuresIn = (text) =>
  [...text.matchAll(MEASURE)].map(([, number, unit]) => about(number) * WORTH[unit])
const askedUnit = (said) => WORTH[/\? (\w+)$/.exec(said)[1]]
const fitting = (all, each) => search((count) => count * each >= all - 1e-6)

/** The letters of the option are those of the most, or of the least, in turn. */
function ranking(values, said) {
  const [first] =
    /comprid|alt|gross|larg|pesad|cabe mais|tem mais|quente|curt|baix|fin|estreit|leve|menos|fri/.exec(
      said,
    )
  const sign = /curt|baix|fin|estreit|leve|menos|fri/.test(first) ? 1 : -1
  const order = Object.keys(values).sort((one, other) => sign * (values[one] - values[other]))
  return (_, option) => option.split('; ').every((name, place) => name === order[place])
}
const lettered = (values) => Object.fromEntries(values.map((value, at) => ['ABCD'[at], value]))

const lengthOf = ({ from, to }) => to - from
const asSaid = ([value]) => value
const estimate = (_, __, said) => (_value, option) => isPlausible(said, measuresIn(option)[0])

const lengths = byWords(
  [/Estique.* mm/, (_, __, said) => added(measuresIn(said))],
  [/Estique/, asSaid],
  [/estimativa/, estimate],
  [/a mais que/, (_, { lying: [one, other] }) => lengthOf(one) - lengthOf(other)],
  [/volta toda|contorno/, (_, { sides }) => added(sides.map((side) => Number.parseInt(side, 10)))],
  [/1 m e \?/, (_, { lying }) => lengthOf(lying[0]) - 100],
  [
    /foram medidos/,
    (_, __, said) => {
      const [plain, ...mixed] = measuresIn(said)
      const wanted = (/curto|baixo/.test(said) ? Math.min : Math.max)(plain, added(mixed))
      return (_value, option) => added(measuresIn(option)) === wanted
    },
  ],
  [/\? [cm]m$/, (_, { lying }) => lengthOf(lying[0])],
  [/mede/, (_, { length, rows }) => fitting(length, rows.at(-1).size)],
)

const amounts = byWords(
  [/Ponha/, asSaid],
  [/estimativa| pesa /, estimate],
  [/cubos/, (_, { against }) => against],
  [/a mais que/, (_, { all: [one, other] }) => search((more) => other.cups + more === one.cups)],
  [
    /faltam/,
    ([number], { value }, said) =>
      search(
        (more) =>
          value + more === (/meio litro/.test(said) ? 500 : /1 litro/.test(said) ? 1000 : number),
      ),
  ],
  [
    /sumiu/,
    (_, { all: [{ name, holds }] }) =>
      (_value, unit) =>
        unitOnLabel(name, Number.parseInt(holds, 10)) === unit,
  ],
  [
    /Leia os/,
    (_, { all }, said) => ranking(lettered(all.map(({ holds }) => measuresIn(holds)[0])), said),
  ],
  [/formam/, (_, { all }, said) => fitting(measuresIn(said)[0], measuresIn(all[0].holds)[0])],
  [/comprou/, ([count], _, said) => (count + (/e meio/.test(said) ? 1 / 2 : 1 / 4)) * 1000],
  [/No campo/, ([each, count]) => added(Array(count).fill(each))],
  [/Quant|quant/, (_, { value, against }) => value ?? added(against.weights)],
)

const edgesOf = ({ long, wide, tall }) => [long, wide, tall]
const cubesIn = (block, edge) =>
  edgesOf(block).reduce((count, side) => count * fitting(side, edge), 1)
const minutesOf = (text) => {
  const [, hours, minutes] = /(\d+):(\d\d)/.exec(text)
  return hours * 60 + Number(minutes)
}
const sumIn = (said) => about(/conta (.*)\?/.exec(said)[1])

const problems = byWords(
  [/Transforme/, (_, __, said) => measuresIn(said)[0] / askedUnit(said)],
  [
    /piscina/,
    (_, { long, wide, tall }, said) =>
      (_value, ask) => {
        const answers = {
          cabem: long * wide * tall,
          fundo: long * wide,
          borda: 2 * (long + wide),
          parede: long * tall,
        }
        // Two answers may be one number, so the operation must fit too.
        const [word] = /cabem|fundo|borda|parede/.exec(ask)
        return answers[word] === sumIn(said) && said.includes('+') === (word === 'borda')
      },
  ],
  [
    /Que pergunta/,
    ([, part], _, said) =>
      (_value, ask) => {
        const [all, each] = measuresIn(said)
        const count = all / each
        return (
          sumIn(said) ===
          (/sobram/.test(ask)
            ? (count - 1) * part
            : /juntos/.test(ask)
              ? (count + 1) * part
              : count)
        )
      },
  ],
  [
    /sobraram|faltam/,
    (_, __, said) => measuresIn(said).reduce((all, used) => all - used) / askedUnit(said),
  ],
  [
    /lajotas/,
    (_, __, said) => {
      const [long, wide, side] = measuresIn(said)
      return (long * wide) / side ** 2
    },
  ],
  [/febre/, ([high, low]) => high - low],
  [
    /encher|cortar|quadrilhas/,
    (_, __, said) => fitting(Math.max(...measuresIn(said)), Math.min(...measuresIn(said))),
  ],
  [
    /vai e volta|2 vezes/,
    (numbers, _, said) => (2 * numbers.at(-1) * measuresIn(said)[0]) / askedUnit(said),
  ],
  [
    /caminhão/,
    ([, sacks], _, said) => measuresIn(said).reduce((most, each) => most - sacks * each) / WORTH.kg,
  ],
  [
    /ônibus/,
    ([, , trip, stop], _, said) =>
      (_value, option) =>
        minutesOf(option) - minutesOf(said) === trip + stop,
  ],
  [/Ciências/, ([from, rate, to]) => search((minutes) => from + minutes * rate === to)],
  [/serra/, ([fall, , foot, metres]) => foot - (metres / 1000) * fall],
  [
    /torneira/,
    (_, __, said) => measuresIn(said).reduce((each, seconds) => (each * seconds) / 60) / WORTH.L,
  ],
  [/cisterna/, ([, litres, daily], block) => fitting(cubesIn(block, 1) * litres, daily)],
  [/aresta/, ([edge], block) => cubesIn(block, edge)],
  [/Quantos/, ([count], _, said) => (count * measuresIn(said)[0]) / askedUnit(said)],
)

const unitSizes = byWords(
  [/Quanto mede em/, (_, { length, rows }) => fitting(length, rows[1].size)],
  [
    /mediram/,
    ([own, other], _, said) => {
      const [, person, friend] = /^(\S+) e (\S+)/.exec(said)
      return 1 / own > 1 / other === said.includes('maior') ? person : friend
    },
  ],
  [
    /duas vezes/,
    (_, __, said) => (_value, option) =>
      /copo|colher|caneca|palmo|milímetro/.test(option) ||
      (/centímetro/.test(option) && /o metro/.test(said))
        ? said.includes('maior')
        : said.includes('menor'),
  ],
)

export const solvers = {
  'comparing-sizes': byWords(
    [/caixa/, (_, { down }, said) => ranking({ A: down === 'left', B: down === 'right' }, said)],
    [/cabe/, (_, { all }, said) => ranking(lettered(all.map(({ cups }) => cups)), said)],
    [
      /gross|fin|larg|estreit/,
      (_, { all }, said) => ranking(lettered(all.map(({ across }) => across)), said),
    ],
    [/mais/, (_, { all }, said) => ranking(lettered(all.map(({ along }) => along)), said)],
  ),
  'measuring-lengths': lengths,
  rulers: lengths,
  'kilos-and-litres': amounts,
  'jugs-and-scales': amounts,
  labels: amounts,
  'choosing-units': (shown, option) =>
    shown.text.includes('melhor') ? option === bestFor(shown.text) : unitSizes(shown, option),
  temperatures: byWords(
    [/Faça/, asSaid],
    [
      /combina/,
      (_, __, said) => (_value, option) => isPlausible(said, about(numbersIn(option)[0])),
    ],
    [
      /qual cidade/,
      (_, { all }, said) =>
        ranking(Object.fromEntries(all.map(({ name, value }) => [name, value])), said),
    ],
    [
      /em ordem/,
      (_, { rows: [names, values] }, said) =>
        ranking(
          Object.fromEntries(names.map((name, at) => [name, Number.parseInt(values[at], 10)])),
          said,
        ),
    ],
    [
      /subiu|caiu/,
      ([change], { all }, said) => all[0].value + (said.includes('subiu') ? change : -change),
    ],
    [/marca\?/, (_, { all }) => all[0].value],
    [/Quant/, (_, { all: [one, other] }) => Math.abs(one.value - other.value)],
  ),
  'converting-units': problems,
  'measure-problems': problems,
}
