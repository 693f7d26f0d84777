import { NOUNS, type Noun } from '../../figures/nouns.ts'
import { total } from '../../figures/shapes.ts'
import { REAIS } from '../../figures/shopping/pieces.ts'
import { purses } from '../../figures/shopping/purses.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { money } from '../../writing.ts'
import { friendOf, PEOPLE } from '../people.ts'
import { miscalculated, misexchanged } from '../slips.ts'
import { forSale, GOODS, type Good, mayCost } from './goods.ts'
import { isHandy, paying } from './paying.ts'
import { whichQuestion } from './questioning.ts'

const NOTES = [50, 20, 10, 5, 2]
const TILL = [2000, 1000, 500, 200, 100, 50]

const noteFor = (cents: number): number => Math.min(...REAIS.filter((note) => note > cents))

const twoPurses = {
  a: NOTES,
  b: NOTES,
  c: NOTES,
  d: NOTES,
  e: NOTES,
  first: range(0, 1),
  who: PEOPLE,
}
type Purses = Record<'a' | 'b' | 'c' | 'd' | 'e' | 'first', number> & {
  who: (typeof PEOPLE)[number]
}
const gapOf = ({ a, b, c, d, e }: Purses): number => Math.abs(a + b - c - d - e)

function compared({ a, b, c, d, e, first, who }: Purses) {
  const held = [
    [a, b],
    [c, d, e],
  ]
  const both = [who, friendOf(who)].map(({ name }, at) => {
    const notes = held[(at + first) % 2] as number[]
    return { name, notes, reais: total(notes), pieces: notes.map((note) => note * 100) }
  })
  const [rich, poor] = [...both].sort((one, other) => other.reais - one.reais) as [
    (typeof both)[0],
    (typeof both)[0],
  ]
  return {
    ...{ rich, poor },
    figure: purses(both.map(({ name, pieces }) => ({ name, pieces }))),
    sums: both.map(
      ({ name, notes, reais }) => `${name} tem ${notes.join(' + ')} = ${reais} reais.`,
    ),
  }
}

const whoHasMore = form(
  twoPurses,
  (drawn) => {
    const { rich, poor, figure, sums } = compared(drawn)
    const isTie = gapOf(drawn) === 0
    const causeOf = (count: number): string =>
      count > 2
        ? 'Contou as notas, e não o valor delas.'
        : 'Olhou só a nota maior, sem somar as outras.'
    return {
      text: 'Quem tem mais dinheiro?',
      figure,
      input: 'choice',
      answer: isTie ? 'Empate' : rich.name,
      mistakes: [
        ...[poor, rich].map(({ name, notes }) => [name, causeOf(notes.length)] as const),
        ['Empate', 'Errou uma das somas.'],
      ],
      explanation: [...sums, isTie ? 'Os dois têm a mesma quantia.' : `${rich.name} tem mais.`],
    }
  },
  (drawn) => gapOf(drawn) <= 2,
)

const howMuchMore = form(
  twoPurses,
  (drawn) => {
    const { rich, poor, figure, sums } = compared(drawn)
    const gap = gapOf(drawn)
    return {
      text: `Quantos reais ${rich.name} tem a mais que ${poor.name}?`,
      figure,
      sum: '? reais',
      answer: gap,
      mistakes: [
        [rich.reais, 'Respondeu com a quantia maior, e não com a diferença.'],
        [rich.reais + poor.reais, 'Somou em vez de subtrair.'],
        ...misexchanged(gap),
        ...miscalculated(gap),
      ],
      explanation: [...sums, `A diferença é ${rich.reais} − ${poor.reais} = ${gap}.`],
    }
  },
  (drawn) => gapOf(drawn) > 2 && gapOf(drawn) < 40,
)

const basket = { one: GOODS, other: GOODS, a: range(4, 45), b: range(2, 38), who: PEOPLE }
type Basket = Record<'one' | 'other', Good> & Record<'a' | 'b', number>
const isBasket = ({ one, other, a, b }: Basket): boolean =>
  one !== other && a > b && mayCost(one, a) && mayCost(other, b)
