import { createRandom } from '@fliperama/game-loop'
import type { Draft } from '../../draft.ts'
import { CORNERS, type Landmark, town } from '../../figures/places/town.ts'
import type { Point } from '../../figures/shapes.ts'
import { type Form, form, range } from '../../forms.ts'
import { counted } from '../../writing.ts'
import { SEED, SWAPPED_SIDES, type Wrong } from './letters.ts'
import { changed, endOf, type Leg, miscounts, staysIn, trailOf, wrongEnds } from './walking.ts'

// A car's trips through the town. Its turns are to its own right and left.

const LANDMARKS: Landmark[] = ['escola', 'hospital', 'praça', 'padaria', 'feira', 'campo']

export const someLandmarks = (seed: number): Landmark[] => createRandom(seed).shuffle(LANDMARKS)

/** "à escola", "ao campo", "na praça". */
export const withArticle = (place: Landmark, feminine: string, masculine: string): string =>
  `${place.endsWith('a') ? feminine : masculine} ${place}`

export const blocks = (count: number): string => counted(count, 'quarteirão', 'quarteirões')

/** The side of the turn into a leg. */
export const sideOf = (legs: readonly Leg[], at: number): string =>
  ((legs[at] as Leg)[0] - (legs[at - 1] as Leg)[0] + 4) % 4 === 1 ? 'direita' : 'esquerda'

export interface Trip {
  start: Point
  heading: number
  legs: Leg[]
  trail: Point[]
  seed: number
}

export function trip(
  headings: readonly number[],
  turns: 1 | 2,
  write: (trip: Trip) => Draft,
): Form {
  const parts = {
    x: range(0, CORNERS.columns - 1),
    y: range(0, CORNERS.rows - 1),
    heading: headings,
    first: range(1, 3),
    turn: [1, 3],
    second: range(1, 3),
    lastTurn: turns > 1 ? [1, 3] : [0],
    third: turns > 1 ? range(1, 2) : [0],
    seed: SEED,
  }
  const tripOf = (drawn: Record<keyof typeof parts, number>): Trip => {
    const { x, y, heading, first, turn, second, lastTurn, third, seed } = drawn
    const legs: Leg[] = [
      [heading, first],
      [(heading + turn) % 4, second],
    ]
    if (third) legs.push([(heading + turn + lastTurn) % 4, third])
    return { start: [x, y], heading, legs, trail: trailOf([x, y], legs), seed }
  }
  return form(
    parts,
    (drawn) => write(tripOf(drawn)),
    (drawn) => {
      const { start, legs, trail } = tripOf(drawn)
      // The first turn can be taken either way, or there would be nothing to decide.
      const otherWay = trailOf(start, changed(legs.slice(0, 2), 1, 2, 1 - drawn.second))
      return staysIn(CORNERS, trail) && staysIn(CORNERS, otherWay)
    },
  )
}

/** The trip with one turn taken the other way, which turns all that follows. */
export const misturned = (legs: readonly Leg[], at: number): Leg[] =>
  legs.map(([heading, count], index) => [index < at ? heading : (heading + 2) % 4, count])

export const wrongTrips = (legs: readonly Leg[]): Wrong<Leg[]>[] => [
  ...legs.slice(1).map((_, at): Wrong<Leg[]> => [misturned(legs, at + 1), SWAPPED_SIDES]),
  ...miscounts(legs),
]

export const SIDES_OF_CAR =
  'Imagine-se dentro do carro: a direita e a esquerda são as de quem dirige.'

/** Asks where a trip ends. Its words may name a place at its first turn. */
export function arrival(
  trip: Trip,
  words: (corner: Landmark) => string,
  namesCorner = false,
): Draft {
  const { start, heading, legs, trail, seed } = trip
  const random = createRandom(seed)
  const [goal, corner, ...others] = someLandmarks(seed) as [Landmark, Landmark, ...Landmark[]]
  const wrongs = wrongEnds(CORNERS, trail, wrongTrips(legs), random).map(([at, cause], index) => ({
    place: others[index] as Landmark,
    at,
    cause,
  }))
  const places = random.shuffle([
    { place: goal, at: endOf(trail) },
    ...(namesCorner ? [{ place: corner, at: endOf(trailOf(start, legs.slice(0, 1))) }] : []),
    ...wrongs.map(({ place, at }) => ({ place, at })),
  ])
  const legSaid = ([, count]: Leg, at: number): string =>
    at === 0 ? blocks(count) : `vira à ${sideOf(legs, at)} e anda mais ${count}`
  return {
    text: `${words(corner)} Aonde ele chega?`,
    figure: town({ places, trail: [start], heading }),
    input: 'choice',
    answer: goal,
    mistakes: wrongs.map(({ place, cause }) => [place, cause]),
    explanation: [
      SIDES_OF_CAR,
      `Ele anda ${legs.map(legSaid).join(', ')}: chega ${withArticle(goal, 'à', 'ao')}.`,
    ],
    hint: town({ places, trail, heading }),
  }
}
