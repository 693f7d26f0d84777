import type { Draft } from '../../draft.ts'
import { cash } from '../../figures/cash.ts'
import { total } from '../../figures/shapes.ts'
import { CENTAVOS, handfulOf, PIECES, REAIS, worth } from '../../figures/shopping/pieces.ts'
import { spending } from '../../figures/shopping/purses.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { THEN } from '../../question.ts'
import { capitalised, listed } from '../../writing.ts'
import { PEOPLE } from '../people.ts'
import { miscounted } from '../slips.ts'
import { forSale, GOODS, mayCost } from './goods.ts'
import { isHandy, paying } from './paying.ts'

const KINDS = [2000, 1000, 500, 200, 100]
const NUMBER_ONLY = 'Olhou só o número, sem ver se eram reais ou centavos.'

const numberOn = (piece: number): number => (piece < 100 ? piece : piece / 100)
const rise = (pieces: number[]): boolean =>
  pieces.slice(1).every((piece, at) => piece > (pieces[at] as number))

/** Of pieces that rise in worth. */
const compared = (pieces: number[]) => ({
  pictures: Object.fromEntries(pieces.map((piece) => [worth(piece), cash({ pieces: [piece] })])),
  hint: cash({ pieces }),
  explanation: [
    Math.min(...pieces) < 100 && Math.max(...pieces) >= 100
      ? 'As moedas de centavos valem menos que 1 real.'
      : 'Compare os números escritos no dinheiro.',
    `Do que vale menos ao que vale mais: ${listed(pieces.map(worth))}.`,
  ],
})

/** Two in centavos and two in reais, since one alone of its kind would give the answer away. */
const worthMost = form(
  { a: CENTAVOS, b: CENTAVOS, c: KINDS, d: [5000, ...KINDS], way: [1, -1] },
  ({ a, b, c, d, way }) => {
    const best = way > 0 ? d : a
    const isMisleading = (piece: number): boolean => way * (numberOn(piece) - numberOn(best)) >= 0
    return {
      ...compared([a, b, c, d]),
      text: `Qual vale ${way > 0 ? 'mais' : 'menos'}?`,
      input: 'choice',
      answer: worth(best),
      mistakes: [a, b, c, d].map((piece) => [
        worth(piece),
        isMisleading(piece) ? NUMBER_ONLY : 'Errou ao comparar os valores.',
      ]),
    }
  },
  ({ a, b, c, d }) => rise([a, b, c, d]),
)

const inOrder = form(
  { a: PIECES, b: PIECES, c: PIECES },
  ({ a, b, c }) => ({
    ...compared([a, b, c]),
    text: 'Ponha em ordem, do que vale menos ao que vale mais.',
    input: 'order',
    answer: [a, b, c].map(worth).join(THEN),
    mistakes: [[[c, b, a].map(worth).join(THEN), 'Ordenou ao contrário.']],
  }),
  ({ a, b, c }) => rise([a, b, c]),
)

function added(pieces: number[]): string {
  const values = pieces.map((piece) => piece / 100).sort((one, other) => other - one)
  const sum = values.length > 1 ? `${values.join(' + ')} = ` : ''
  return `Há ${sum}${total(values)} reais.`
}

const howMuch = (pieces: number[]): Draft => {
  const [reais, least] = [total(pieces) / 100, Math.min(...pieces) / 100]
  return {
    text: 'Quantos reais há aqui?',
    figure: cash({ pieces }),
    sum: '? reais',
    answer: reais,
    mistakes: [
      [pieces.length, 'Contou as notas e moedas, e não o valor delas.'],
      [reais - least, 'Deixou uma nota ou moeda de fora.'],
      [reais + least, 'Contou uma nota ou moeda duas vezes.'],
      ...miscounted(reais),
    ],
    explanation: ['Comece pelo que vale mais, e vá somando.', added(pieces)],
  }
}

const purchase = { good: GOODS, price: range(3, 39) }

const pay = form(
  purchase,
  ({ good, price }) => ({
    ...paying(forSale([[good, price * 100]]), KINDS, price * 100, [
      `Comece pela maior nota que não passa de ${price}.`,
    ]),
    text: `Pague ${good.the}: ${price} reais.`,
  }),
  ({ good, price }) => mayCost(good, price) && isHandy(price * 100, KINDS),
)

const withPurse = { ...purchase, has: range(3, 32), who: PEOPLE }
const purseOf = (reais: number): number[] => handfulOf(reais * 100, REAIS) ?? []

const isEnough = form(
  withPurse,
  ({ good, price, has, who }) => ({
    text: `${who.name} tem este dinheiro. Dá para comprar ${good.the}?`,
    figure: spending({ above: forSale([[good, price * 100]]), pieces: purseOf(has) }),
    input: 'choice',
    answer: has > price ? 'Sim' : 'Não',
    mistakes: ['Sim', 'Não'].map((word) => [
      word,
      'Errou ao contar o dinheiro ou ao comparar com o preço.',
    ]),
    explanation: [
      added(purseOf(has)),
      `${capitalised(good.the)} custa ${price} reais: ${has > price ? 'dá, e ainda sobra' : 'não dá'}.`,
    ],
  }),
  ({ good, price, has }) =>
    mayCost(good, price) && has !== price && Math.abs(has - price) <= 3 && price > 5 && price < 30,
)

const missing = form(
  withPurse,
  ({ good, price, has, who }) => ({
    text: `${who.name} tem este dinheiro. Quantos reais faltam para comprar ${good.the}?`,
    figure: spending({ above: forSale([[good, price * 100]]), pieces: purseOf(has) }),
    sum: '? reais',
    answer: price - has,
    mistakes: [
      [has, 'Respondeu com o dinheiro que já havia.'],
      ...miscounted(price - has),
      [price + has, 'Somou o dinheiro com o preço.'],
    ],
    explanation: [
      added(purseOf(has)),
      `Conte de ${has} até ${price}: faltam ${price} − ${has} = ${price - has}.`,
    ],
  }),
  ({ good, price, has }) =>
    mayCost(good, price) && price <= 20 && price - has >= 2 && price - has <= 9,
)

export const questions = defineQuestions(
  'Leve dinheiro de brinquedo e monte uma vendinha com preços até 20 reais. Mostre que muitas moedas podem valer menos que uma nota só.',
  [
    { title: 'O que vale mais', forms: [worthMost, inOrder] },
    {
      title: 'Contar reais',
      forms: [
        form({ a: KINDS, b: KINDS }, ({ a, b }) => howMuch([a, b])),
        form({ a: KINDS, b: KINDS, c: KINDS }, ({ a, b, c }) => howMuch([a, b, c])),
      ],
    },
    { title: 'Pagar o preço certo', forms: [pay] },
    { title: 'Dá para comprar?', forms: [isEnough, missing] },
  ],
)