const shelf = ({ one, other, a, b }: Basket) =>
  forSale(
    [
      [one, a * 100],
      [other, b * 100],
    ],
    money,
  )

const changeForTwo = form(
  basket,
  (drawn) => {
    const { one, other, a, b, who } = drawn
    const note = noteFor((a + b) * 100) / 100
    const change = note - a - b
    return {
      text: `${who.name} comprou ${one.the} e ${other.the} e pagou com ${note} reais. Quantos reais recebeu de troco?`,
      figure: shelf(drawn),
      sum: '? reais',
      answer: change,
      mistakes: [
        [a + b, 'Respondeu com o valor da compra, e não com o troco.'],
        [note - a, 'Descontou o preço de uma coisa só.'],
        ...misexchanged(change),
        ...miscalculated(change),
      ],
      explanation: [
        `A compra deu ${a} + ${b} = ${a + b} reais.`,
        `O troco é ${note} − ${a + b} = ${change}.`,
      ],
    }
  },
  isBasket,
)

const fairTrade = form(
  { ...basket, b: range(2, 9) },
  (drawn) => {
    const { one, other, a, b, who } = drawn
    const { many, feminine } = NOUNS[other.thing] as Noun
    const count = a / b
    return {
      text: `Na feira de trocas, ${who.name} dá ${one.the} e recebe o mesmo valor em ${many}. Quant${feminine ? 'a' : 'o'}s recebe?`,
      figure: shelf(drawn),
      answer: count,
      mistakes: [
        [a - b, 'Subtraiu os preços, em vez de ver quantas vezes um cabe no outro.'],
        ...miscalculated(count),
        [b, 'Respondeu com o preço, e não com a quantidade.'],
      ],
      explanation: [
        `Veja quantas vezes ${b} reais cabem em ${a}.`,
        `${count} × ${b} = ${a}: são ${count} ${many}.`,
      ],
    }
  },
  (drawn) => isBasket(drawn) && drawn.a % drawn.b === 0 && drawn.a <= 10 * drawn.b,
)

const giveChange = form(
  { good: GOODS, price: range(250, 4500, 50), who: PEOPLE },
  ({ good, price, who }) => {
    const note = noteFor(price)
    return {
      ...paying(
        forSale([[good, price]], money),
        TILL,
        note - price,
        [
          `O troco é o que vai do preço até a nota: ${money(note)} − ${money(price)} = ${money(note - price)}.`,
        ],
        [
          [price, 'Deu o valor da compra, e não o troco.'],
          [note - price + 100, 'Contou um real a mais.'],
        ],
      ),
      text: `${who.name} pagou ${good.the} com uma nota de ${note / 100} reais. Dê o troco.`,
    }
  },
  ({ good, price }) => mayCost(good, price / 100) && isHandy(noteFor(price) - price, TILL),
)

const pickQuestion = form(
  { ...basket, place: range(0, 3) },
  (drawn) => {
    const { one, other, a, b, who, place } = drawn
    const has = noteFor((a + b) * 100) / 100
    return {
      ...whichQuestion(
        `${who.name} tem ${has} reais.`,
        [
          ['Quanto custam os dois juntos?', `${a} + ${b}`, 'junta os dois preços'],
          ['Qual é a diferença entre os preços?', `${a} − ${b}`, 'compara os dois preços'],
          [`Quanto sobra se comprar só ${one.the}?`, `${has} − ${a}`, 'tira um preço do dinheiro'],
          [
            `Quanto sobra se comprar só ${other.the}?`,
            `${has} − ${b}`,
            'tira um preço do dinheiro',
          ],
        ],
        place,
      ),
      figure: shelf(drawn),
    }
  },
  isBasket,
)

export const questions = defineQuestions(
  'Montem um mercadinho em que as crianças se revezam no caixa e dão o troco contando do preço até a nota. Depois, cada dupla inventa um problema com os preços para outra resolver.',
  [
    { title: 'Comparar quantias', forms: [whoHasMore, howMuchMore] },
    { title: 'Comprar e trocar', forms: [changeForTwo, fairTrade] },
    { title: 'Dar o troco', forms: [giveChange] },
    { title: 'Achar a pergunta do problema', forms: [pickQuestion] },
  ],
)
