import { createRandom } from '@fliperama/game-loop'
import type { Draft, DraftMistake } from '../../draft.ts'
import { oneTo } from '../../writing.ts'
import { type Sign, say } from './working.ts'

export type Pair = readonly [number, number]

interface Hunt {
  target: number
  sign: Sign
  /** The pairs of numbers that give a result. */
  ways(result: number): Pair[]
  /** Other results, each with why a child takes it for the target. */
  misses: readonly (readonly [result: number, cause: string])[]
  explain(right: Pair): Pick<Draft, 'explanation' | 'hint'>
  seed: number
}

/** A pupil who sees "2 × 5" and "5 × 2" knows that neither is the answer. */
const withoutMirrors = (pairs: Pair[]): Pair[] =>
  pairs.filter(([a, b], at) => !pairs.slice(0, at).some(([c, d]) => a === d && b === c))

/** "Qual dá 12?", with the other ways to 12 for a game that shows several at once. */
export function hunt({ target, sign, ways, misses, explain, seed }: Hunt): Draft {
  const random = createRandom(seed * 1000 + target)
  const written = ([a, b]: Pair): string => say`${a} ${sign} ${b}`
  const someWays = (result: number, count: number): Pair[] => {
    const left = ways(result)
    return oneTo(Math.min(count, left.length)).map(
      () => left.splice(random.integer(0, left.length - 1), 1)[0] as Pair,
    )
  }
  const [right, ...others] = someWays(target, 5) as [Pair, ...Pair[]]
  const wrong = misses.map(([result, cause]) => ({
    cause,
    pairs: withoutMirrors(someWays(result, 2)),
  }))
  return {
    text: say`Qual conta dá ${target}?`,
    input: 'choice',
    answer: written(right),
    alike: { rule: say`dão ${target}`, values: others.map(written) },
    mistakes: [0, 1].flatMap((turn) =>
      wrong.map(
        ({ cause, pairs: { [turn]: pair } }): DraftMistake =>
          pair ? [written(pair), cause] : false,
      ),
    ),
    ...explain(right),
  }
}

/** The results that a slip in counting gives. */
export const closeTo = (target: number): Hunt['misses'] => [
  [target - 1, 'Contou um a mais.'],
  [target + 1, 'Deixou um de fora ao contar.'],
  [target - 2, 'Perdeu-se na contagem.'],
  [target + 2, 'Perdeu-se na contagem.'],
]
