import type { Draft } from '../../draft.ts'
import { offer } from '../../figures/shopping/offer.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { capitalised, money } from '../../writing.ts'
import { PEOPLE } from '../people.ts'
import { inMoney, isHandy, paying, type Slip } from './paying.ts'
import { whichQuestion } from './questioning.ts'

// Items hold a place in these lists. Amounts are in centavos, but for instalments.
const SMALL = ['o livro', 'o estojo', 'a camiseta', 'o boné', 'o caderno']
const LARGE = ['a bicicleta', 'o ventilador', 'o patinete', 'o violão']
const PACKS = [
  ['suco', 'sucos'],
  ['iogurte', 'iogurtes'],
  ['sabonete', 'sabonetes'],
] as const
const TILL = [1000, 500, 200, 100, 50, 25]

const titleOf = (the: string): string => capitalised(the.slice(2))
const reais = (count: number): string => money(count * 100)

const amount = (cents: number, slips: Slip[]): Pick<Draft, 'input' | 'answer' | 'mistakes'> => ({
  input: 'money',
  answer: money(cents),
  mistakes: inMoney([
    ...slips,
    ...[100, -100, 1000, -1000, -200].map((gap): Slip => [cents + gap, 'Errou o cálculo.']),
  ]),
})

const sale = { the: SMALL, price: range(2400, 6800, 50), off: range(250, 1500, 50), who: PEOPLE }

const afterDiscount = form(sale, ({ the, price, off, who }) => ({
  ...amount(price - off, [
    [price + off, 'Somou o desconto, em vez de tirar.'],
    [price, 'Esqueceu o desconto.'],
    [off, 'Respondeu com o desconto, e não com o preço.'],
  ]),
  text: `${who.name} vai comprar ${the} e pagar com Pix. Quanto vai pagar?`,
  figure: offer([
    { title: titleOf(the), lines: [money(price), `No Pix, desconto de ${money(off)}`] },
  ]),
  explanation: [
    'O desconto é o que se tira do preço.',
    `${money(price)} − ${money(off)} = ${money(price - off)}.`,
  ],
}))

const howMuchOff = form(sale, ({ the, price, off }) => ({
  ...amount(off, [
    [price - off, 'Respondeu com o preço novo, e não com o desconto.'],
    [2 * price - off, 'Somou os dois preços.'],
  ]),
  text: `${capitalised(the)} está em promoção. De quanto é o desconto?`,
  figure: offer([
    { title: titleOf(the), lines: [`De ${money(price)}`, `por ${money(price - off)}`] },
  ]),
  explanation: [
    'O desconto é a diferença entre o preço antigo e o novo.',
    `${money(price)} − ${money(price - off)} = ${money(off)}.`,
  ],
}))

const noteFor = (cents: number): number => (cents < 2000 ? 2000 : 5000)

const changeAfterDiscount = form(
  { ...sale, price: range(1800, 4900, 25), off: range(200, 600, 100) },
  ({ the, price, off, who }) => {
    const cost = price - off
    const change = noteFor(cost) - cost
    return {
      ...paying(
        offer([
          {
            title: `${titleOf(the)}: ${money(price)}`,
            lines: [`No caixa, desconto de ${money(off)}`],
          },
        ]),
        TILL,
        change,
        [
          `Com o desconto, custa ${money(price)} − ${money(off)} = ${money(cost)}.`,
          `O troco é ${money(noteFor(cost))} − ${money(cost)} = ${money(change)}.`,
        ],
        [
          [change - off, 'Esqueceu o desconto.'],
          [change - 2 * off, 'Somou o desconto, em vez de tirar.'],
          [change + 100, 'Contou um real a mais.'],
        ],
      ),
      text: `${who.name} pagou ${the} com ${noteFor(cost) / 100} reais. Dê o troco certo.`,
    }
  },
  ({ price, off }) => isHandy(noteFor(price - off) - price + off, TILL),
)

const plan = { the: LARGE, count: range(3, 8), each: range(35, 120, 5), extra: range(15, 90, 5) }
type Plan = Record<'count' | 'each' | 'extra', number> & { the: string }
const isPlan = ({ count, each, extra }: Plan): boolean =>
  count * each >= 240 && extra * 4 <= count * each
const twoWays = ({ count, each, extra }: Plan): Draft['figure'] =>
  offer([
    { title: 'À vista', lines: [reais(count * each - extra)] },
    { title: 'A prazo', lines: [`${count} parcelas`, `de ${reais(each)}`] },
  ])

const costOfWaiting = form(
  plan,
  (drawn) => {
    const { the, count, each, extra } = drawn
    const all = count * each
    return {
      ...amount(extra * 100, [
        [all * 100, 'Respondeu com o total a prazo, e não com a diferença.'],
        [(all - extra - each) * 100, 'Comparou o preço à vista com uma parcela só.'],
      ]),
      text: `Quanto economiza quem compra ${the} à vista, e não a prazo?`,
      figure: twoWays(drawn),
      explanation: [
        `A prazo, o total é ${count} × ${reais(each)} = ${reais(all)}.`,
        `À vista, a economia é ${reais(all)} − ${reais(all - extra)} = ${reais(extra)}.`,
      ],
    }
  },
  isPlan,
)

