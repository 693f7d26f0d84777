import { listed } from '../../writing.ts'
import { type Drawing, defineFigure, type Ink, type Shape } from '../drawing.ts'
import { spoken } from '../label.ts'
import { badge } from '../places/spots.ts'
import {
  box,
  circle,
  filled,
  line,
  outlined,
  type Point,
  stroked,
  times,
  total,
} from '../shapes.ts'
import { inside, type Opening, towards, wedge } from './marks.ts'

/** Angles side by side around one vertex, in a scene. */
export interface Fan {
  scene: 'door' | 'laptop' | 'eye' | 'camera' | 'wheel'
  from: number
  /** Anticlockwise. The first is painted. */
  parts: readonly { size: number; label?: string }[]
  /** A wheel's equal spaces. */
  spokes?: number
}

const REACH = 92
const VERTEX: Point = [0, 0]

const ray = (way: number, length = REACH): string => line(VERTEX, towards(VERTEX, way, length))

/** A scene's `front` goes over the angles, of which `first` is the painted one. */

const SCENES: Record<
  Fan['scene'],
  { words: string; below: number; front(first: Opening, spokes: number): Shape[] }
> = {
  door: {
    words: 'Uma porta aberta, vista de cima, e as paredes',
    below: 10,
    front: ({ from, size }) => [
      stroked(`${ray(90, REACH + 16)}${line([REACH + 4, 0], [REACH + 40, 0])}`, 'ink', 8),
      { ...stroked(ray(from), 'ink', 1.5), dashed: true },
      stroked(ray(from + size), 'ink', 8),
      stroked(ray(from + size), 'pale-brown', 5),
    ],
  },
  laptop: {
    words: 'Um notebook aberto sobre a mesa, visto de lado',
    below: 22,
    front: ({ from, size }) => [
      outlined(box(-REACH - 30, 5, 2 * REACH + 60, 12, 3), 'pale-brown'),
      stroked(ray(from) + ray(from + size), 'ink', 9),
      stroked(ray(from) + ray(from + size), 'grey', 5.5),
    ],
  },
  eye: {
    words: 'A cabeça de um animal, vista de cima, com o seu campo de visão',
    below: REACH,
    front: (first) => [
      {
        shapes: [
          outlined(circle(-13, 10, 7) + circle(13, 10, 7), 'brown'),
          outlined('M0-22Q16-12 15 2A15 15 0 0 1-15 2Q-16-12 0-22Z', 'pale-brown'),
          filled(circle(-8, -5, 2.8) + circle(8, -5, 2.8) + circle(0, -20, 3), 'ink'),
        ],
        x: 0,
        y: 0,
        turn: 90 - first.from - first.size / 2,
      },
    ],
  },
  camera: {
    words: 'Uma câmera, vista de cima, com o seu ângulo de visão',
    below: REACH,
    front: (first) => [
      {
        shapes: [outlined('M-5 4L-9-5H9L5 4Z', 'ink'), outlined(box(-9, 4, 18, 24, 4), 'grey')],
        x: 0,
        y: 0,
        turn: 90 - first.from - first.size / 2,
      },
    ],
  },
  wheel: {
    words: 'Uma roda-gigante, com cabines igualmente espaçadas',
    below: REACH + 12,
    front: ({ from }, spokes) => [
      stroked(times(spokes, (at) => ray(from + (at * 360) / spokes)).join(''), 'ink', 1.2),
      stroked(circle(0, 0, REACH), 'ink', 2.5),
      ...times(spokes, (at) => {
        const [x, y] = towards(VERTEX, from + (at * 360) / spokes, REACH)
        return outlined(box(x - 8, y - 4, 16, 14, 5), 'red')
      }),
      outlined(circle(0, 0, 6), 'grey'),
    ],
  },
}

function describe({ scene, parts, spokes }: Fan): string {
  const labels = parts.flatMap(({ label }) => (label ? spoken(label) : []))
  const all = total(parts.map(({ size }) => size))
  const whole = { 90: 'um ângulo reto', 180: 'meia-volta', 360: 'uma volta completa' }[all]
  const steps = spokes && Math.round((all * spokes) / 360)
  return [
    `${SCENES[scene].words}.`,
    spokes
      ? `São ${spokes} cabines, e o ângulo pintado cobre ${steps} dos espaços entre elas.`
      : '',
    labels.length > 0 ? `Ângulos marcados: ${listed(labels)}.` : '',
    whole && parts.length > 1 ? `Juntos, formam ${whole}.` : '',
  ]
    .filter(Boolean)
    .join(' ')
}

function draw({ scene, from, parts, spokes = 0 }: Fan): Drawing {
  const { below, front } = SCENES[scene]
  const openings = parts.map(({ size }, at) => ({
    vertex: VERTEX,
    from: from + total(parts.slice(0, at).map((one) => one.size)),
    size,
  }))
  const isRound = below >= REACH
  const wedges = openings.map((opening, at): Shape => {
    const fill: Ink = at === 0 ? 'pale-yellow' : 'pale-grey'
    return outlined(wedge(opening, isRound ? REACH : REACH - 14 + 6 * at), fill, 1.2)
  })
  const labels = openings.flatMap((opening, at): Shape[] => {
    const [text, [x, y]] = [parts[at]?.label, inside(opening, opening.size < 45 ? 62 : 54)]
    return text === '?' ? badge(text, [x, y]) : text ? [{ text, x, y, size: 15 }] : []
  })
  const [left, top] = [scene === 'door' ? 30 : REACH + 34, REACH + (isRound ? 6 : 20)]
  return {
    width: left + REACH + (scene === 'door' ? 46 : 34),
    height: top + below,
    shapes: [
      {
        shapes: [...wedges, ...front(openings[0] as Opening, spokes), ...labels],
        x: left,
        y: top,
      },
    ],
  }
}

export const fan = defineFigure('fan', describe, draw)
