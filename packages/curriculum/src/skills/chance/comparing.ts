import type { Draft } from '../../draft.ts'

export const WAYS = ['maior', 'menor'] as const
export type Way = (typeof WAYS)[number]

/** The first of `ranked` has the greatest chance, or the least, and the last is its opposite. */
export const ranking = ([answer = '', ...others]: string[], cause: string) =>
  ({
    input: 'choice',
    answer,
    mistakes: others.map((other, at) => [
      other,
      at === others.length - 1 ? 'Trocou a maior chance com a menor.' : cause,
    ]),
  }) satisfies Partial<Draft>

/** The one that is asked for comes first. */
export const byChance = <One>(all: readonly One[], ways: (one: One) => number, way: Way): One[] =>
  [...all].sort((one, other) => (ways(one) - ways(other)) * (way === 'maior' ? -1 : 1))

/** Who has the better chance, of two who win in so many ways each. */
export function contest(names: [string, string], [one, other]: [number, number], cause: string) {
  const winner = names[one > other ? 0 : 1]
  return {
    choice: {
      input: 'choice',
      answer: one === other ? 'Empate' : winner,
      mistakes: [
        ...names.map((name) => [name, cause] as const),
        ['Empate', 'Achou que em um sorteio todos têm sempre a mesma chance.'],
      ],
    } satisfies Partial<Draft>,
    verdict: one === other ? 'As chances são iguais: empate.' : `${winner} tem mais chance.`,
  }
}
