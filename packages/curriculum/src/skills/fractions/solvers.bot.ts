import { byWords, paintedIn, search } from './solving.bot.ts'

const first = ([value]) => value

const NAMED = {
  metade: 2,
  meio: 2,
  terç: 3,
  quart: 4,
  quint: 5,
  sext: 6,
  oitav: 8,
  décim: 10,
  centésim: 100,
}
const partsIn = (words) => Object.entries(NAMED).find(([name]) => words.includes(name))[1]
/** Deals an amount out one round at a time. */
const dealt = (amount, words) => search((each) => each * partsIn(words) === amount)

const UNITS = { real: 100, metro: 100, hora: 60, quilo: 1000, dia: 24, ano: 12 }
const unitsIn = (words) => UNITS[/de uma? (\w+)/.exec(words)[1]]

function whoHasMore(numbers, _, said) {
  const [one, other] = said
    .match(/\p{Lu}\p{L}+/gu)
    .filter((word) => !/^(Na|Dividindo|Quem|Ou)$/.test(word))
  const [a, b] = numbers.length === 2 ? numbers : [numbers[0] / numbers[1], numbers[2] / numbers[3]]
  return a === b ? 'Empate' : a > b ? one : other
}

export const solvers = {
  'equal-parts': byWords(
    [
      /^Ao dividir/,
      ([, by]) =>
        (_, name) =>
          partsIn(name) === by,
    ],
    [
      /é que parte/,
      ([part, all]) =>
        (_, name) =>
          partsIn(name) * part === all,
    ],
    [/ao todo|Que número/, ([part], _, said) => part * partsIn(said)],
    [/sobraram/, ([all], _, said) => all - dealt(all, said)],
    [/Quant/, ([all], _, said) => dealt(all, said)],
  ),
  'unit-fractions': byWords(
    [/Em qual figura/, first],
    [/está pintada/, (_, shows) => paintedIn(shows)],
    [/a fração um/, (_, __, said) => 1 / partsIn(said)],
    [/Que fração de/, ([piece], _, said) => piece / unitsIn(said)],
    [/Quantos/, ([part, all]) => all / part],
  ),
  'comparing-rationals': byWords(),
  'comparing-fractions': byWords([/empate/, whoHasMore]),
  'fraction-of-amount': byWords(
    [/Quanto é/, ([part], _, said) => part * unitsIn(said)],
    [/skate/, ([amount, part]) => amount / part],
    [/ao todo/, ([part, amount]) => amount / part],
    [/faltam|sobraram/, ([all, part]) => all - all * part],
    [/Quant/, ([a, b]) => a * b],
  ),
  'adding-fractions': byWords(
    [/resto/, ([a, b]) => 1 - a - b],
    [/ao todo|havia antes/, ([a, b]) => a + b],
    [/sobrou|a mais|falta/, ([a, b]) => a - b],
  ),
  fractions: byWords(
    [/Em qual figura/, first],
    [/está pintada/, (_, shows) => paintedIn(shows)],
    [/sem pintar/, (_, shows) => 1 - paintedIn(shows)],
    [/ganhou|meninas/, ([a, b]) => a / (a + b)],
    [/goiabas|sobrou/, ([a, b]) => b / (a + b)],
    [/maior que 1/, () => (value) => value > 1],
    [/menor que 1/, () => (value) => value < 1],
    [/amigos dividem/, ([people, apples]) => apples / people],
    [/cada um/, ([wholes, among]) => wholes / among],
  ),
  'equivalent-fractions': byWords([/ vale /, first], [/quant[oa]s/i, ([part, all]) => part * all]),
}
