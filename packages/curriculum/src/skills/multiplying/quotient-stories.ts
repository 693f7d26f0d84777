import type { Draft, DraftMistake } from '../../draft.ts'
import { tell } from '../adding/telling.ts'
import { say, worked } from '../adding/working.ts'
import type { Person } from '../people.ts'
import { miscalculated } from '../slips.ts'
import { byMultiplying } from './quotients.ts'

/** `{a}` is shared among `{b}` or measured out in groups of `{b}`. The last three ask about what is left. */
export type Story = readonly [
  meaning: 'share' | 'measure' | 'leftOver' | 'oneMore' | 'lacking',
  words: string,
]

export interface Division {
  quotient: number
  divisor: number
  left?: number
}

export type Told = Division & { story: Story; who: Person }

export const leavesLess = ({ left = 0, divisor }: Division): boolean => left < divisor

const GAVE_QUOTIENT = 'Respondeu o quociente, e a pergunta era sobre o resto.'
const GAVE_REST = 'Respondeu o resto da divisão.'

type Ending = Pick<Draft, 'answer' | 'mistakes'> & { last?: string }

/** What a question makes of the quotient and the remainder. `slips` are those of the quotient. */
export function endingOf(meaning: Story[0], division: Division, slips: DraftMistake[]): Ending {
  const { quotient, divisor, left = 0 } = division
  const lack = divisor - left
  switch (meaning) {
    case 'leftOver':
      return {
        answer: left,
        mistakes: [
          [quotient, GAVE_QUOTIENT],
          [lack, 'Respondeu quanto falta, e não quanto sobra.'],
          [left + divisor, 'Parou quando ainda cabia mais uma vez.'],
          ...miscalculated(left),
        ],
        last: `A pergunta é sobre o resto: ${left}.`,
      }
    case 'lacking':
      return {
        answer: lack,
        mistakes: [[left, GAVE_REST], [quotient, GAVE_QUOTIENT], ...miscalculated(lack)],
        last: `Para o resto virar um grupo completo: ${worked(divisor, '−', left)}.`,
      }
    case 'oneMore':
      return {
        answer: quotient + 1,
        mistakes: [
          [quotient, 'Esqueceu que o resto também precisa de lugar.'],
          [quotient + left, 'Somou o resto ao quociente.'],
          [left, GAVE_REST],
          [quotient + 2, 'Contou uma vez a mais do que cabe.'],
          [quotient + 3, 'Errou a tabuada.'],
          ...slips.slice(0, 4),
        ],
        last: `O resto também precisa de lugar: ${worked(quotient, '+', 1)}.`,
      }
    default:
      return {
        answer: quotient,
        mistakes: [left > 0 && [left, GAVE_REST], ...slips],
        last:
          left > 0 ? say`O que sobra não dá para mais um. A resposta é ${quotient}.` : undefined,
      }
  }
}

export function solved(told: Told, method = byMultiplying): Draft {
  const { story, who, quotient, divisor, left = 0 } = told
  const total = quotient * divisor + left
  const { mistakes, explanation, hint } = method(total, divisor)
  const { last, ...ending } = endingOf(story[0], told, mistakes)
  const reason =
    story[0] === 'share' ? `Reparta em ${divisor} partes iguais` : `Forme grupos de ${divisor}`
  return {
    ...ending,
    text: tell(story[1], who, { a: total, b: divisor }),
    explanation: [say`${reason}: ${total} ÷ ${divisor}.`, ...explanation, last ?? false],
    hint,
  }
}
