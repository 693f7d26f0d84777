import { createRandom } from '@fliperama/game-loop'
import type { Draft } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { listed, oneTo, whole } from '../../writing.ts'
import { fromTo } from './factors.ts'
import { pickNumber, yesOrNo } from './picking.ts'
import { RULES, ruleOf, stated } from './rules.ts'

function divisibleBy({ by, seed }: { by: number; seed: number }): Draft {
  const { step, shown, cause } = ruleOf(by)
  const first = createRandom(seed).integer(110, 700) + (by === 8 ? 400 : 0)
  return pickNumber({
    is: `é divisível por ${whole(by)}`,
    are: `são divisíveis por ${whole(by)}`,
    among: fromTo(first, first + 120).map((count) => count * step),
    fits: (value) => value % by === 0,
    lure: (value) => (by !== 6 || value % 2 === 0 || value % 3 === 0) && cause,
    explain: (answer) => ({ explanation: [stated(by), `${whole(answer)} ${shown(answer)}.`] }),
    seed,
  })
}

function isItDivisible({ by, count, yes }: { by: number; count: number; yes: boolean }): Draft {
  const { step, shown, cause } = ruleOf(by)
  const value = count * by + (yes ? 0 : step * (1 + (count % (by / step - 1))))
  return {
    ...yesOrNo(yes, yes ? 'Não reconheceu um número que cumpre a regra.' : cause),
    text: `O número ${whole(value)} é divisível por ${whole(by)}?`,
    explanation: [
      stated(by),
      `${whole(value)} ${shown(value)}, então ${yes ? 'é' : 'não é'} divisível por ${whole(by)}.`,
    ],
  }
}

const BY_ENDING = [2, 5, 10, 100, 1000]

function greatestByEnding({ by, count }: { by: number; count: number }): Draft {
  const value = by * count
  return {
    text: `Entre as opções, qual é o maior divisor de ${whole(value)}?`,
    input: 'choice',
    answer: by,
    mistakes: BY_ENDING.map((other) => [
      other,
      value % other === 0 ? 'Achou um divisor, mas não o maior.' : ruleOf(by).cause,
    ]),
    explanation: [
      stated(by),
      `${whole(value)} ${ruleOf(by).shown(value)}.`,
      by < 1000 && 'Dividindo por uma opção maior, sobra resto.',
    ],
  }
}

/** The digits that make the number divisible, when put in the place of its tens or of its units. */
const fitting = ({ by, value, place }: Gap): number[] =>
  fromTo(0, 9).filter((digit) => filled({ by, value, place }, digit) % by === 0)
const filled = ({ value, place }: Gap, digit: number): number =>
  value - (Math.floor(value / place) % 10) * place + digit * place

interface Gap {
  by: number
  value: number
  place: number
}

function missingDigit(gap: Gap & { most: boolean }): Draft {
  const { by, value, place, most } = gap
  const digits = most ? fitting(gap).reverse() : fitting(gap)
  const answer = digits[0] as number
  const written = [...String(value)].map((digit, index) =>
    10 ** (2 - index) === place ? '_' : digit,
  )
  const size = digits.length > 1 ? `o ${most ? 'maior' : 'menor'}` : 'o'
  const others = createRandom(value).shuffle(
    fromTo(0, 9).filter((digit) => !digits.includes(digit)),
  )
  return {
    text: `Qual é ${size} algarismo que completa ${written.join('')} para dar um número divisível por ${by}?`,
    answer,
    mistakes: [
      ...digits
        .slice(1)
        .map(
          (digit) => [digit, 'Achou um algarismo que serve, mas não o que foi pedido.'] as const,
        ),
      ...others.map((digit) => [digit, 'Não conferiu a regra com o algarismo no lugar.'] as const),
    ],
    explanation: [
      stated(by),
      digits.length > 1 && `Servem os algarismos ${listed(fitting(gap))}.`,
      `Com o ${answer}, o número ${filled(gap, answer)} ${ruleOf(by).shown(filled(gap, answer))}.`,
    ],
  }
}

/** A small inquiry: which divisor do these numbers share? */
function inCommon({ by, seed }: { by: number; seed: number }): Draft {
  const random = createRandom(seed)
  const start = random.integer(25, 90)
  // Two of them are one step apart, so they share no divisor but those of `by`.
  const numbers = random
    .shuffle([start, start + 1, start + random.integer(5, 20)])
    .map((times) => times * by)
  return {
    text: `Investigue: ${listed(numbers.map(whole))}. Todos eles são divisíveis por qual número?`,
    input: 'choice',
    answer: by,
    mistakes: oneTo(10)
      .filter((other) => other in RULES && by % other > 0)
      .map((other) => [other, 'Não testou a regra em todos os números.']),
    explanation: [
      stated(by),
      ...numbers.map((value) => `${whole(value)} ${ruleOf(by).shown(value)}.`),
    ],
  }
}

const seed = range(0, 199)
const tested = (by: number[], count = range(40, 600)) =>
  form({ by, count, yes: [true, false] }, isItDivisible)

export const questions = defineQuestions(
  'Antes de dar a regra, liste múltiplos de 3, de 4 ou de 9 com a calculadora e peça que a turma procure o que eles têm em comum. Testem cada palpite com um número grande.',
  [
    {
      title: 'Por 2, 5, 10, 100 e 1.000: o fim do número',
      quick: true,
      forms: [
        tested([2, 5]),
        tested([10, 100, 1000], range(11, 99)),
        form({ by: BY_ENDING, count: range(21, 199, 2) }, greatestByEnding, (d) => d.count % 5 > 0),
      ],
    },
    {
      title: 'Por 3 e por 9: a soma dos algarismos',
      forms: [form({ by: [3, 9], seed }, divisibleBy), tested([3, 9])],
    },
    {
      title: 'Por 4, 6 e 8',
      forms: [form({ by: [4, 6, 8], seed }, divisibleBy), tested([4, 6, 8], range(130, 600))],
    },
    {
      title: 'Investigando com as regras',
      forms: [
        form(
          { by: [3, 4, 6, 9], value: range(101, 999), place: [1, 10], most: [true, false] },
          missingDigit,
          (d) => fitting(d).length > 0,
        ),
        form({ by: [3, 4, 5, 6, 9], seed }, inCommon),
      ],
    },
  ],
)
