import { about } from '../../checks/arithmetic.bot.ts'
import { byWords, paintedIn, same, search } from '../fractions/solving.bot.ts'

const wordIn = (said, words) => Object.entries(words).find(([word]) => said.includes(word))[1]

const PERCENTS = [
  [/vai pagar|custa agora|faltam/, ([a, b]) => Math.max(a, b) - a * b],
  [/subiu|sobe/, ([all, rate]) => all + all * rate],
  [/quant/i, ([a, b]) => a * b],
]

const TIMES = { dobro: 2, triplo: 3, quádruplo: 4, metade: 1 / 2, terça: 1 / 3, quarta: 1 / 4 }

/** Tries the option as the share of whoever is asked about, and sees whether the story then holds. */
const sharing = (holds) => (numbers, _, said) => (share) => {
  const rest = (said.includes('fração') ? 1 : numbers[0]) - share
  const isFirst = /(\S+)\? $/.exec(said)[1] === said.split(' ')[0]
  return isFirst ? holds(share, rest, numbers, said) : holds(rest, share, numbers, said)
}

const crossed = (a, b, c) => search((d) => a * d === b * c)

export const solvers = {
  'common-percentages': byWords(
    [/está pintada/, (_, shows) => paintedIn(shows)],
    [
      /representa/,
      (_, __, said) =>
        wordIn(said, { três: 0.75, quarta: 0.25, metade: 0.5, décima: 0.1, inteiro: 1 }),
    ],
    [/número vale/, ([rate]) => rate],
    ...PERCENTS,
  ),
  percentages: byWords(
    [/Que porcentagem/, (numbers) => Math.min(...numbers) / Math.max(...numbers)],
    [/custa o jogo/, ([part, rate]) => part / rate],
    ...PERCENTS,
  ),
  proportion: byWords(
    [/número falta/, (_, { rows }) => crossed(...rows.slice(1).flat().map(about))],
    [/se desenha/, ([map, real, road]) => crossed(real, map, road)],
    [/, se /, ([c, a, b]) => crossed(a, b, c)],
    [/Quant/, (numbers) => crossed(...numbers)],
  ),
  'unequal-shares': byWords([
    / tem /,
    sharing((one, other, _, said) => same(one, other * wordIn(said, TIMES))),
  ]),
  'ratio-shares': byWords(
    [/\d a mais que/, sharing((one, other, [, gap]) => one - other === gap)],
    [/\d a menos que/, sharing((one, other, [, gap]) => other - one === gap)],
    [
      /Que fração/,
      ([a, b]) =>
        (part) =>
          same(part * b, (1 - part) * a),
    ],
    [
      /ao todo/,
      ([a, b, all]) =>
        (part) =>
          part * b === (all - part) * a,
    ],
    [
      /a mais que/,
      ([a, b, gap]) =>
        (all) =>
          (all + gap) * b === (all - gap) * a,
    ],
    [/Se são/, ([a, b, second]) => crossed(b, a, second) + second],
  ),
}
