import { createRandom, type Random } from '@fliperama/game-loop'
import type { Draft, DraftMistake } from '../../draft.ts'
import type { Figure } from '../../figures/drawing.ts'
import { table } from '../../figures/table.ts'
import { type Form, form, range } from '../../forms.ts'
import { counted, oneTo, whole } from '../../writing.ts'

export type Write = (value: number, random: Random) => Draft

/**
 * A form about one number of a given shape, such as "#0##". Each "#" is a different digit, never
 * zero, so that "o algarismo 7" names one place and a swap of two digits shows.
 */
export const shaped = (shapes: readonly string[], write: Write): Form =>
  form({ shape: shapes, seed: range(0, 9999) }, ({ shape, seed }) => {
    const random = createRandom(seed)
    const digits = random.shuffle(oneTo(9))
    return write(Number(shape.replace(/#/g, () => String(digits.pop()))), random)
  })

/** Of the size of a place: `placeName(100, 2)` is "centenas". */
export function placeName(size: number, count = 2): string {
  const power = String(size).length - 1
  const name = ['unidade', 'dezena', 'centena'][power % 3]
  const of = ['', ' de milhar', ' de milhão', ' de bilhão'][Math.floor(power / 3)]
  return `${name}${count === 1 ? '' : 's'}${of}`
}

export interface Place {
  digit: number
  size: number
}

/** From the left, the empty ones too. */
export const placesOf = (value: number): Place[] =>
  [...String(value)].map((digit, at, all) => ({
    digit: Number(digit),
    size: Number(`1${'0'.repeat(all.length - 1 - at)}`),
  }))

export const filledOf = (value: number): Place[] => placesOf(value).filter(({ digit }) => digit > 0)

export const worthOf = ({ digit, size }: Place): number => digit * size

/** "3 centenas". */
export const inPlaces = ({ digit, size }: Place): string =>
  counted(digit, placeName(size, 1), placeName(size))

/** "300 + 40 + 5". */
export const added = (places: Place[]): string => places.map(worthOf).map(whole).join(' + ')

export const hasZero = (value: number): boolean => String(value).includes('0')

/** The "quadro de ordens". Numbers from a million up are shown by classes. */
export function placeTable(...values: number[]): Figure {
  const byClass = Math.max(...values) >= 1e6
  const cells = values.map((value) => (byClass ? whole(value).split('.') : [...String(value)]))
  const width = Math.max(...cells.map(({ length }) => length))
  const names = byClass
    ? ['bilhões', 'milhões', 'milhares', 'unidades']
    : ['CM', 'DM', 'UM', 'C', 'D', 'U']
  const rows = [names, ...cells].map((row) => [...Array(width).fill(''), ...row].slice(-width))
  return table({ rows, headings: 'row' })
}

const ZERO_LEFT_OUT = 'Esqueceu o zero de uma ordem vazia.'

/** The right digits in the wrong places. */
export function misplaced(value: number): DraftMistake[] {
  const digits = String(value)
  const swaps = oneTo(digits.length - 1).flatMap((at): DraftMistake[] => {
    const [left, right] = [digits.charAt(at - 1), digits.charAt(at)]
    const swapped = digits.slice(0, at - 1) + right + left + digits.slice(at + 1)
    if (left === right || swapped.startsWith('0')) return []
    const withZero = left === '0' || right === '0'
    return [
      [
        Number(swapped),
        withZero ? 'Pôs o zero na ordem errada.' : 'Trocou dois algarismos de lugar.',
      ],
    ]
  })
  return [
    hasZero(value) && [Number(digits.replace('0', '')), ZERO_LEFT_OUT],
    ...swaps.slice(-4).reverse(),
    hasZero(value) && [Number(digits.replace('0', '00')), 'Pôs um zero a mais.'],
  ]
}

/** One too few and one too many in a place. */
export const offBy = (value: number, size: number): DraftMistake[] =>
  [value - size, value + size].map(
    (wrong) => wrong > 0 && [wrong, `Errou a contagem das ${placeName(size)}.`],
  )

/** The parts side by side, as they are spoken: 345 as 30045. */
export function asSpoken(value: number): DraftMistake {
  const size = value >= 1000 ? 1000 : value >= 100 ? 100 : 10
  const rest = value % size
  return (
    rest > 0 &&
    value < 1e5 && [
      Number(`${value - rest}${rest}`),
      'Escreveu as partes lado a lado, do jeito que se fala.',
    ]
  )
}
