import { capitalised } from '../../writing.ts'
import { type Drawing, defineFigure, type Ink, type Shape } from '../drawing.ts'
import { aroundMiddle, scaled } from '../layout.ts'
import { circle, filled, outlined, stroked } from '../shapes.ts'

// Everyday things with the shape of a solid. Each is drawn around the origin, 70 high at most.

/** The curved side of a can, from one level down to another. */
const tube = (radius: number, top: number, bottom: number): string =>
  `M${-radius} ${top}V${bottom}a${radius} ${radius / 3} 0 0 0 ${2 * radius} 0V${top}a${radius} ${radius / 3} 0 0 1 ${-2 * radius} 0Z`

const lid = (radius: number, y: number): string =>
  `M${-radius} ${y}a${radius} ${radius / 3} 0 0 0 ${2 * radius} 0a${radius} ${radius / 3} 0 0 0 ${-2 * radius} 0Z`

const can = (radius: number, top: number, bottom: number, side: Ink, cover: Ink): Shape[] => [
  outlined(tube(radius, top, bottom), side),
  outlined(lid(radius, top), cover),
]

/** From its front's top left corner. Its depth goes up and to the right. */
function carton(x: number, y: number, sizes: number[], [front, top, side]: Ink[]): Shape[] {
  const [width = 0, height = 0, depth = 0] = sizes
  const back = `l${depth} ${-depth * 0.75}`
  return [
    outlined(`M${x} ${y}h${width}v${height}h${-width}Z`, front as Ink),
    outlined(`M${x} ${y}${back}h${width}L${x + width} ${y}Z`, top as Ink),
    outlined(`M${x + width} ${y}${back}v${height}L${x + width} ${y + height}Z`, side as Ink),
  ]
}

const peak = (left: Ink, right: Ink): Shape[] => [
  outlined('M0-31L-38 20L12 31Z', left),
  outlined('M0-31L12 31L39 12Z', right),
]

const dots = (radius: number, ...at: number[]): string =>
  at.map((x, index) => (index % 2 ? '' : circle(x, at[index + 1] ?? 0, radius))).join('')

const SHINE = stroked('M-21-8Q-19-18-9-21', 'paper', 3)

