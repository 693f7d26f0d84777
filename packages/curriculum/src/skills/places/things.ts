import type { Random } from '@fliperama/game-loop'
import type { Draft } from '../../draft.ts'
import { NOUNS, type Noun, type Thing } from '../../figures/nouns.ts'
import { alone } from '../../figures/places/alone.ts'
import type { Wrong } from './letters.ts'

// biome-ignore format: items depend on this list, and no two of them are alike in name or in look
const THINGS: Thing[] = ['fish', 'apple', 'ball', 'star', 'flower', 'balloon', 'car', 'kite', 'pencil', 'bird']

export const someThings = (random: Random): Thing[] => random.shuffle(THINGS)

/** Those that rest on a hand, or have a stem or a string to hold. */
const HELD: Thing[] = ['apple', 'ball', 'star', 'flower', 'balloon', 'car', 'kite']

export const twoToHold = (random: Random) => random.shuffle(HELD).slice(0, 2) as [Thing, Thing]

export const HANDS = ['esquerda', 'direita']

export const nameOf = (thing: Thing): string => NOUNS[thing].one

/** "a bola", "do peixe", "na pipa". */
export function the(thing: Thing, joined = ''): string {
  const { one, feminine }: Noun = NOUNS[thing]
  return `${joined}${feminine ? 'a' : 'o'} ${one}`
}

/** Options that are pictures of things. */
export const pickThing = (right: Thing, wrongs: readonly Wrong<Thing>[]) =>
  ({
    input: 'choice',
    answer: nameOf(right),
    mistakes: wrongs.map(([thing, cause]) => [nameOf(thing), cause] as const),
    pictures: Object.fromEntries(
      [right, ...wrongs.map(([thing]) => thing)].map((thing) => [nameOf(thing), alone(thing)]),
    ),
  }) satisfies Partial<Draft>
