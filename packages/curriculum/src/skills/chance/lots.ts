import type { Random } from '@fliperama/game-loop'
import type { Draft } from '../../draft.ts'
import { countOf, kindsOf } from '../../figures/chance/faces.ts'
import { LETTERS, lettered } from '../../figures/chance/lettered.ts'
import { spinner } from '../../figures/chance/spinner.ts'
import { urn } from '../../figures/chance/urn.ts'
import type { Figure } from '../../figures/drawing.ts'
import { NOUNS, type Noun } from '../../figures/nouns.ts'
import { counted, listed } from '../../writing.ts'

const { fish, apple, ball, star, flower, balloon, butterfly, car, kite } = NOUNS
const SIGNS: Noun[] = [fish, apple, ball, star, flower, balloon, butterfly, car, kite]

/** Four pictures for chips or sectors. */
export const signsOf = (random: Random) =>
  random
    .shuffle(SIGNS)
    .map(({ one }) => one)
    .slice(0, 4) as [string, string, string, string]

/** "o peixe", "a flor", "o 7". */
export const the = (face: string): string =>
  `${SIGNS.find(({ one }) => one === face)?.feminine ? 'a' : 'o'} ${face}`

/** Each kind as many times as its count, shuffled. */
export const mixed = (random: Random, kinds: string[], counts: number[]): string[] =>
  random.shuffle(counts.flatMap((count, at) => Array(count).fill(kinds[at])))

/** "3 de peixe e 1 de flor". */
export const tally = (faces: string[]): string =>
  listed(
    kindsOf(faces)
      .sort()
      .map((face) => `${countOf(faces, face)} de ${face}`),
  )

/** A way of drawing lots among equally likely faces. */
export interface Lot {
  figure(shows: { faces: string[] }): Figure
  /** What the pupil does. */
  act: string
  /** What bears a face. It is feminine. */
  piece: string
  where: string
}

export const URN: Lot = {
  figure: urn,
  act: 'Você tira uma ficha sem olhar.',
  piece: 'ficha',
  where: 'pote',
}
export const SPINNER: Lot = {
  figure: spinner,
  act: 'Você gira a roleta.',
  piece: 'parte',
  where: 'roleta',
}
export const LOTS = [URN, SPINNER]

/** "Há 3 fichas de peixe, de um total de 8." */
export function share({ piece }: Lot, faces: string[], face: string): string {
  const count = countOf(faces, face)
  if (count === 0) return `Nenhuma ${piece} tem ${the(face)}.`
  if (count === faces.length) return `Todas as ${piece}s têm ${the(face)}.`
  return `Há ${counted(count, piece)} de ${face}, de um total de ${faces.length}.`
}

/** A choice among three jars or spinners, the right one first. */
export function amongLots(lot: Lot, all: string[][], cause: string, random: Random) {
  const shown = random.shuffle(all)
  return {
    figure: lettered(shown.map((faces) => lot.figure({ faces }))),
    input: 'choice',
    answer: LETTERS[shown.indexOf(all[0] ?? [])] as string,
    mistakes: LETTERS.map((letter) => [letter, cause]),
    hint: lot.figure({ faces: all[0] ?? [] }),
  } satisfies Partial<Draft>
}
