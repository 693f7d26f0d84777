import { hashOf } from './hash.ts'

/** Eight names and the signs between them fit an answer's 200 letters. */
const PLAIN = /^[^#;][^;]{0,21}$/
const LETTERS = 7

/** How an option goes in recordings and answers: as its own words where they are short and safe. */
export const nameOf = (words: string): string =>
  PLAIN.test(words) ? words : `#${hashOf(words, LETTERS)}`

export const wordsByName = (options: readonly string[]): Map<string, string> =>
  new Map(options.map((words) => [nameOf(words), words]))