const eachInstalment = form(
  { ...plan, extra: range(40, 120, 10) },
  ({ the, count, each, extra: down }) => {
    const price = down + count * each
    return {
      ...amount(each * 100, [
        [count * each * 100, 'Não dividiu o que falta entre as parcelas.'],
        [Math.round(price / count) * 100, 'Esqueceu de tirar a entrada.'],
      ]),
      text: `${capitalised(the)} custa ${reais(price)}. Uma família deu ${reais(down)} de entrada e dividiu o resto em ${count} parcelas iguais, sem juros. Qual é o valor de cada parcela?`,
      explanation: [
        `Depois da entrada, faltam ${reais(price)} − ${reais(down)} = ${reais(price - down)}.`,
        `Cada parcela é de ${reais(price - down)} ÷ ${count} = ${reais(each)}.`,
      ],
    }
  },
  isPlan,
)

const pickQuestion = form(
  { ...plan, place: range(0, 3) },
  (drawn) => {
    const { the, count, each, extra, place } = drawn
    const [all, now] = [count * each, count * each - extra]
    return {
      ...whichQuestion(
        `Uma loja vende ${the} de dois jeitos.`,
        [
          ['Qual é o total a prazo?', `${count} × ${each}`, 'junta todas as parcelas'],
          [
            'Quanto se paga a mais a prazo?',
            `${all} − ${now}`,
            'tira o preço à vista do total a prazo',
          ],
          [
            'Quanto falta após uma parcela?',
            `${all} − ${each}`,
            'tira uma parcela do total a prazo',
          ],
          ['Quanto custam duas unidades à vista?', `2 × ${now}`, 'dobra o preço à vista'],
        ],
        place,
      ),
      figure: twoWays(drawn),
    }
  },
  (drawn) => isPlan(drawn) && drawn.count * drawn.each < 1000,
)

const LETTERS = ['A', 'B', 'C']

const cheapestShop = form(
  {
    the: SMALL,
    each: range(12, 24),
    gap: range(2, 5),
    off: range(4, 12),
    best: range(0, 2),
    turn: range(0, 2),
  },
  ({ the, each, gap, off, best, turn }) => {
    // Each shop's way to pay is the cheapest as often as the others'.
    const beside = [
      [0, gap, gap + 3],
      [0, -gap, 2],
      [0, 2, -gap],
    ][best] as number[]
    const [inParts = 0, withOff = 0, withFreight = 0] = beside.map((more) => 3 * each + more)
    const ways = [
      { lines: ['3 parcelas', `de ${reais(each)}`], step: `3 × ${each} = ${inParts}` },
      {
        lines: [reais(withOff + off), `menos ${reais(off)}`, 'de desconto'],
        step: `${withOff + off} − ${off} = ${withOff}`,
      },
      {
        lines: [reais(withFreight - 9), `mais ${reais(9)}`, 'de frete'],
        step: `${withFreight - 9} + 9 = ${withFreight}`,
      },
    ]
    const shops = LETTERS.map((letter, at) => ({
      letter,
      ...(ways[(at + turn) % 3] as (typeof ways)[0]),
    }))
    const answer = LETTERS[(best + 3 - turn) % 3] as string
    return {
      text: `Antes de comprar, vale pesquisar. Em qual loja ${the} sai por menos, no total?`,
      figure: offer(shops.map(({ letter, lines }) => ({ title: `Loja ${letter}`, lines }))),
      input: 'choice',
      answer,
      mistakes: LETTERS.map((letter) => [
        letter,
        'Comparou os anúncios sem calcular o total de cada um.',
      ]),
      explanation: [
        ...shops.map(({ letter, step }) => `Loja ${letter}: ${step} reais.`),
        `O menor total é o da loja ${answer}.`,
      ],
    }
  },
)

const isItABargain = form(
  {
    pack: PACKS,
    count: range(3, 6),
    each: range(200, 600, 50),
    gap: [-200, -150, -100, 100, 150, 200],
  },
  ({ pack: [one, many], count, each, gap }) => {
    const loose = count * each
    return {
      text: `Uma família precisa de ${count} ${many}. O pacote sai mais barato que comprar um por um?`,
      figure: offer([
        { title: `1 ${one}`, lines: [money(each)] },
        { title: 'Oferta!', lines: [`Pacote com ${count}`, money(loose + gap)] },
      ]),
      input: 'choice',
      answer: gap < 0 ? 'Sim' : 'Não',
      mistakes: [
        ['Sim', 'Confiou no anúncio sem fazer a conta.'],
        ['Não', 'Comparou o pacote com o preço de uma unidade só.'],
      ],
      explanation: [
        `Um por um, são ${count} × ${money(each)} = ${money(loose)}.`,
        `O pacote custa ${money(Math.abs(gap))} a ${gap < 0 ? 'menos: vale a pena' : 'mais: nem toda oferta é vantagem'}.`,
      ],
    }
  },
)

export const questions = defineQuestions(
  'Tragam folhetos de lojas e calculem o total de cada oferta, à vista e a prazo. Conversem: precisamos disso? Dá para esperar e juntar o dinheiro? Cada dupla escreve um problema com um anúncio.',
  [
    { title: 'Desconto', forms: [afterDiscount, howMuchOff] },
    { title: 'Dar o troco de uma compra com desconto', forms: [changeAfterDiscount] },
    { title: 'À vista ou a prazo', forms: [costOfWaiting, eachInstalment, pickQuestion] },
    { title: 'Pesquisar antes de comprar', forms: [cheapestShop, isItABargain] },
  ],
)