const OBJECTS = {
  'uma bola de praia': () => [
    outlined(circle(0, 0, 31), 'yellow'),
    outlined('M-8-14Q-26-10-30 8A31 31 0 0 0-12 28.5Q-18 4-8-14Z', 'red'),
    outlined('M-8-14Q10 2 12 28.5A31 31 0 0 0 30 8Q16-12-8-14Z', 'blue'),
    outlined('M-8-14Q2-26 17-26A31 31 0 0 0-10-29.3Q-12-20-8-14Z', 'green'),
    outlined(circle(-8, -14, 5), 'paper'),
  ],
  'uma laranja': () => [
    outlined(circle(0, 3, 29), 'orange'),
    outlined('M2-22Q8-37 24-31Q17-19 2-22Z', 'green'),
    filled(dots(1, 12, 8, 17, 14, 9, 18, 19, 3, 2, -22), 'brown'),
    stroked('M-20-3Q-18-13-9-16', 'paper', 3),
  ],
  'um globo terrestre': () => [
    stroked('M13-31A28 28 0 1 1-13 19M0 23V32M-14 33H14', 'brown', 4),
    outlined(circle(0, -6, 23), 'blue'),
    filled(
      'M-16-19l9-5 4 5-6 6 9 4-1 8-6 13-3-12-3-6ZM6-23l9 3 5 10-5 13-5-8-6-5 5-5Z',
      'pale-green',
    ),
  ],
  'uma bola de basquete': () => [
    outlined(circle(0, 0, 31), 'orange'),
    stroked('M0-31Q8 0 0 31M-31 0Q0 9 31 0M-22-22Q-6 2-22 22M22-22Q11 2 22 22'),
    SHINE,
  ],
  'uma lata': () => [
    ...can(22, -25, 26, 'pale-grey', 'pale-grey'),
    outlined(tube(22, -18, 19), 'green'),
    outlined('M0-4C9-2 8 18 0 20C-8 18-9-2 0-4Z', 'yellow', 1),
    stroked(lid(16, -25), 'grey'),
  ],
  'um tambor': () => [
    ...can(33, -17, 20, 'red', 'pale-yellow'),
    stroked('M-32-10L-22 26L-11-3L0 29L11-3L22 26L32-10', 'paper', 2),
    stroked('M-4-18L26-32M-14-17L-30-32', 'brown', 3),
  ],
  'uma vela': () => [
    ...can(16, -10, 29, 'pink', 'pale-pink'),
    outlined('M0-35C11-22 6-15 0-15C-6-15-9-23 0-35Z', 'yellow'),
    stroked('M0-10V-20'),
    stroked('M-10 2V24', 'paper', 3),
  ],
  'um rolo de papel': () => [
    ...can(26, -22, 24, 'pale-blue', 'paper'),
    outlined(lid(9, -22), 'brown'),
    { ...stroked('M9-12V31'), dashed: true },
  ],
  'um chapéu de festa': () => [
    outlined('M0-28L-24 25a24 8 0 0 0 48 0Z', 'purple'),
    filled(dots(3.4, 0, -8, -7, 7, 8, 10, -12, 23, 2, 24, 15, 23), 'yellow'),
    outlined(circle(0, -30, 4), 'pink'),
  ],
  'uma casquinha de sorvete': () => [
    outlined('M-21-26L0 34L21-26Z', 'pale-brown'),
    stroked('M-18-17L6 16M-6-19L11 2M8-19L16-11M18-17L-6 16M6-19L-11 2M-8-19L-16-11', 'brown', 1),
    outlined(lid(21, -26), 'brown'),
  ],
  'um sinalizador de trânsito': () => [
    outlined('M-33 33L-22 19H22L33 33Z', 'grey'),
    outlined('M-2-33L-20 23a20 7 0 0 0 40 0L2-33Z', 'orange'),
    outlined('M-8-14Q0-10 8-14L11-5Q0 0-11-5ZM-14 4Q0 11 14 4L17 13Q0 21-17 13Z', 'paper', 1),
  ],
  'uma caixa de leite': () => [
    ...carton(-22, -24, [33, 58, 12], ['paper', 'pale-blue', 'blue']),
    outlined('M-22 14q8-7 16 0t17 0V34h-33Z', 'blue'),
    { text: 'LEITE', x: -5.5, y: -6, size: 10 },
  ],
  'um tijolo': () => [
    ...carton(-43, -4, [68, 26, 19], ['orange', 'pale-orange', 'red']),
    filled('M-28-8l8-6h10l-8 6ZM-9-8l8-6h10l-8 6ZM10-8l8-6h10l-8 6Z', 'brown'),
  ],
  'um livro': () => [
    ...carton(-27, -25, [44, 58, 10], ['teal', 'paper', 'paper']),
    stroked('M-21-25V33M22-27V28M-19-29H20', 'ink', 1),
    outlined('M-15-14h26v14h-26Z', 'pale-yellow', 1),
  ],
  'uma caixa de sapatos': () => [
    ...carton(-42, -6, [64, 32, 20], ['pale-green', 'pale-green', 'green']),
    ...carton(-42, -6, [64, 8, 20], ['red', 'pale-red', 'red']),
    filled('M-24 8h9q3 6 17 7v6h-26Z', 'ink'),
  ],
  'um dado': () => [
    ...carton(-31, -16, [46, 46, 17], ['paper', 'paper', 'pale-grey']),
    filled(
      dots(4, -20, -5, 4, -5, -8, 7, -20, 19, 4, 19) + dots(2.6, 20, -9, 24, 1, 28, 10),
      'ink',
    ),
    filled(lid(6, -22.5), 'red'),
  ],
  'um quebra-cabeça de girar': () => [
    ...carton(-31, -16, [45, 45, 18], ['red', 'yellow', 'blue']),
    stroked(
      'M-16 29V-16l18-13.5M-1 29V-16l18-13.5M-31-1H14l18-13.5M-31 14H14l18-13.5M-25-20.5H20v45M-19-25H26v45',
    ),
  ],
  'um presente': () => [
    ...carton(-30, -13, [45, 45, 17], ['pink', 'pale-pink', 'purple']),
    outlined('M-12 32V-13l17-13h9l-17 13V32Z', 'yellow', 1),
    outlined('M1-20C-22-24-8-42 1-20C10-42 24-24 1-20Z', 'yellow'),
  ],
  'um monumento do Egito': () => [
    outlined(circle(30, -22, 8), 'yellow', 1),
    ...peak('pale-orange', 'pale-brown'),
    stroked('M-9-18L3-15L10-20M-19-5L6 0L20-9M-28 7L9 15L29 1M-7-3v8M-14 10v9M-2 13v9', 'brown', 1),
  ],
  'uma barraca': () => [
    ...peak('pale-green', 'green'),
    outlined('M-7-2L-23 23L-3 27.5Z', 'ink'),
    outlined('M0-31v-4l11 2Z', 'red'),
  ],
  'um enfeite de cristal': () => [
    ...peak('pale-purple', 'purple'),
    stroked('M-6-12L-22 12M-4-2L-12 12', 'paper', 2.5),
    filled('M26-26l2 6 6 2-6 2-2 6-2-6-6-2 6-2Z', 'orange'),
  ],
} satisfies Record<string, () => Shape[]>

export type ObjectName = keyof typeof OBJECTS

function draw({ name, small }: { name: ObjectName; small?: boolean }): Drawing {
  return scaled(aroundMiddle(90, 72, OBJECTS[name]()), small ? 1 : 1.8)
}

export const everyday = defineFigure('everyday', ({ name }) => `${capitalised(name)}.`, draw)
