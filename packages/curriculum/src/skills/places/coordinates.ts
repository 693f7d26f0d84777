import { CROSSINGS, plane } from '../../figures/places/plane.ts'
import { isAmong, WAYS } from '../../figures/places/spots.ts'
import type { Point } from '../../figures/shapes.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { counted } from '../../writing.ts'
import { lettered, PLACE, SWAPPED_SIDES, UP_FOR_DOWN, type Wrong } from './letters.ts'
import { markPair, misread, pair, pickPair, SWAPPED, stepsTo } from './pairs.ts'
import { changed, endOf, type Leg, staysIn, trailOf } from './walking.ts'

const INSIDE = { x: range(1, 6), y: range(1, 6), slip: [-1, 1] }
const isUneven = ({ x, y }: { x: number; y: number }): boolean => x !== y

const readPoint = form(
  INSIDE,
  ({ x, y, slip }) => {
    const points = [{ name: 'P', at: [x, y] as Point }]
    return {
      text: 'Quais são as coordenadas do ponto\u00a0P?',
      figure: plane({ points }),
      ...pickPair([x, y], misread([x, y], slip)),
      explanation: stepsTo([x, y]),
      hint: plane({ points, read: [x, y] }),
    }
  },
  isUneven,
)

const findPoint = form(
  { ...INSIDE, place: PLACE },
  ({ x, y, slip, place }) => {
    const { named, choice } = lettered<Point>([x, y], misread([x, y], slip), place)
    const points = named.map(({ item, name }) => ({ name, at: item }))
    return {
      text: `Qual ponto está em ${pair([x, y])}?`,
      figure: plane({ points }),
      ...choice,
      explanation: [...stepsTo([x, y]), `Ali está o ponto ${choice.answer}.`],
      hint: plane({ points, read: [x, y] }),
    }
  },
  isUneven,
)

const markPoint = form(
  { x: range(0, 9), y: range(0, 7) },
  ({ x, y }) => ({
    text: `Marque o ponto ${pair([x, y])}.`,
    ...markPair(
      { points: [] },
      [x, y],
      [
        [[y, x], SWAPPED],
        [[x - 1, y - 1], 'Começou a contar do um, e não do zero.'],
        [[x + 1, y], 'Andou um espaço a mais.'],
      ],
    ),
    explanation: stepsTo([x, y]),
    hint: plane({ points: [], mark: [x, y], read: [x, y] }),
  }),
  isUneven,
)

/** A walk's rows count downwards, and the plane's upwards. */
const walked = ([x, y]: Point, legs: Leg[]): Point[] =>
  trailOf([x, -y], legs).map(([across, down]) => [across, 0 - down])

const WALK = {
  x: range(1, 9),
  y: range(1, 6),
  heading: range(0, 3),
  first: range(2, 5),
  turn: [1, 3],
  second: range(1, 4),
}

const units = (count: number): string => counted(count, 'unidade')

function walkOf({ x, y, heading, first, turn, second }: Record<keyof typeof WALK, number>) {
  const legs: Leg[] = [
    [heading, first],
    [(heading + turn) % 4, second],
  ]
  const trail = walked([x, y], legs)
  const endAfter = (other: Leg[]): Point => endOf(walked([x, y], other))
  return { legs, trail, endAfter, end: endOf(trail), corner: trail[first] as Point }
}

const fits = (drawn: Record<keyof typeof WALK, number>): boolean =>
  staysIn(CROSSINGS, walkOf(drawn).trail)

const move = form(
  WALK,
  (drawn) => {
    const { x, y, heading, first, turn, second } = drawn
    const { legs, trail, end, corner, endAfter } = walkOf(drawn)
    const [points, then] = [[{ name: 'R', at: [x, y] as Point }], (heading + turn) % 4]
    const otherWay = endAfter(changed(legs, 1, 2))
    const swap = ([across, up]: Point): Point => [up, across]
    return {
      text: `O robô R anda ${units(first)} ${WAYS[heading]} e ${second} ${WAYS[then]}. A que ponto ele chega?`,
      figure: plane({ points }),
      ...pickPair(end, [
        [swap(end), SWAPPED],
        [otherWay, then % 2 ? SWAPPED_SIDES : UP_FOR_DOWN],
        [swap(otherWay), 'Errou o sentido e trocou a ordem das coordenadas.'],
      ]),
      explanation: [
        `Ele sai de ${pair([x, y])}, anda ${first} ${WAYS[heading]} e chega a ${pair(corner)}.`,
        `Com mais ${second} ${WAYS[then]}, termina em ${pair(end)}.`,
      ],
      hint: plane({ points, trail }),
    }
  },
  (drawn) => {
    const { legs, end, endAfter } = walkOf(drawn)
    const otherWay = endAfter(changed(legs, 1, 2))
    return (
      fits(drawn) &&
      isAmong(CROSSINGS, otherWay) &&
      end[0] !== end[1] &&
      otherWay[0] !== otherWay[1]
    )
  },
)

const turning = form(
  { ...WALK, turn: [1, 3, 1, 3, 2], inDegrees: [true, false] },
  (drawn) => {
    const { x, y, heading, first, turn, second, inDegrees } = drawn
    const { legs, trail, end, corner, endAfter } = walkOf(drawn)
    const shows = { points: [{ name: 'R', at: [x, y] as Point }], heading }
    const quarter = `${inDegrees ? '90°' : 'um quarto de volta'} para a ${turn === 1 ? 'direita' : 'esquerda'}`
    const spin = turn === 2 ? (inDegrees ? 'gira 180°' : 'dá meia-volta') : `gira ${quarter}`
    const wrongs: Wrong<Point>[] = [
      [endAfter(changed(legs, 1, 2)), turn === 2 ? 'Seguiu em frente, sem girar.' : SWAPPED_SIDES],
      [endAfter(changed(legs, 1, 1)), 'Errou o tamanho do giro.'],
      [corner, 'Parou antes do último trecho.'],
    ]
    return {
      text: `O robô R anda ${units(first)} no sentido da seta, ${spin} e anda mais ${second}. Marque o ponto de chegada.`,
      ...markPair(shows, end, wrongs),
      explanation: [
        `Ele anda ${first} ${WAYS[heading]} e chega a ${pair(corner)}.`,
        `Depois do giro, aponta ${WAYS[(heading + turn) % 4]}. Anda ${second} e termina em ${pair(end)}.`,
      ],
      hint: plane({ points: shows.points, trail: turn === 2 ? undefined : trail, mark: end }),
    }
  },
  fits,
)

export const questions = defineQuestions(
  'Risque os dois eixos no pátio. Cada criança sorteia um par, anda primeiro para o lado e só depois para a frente.',
  [
    { title: 'Ler as coordenadas', forms: [readPoint, findPoint], quick: true },
    { title: 'Marcar um ponto, também sobre os eixos', forms: [markPoint] },
    { title: 'Deslocamentos', forms: [move] },
    { title: 'Deslocamentos com giros', forms: [turning] },
  ],
)
