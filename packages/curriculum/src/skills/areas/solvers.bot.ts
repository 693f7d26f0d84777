import { about, numbersIn } from '../../checks/arithmetic.bot.ts'
import { sidesOf } from '../../figures/measures/measuring.bot.ts'
import { byWords, same, search } from '../fractions/solving.bot.ts'

const added = (values) => values.reduce((sum, value) => sum + value, 0)

/** A polygon's is by the shoelace formula. */
function areaOf({ squares, corners }) {
  if (squares) return new Set(squares.map(String)).size
  const crosses = corners.map(([x, y], at) => {
    const [toX, toY] = corners[(at + 1) % corners.length]
    return x * toY - y * toX
  })
  return added(crosses) / 2
}

/** Of painted squares, the sides that belong to just one of them. */
function perimeterOf({ squares, corners }) {
  if (corners) return added(sidesOf(corners))
  const sides = squares.flatMap(([x, y]) => [
    `-${x},${y}`,
    `-${x},${y + 1}`,
    `|${x},${y}`,
    `|${x + 1},${y}`,
  ])
  return sides.filter((side) => sides.indexOf(side) === sides.lastIndexOf(side)).length
}

const shapeIn = (shows) => shows.patches?.at(-1) ?? shows
const named = ({ patches }, letter) => patches.find(({ name }) => name === letter)
const wantsMost = (said) => /maior|mais/.test(said)
const rectangleIn = (option) => numbersIn(option).map(about)
const areaOfShape = (_, shows) => areaOf(shapeIn(shows))

const sameArea =
  (_, { patches }) =>
  (_value, letter) =>
    areaOf(named({ patches }, letter)) === areaOf(patches[0])

const comparing = byWords(
  [/Recorte/, sameArea],
  [
    /listrada/,
    (_, { under, over }, said) => {
      const [one, other] = [under, over].map(([wide, tall]) => wide * tall)
      if (one === other) return 'Empate'
      return one > other === wantsMost(said) ? 'A' : 'B'
    },
  ],
  [
    /./,
    (_, { patches }, said) => {
      const rising = [...patches]
        .sort((one, other) => areaOf(one) - areaOf(other))
        .map(({ name }) => name)
      return said.includes('ordem') ? rising.join('; ') : rising.at(wantsMost(said) ? -1 : 0)
    },
  ],
)

const investigating = byWords(
  [/perímetro de B/, (_, shows) => perimeterOf(named(shows, 'B'))],
  [/área de B/, (_, shows) => areaOf(named(shows, 'B'))],
  [
    /é igual/,
    (_, { patches: [one, other] }) => {
      const [area, around] = [areaOf, perimeterOf].map((measure) => measure(one) === measure(other))
      if (area === around) return area ? 'os dois' : 'nenhum dos dois'
      return area ? 'só a área' : 'só o perímetro'
    },
  ],
  [
    /Faça/,
    ([, area, around]) =>
      (_, option) => {
        const [wide, tall] = rectangleIn(option)
        return wide * tall === area && wide + tall + wide + tall === around
      },
  ],
  [
    /montei/,
    ([, side], shows) => 2 * side + 2 * search((other) => other * side === areaOf(shapeIn(shows))),
  ],
  [
    /barbante/,
    ([, side], shows) =>
      side * search((other) => 2 * other + 2 * side === perimeterOf(shapeIn(shows))),
  ],
)

/** Of rectangles that are alike in one measure, the one that leads in the other. */
function isBest({ text, options }, option) {
  const measures = [([wide, tall]) => wide * tall, ([wide, tall]) => 2 * (wide + tall)]
  const [asked, fixed] = text.includes('hortas') ? measures : measures.reverse()
  const all = options.map(rectangleIn)
  const best = Math[wantsMost(text) ? 'max' : 'min'](...all.map(asked))
  return (
    all.every((one) => fixed(one) === about(numbersIn(text)[0])) &&
    asked(rectangleIn(option)) === best
  )
}

const squareOf = (side) => ({
  corners: [
    [0, 0],
    [side, 0],
    [side, side],
    [0, side],
  ],
})
const measureIn = (words) => (/área/i.test(words) ? areaOf : perimeterOf)
const sideWith = (measure, size) => (measure === areaOf ? Math.sqrt(size) : size / 4)
const CHANGES = {
  dobrou: 2,
  triplicou: 3,
  quadruplicou: 4,
  metade: 1 / 2,
  terça: 1 / 3,
  quarta: 1 / 4,
}

const scaling = byWords(
  [
    /virou B/,
    ([before], shows, said) =>
      same(measureIn(said)(named(shows, 'A')), before) && measureIn(said)(named(shows, 'B')),
  ],
  [
    /passou de/,
    (sides, _, said) =>
      measureIn(said)(squareOf(Math.max(...sides))) / measureIn(said)(squareOf(Math.min(...sides))),
  ],
  [
    /tabela/,
    (_, { rows }) =>
      measureIn(rows.find((row) => row.includes('?'))[0])(squareOf(Number(rows[0].at(-1)))),
  ],
  [
    /agora/,
    ([before], _, said) => {
      const [, change] = Object.entries(CHANGES).find(([word]) => said.includes(word))
      return measureIn(said)(squareOf(change * sideWith(measureIn(said), before)))
    },
  ],
  [
    /foi ampliado, e/,
    ([times], _, said) => {
      const [known, asked] = said.split('. ').map(measureIn)
      return asked(squareOf(sideWith(known, times * known(squareOf(1))))) / asked(squareOf(1))
    },
  ],
)

export const solvers = {
  'comparing-areas': comparing,
  'grid-area': byWords(
    [/mesma área/, sameArea],
    [/estimativa/, (_, shows) => (value) => Math.abs(value - areaOf(shapeIn(shows))) <= 0.5],
    [
      /Faça/,
      ([area, side]) =>
        (_, option) =>
          rectangleIn(option).includes(side) &&
          rectangleIn(option).reduce((wide, tall) => wide * tall) === area,
    ],
    [/área/, areaOfShape],
  ),
  perimeter: byWords(
    [
      /falta/,
      ([all], shape) =>
        same(all, perimeterOf(shape)) && sidesOf(shape.corners)[shape.sides.indexOf('?')],
    ],
    [/voltas/, ([rounds], shape) => rounds * perimeterOf(shape)],
    [/portão/, ([gate], shape) => perimeterOf(shape) - gate],
    [/./, (_, shows) => perimeterOf(shapeIn(shows))],
  ),
  'area-and-perimeter': (shown, option) => (shown.figure ? investigating : isBest)(shown, option),
  'area-problems': byWords(
    [/em cada metro/, ([rate], shape) => rate * areaOf(shape)],
    [/./, areaOfShape],
  ),
  'scaling-squares': scaling,
}
