export const MAX_SEED = 0xffff_ffff

export interface Random {
  /** From `min` up to, but not including, `max`. */
  between(min: number, max: number): number
  /** From `min` to `max`, both included. */
  integer(min: number, max: number): number
  pick<Item>(items: readonly Item[]): Item
  shuffle<Item>(items: readonly Item[]): Item[]
  /** An independent sequence: drawing from it never changes what the others give. */
  stream(name: string): Random
}

const GOLDEN_STEP = 0x9e3779b9

/** MurmurHash3's finaliser. Integer operations only, so every engine gives the same bits. */
function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b)
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35)
  return (second ^ (second >>> 16)) >>> 0
}

function seedFor(name: string, seed: number): number {
  return [...name].reduce((hash, letter) => scramble(hash + letter.charCodeAt(0)), scramble(seed))
}

/** A SplitMix generator. Recordings depend on its exact output, so it can never change. */
export function createRandom(seed: number): Random {
  let counter = scramble(seed)
  const streams = new Map<string, Random>()

  function between(min: number, max: number): number {
    counter = (counter + GOLDEN_STEP) >>> 0
    return min + (scramble(counter) / (MAX_SEED + 1)) * (max - min)
  }

  const integer = (min: number, max: number): number => Math.floor(between(min, max + 1))

  function pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new RangeError('Cannot pick from an empty list')
    return items[integer(0, items.length - 1)] as Item
  }

  function shuffle<Item>(items: readonly Item[]): Item[] {
    const left = [...items]
    return items.flatMap(() => left.splice(integer(0, left.length - 1), 1))
  }

  function stream(name: string): Random {
    const random = streams.get(name) ?? createRandom(seedFor(name, seed))
    streams.set(name, random)
    return random
  }

  return { between, integer, pick, shuffle, stream }
}
