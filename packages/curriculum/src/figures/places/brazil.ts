import { type Drawing, defineFigure } from '../drawing.ts'
import { inGroups } from '../layout.ts'
import { box, line, outlined, type Point, polygon, stroked } from '../shapes.ts'
import { badge } from './spots.ts'

/** Degrees west and degrees south. */
type Position = Point

export interface Brazil {
  marks: readonly { name: string; at: Position }[]
  /** Its parallel and its meridian stand out. */
  read?: Position
}

export const MERIDIANS = [70, 60, 50, 40]
export const PARALLELS = [0, 10, 20, 30]

/** A sketch of the border, clockwise from Roraima, as pairs of degrees west and south. */
// biome-ignore format: a table of numbers
const BORDER = [
  60.2, -5.2, 59.6, -3.9, 59.7, -1.8, 58.8, -1.2, 56.5, -1.9, 54.8, -2.5, 52.9, -2.2, 51.6, -4.3,
  50, -1.7, 50.4, 0, 48.4, 0.3, 47.3, 0.6, 44.8, 1.5, 44.3, 2.5, 41.8, 2.8, 40, 2.8, 38.5, 3.7,
  37.1, 4.9, 35.4, 5.2, 34.8, 7.2, 35.2, 9, 37, 10.9, 38.5, 13, 39, 13.8, 39.2, 17.7, 39.8, 19.6,
  41, 22, 42, 23, 44.6, 23.3, 46.4, 24, 48.5, 25.9, 48.7, 28.4, 50.7, 31, 52.2, 32.2, 53.4, 33.7,
  53.8, 32, 55.6, 30.9, 57.6, 30.2, 55.7, 28.2, 53.7, 26.9, 53.9, 25.6, 54.6, 25.6, 54.3, 24,
  55.4, 24, 55.8, 22.3, 57.9, 22.1, 58.1, 20.1, 57.5, 18.2, 58.3, 16.3, 60.1, 16.3, 60.5, 13.8,
  64.4, 12.5, 65.3, 11.5, 65.4, 9.7, 68.6, 11.1, 70.6, 11, 70.5, 9.5, 72.2, 10, 74, 7.5, 72.9, 5.1,
  70, 4.3, 69.4, 1.2, 70, -0.5, 69.8, -1.7, 67.3, -2, 65.5, -0.7, 63.4, -2.2, 64.6, -4.1, 62.8, -4,
]

const [SCALE, LEFT, WEST, NORTH, SPAN] = [4.6, 42, 77, -7, 43]

const at = ([west, south]: Position): Point => [
  LEFT + (WEST - west) * SCALE,
  (south - NORTH) * SCALE,
]

export const latitude = (south: number): string => (south ? `${south}°S` : '0°')
export const longitude = (west: number): string => `${west}°O`

const parallel = (south: number): string => line(at([WEST, south]), at([WEST - SPAN - 2, south]))
const meridian = (west: number): string => line(at([west, NORTH]), at([west, NORTH + SPAN]))

const describe = ({ marks }: Brazil): string =>
  [
    `Mapa do Brasil. Linhas deitadas, de cima para baixo: ${PARALLELS.map(latitude).join(', ')}.`,
    `Linhas em pé, da esquerda para a direita: ${MERIDIANS.map(longitude).join(', ')}.`,
    ...marks.map(
      ({ name, at: [west, south] }) =>
        `Ponto ${name}: ${MERIDIANS.indexOf(west) + 1}ª linha em pé e ${PARALLELS.indexOf(south) + 1}ª deitada.`,
    ),
  ].join(' ')

function draw({ marks, read }: Brazil): Drawing {
  const [wide, tall] = [(SPAN + 2) * SCALE, SPAN * SCALE]
  const border = inGroups(BORDER, 2).map(([west = 0, south = 0]) => at([west, south]))
  return {
    width: LEFT + wide + 70,
    height: tall + 20,
    shapes: [
      outlined(box(LEFT, 0, wide, tall), 'paper', 1),
      { path: polygon(...border), fill: 'pale-green', stroke: 'green', width: 2 },
      stroked(PARALLELS.map(parallel).join('') + MERIDIANS.map(meridian).join(''), 'ink', 0.9),
      ...(read ? [stroked(parallel(read[1]) + meridian(read[0]), 'red', 3)] : []),
      ...PARALLELS.map((south) => ({
        text: latitude(south),
        x: 20,
        y: at([0, south])[1],
        size: 16.5,
      })),
      ...MERIDIANS.map((west) => ({
        text: longitude(west),
        x: at([west, 0])[0],
        y: tall + 12,
        size: 16.5,
      })),
      { text: 'Equador', x: LEFT + wide + 36, y: at([0, 0])[1], size: 16.5 },
      ...marks.flatMap((mark) => badge(mark.name, at(mark.at), 12)),
    ],
  }
}

export const brazil = defineFigure('brazil', describe, draw)
