import type { Draft } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { mixedUp, worked } from '../adding/working.ts'
import { PEOPLE } from '../people.ts'
import { productOf, timesItFits } from './calculating.ts'
import { estimated } from './estimating.ts'
import { answered, commaSlips, digitsOf, eitherSide, num, ONE, REAIS } from './notation.ts'
import { changeFor, noteFor, price } from './shopping.ts'

function placeTheComma({ a, b }: { a: number; b: number }): Draft {
  const result = (a * b) / ONE
  const [one, other] = [Math.round(a / ONE), Math.round(b / ONE)]
  const SIZE = 'Não conferiu o tamanho do resultado com uma estimativa.'
  return {
    ...answered(result, [
      ...commaSlips(result, SIZE),
      [result * 100, SIZE],
      [result / 100, SIZE],
      [a + b, mixedUp('+', '×')],
      [one * other * ONE, 'Respondeu com a estimativa, e não com o resultado.'],
    ]),
    text: `Sabemos que ${worked(digitsOf(a), '×', digitsOf(b))}. Sem armar a conta, dê o resultado exato.`,
    sum: `${num(a)} × ${num(b)} = ?`,
    explanation: [
      `Arredonde para estimar: ${worked(one, '×', other)}.`,
      `Com esses algarismos, o número que fica perto de ${one * other} é ${num(result)}.`,
    ],
  }
}

const BY_THE_KILO = [
  { food: 'tomate', base: 5000 },
  { food: 'banana', base: 4000 },
  { food: 'queijo coalho', base: 38_000 },
  { food: 'tilápia', base: 26_000 },
]

// biome-ignore format: one story a line
const FITTING: { each: number[]; tell(all: string, each: string): string }[] = [
  { each: [200, 250, 300, 400], tell: (all, each) => `Quantos copos de ${each} L dá para encher com ${all} L de suco?` },
  { each: [600, 750, 1200, 1500], tell: (all, each) => `Quantos pedaços de ${each} m dá para cortar de ${all} m de corda?` },
  { each: [250, 400, 500, 1500], tell: (all, each) => `Quantos potes de ${each} kg dá para encher com ${all} kg de polpa de açaí?` },
]

function splitBill({ people, each, drink }: Record<'people' | 'each' | 'drink', number>): Draft {
  const all = people * each
  const pizza = all - drink
  return {
    ...answered(
      each,
      [
        [all, 'Achou o total e não dividiu.'],
        [pizza / people, 'Dividiu só um dos gastos.'],
        [pizza / people + drink, 'Dividiu só um dos gastos.'],
        [all / 2, 'Dividiu pelo número de produtos.'],
        ...eitherSide(each, ONE, 'Errou uma troca entre as ordens.'),
        [each / 10, 'Pôs a vírgula no lugar errado.'],
        [each - 500, 'Errou a tabuada.'],
      ],
      REAIS,
    ),
    text: `${people} amigos dividiram igualmente uma pizza de ${price(pizza)} e um suco de ${price(drink)}. Quanto pagou cada um?`,
    explanation: [
      `Some os gastos: ${price(pizza)} + ${price(drink)} = ${price(all)}.`,
      `Divida: ${price(all)} ÷ ${people} = ${price(each)}.`,
    ],
  }
}

const factors = { a: range(1100, 19_900, 100), b: range(1100, 9900, 100) }
const areBroken = ({ a, b }: { a: number; b: number }): boolean => a % ONE > 0 && b % ONE > 0

export const questions = defineQuestions(
  'Leve folhetos de mercado. Em cada problema, a turma anota primeiro uma estimativa, depois calcula e só então confere na calculadora. Discutam por que multiplicar por 0,5 diminui.',
  [
    {
      title: 'Estimar para conferir',
      forms: [
        form(
          { a: range(3, 12), sign: ['×'], b: range(3, 9), offA: range(0, 3), offB: range(0, 3) },
          estimated,
        ),
        form(factors, placeTheComma, areBroken),
      ],
    },
    {
      title: 'Decimal vezes decimal',
      forms: [
        form(
          { a: range(200, 4900, 100), b: range(200, 2500, 100) },
          ({ a, b }) => ({ ...productOf(a, b), sum: `${num(a)} × ${num(b)} = ?` }),
          areBroken,
        ),
        form(
          {
            kilos: [400, 500, 800, 1200, 1500, 2500],
            more: range(200, 3800, 200),
            sold: BY_THE_KILO,
            who: PEOPLE,
          },
          ({ kilos, more, sold, who }) => ({
            ...productOf(kilos, sold.base + more, REAIS),
            text: `O quilo de ${sold.food} custa ${price(sold.base + more)}. Quanto ${who.name} paga por ${num(kilos)} kg?`,
          }),
          ({ more }) => more % ONE > 0,
        ),
      ],
    },
    {
      title: 'Quantas vezes um decimal cabe',
      forms: [
        form(
          { times: range(3, 24), size: range(0, 3), story: FITTING },
          ({ times, size, story }) => {
            const each = story.each[size] as number
            return { ...timesItFits(times, each), text: story.tell(num(times * each), num(each)) }
          },
        ),
        form(
          { times: range(3, 16), each: [50, 200, 250, 300, 400, 500, 800, 1200, 1500, 2500] },
          ({ times, each }) => ({
            ...timesItFits(times, each),
            sum: `${num(times * each)} ÷ ${num(each)} = ?`,
          }),
        ),
      ],
    },
    {
      title: 'Problemas de duas operações',
      forms: [
        form(
          { count: range(3, 6), each: range(6250, 14_950, 50), who: PEOPLE },
          ({ count, each, who }) => ({
            ...changeFor(
              count * each,
              `A compra custa ${count} × ${price(each)} = ${price(count * each)}.`,
              [[each, 'Descontou só um dos produtos.']],
            ),
            text: `${who.name} comprou ${count} cadernos de ${price(each)} cada e pagou com ${price(noteFor(count * each))}. Qual é o troco, em reais?`,
          }),
        ),
        form(
          { people: range(3, 6), each: range(9250, 19_750, 250), drink: range(7500, 12_900, 300) },
          splitBill,
          (d) => d.people * d.each > 45_000 && d.people * d.each < 85_000,
        ),
      ],
    },
  ],
)
