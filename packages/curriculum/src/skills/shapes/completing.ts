import { bandRound, entryOf, movingBoard, without } from '../../boards/band.ts'
import type { Draft, DraftMistake } from '../../draft.ts'
import { PEGS } from '../../figures/plane/geoboard.ts'
import { anglesOf, isSame, pointsIn } from '../../figures/plane/geometry.ts'
import { type Point, times } from '../../figures/shapes.ts'
import { range } from '../../forms.ts'

// Questions on a geoboard.

export const ALL_PEGS = times(
  PEGS.columns * PEGS.rows,
  (at): Point => [at % PEGS.columns, Math.floor(at / PEGS.columns)],
)

/** As it is, mirrored, upside down, or both. */
export const FLIP = range(0, 3)

export const flipped = (pegs: string, flip: number): Point[] =>
  pointsIn(pegs).map(([column, row]) => [
    flip % 2 ? PEGS.columns - 1 - column : column,
    flip > 1 ? PEGS.rows - 1 - row : row,
  ])

/** A peg that the band passes straight through, or doubles back at, is no vertex. */
export const cornersOf = (band: readonly Point[]): Point[] => {
  const angles = anglesOf(band)
  return band.filter((_, at) => !isSame(Math.sin(((angles[at] ?? 0) * Math.PI) / 180), 0))
}

interface Completing {
  /** The last is where the loose one belongs. */
  pegs: Point[]
  /** What is wrong with a polygon, if anything. */
  faultOf(corners: Point[]): string | false
  seed: number
}

/** The wrong pegs nearest to the right one. The furthest of them are where the loose one begins. */
const KNOWN_MISTAKES = 9
const IN_LINE = 'Pôs o vértice em linha com outros dois.'

/** One vertex is out of place, and she moves it until the polygon is of the kind asked for. */
export function completing({
  pegs,
  faultOf,
  seed,
}: Completing): Pick<Draft, 'board' | 'answer' | 'mistakes'> {
  const given = pegs.slice(0, -1)
  const [x, y] = pegs[pegs.length - 1] as Point
  function faultOfBand(band: readonly Point[]): string | false {
    const corners = cornersOf(band)
    return corners.length < pegs.length ? IN_LINE : faultOf(corners)
  }
  const gapOf = ([column, row]: Point): number => (column - x) ** 2 + (row - y) ** 2
  const nearest = without(ALL_PEGS, given).sort((one, other) => gapOf(one) - gapOf(other))
  const wrong: { peg: Point; fault: string }[] = []
  for (const peg of nearest) {
    const fault = wrong.length < KNOWN_MISTAKES && faultOfBand(bandRound([...given, peg]))
    if (fault) wrong.push({ peg, fault })
  }
  const starts = wrong.filter(({ fault }) => fault !== IN_LINE).reverse()
  const start = starts[seed % starts.length]?.peg as Point
  const answer = entryOf([x, y])
  return {
    board: movingBoard({ given, answer, isRight: (band) => !faultOfBand(band) }, start),
    answer,
    mistakes: wrong
      .filter(({ peg }) => peg !== start)
      .map(({ peg, fault }): DraftMistake => [entryOf(peg), fault]),
  }
}
