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
import { HEADS } from './heads.ts'
import { inside, type Opening, towards, wedge } from './marks.ts'

/** Angles side by side around one vertex, in a scene. */
export interface Fan {
  scene: 'door' | 'laptop' | 'camera' | 'wall' | 'wheel' | keyof typeof HEADS
  from: number
  /** Anticlockwise. The first is painted. */
  parts: readonly { size: number; label?: string }[]
  /** A wheel's equal spaces. */
  spokes?: number
}

const REACH = 92
const VERTEX: Point = [0, 0]

const ray = (way: number, length = REACH): string => line(VERTEX, towards(VERTEX, way, length))

interface Scene {
  words: string
  /** The room that it needs under the vertex. */
  below: number
  /** Goes over the angles, of which `first` is the painted one. */
  front(first: Opening, spokes: number): Shape[]
}

/** Turns what looks up the page to the middle of an angle. */
const looking = (shapes: Shape[], { from, size }: Opening): Shape[] => [
  { shapes, x: 0, y: 0, turn: 90 - from - size / 2 },
]

const CAMERA = [outlined('M-5 4L-9-5H9L5 4Z', 'ink'), outlined(box(-9, 4, 18, 24, 4), 'grey')]

const animal = (name: keyof typeof HEADS): Scene => ({
  words: 'A cabeça de um animal, vista de cima, com o seu campo de visão',
  below: REACH,
  front: (first) => looking(HEADS[name](), first),
})

const SCENES: Record<Fan['scene'], Scene> = {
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
      outlined(box(-REACH - 30, 0, 2 * REACH + 60, 14, 3), 'pale-brown'),
      outlined(box(0, -6, REACH, 6, 2), 'grey'),
      filled(times(6, (at) => box(14 + 9 * at, -9, 7, 3)).join(''), 'ink'),
      stroked(ray(from + size), 'ink', 7),
      stroked(ray(from + size), 'blue', 4),
    ],
  },
  gato: animal('gato'),
  cachorro: animal('cachorro'),
  ovelha: animal('ovelha'),
  vaca: animal('vaca'),
  camera: {
    words: 'Uma câmera, vista de cima, com o seu ângulo de visão',
    below: REACH,
    front: (first) => looking(CAMERA, first),
  },
  wall: {
    words: 'Uma câmera em um muro reto, vista de cima, com o seu ângulo de visão',
    below: 28,
    front: (first) => [
      outlined(box(-REACH - 30, 0, 2 * REACH + 60, 12), 'pale-brown'),
      ...looking(CAMERA, first),
    ],
  },
  wheel: {
    words: 'Uma roda-gigante, com cabines igualmente espaçadas',
    below: REACH + 18,
    front: ({ from }, spokes) => [
      outlined(
        `M-62 ${REACH + 16}L-38 84L-27 88L-44 ${REACH + 16}H44L27 88L38 84L62 ${REACH + 16}Z`,
        'grey',
      ),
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
  const wedges = openings.map((opening, at): Shape => {
    const fill: Ink = at === 0 ? 'pale-yellow' : 'pale-grey'
    return outlined(wedge(opening, REACH), fill, 1.2)
  })
  const labels = openings.flatMap((opening, at): Shape[] => {
    const [text, [x, y]] = [parts[at]?.label, inside(opening, opening.size < 45 ? 70 : 58)]
    return text === '?' ? badge(text, [x, y]) : text ? [{ text, x, y, size: 17 }] : []
  })
  const [left, top] = [scene === 'door' ? 30 : REACH + 34, REACH + (below >= REACH ? 6 : 20)]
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
