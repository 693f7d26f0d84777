import { createRandom } from '@fliperama/game-loop'
import type { Draft } from '../../draft.ts'
import { whole } from '../../writing.ts'

interface Picking {
  /** What one number does, and what several do: "é par", "são pares". */
  is: string
  are: string
  among: number[]
  fits(value: number): boolean
  /** Why a child would take a number that does not fit. Nothing, where none would. */
  lure(value: number): string | false
  explain(answer: number): Pick<Draft, 'explanation' | 'hint'>
  seed: number
}

/** "Qual número é par?", with more that are for a game that shows several at once. */
export function pickNumber({ is, are, among, fits, lure, explain, seed }: Picking): Draft {
  const numbers = createRandom(seed + 100 * among.length + is.length).shuffle(among)
  const [answer, ...others] = numbers.filter(fits) as [number, ...number[]]
  const lures = numbers.flatMap((value) => {
    const cause = !fits(value) && lure(value)
    return cause ? [[value, cause] as const] : []
  })
  return {
    text: `Qual número ${is}?`,
    input: 'choice',
    answer,
    alike: { rule: are, values: others.slice(0, 4).map(whole) },
    mistakes: lures.slice(0, 8),
    ...explain(answer),
  }
}

export const yesOrNo = (yes: boolean, cause: string) => ({
  input: 'choice' as const,
  answer: yes ? 'Sim' : 'Não',
  mistakes: [[yes ? 'Não' : 'Sim', cause] as const],
})
