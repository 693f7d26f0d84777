import type { Board, BoardKey } from './board.ts'

const MOST_ENTRIES = 50_000

/** The keys that lead to an answer. One of several words, such as painted squares, is sought a word at a time. */
export function keysTo(board: Board, answer: string): BoardKey[] | undefined {
  const wanted = answer.split(' ')
  function distance(entry: string): number {
    const given = board.read(entry)
    if (given === answer) return 0
    const words = given?.split(' ') ?? []
    const extra = words.filter((word) => !wanted.includes(word))
    const missing = wanted.filter((word) => !words.includes(word))
    return 1 + (extra.length > 0 ? wanted.length : missing.length)
  }

  let paths = new Map<string, BoardKey[]>([[board.start, []]])
  let best = distance(board.start)
  search: while (best > 0) {
    for (const [entry, path] of paths) {
      if (paths.size > MOST_ENTRIES) return undefined
      for (const key of board.keys(entry)) {
        if (paths.has(key.entry)) continue
        paths.set(key.entry, [...path, key])
        if (distance(key.entry) >= best) continue
        best = distance(key.entry)
        paths = new Map([[key.entry, [...path, key]]])
        continue search
      }
    }
    return undefined
  }
  return [...paths.values()][0]
}
