import { pointBoard } from '../../boards/point.ts'
import type { Draft } from '../../draft.ts'
import { CROSSINGS, type Plane, plane } from '../../figures/places/plane.ts'
import { isAmong } from '../../figures/places/spots.ts'
import type { Point } from '../../figures/shapes.ts'
import type { Wrong } from './letters.ts'

/** Its space never breaks a line. */
export const pair = ([x, y]: Point): string => `(${x},\u00a0${y})`

export const SWAPPED = 'Trocou a ordem das coordenadas.'

/** Swapped, miscounted by `slip`, and both: of the four pairs, none stands out. */
export const misread = ([x, y]: Point, slip: number): Wrong<Point>[] => [
  [[y, x], SWAPPED],
  [
    [x + slip, y + slip],
    slip > 0 ? 'Começou a contar do um, e não do zero.' : 'Deixou um espaço de fora em cada eixo.',
  ],
  [[y + slip, x + slip], 'Trocou a ordem e errou a contagem.'],
]

export const stepsTo = ([x, y]: Point): string[] => [
  'O primeiro número do par é lido no eixo deitado, x. O segundo, no eixo em pé, y.',
  `Saindo da origem, ande ${x} para a direita e ${y} para cima: ${pair([x, y])}.`,
]

const written = (wrongs: readonly Wrong<Point>[]) =>
  wrongs.map(([point, cause]) => [pair(point), cause] as const)

export const pickPair = (point: Point, wrongs: readonly Wrong<Point>[]) =>
  ({
    input: 'choice',
    answer: pair(point),
    mistakes: written(wrongs.filter(([[x, y]]) => x >= 0 && y >= 0)),
  }) satisfies Partial<Draft>

export const markPair = (shows: Plane, point: Point, wrongs: readonly Wrong<Point>[]) =>
  ({
    board: pointBoard(CROSSINGS, pair, (mark) => plane({ ...shows, mark })),
    answer: pair(point),
    mistakes: written(wrongs.filter(([other]) => isAmong(CROSSINGS, other))),
  }) satisfies Partial<Draft>
