import type { Random } from '@fliperama/game-loop'
import type { DraftMistake } from '../../draft.ts'
import { blocks } from '../../figures/blocks.ts'
import type { Figure } from '../../figures/drawing.ts'
import { capitalised, listed, whole } from '../../writing.ts'
import {
  added,
  asSpoken,
  filledOf,
  hasZero,
  inPlaces,
  misplaced,
  offBy,
  type Place,
  placeName,
  placesOf,
  placeTable,
  type Write,
  worthOf,
} from './places.ts'

// From the parts to the number.

/** How a number's places are laid before the pupil. */
export type Layout = (value: number, random: Random) => Place[]

export const outOfOrder: Layout = (value, random) => {
  const [first, ...rest] = filledOf(value) as [Place, ...Place[]]
  rest.splice(random.integer(1, rest.length), 0, first)
  return rest
}

/** One of a place is exchanged for ten of the next. */
export const exchanged: Layout = (value, random) => {
  const places = placesOf(value)
  const from = random.pick(filledOf(value).filter(({ size }) => size > 1)).size
  return places
    .map(({ digit, size }) => ({
      size,
      digit: digit + (size === from ? -1 : size === from / 10 ? 10 : 0),
    }))
    .filter(({ digit }) => digit > 0)
}

const BLOCKS: Record<number, string> = {
  1: 'cubinho',
  10: 'barra',
  100: 'placa',
  1000: 'cubo grande',
}

export function blocksOf(places: Place[]): Figure {
  const [thousands, hundreds, tens, ones] = [1000, 100, 10, 1].map(
    (wanted) => places.find(({ size }) => size === wanted)?.digit,
  )
  return blocks({ thousands, hundreds, tens, ones })
}

export function miscomposed(value: number, places: Place[]): DraftMistake[] {
  const digits = places.map(({ digit }) => digit)
  const over = places.find(({ digit }) => digit > 9)
  const isInOrder = places.every(({ size }, at) => at === 0 || size < (places[at - 1]?.size ?? 0))
  const sizes = places.map(({ size }) => size)
  return [
    over
      ? [Number(digits.join('')), 'Escreveu as quantidades lado a lado, sem fazer a troca.']
      : false,
    over ? [value - 10 * over.size, 'Esqueceu de juntar o grupo de dez que se formou.'] : false,
    !isInOrder && [Number(digits.join('')), 'Escreveu os algarismos na ordem em que apareciam.'],
    value < 1000 &&
      !over &&
      !hasZero(value) && [
        Number([...String(value)].reverse().join('')),
        'Escreveu as ordens de trás para a frente.',
      ],
    ...misplaced(value).slice(0, 3),
    ...offBy(value, sizes[0] ?? 1),
    ...offBy(value, sizes[1] ?? 10),
    ...misplaced(value).slice(-1),
    !over && value < 1000 && asSpoken(value),
    value < 1000 && [
      digits.reduce((sum, digit) => sum + digit),
      'Contou tudo como se fossem unidades.',
    ],
  ]
}

function stepsTo(value: number, places: Place[]): (string | false)[] {
  const over = places.find(({ digit }) => digit > 9)
  const worths = places.map(
    (place) =>
      `${inPlaces(place)} ${place.digit === 1 ? 'vale' : 'valem'} ${whole(worthOf(place))}`,
  )
  return [
    `${worths.join('; ')}.`,
    over
      ? `Cada 10 ${placeName(over.size)} formam 1 ${placeName(10 * over.size, 1)}.`
      : hasZero(value) && 'A ordem vazia leva um zero.',
    places.length > 1 ? `${added(places)} = ${whole(value)}.` : `O número é ${whole(value)}.`,
  ]
}

export const fromBlocks =
  (layout: Layout = filledOf): Write =>
  (value, random) => {
    const places = layout(value, random)
    return {
      text: 'Que número estas peças formam?',
      figure: blocksOf(places),
      answer: value,
      mistakes: miscomposed(value, places),
      explanation: [
        `${capitalised(listed(places.map(({ size }) => `cada ${BLOCKS[size]} é 1 ${placeName(size, 1)}`)))}.`,
        ...stepsTo(value, places),
      ],
    }
  }

export const fromPlaces =
  (layout: Layout = filledOf): Write =>
  (value, random) => {
    const places = layout(value, random)
    return {
      text: `Que número é formado por ${listed(places.map(inPlaces))}?`,
      answer: value,
      mistakes: miscomposed(value, places),
      explanation: stepsTo(value, places),
      hint: value < 3000 ? blocksOf(places) : placeTable(value),
    }
  }

export const fromSum =
  (layout: Layout = filledOf): Write =>
  (value, random) => {
    const places = layout(value, random)
    return {
      sum: `${added(places)} = ?`,
      answer: value,
      mistakes: miscomposed(value, places),
      explanation: [
        `São ${listed(filledOf(value).map(inPlaces))}.`,
        `Cada algarismo vai para a sua ordem${hasZero(value) ? ', e a ordem vazia leva um zero' : ''}: ${whole(value)}.`,
      ],
      hint: value < 1000 ? blocksOf(places) : placeTable(value),
    }
  }
