import type { Draft } from '../../draft.ts'
import { cash } from '../../figures/cash.ts'
import { total } from '../../figures/shapes.ts'
import { handfulOf, PIECES, REAIS, worth } from '../../figures/shopping/pieces.ts'
import { counter } from '../../figures/shopping/tray.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { THEN } from '../../question.ts'
import { capitalised, listed } from '../../writing.ts'
import { PEOPLE } from '../people.ts'
import { miscounted } from '../slips.ts'
import { forSale, GOODS, mayCost } from './goods.ts'
import { isHandy, paying } from './paying.ts'

const KINDS = [2000, 1000, 500, 200, 100]
const NUMBER_ONLY = 'Olhou só o número, sem ver se eram reais ou centavos.'

const three = { most: PIECES, middle: PIECES, least: PIECES }
type Three = Record<keyof typeof three, number>
const fall = ({ most, middle, least }: Three): boolean => most > middle && middle > least

function compared({ most, middle, least }: Three) {
  const pieces = [least, middle, most]
  return {
    names: pieces.map(worth),
    pictures: Object.fromEntries(pieces.map((piece) => [worth(piece), cash({ pieces: [piece] })])),
    hint: cash({ pieces }),
    explanation: [
      least < 100 && most >= 100
        ? 'As moedas de centavos valem menos que 1 real.'
        : 'Compare os números escritos no dinheiro.',
      `Do que vale menos ao que vale mais: ${listed(pieces.map(worth))}.`,
    ],
  }
}

const worthMost = form(
  { ...three, word: ['mais', 'menos'] },
  ({ word, ...drawn }) => {
    const { names, ...shown } = compared(drawn)
    const answer = names[word === 'mais' ? 2 : 0] as string
    const isMixed = (name: string): boolean =>
      name.includes('centavo') !== answer.includes('centavo')
    return {
      ...shown,
      text: `Qual vale ${word}?`,
      input: 'choice',
      answer,
      mistakes: names.map((name) => [
        name,
        isMixed(name) ? NUMBER_ONLY : 'Errou ao comparar os números.',
      ]),
    }
  },
  fall,
)

const inOrder = form(
  three,
  (drawn) => {
    const { names, ...shown } = compared(drawn)
    return {
      ...shown,
      text: 'Ponha em ordem, do que vale menos ao que vale mais.',
      input: 'order',
      answer: names.join(THEN),
      mistakes: [[[...names].reverse().join(THEN), 'Ordenou ao contrário.']],
    }
  },
  fall,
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
    figure: counter({ above: forSale([[good, price * 100]]), pieces: purseOf(has) }),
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
    figure: counter({ above: forSale([[good, price * 100]]), pieces: purseOf(has) }),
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
