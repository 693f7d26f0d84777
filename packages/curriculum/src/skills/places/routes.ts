import { trailBoard, trailWritten } from '../../boards/trail.ts'
import { CORNERS, type Landmark, town } from '../../figures/places/town.ts'
import type { Point } from '../../figures/shapes.ts'
import { defineQuestions, type Form } from '../../forms.ts'
import {
  arrival,
  blocks,
  SIDES_OF_CAR,
  sideOf,
  someLandmarks,
  type Trip,
  trip,
  withArticle,
  wrongTrips,
} from './driving.ts'
import { SWAPPED_SIDES } from './letters.ts'
import { endOf, type Leg, trailOf, wrongTrails } from './walking.ts'

const EVERY_WAY = [0, 1, 2, 3]

const countOf = (legs: Leg[], at: number): number => (legs[at] as Leg)[1]

const oneTurn = (headings: number[]): Form =>
  trip(headings, 1, (drawn) => {
    const { legs } = drawn
    const then = `vira à ${sideOf(legs, 1)} e anda ${blocks(countOf(legs, 1))}.`
    return arrival(
      drawn,
      (corner) => `O carro vai até ${withArticle(corner, 'a', 'o')}, ${then}`,
      true,
    )
  })

/** A place at each turn, and one at the end. */
function placesOn({ start, legs, seed }: Trip): { place: Landmark; at: Point }[] {
  const names = someLandmarks(seed)
  return legs.map((_, at) => ({
    place: names[at] as Landmark,
    at: endOf(trailOf(start, legs.slice(0, at + 1))),
  }))
}

const SIDES = ['direita', 'esquerda']

const describeTrip = trip(EVERY_WAY, 2, (drawn) => {
  const { legs, trail, heading } = drawn
  const places = placesOn(drawn)
  const [one, other] = places.map(({ place }) => withArticle(place, 'na', 'no'))
  const said = (first: string, second: string): string => `à ${first} e depois à ${second}`
  return {
    text: `O carro fez este caminho. Para que lado ele virou ${one} e depois ${other}?`,
    figure: town({ places, trail, heading }),
    input: 'choice',
    answer: said(sideOf(legs, 1), sideOf(legs, 2)),
    mistakes: SIDES.flatMap((first) =>
      SIDES.map((second) => [said(first, second), SWAPPED_SIDES] as const),
    ),
    explanation: [
      SIDES_OF_CAR,
      `Ele virou à ${sideOf(legs, 1)} ${one} e à ${sideOf(legs, 2)} ${other}.`,
    ],
  }
})

const drawTrip = trip(EVERY_WAY, 2, (drawn) => {
  const { start, legs, trail, heading } = drawn
  const places = placesOn(drawn).slice(0, 1)
  const [corner] = places.map(({ place }) => withArticle(place, 'a', 'o'))
  const leg = (at: number): string =>
    `vire à ${sideOf(legs, at)} e ande ${blocks(countOf(legs, at))}`
  return {
    text: `Desenhe o caminho do carro: vá até ${corner}, ${leg(1)}. Depois, ${leg(2)}.`,
    board: trailBoard(CORNERS, start, (some) => town({ places, trail: some, heading })),
    answer: trailWritten(trail),
    mistakes: wrongTrails(CORNERS, start, wrongTrips(legs)).map(([other, cause]) => [
      trailWritten(other),
      cause,
    ]),
    explanation: [SIDES_OF_CAR, 'Depois de cada curva, veja de novo para onde o carro aponta.'],
  }
})

export const questions = defineQuestions(
  'Desenhe o bairro da escola no chão, e peça que levem um carrinho por ele, girando o corpo a cada curva.',
  [
    { title: 'Uma curva, saindo para cima', forms: [oneTurn([0])] },
    { title: 'A direita de quem dirige', forms: [oneTurn([1, 2, 3])] },
    { title: 'Descrever um trajeto', forms: [describeTrip] },
    { title: 'Desenhar um trajeto', forms: [drawTrip] },
  ],
)
