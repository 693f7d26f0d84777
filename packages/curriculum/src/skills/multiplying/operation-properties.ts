import type { Draft } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { INVERSE, resultOf, say, worked } from '../adding/working.ts'
import { misexchanged } from '../slips.ts'
import { byPieces } from './products.ts'

type Two = { a: number; b: number }
const ONE_SIDE = 'Respondeu o resultado de um lado só.'

/** The first and the last of three terms make a round number. */
function regrouped(first: number, sign: '+' | '×', middle: number, last: number): Draft {
  const round = resultOf(first, sign, last)
  const answer = resultOf(round, sign, middle)
  return {
    text: 'Escolha por onde começar e calcule de cabeça.',
    sum: `${first} ${sign} ${middle} ${sign} ${last} = ?`,
    answer,
    mistakes: [
      [resultOf(first, sign, middle), 'Deixou um dos números de fora.'],
      sign === '×' && [round + middle, 'Somou em vez de multiplicar.'],
      sign === '×' && [answer * 10, 'Pôs um zero a mais.'],
      sign === '×' && [answer / 10, 'Esqueceu um zero.'],
      sign === '×' && [(first + last) * middle, 'Somou em vez de multiplicar.'],
      ...misexchanged(answer),
      ...misexchanged(answer, 100),
    ],
    explanation: [
      `A ordem não muda o resultado. Comece pelo par que dá um número redondo: ${worked(first, sign, last)}.`,
      `Agora ficou fácil: ${worked(round, sign, middle)}.`,
    ],
  }
}

function distributed({ a, b }: Two): Draft {
  const [tens, ones] = [b - (b % 10), b % 10]
  return {
    sum: `${a} × ${b} = ${a * tens} + ?`,
    answer: a * ones,
    mistakes: [
      [ones, 'Esqueceu de multiplicar a segunda parte.'],
      [a * b, ONE_SIDE],
      [a + ones, 'Somou em vez de multiplicar.'],
      [a * (ones + 1), 'Usou a tabuada vizinha.'],
      [a * (ones - 1), 'Usou a tabuada vizinha.'],
      [(a + 1) * ones, 'Usou a tabuada vizinha.'],
    ],
    explanation: [
      `Separe o ${b} em ${tens} e ${ones}. Uma parte já está pronta: ${worked(a, '×', tens)}.`,
      `Falta a outra: ${worked(a, '×', ones)}.`,
    ],
    hint: byPieces(a, b).hint,
  }
}

function nearlyRound({ a, round, sign }: { a: number; round: number; sign: '+' | '−' }): Draft {
  const [b, rough] = [resultOf(round, sign, 1), a * round]
  return {
    text: say`Use ${a} × ${round} para calcular de cabeça.`,
    sum: `${a} × ${b} = ?`,
    answer: a * b,
    mistakes: [
      [resultOf(rough, sign, 1), 'Ajustou só uma unidade, e não um grupo inteiro.'],
      [resultOf(rough, INVERSE[sign], a), 'Arredondou e depois ajustou para o lado errado.'],
      [rough, 'Arredondou e esqueceu de ajustar.'],
      [resultOf(rough, sign, round), 'Ajustou pelo fator errado.'],
      ...misexchanged(a * b),
    ],
    explanation: [
      `${worked(a, '×', round)}.`,
      `Com ${b}, é uma vez o ${a} a ${sign === '+' ? 'mais' : 'menos'}: ${worked(rough, sign, a)}.`,
    ],
  }
}

/** What one term gains, the other of a sum loses, and the other of a difference gains too. */
function compensated({
  a,
  round,
  gap,
  sign,
}: {
  a: number
  round: number
  gap: number
  sign: '+' | '−'
}): Draft {
  const answer = resultOf(a, INVERSE[sign], gap)
  const rule =
    sign === '+'
      ? `a soma não mudar, a outra parcela perde`
      : `a diferença não mudar, o outro número também ganha`
  return {
    text: 'Complete sem fazer a conta toda.',
    sum: `${a} ${sign} ${round - gap} = ? ${sign} ${round}`,
    answer,
    mistakes: [
      [resultOf(a, sign, gap), 'Compensou para o lado errado.'],
      [a, 'Mudou um número e esqueceu de compensar no outro.'],
      [resultOf(a, sign, round - gap), ONE_SIDE],
      [resultOf(answer, INVERSE[sign], 1), 'Compensou mais do que devia.'],
      ...misexchanged(answer),
    ],
    explanation: [
      `O ${round - gap} ganhou ${gap} para virar ${round}.`,
      `Para ${rule} ${gap}: ${worked(a, INVERSE[sign], gap)}.`,
    ],
  }
}

const halved = ({ a, b }: Two): Draft => ({
  text: 'Complete sem fazer a conta toda.',
  sum: `${a} × ${b} = ${2 * a} × ?`,
  answer: b / 2,
  mistakes: [
    [2 * b, 'Dobrou os dois fatores.'],
    [b, 'Mudou um número e esqueceu de compensar no outro.'],
    [b - a, 'Compensou como se fosse uma soma.'],
    [b / 2 - 1, 'Errou a metade.'],
    [b / 2 + 1, 'Errou a metade.'],
    [b / 2 - 5, 'Errou a metade.'],
  ],
  explanation: [
    `O ${a} dobrou e virou ${2 * a}.`,
    `Para o produto não mudar, o outro fator cai pela metade: ${worked(b, '÷', 2)}.`,
  ],
})

const sign = ['+', '−'] as const
// biome-ignore format: the pairs whose product is round
const ROUND_PAIRS = [[2, 5], [5, 2], [4, 25], [25, 4], [2, 50], [50, 2], [5, 20], [20, 5]] as const

export const questions = defineQuestions(
  'Escreva uma conta no quadro e pergunte "como deixá-la mais fácil?" antes do resultado. No papel quadriculado, corte um retângulo de 6 por 14 em dois e mostre que o total não muda.',
  [
    {
      title: 'Trocar a ordem e agrupar',
      forms: [
        form({ a: range(15, 85), b: range(16, 89) }, ({ a, b }) => regrouped(a, '+', b, 100 - a)),
        form({ pair: ROUND_PAIRS, b: range(7, 39) }, ({ pair, b }) =>
          regrouped(pair[0], '×', b, pair[1]),
        ),
      ],
    },
    {
      title: 'Multiplicar por partes',
      forms: [
        form({ a: range(3, 9), b: range(12, 49) }, distributed, ({ b }) => b % 10 > 1),
        form({ a: range(4, 15), round: [20, 30, 50, 100], sign }, nearlyRound),
      ],
    },
    {
      title: 'Mudar um número e compensar no outro',
      forms: [
        form(
          { a: range(312, 687), round: [50, 100, 200, 300], gap: range(1, 4), sign },
          compensated,
        ),
        form({ a: [5, 15, 25, 35, 50], b: range(12, 48, 2) }, halved, ({ a, b }) => b !== 2 * a),
      ],
    },
  ],
)
