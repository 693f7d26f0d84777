import type { Draft } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { PEOPLE, type Person } from '../people.ts'
import { sumOf } from './calculating.ts'
import { estimated } from './estimating.ts'
import { type Notation, num, ONE, PLAIN, placesIn, REAIS } from './notation.ts'
import { changeFor, noteFor, price } from './shopping.ts'

const SIGNS = ['+', '−'] as const
type Sign = (typeof SIGNS)[number]

const bare = ({ a, sign, b }: { a: number; sign: Sign; b: number }): Draft => ({
  ...sumOf(a, sign, b),
  sum: `${num(a)} ${sign} ${num(b)} = ?`,
})

interface Story {
  sign: Sign
  notation: Notation
  /** What the drawn numbers are multiplied by, to be true to life. */
  scale: number
  tell(who: Person, a: string, b: string): string
}

// biome-ignore format: one story a line
const STORIES: Story[] = [
  { sign: '+', notation: REAIS, scale: 2, tell: ({ name }, a, b) => `${name} comprou um caderno de ${a} e uma caneta de ${b}. Quanto gastou ao todo?` },
  { sign: '+', notation: PLAIN, scale: 1, tell: ({ name }, a, b) => `Na feira, ${name} comprou ${a} kg de mandioca e ${b} kg de tomate. Quantos quilos levou ao todo?` },
  { sign: '+', notation: REAIS, scale: 3, tell: ({ name }, a, b) => `${name} gastou ${b} na cantina e ficou com ${a}. Quanto tinha antes?` },
  { sign: '−', notation: PLAIN, scale: 1, tell: (_, a, b) => `Um rolo tinha ${a} m de fita. A turma usou ${b} m nas bandeirinhas. Quantos metros sobraram?` },
  { sign: '−', notation: PLAIN, scale: 1, tell: ({ name }, a, b) => `Uma trilha tem ${a} km, e ${name} já andou ${b} km. Quantos quilômetros faltam?` },
  { sign: '−', notation: REAIS, scale: 4, tell: (_, a, b) => `Uma bola custa ${a}, que é ${b} a mais que uma peteca. Quanto custa a peteca?` },
  { sign: '−', notation: PLAIN, scale: 1, tell: (_, a, b) => `Um filhote pesava ${b} kg e agora pesa ${a} kg. Quantos quilos ele ganhou?` },
]

const tenths = range(1100, 9900, 100)
const hundredths = range(250, 9950, 10)
const isFair = ({ a, b }: { a: number; b: number }): boolean => a > b && b % ONE > 0
const isEven = (d: { a: number; b: number }): boolean =>
  isFair(d) && placesIn(d.a) === placesIn(d.b)
const isRagged = (d: { a: number; b: number }): boolean => isFair(d) && !isEven(d)

export const questions = defineQuestions(
  'Arme as contas em papel quadriculado, com uma coluna só para a vírgula. Antes de calcular, peça uma estimativa com os inteiros: ela denuncia a vírgula fora do lugar.',
  [
    {
      title: 'Com o mesmo número de casas',
      forms: [
        form({ a: tenths, sign: SIGNS, b: range(200, 5900, 100) }, bare, isEven),
        form({ a: hundredths, sign: SIGNS, b: hundredths }, bare, isEven),
      ],
    },
    {
      title: 'Completando as casas com zeros',
      forms: [
        form({ a: tenths, sign: SIGNS, b: hundredths }, bare, isRagged),
        form({ a: range(2000, 20_000, ONE), sign: SIGNS, b: range(250, 9950, 50) }, bare, isRagged),
      ],
    },
    {
      title: 'Problemas com preços e medidas',
      forms: [
        form(
          { a: range(2500, 8500, 50), b: range(750, 3950, 50), who: PEOPLE, story: STORIES },
          ({ a, b, who, story: { sign, notation, scale, tell } }) => {
            const [one, other] = [a * scale, b * scale]
            const draft = sumOf(one, sign, other, notation)
            const plan = `A conta que resolve é ${notation.write(one)} ${sign} ${notation.write(other)}.`
            return {
              ...draft,
              text: tell(who, notation.write(one), notation.write(other)),
              explanation: [plan, ...draft.explanation],
            }
          },
          isFair,
        ),
      ],
    },
    {
      title: 'Estimativas e problemas de duas contas',
      forms: [
        form(
          { a: range(12, 40), sign: SIGNS, b: range(3, 9), offA: range(0, 3), offB: range(0, 3) },
          estimated,
          // With the same digits after the comma, a difference would need no estimate.
          (d) => d.offA !== d.offB,
        ),
        form(
          { a: range(4250, 12_950, 50), b: range(2250, 7950, 50), who: PEOPLE },
          ({ a, b, who }) => ({
            ...changeFor(a + b, `Some a compra: ${price(a)} + ${price(b)} = ${price(a + b)}.`, [
              [a, 'Descontou só um dos produtos.'],
              [b, 'Descontou só um dos produtos.'],
            ]),
            text: `${who.name} comprou um pastel de ${price(a)} e um caldo de cana de ${price(b)}. Pagou com ${price(noteFor(a + b))}. Qual é o troco, em reais?`,
          }),
        ),
      ],
    },
  ],
)
