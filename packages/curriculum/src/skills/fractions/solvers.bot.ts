import { byWords, paintedIn } from './solving.bot.ts'

const first = ([value]) => value

export const solvers = {
  fractions: byWords(
    [/Em qual figura/, first],
    [/está pintada/, (_, shows) => paintedIn(shows)],
    [/sem pintar/, (_, shows) => 1 - paintedIn(shows)],
    [/ganhou|meninas/, ([a, b]) => a / (a + b)],
    [/goiabas|sobrou/, ([a, b]) => b / (a + b)],
    [/maior que 1/, () => (value) => value > 1],
    [/menor que 1/, () => (value) => value < 1],
    [/amigos dividem/, ([people, pizzas]) => pizzas / people],
    [/cada um/, ([wholes, among]) => wholes / among],
  ),
  'equivalent-fractions': byWords([/ vale /, first], [/quant[oa]s/i, ([part, all]) => part * all]),
}
