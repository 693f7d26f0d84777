import type { Draft } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { listed } from '../../writing.ts'
import { worked } from '../adding/working.ts'
import { fromTo, isPrime, leastFactor } from './factors.ts'
import { pickNumber } from './picking.ts'

const ODD = 'Achou que um número ímpar é primo sem procurar seus divisores.'
const EVEN = 'Esqueceu que os pares podem ser divididos por dois.'
const UNCHECKED = 'Tomou um primo por composto sem achar um divisor dele.'

function why(value: number): string[] {
  const by = leastFactor(value)
  if (by < value)
    return [
      `${value} = ${by} × ${value / by}.`,
      `Como tem outros divisores além de 1 e ${value}, é composto.`,
    ]
  const tried = [2, 3, 5, 7].filter((prime) => prime * prime < value)
  return [
    tried.length > 0
      ? `Dividindo ${value} por ${listed(tried).replace(' e ', ' ou ')}, sobra resto.`
      : `A única multiplicação que dá ${value} é 1 × ${value}.`,
    `Seus únicos divisores são 1 e ${value}: é primo.`,
  ]
}

const causeFor = (value: number): string =>
  value === 2
    ? 'Achou que nenhum par é primo.'
    : isPrime(value)
      ? UNCHECKED
      : value % 2 === 1
        ? ODD
        : EVEN

const which = ({ value }: { value: number }): Draft => ({
  text: `O número ${value} é primo ou composto?`,
  input: 'choice',
  answer: isPrime(value) ? 'primo' : 'composto',
  mistakes: [[isPrime(value) ? 'composto' : 'primo', causeFor(value)]],
  explanation: why(value),
})

function hunted(among: number[], prime: boolean, seed: number): Draft {
  const word = prime ? 'primo' : 'composto'
  return pickNumber({
    is: `é ${word}`,
    are: `são ${word}s`,
    among,
    fits: (value) => value > 1 && isPrime(value) === prime,
    lure: (value) =>
      value === 1 ? 'Esqueceu que o um não é primo nem composto.' : causeFor(value),
    explain: (answer) => ({ explanation: why(answer) }),
    seed,
  })
}

const factorsOf = (value: number): number[] =>
  value === 1 ? [] : [leastFactor(value), ...factorsOf(value / leastFactor(value))]

function missingFactor({ value, place }: { value: number; place: number }): Draft {
  const factors = factorsOf(value)
  const answer = factors[place] as number
  const known = factors.filter((_, index) => index !== place)
  return {
    text: 'Que fator primo falta?',
    sum: `${value} = ${factors.map((one, index) => (index === place ? '?' : one)).join(' × ')}`,
    answer,
    mistakes: [
      ...[2, 3, 5, 7, 11, 13].map(
        (prime) => [prime, 'Não conferiu se o produto dá o número.'] as const,
      ),
      [value / (known[0] as number), 'Dividiu por um dos fatores só.'],
    ],
    explanation: [
      `Multiplique os fatores que já estão lá: ${known.join(' × ')} = ${value / answer}.`,
      `Veja quanto falta: ${worked(value, '÷', value / answer)}.`,
    ],
  }
}

function inPrimes({ value }: { value: number }): Draft {
  const [a, b, c] = factorsOf(value) as [number, number, number]
  const product = (...factors: number[]): string =>
    factors.sort((one, other) => one - other).join(' × ')
  const next = (prime: number): number => fromTo(prime + 1, 17).find(isPrime) as number
  const [EARLY, OFF] = [
    'Parou num fator que não é primo.',
    'Não conferiu se o produto dá o número.',
  ]
  return {
    text: `Como se escreve ${value} só com fatores primos?`,
    input: 'choice',
    answer: product(a, b, c),
    mistakes: [
      [product(a * b, c), EARLY],
      [product(1, a * b, c), 'Esqueceu que o um não é primo nem composto.'],
      [product(a, next(b), c), OFF],
      [product(a, b * c), EARLY],
      [product(a, b, next(c)), OFF],
      [product(next(a), next(b), c), OFF],
      [product(a, a, b, c), OFF],
    ],
    explanation: [
      `Divida pelo menor primo que der: ${worked(value, '÷', a)}, e depois ${worked(b * c, '÷', b)}.`,
      `${c} é primo, então acabou: ${value} = ${product(a, b, c)}.`,
    ],
  }
}

const TO_FIFTY = fromTo(2, 50)
const ODDS = fromTo(21, 99).filter((value) => value % 2 === 1)
const SMOOTH = fromTo(12, 200).filter(
  (value) => factorsOf(value).length > 2 && Math.max(...factorsOf(value)) <= 11,
)
const hunt = { prime: [true, true, false], seed: range(0, 99) }

export const questions = defineQuestions(
  'Façam o crivo de Eratóstenes no quadro de 1 a 100. Com quadradinhos, mostre que um primo só forma um retângulo de uma fileira, e que 9, 15 e 21 são ímpares mas formam outros.',
  [
    {
      title: 'Primo ou composto, até 50',
      forms: [
        form({ value: TO_FIFTY.filter((value) => value % 2 === 1 || value < 16) }, which),
        form(hunt, (d) =>
          hunted(
            fromTo(1, 35).filter((value) => value % 2 === 1 || value < 8),
            d.prime,
            d.seed,
          ),
        ),
      ],
    },
    {
      title: 'Ímpares que enganam, até 100',
      forms: [form({ value: ODDS }, which), form(hunt, (d) => hunted(ODDS, d.prime, d.seed))],
    },
    {
      title: 'Decompondo em fatores primos',
      forms: [
        form(
          { value: SMOOTH, place: range(1, 3) },
          missingFactor,
          (d) => d.place < factorsOf(d.value).length && factorsOf(d.value).length <= 4,
        ),
        form({ value: SMOOTH }, inPrimes, (d) => factorsOf(d.value).length === 3),
      ],
    },
  ],
)
