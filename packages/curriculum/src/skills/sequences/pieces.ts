import type { Random } from '@fliperama/game-loop'
import type { Figure } from '../../figures/drawing.ts'
import { type Piece, row } from '../../figures/row.ts'
import { nounOf, THINGS } from '../counting/counts.ts'

export const FORMS = {
  circle: ['círculo', 'círculos'],
  square: ['quadrado', 'quadrados'],
  triangle: ['triângulo', 'triângulos'],
  heart: ['coração', 'corações'],
} as const

export const COLOURS = {
  red: ['vermelho', 'vermelhos'],
  blue: ['azul', 'azuis'],
  yellow: ['amarelo', 'amarelos'],
  green: ['verde', 'verdes'],
} as const

type Four<One> = [One, One, One, One]

export interface Tile {
  form: keyof typeof FORMS
  colour: keyof typeof COLOURS
}

/** A piece, and what it is called in an option or an explanation. */
export interface Named {
  name: string
  piece: Piece
}

export const formsIn = (random: Random) => random.shuffle(Object.keys(FORMS)) as Four<Tile['form']>
export const coloursIn = (random: Random) =>
  random.shuffle(Object.keys(COLOURS)) as Four<Tile['colour']>

export const named = (piece: Tile): Named => ({
  piece,
  name: `${FORMS[piece.form][0]} ${COLOURS[piece.colour][0]}`,
})

/** Four pieces that differ in one way only, and are named by it. */
export function paletteOf(random: Random): Named[] {
  const [forms, colours] = [formsIn(random), coloursIn(random)]
  const things = random.shuffle(THINGS).slice(0, 4)
  return random.pick<Named[]>([
    things.map((form) => ({ name: nounOf(form).one, piece: { form } })),
    forms.map((form) => ({ name: FORMS[form][0], piece: { form, colour: colours[0] } })),
    colours.map((colour) => ({ name: COLOURS[colour][0], piece: { form: forms[0], colour } })),
  ])
}

export const rowOf = (all: (Named | null)[]): Figure =>
  row({ pieces: all.map((one) => one?.piece ?? null) })

export const picturesOf = (all: Named[]): Record<string, Figure> =>
  Object.fromEntries(all.map((one) => [one.name, rowOf([one])]))

export const namesOf = (all: Named[]): string => all.map(({ name }) => name).join(', ')

/** A unit such as "AAB", in the palette's pieces, over and over. */
export const repeated = (unit: string, palette: Named[], length = unit.length): Named[] =>
  [...unit.repeat(length).slice(0, length)].map(
    (letter) => palette['ABCD'.indexOf(letter)] as Named,
  )
