import type { Draft } from '../../draft.ts'
import { array } from '../../figures/array.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { oneTo } from '../../writing.ts'
import { hunt, type Pair } from '../adding/hunt.ts'
import { INVERSE, resultOf, worked } from '../adding/working.ts'
import { miscalculated } from '../slips.ts'
import { fact } from './products.ts'

type Two = { a: number; b: number }

// "1 × 9" would show its own result.
const FACTORS = oneTo(10).slice(1)
const FACTS = FACTORS.flatMap((a) => FACTORS.map((b): Pair => [a, b]))
const PRODUCTS = [...new Set(FACTS.map(([a, b]) => a * b))].sort((one, other) => one - other)

const factsOf = (product: number): Pair[] => FACTS.filter((pair) => pair[0] * pair[1] === product)

function productHunt({ target, seed }: { target: number; seed: number }): Draft {
  const place = PRODUCTS.indexOf(target)
  return hunt({
    target,
    seed,
    sign: '×',
    ways: factsOf,
    misses: [-1, 1, -2, 2, -3, 3].map((gap) => [
      PRODUCTS[place + gap] ?? 0,
      'Confundiu com um resultado vizinho na tabuada.',
    ]),
    explain: ([one, other]) => {
      const [a, b] = [Math.min(one, other), Math.max(one, other)]
      const { explanation, hint } = fact(a, b)
      const turned = a !== one && `A ordem não muda o resultado: ${worked(one, '×', other)}.`
      return { explanation: [...explanation, turned], hint }
    },
  })
}

/** Builds a fact from the one beside it. */
function fromNeighbour({ a, b, sign }: Two & { sign: '+' | '−' }): Draft {
  const groups = resultOf(a, sign, 1)
  return {
    text: `Você sabe que ${worked(a, '×', b)}.`,
    sum: `${groups} × ${b} = ?`,
    answer: groups * b,
    mistakes: [
      [resultOf(a * b, sign, 1), 'Mudou só uma unidade, e não um grupo inteiro.'],
      [resultOf(a * b, sign, a), 'Mudou o resultado pelo fator errado.'],
      [resultOf(a * b, INVERSE[sign], b), 'Mudou o resultado para o lado errado.'],
      ...fact(groups, b).mistakes.slice(1, 5),
      ...miscalculated(groups * b).slice(2),
    ],
    explanation: [
      `${groups} × ${b} tem um grupo de ${b} a ${sign === '+' ? 'mais' : 'menos'}.`,
      `${worked(a * b, sign, b)}.`,
    ],
    hint: array({ rows: Math.max(a, groups), columns: b, splitAfter: Math.min(a, groups) }),
  }
}

function otherWay({ target, one, other }: { target: number; one: number; other: number }): Draft {
  const [[a, b], [c, answer]] = [one, other].map((place) => factsOf(target)[place]) as [Pair, Pair]
  return {
    sum: `${a} × ${b} = ${c} × ?`,
    answer,
    mistakes: [
      [target, 'Respondeu o resultado de um lado só.'],
      [a + b - c, 'Igualou as somas, e não os produtos.'],
      [b, 'Repetiu um fator do outro lado.'],
      ...miscalculated(answer),
    ],
    explanation: [
      `Um lado dá ${worked(a, '×', b)}.`,
      `O outro precisa dar o mesmo: ${worked(c, '×', answer)}.`,
    ],
    hint: array({ rows: c, columns: answer }),
  }
}

const asSum = ({ a, b }: Two): Draft => ({
  sum: `${a} × ${b} = ${5 * b} + ?`,
  answer: (a - 5) * b,
  mistakes: [
    [a * b, 'Respondeu o resultado de um lado só.'],
    [a - 5, 'Respondeu quantos grupos faltam, e não quanto eles valem.'],
    ...fact(a - 5, b).mistakes.slice(1),
  ],
  explanation: [
    `O ${5 * b} já tem 5 dos ${a} grupos: ${worked(5, '×', b)}.`,
    `Complete com o resto: ${worked(a - 5, '×', b)}.`,
  ],
  hint: array({ rows: a, columns: b, splitAfter: 5 }),
})

const seed = range(0, 99)
const neighbours = { b: range(3, 9), sign: ['+', '−'] } as const

export const questions = defineQuestions(
  'Dê 24 tampinhas e peça todos os retângulos possíveis, cada um com a sua multiplicação. Depois ponha ou tire uma fileira e pergunte o novo total, sem contar de novo.',
  [
    {
      title: 'Multiplicações que dão o mesmo número',
      quick: true,
      forms: [form({ target: [8, 10, 12, 15, 16, 18, 20, 24, 30, 36, 40], seed }, productHunt)],
    },
    {
      title: 'De um resultado conhecido para o vizinho',
      forms: [
        form(
          { a: [5, 10], ...neighbours },
          fromNeighbour,
          ({ a, sign }) => a === 5 || sign === '−',
        ),
        form({ a: range(3, 8), ...neighbours }, fromNeighbour),
      ],
    },
    {
      title: 'Escrever o mesmo produto de outro jeito',
      forms: [
        form(
          { target: [12, 16, 18, 20, 24, 30, 36, 40], one: range(0, 3), other: range(0, 3) },
          otherWay,
          ({ target, one, other }) =>
            one !== other && Math.max(one, other) < factsOf(target).length,
        ),
        form({ a: range(6, 9), b: range(3, 9) }, asSum),
      ],
    },
  ],
)
