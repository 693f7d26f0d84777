import type { Draft } from '../../draft.ts'
import { cash } from '../../figures/cash.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { counted, money } from '../../writing.ts'
import { worked } from '../adding/working.ts'
import { PEOPLE } from '../people.ts'
import { answered, commaSlips, eitherSide, inPlace, ONE, REAIS } from './notation.ts'
import { placeTable } from './places.ts'
import { changeFor, noteFor, price } from './shopping.ts'

const total = (pieces: number[]): number => pieces.reduce((all, piece) => all + piece, 0)
const inReais = (count: number): string => counted(count, 'real', 'reais')
const FORGOT = 'Deixou uma moeda de fora ou a contou duas vezes.'

function inPurse(large: number[], coins: number[]): Draft {
  const [reais, cents] = [total(large) / 100, total(coins)]
  const value = reais * ONE + cents * 10
  return {
    ...answered(
      value,
      [
        cents >= 100 && [value - ONE, 'Não trocou cem centavos por um real.'],
        [reais * ONE + coins.length * 10, 'Contou as moedas, e não o valor delas.'],
        [(reais + cents) * ONE, 'Somou os centavos como se fossem reais.'],
        ...eitherSide(value, 10 * Math.min(...coins), FORGOT),
        ...eitherSide(value, 10 * Math.max(...coins), FORGOT),
        [value + ONE, 'Errou a soma dos reais.'],
      ],
      REAIS,
    ),
    text: 'Quanto dinheiro há aqui?',
    figure: cash({ pieces: [...large, ...coins.sort((one, other) => other - one)] }),
    explanation: [
      `Conte primeiro os reais: ${inReais(reais)}.`,
      `Depois, os centavos: ${coins.join(' + ')} = ${cents}.`,
      cents >= 100 && 'Troque 100 centavos por 1 real.',
      `Os centavos vão depois da vírgula: ${price(value)}.`,
    ],
  }
}

const inFigures = (reais: number, cents: number, text: string, first: string): Draft => {
  const value = reais * ONE + cents * 10
  return {
    ...answered(
      value,
      [
        cents < 10 && [reais * ONE + cents * 100, 'Esqueceu o zero dos décimos de real.'],
        cents % 10 === 0 && [reais * ONE + cents, 'Confundiu décimos com centésimos de real.'],
        ...commaSlips(value),
        [(reais + cents) * ONE, 'Somou os centavos como se fossem reais.'],
        [value * 100, 'Escreveu os centavos como se fossem reais.'],
        [(reais + cents) * 10, 'Somou os reais como se fossem centavos.'],
        [reais * ONE, 'Esqueceu os centavos.'],
        ...eitherSide(value, ONE, 'Errou a troca de centavos por reais.'),
      ],
      REAIS,
    ),
    text,
    explanation: [
      first,
      `Os centavos ocupam sempre duas casas depois da vírgula: ${price(value)}.`,
    ],
    hint: placeTable(value),
  }
}

const fromCents = (cents: number, text: string, first: string): Draft =>
  inFigures(Math.floor(cents / 100), cents % 100, text, first)

const howManyCoins = ({ count, coin }: { count: number; coin: number }): Draft => ({
  text: `Quantas moedas de ${counted(coin, 'centavo')} formam ${money(count * coin)}?`,
  answer: count,
  mistakes: [
    [count * coin, 'Contou os centavos, e não as moedas.'],
    [count % (100 / coin), 'Esqueceu de trocar os reais inteiros.'],
    [100 / coin, 'Contou as moedas de um real só.'],
    [count + 100 / coin, 'Contou um real a mais.'],
    [count - 1, FORGOT],
    [count + 1, FORGOT],
    [count * 10, 'Confundiu décimos com centésimos de real.'],
  ],
  explanation: [
    `${money(count * coin)} são ${count * coin} centavos.`,
    `Cada moeda vale ${coin} centavos: ${worked(count * coin, '÷', coin)}.`,
  ],
})

const LARGE = [[100], [200], [200, 100], [500], [500, 200], [1000], [1000, 200, 100], [2000, 500]]
const COINS = [5, 10, 25, 50] as const
const SNACKS = ['um picolé', 'um pastel', 'uma tapioca', 'um suco', 'uma pamonha']

export const questions = defineQuestions(
  'Monte um mercadinho com dinheiro de brinquedo. Troquem um real por dez moedas de 10 centavos e anotem cada quantia no quadro de ordens, comparando R$ 2,05 com R$ 2,50.',
  [
    {
      title: 'Contando notas e moedas',
      forms: [
        form(
          { large: LARGE, a: COINS, b: COINS },
          (d) => inPurse(d.large, [d.a, d.b]),
          (d) => d.a + d.b < 100,
        ),
        form({ large: LARGE, a: COINS, b: COINS, c: COINS }, (d) =>
          inPurse(d.large, [d.a, d.b, d.c]),
        ),
      ],
    },
    {
      title: 'Escrevendo reais e centavos',
      forms: [
        form(
          { reais: range(1, 20), cents: [2, 5, 5, 8, 9, 10, 25, 40, 50, 75] },
          ({ reais, cents }) =>
            inFigures(
              reais,
              cents,
              `Como se escreve ${inReais(reais)} e ${cents} centavos com vírgula?`,
              'Os reais ficam antes da vírgula.',
            ),
        ),
        form({ cents: range(105, 995, 5) }, ({ cents }) =>
          fromCents(
            cents,
            `Como se escreve ${cents} centavos em reais?`,
            'Cada 100 centavos formam 1 real.',
          ),
        ),
      ],
    },
    {
      title: 'Décimos e centésimos do real',
      forms: [
        form({ count: range(2, 19), places: range(1, 2) }, ({ count, places }) => {
          const cents = places === 1 ? count * 10 : count
          const one =
            places === 1 ? 'Um décimo de real são 10 centavos' : 'Um centésimo de real é 1 centavo'
          return fromCents(
            cents,
            `Quanto valem ${inPlace(count, places)} de real? Escreva com vírgula.`,
            `${one}. Ao todo, são ${cents} centavos.`,
          )
        }),
        form({ count: range(11, 39) }, ({ count }) =>
          fromCents(
            count * 10,
            `Quanto valem ${count} moedas de 10 centavos, em reais?`,
            `São ${worked(count, '×', 10)} centavos.`,
          ),
        ),
        form(
          { count: range(5, 35), coin: [10, 10, 25, 50] },
          howManyCoins,
          (d) => d.count * d.coin > 100 && d.count * d.coin <= 600,
        ),
      ],
    },
    {
      title: 'Completando reais no troco',
      forms: [
        form(
          { cost: range(2250, 9750, 50), who: PEOPLE, snack: SNACKS },
          ({ cost, who, snack }) => ({
            ...changeFor(cost, false, []),
            text: `${who.name} comprou ${snack} de ${price(cost)} e pagou com ${price(noteFor(cost))}. Qual é o troco, em reais?`,
          }),
          ({ cost }) => cost % ONE > 0,
        ),
      ],
    },
  ],
)
