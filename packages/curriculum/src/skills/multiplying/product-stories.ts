import type { Draft } from '../../draft.ts'
import { tell } from '../adding/telling.ts'
import { mixedUp, say } from '../adding/working.ts'
import type { Person } from '../people.ts'
import { byPieces } from './products.ts'

const REASONS = {
  groups: 'São {a} grupos iguais, com {b} em cada',
  rows: 'São {a} fileiras iguais, com {b} em cada',
  rate: 'O {b} se repete {a} vezes',
}

/** Its answer is `{a} × {b}`. */
export type Story = readonly [meaning: keyof typeof REASONS, words: string]

export interface Told {
  story: Story
  who: Person
  a: number
  b: number
}

export function solved({ story: [meaning, words], who, a, b }: Told, method = byPieces): Draft {
  const working = method(a, b)
  return {
    ...working,
    text: tell(words, who, { a, b }),
    mistakes: [[a + b, mixedUp('+', '×')], ...working.mistakes],
    explanation: [
      say`${tell(REASONS[meaning], who, { a, b })}: ${a} × ${b}.`,
      ...working.explanation,
    ],
  }
}
