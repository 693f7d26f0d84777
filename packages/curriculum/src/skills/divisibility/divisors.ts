import type { Draft } from '../../draft.ts'
import { array } from '../../figures/array.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { listed } from '../../writing.ts'
import { worked } from '../adding/working.ts'
import { miscounted } from '../slips.ts'
import { commonDivisor, pairFrom, shareNothing } from './common.ts'
import { dividing, divisorsOf, fromTo, pairsOf } from './factors.ts'
import { pickNumber } from './picking.ts'

const RICH = [12, 16, 18, 20, 24, 28, 30, 32, 36, 40, 42, 45, 48, 50, 54, 56, 60, 63, 64, 72]
const SWAPPED = 'Confundiu múltiplo com divisor.'
const REMAINDER = 'Não conferiu se a divisão deixa resto.'

const divisorOf = ({ of, word, seed }: { of: number; word: string; seed: number }): Draft =>
  pickNumber({
    is: `é ${word} de ${of}`,
    are: `são ${word}es de ${of}`,
    among: [...new Set([...fromTo(3, 16), ...divisorsOf(of).slice(2), 2 * of])].filter(
      (value) => value !== of,
    ),
    fits: (value) => of % value === 0,
    lure: (value) => (value % of === 0 ? SWAPPED : value < of && REMAINDER),
    explain: (answer) => ({
      explanation: [
        `${dividing(of, answer)}.`,
        `Então ${answer} é ${word} de ${of}: ${worked(of / answer, '×', answer)}.`,
      ],
      hint:
        of / answer <= 20 && answer <= 20
          ? array({ rows: Math.min(answer, of / answer), columns: Math.max(answer, of / answer) })
          : undefined,
    }),
    seed,
  })

const RELATIONS = ['é múltiplo', 'é divisor', 'nenhum'] as const

function relation({
  small,
  times,
  kind,
  flip,
}: {
  small: number
  times: number
  kind: number
  flip: boolean
}): Draft {
  const large = small * times + (kind === 2 ? (small > 3 ? 2 : 1) : 0)
  const [one, other] = kind === 0 || (kind === 2 && flip) ? [large, small] : [small, large]
  return {
    text: `O número ${one} é múltiplo de ${other}, é divisor de ${other} ou nenhum dos dois?`,
    input: 'choice',
    answer: RELATIONS[kind] as string,
    mistakes: RELATIONS.map((words, place) => [
      words,
      kind === 2 || place === 2 ? REMAINDER : SWAPPED,
    ]),
    explanation: [
      `${dividing(large, small)}.`,
      kind === 2
        ? 'Como há resto, nenhum é múltiplo nem divisor do outro.'
        : `O maior, ${large}, é o múltiplo. O menor, ${small}, é o divisor.`,
    ],
  }
}

function missing({ of, place }: { of: number; place: number }): Draft {
  const all = divisorsOf(of)
  const answer = all[place] as number
  const shown = all.filter((by) => by !== answer)
  return {
    text: `Qual divisor de ${of} falta nesta lista?\n${shown.join(', ')}`,
    answer,
    mistakes: [
      ...[1, -1, 2, -2, 3, -3, 4].map(
        (by) =>
          answer + by > 0 && !all.includes(answer + by) && ([answer + by, REMAINDER] as const),
      ),
      [of / answer, 'Respondeu com o outro número do par.'],
      [2 * of, SWAPPED],
    ],
    explanation: [`Os divisores vêm em pares: ${pairsOf(of)}.`, `Na lista falta o ${answer}.`],
  }
}

function howMany({ of }: { of: number }): Draft {
  const all = divisorsOf(of)
  return {
    text: `Quantos divisores tem o número ${of}?`,
    answer: all.length,
    mistakes: [
      all.length > 2 && [all.length - 2, 'Esqueceu o um e o próprio número.'],
      [Math.ceil(all.length / 2), 'Contou os pares, e não os divisores.'],
      ...miscounted(all.length).slice(0, 2),
      [all.length + 2, REMAINDER],
      [all.length + 4, REMAINDER],
    ],
    explanation: [
      `Procure os pares que dão ${of}: ${pairsOf(of)}.`,
      `Os divisores são ${listed(all)}: ${all.length} ao todo.`,
    ],
  }
}

export const questions = defineQuestions(
  'Dê 24 quadradinhos a cada dupla e peça todos os retângulos possíveis. Os lados são os divisores, sempre aos pares. Digam cada achado das duas formas: 6 é divisor de 24, 24 é múltiplo de 6.',
  [
    {
      title: 'Divisão sem resto',
      forms: [
        form({ of: RICH, word: ['divisor', 'divisor', 'fator'], seed: range(0, 99) }, divisorOf),
      ],
    },
    {
      title: 'Múltiplo ou divisor?',
      forms: [
        form(
          { small: range(3, 12), times: range(2, 9), kind: range(0, 2), flip: [true, false] },
          relation,
        ),
      ],
    },
    {
      title: 'Todos os divisores, aos pares',
      forms: [
        form(
          { of: RICH, place: range(2, 9) },
          missing,
          (d) => d.place < divisorsOf(d.of).length - 1,
        ),
        form({ of: range(6, 50) }, howMany, (d) => divisorsOf(d.of).length > 2),
      ],
    },
    {
      title: 'Divisores comuns',
      forms: [
        form(
          { by: range(3, 12), a: range(2, 5), b: range(2, 7) },
          (d) => {
            const { a, b } = pairFrom(d)
            return {
              ...commonDivisor({ a, b }),
              text: `Qual é o maior divisor comum de ${a} e ${b}?`,
            }
          },
          shareNothing,
        ),
      ],
    },
  ],
)
