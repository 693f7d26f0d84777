import { pathsOf } from '../../figures/laid-out.bot.ts'
import {
  contourOf,
  cornersIn,
  gap,
  measure,
  near,
  once,
} from '../../figures/plane/measuring.bot.ts'
import { skills } from './list.ts'

// Every shape is judged by measuring its drawing.

const alike = (values) => values.every((value) => near(value, values[0]))
const equalPairs = (values) => values.filter((value, at) => near(value, values.at(at - 1))).length
const rightAngles = ({ angles }) => angles.filter((angle) => near(angle, 90)).length
const isCurved = ({ corners }) => corners.length > 12
const isPolygon = (shape) => shape.closed !== false && !isCurved(shape) && !shape.crosses
/** A point that the outline goes straight through is no vertex. */
const sidesOf = (shape) =>
  isPolygon(shape) && shape.area > 0
    ? shape.angles.filter((angle) => !near(angle % 180, 0) && !near(angle % 180, 180)).length
    : 0
/** Two sides are parallel when the angles between them add up to a straight one. */
const parallelsOf = ({ angles: [a, b, c, d] }) =>
  d === undefined ? 0 : [a + b, b + c].filter((sum) => near(sum, 180)).length
const four = (shape) => sidesOf(shape) === 4
const isRound = ({ corners }) =>
  corners.length === 48 && alike(corners.slice(24).map((corner, at) => gap(corner, corners[at])))

const NAMES = {
  triângulo: 3,
  quadrilátero: 4,
  pentágono: 5,
  hexágono: 6,
  heptágono: 7,
  octógono: 8,
}

/** Words that a question may use of a shape. Each is struck out once it is read, so longer ones go first. */
const WORDS = [
  [/não regular/, (shape) => !(alike(shape.lengths) && alike(shape.angles))],
  [/regular/, (shape) => alike(shape.lengths) && alike(shape.angles)],
  [/mas não equilátero/, ({ lengths }) => !alike(lengths)],
  [/equilátero|todos os lados iguais/, ({ lengths }) => alike(lengths)],
  [/isósceles/, ({ lengths }) => equalPairs(lengths) > 0],
  [/escaleno/, ({ lengths }) => equalPairs(lengths) === 0],
  [/acutângulo/, ({ angles }) => Math.max(...angles) < 89.8],
  [/obtusângulo|ângulo obtuso/, ({ angles }) => Math.max(...angles) > 90.2],
  [/triângulo retângulo|algum canto reto/, (shape) => rightAngles(shape) > 0],
  [/círculo|só linha curva/, isRound],
  [/quadrado/, (shape) => four(shape) && alike(shape.lengths) && alike(shape.angles)],
  [/retângulo|4 ângulos retos/, (shape) => four(shape) && alike(shape.angles)],
  [/losango|4 lados iguais/, (shape) => four(shape) && alike(shape.lengths)],
  [/paralelogramo|2 pares/, (shape) => four(shape) && parallelsOf(shape) === 2],
  [/só um par|1 par/, (shape) => four(shape) && parallelsOf(shape) === 1],
  // The wider meaning, so that a wrong option is wrong in any book.
  [/trapézio/, (shape) => four(shape) && parallelsOf(shape) > 0],
  [/nenhum/, (shape) => parallelsOf(shape) === 0],
  [/2 lados longos e 2 curtos/, (shape) => four(shape) && !alike(shape.lengths)],
  [/exatamente 2 ângulos retos/, (shape) => rightAngles(shape) === 2],
  [/tamanhos diferentes/, ({ lengths }) => !alike(lengths)],
  [/(\d) (lados|vértices|ângulos)/, (shape, [, count]) => sidesOf(shape) === Number(count)],
  [new RegExp(Object.keys(NAMES).join('|')), (shape, [name]) => sidesOf(shape) === NAMES[name]],
]

const testsIn = once((words) => {
  let left = words
  const tests = WORDS.flatMap(([pattern, holds]) => {
    const found = pattern.exec(left)
    left = left.replace(pattern, '')
    return found ? (shape) => holds(shape, found) : []
  })
  if (tests.length === 0) throw new Error(`No word of "${words}" tells of a shape`)
  return tests
})

const fits = (shape, words) => testsIn(words).every((holds) => holds(shape))

const BASIC = ['círculo', 'triângulo', 'quadrado', 'retângulo']
const basicName = (shape) => BASIC.find((name) => fits(shape, name))

/** The band as the pupil would see it once she has given this entry. */
function bandWith(figure, entry) {
  const { band, own } = figure.shows
  const pegs = [
    ...band.filter((peg) => !own.map(String).includes(String(peg))),
    ...entry.split(' ').map((peg) => [peg.charCodeAt(0) - 65, Number(peg[1]) - 1]),
  ]
  const [x, y] = [0, 1].map((axis) => pegs.reduce((sum, peg) => sum + peg[axis], 0) / pegs.length)
  const heading = ([column, row]) => Math.atan2(row - y, column - x)
  return measure(
    pegs.sort((a, b) => heading(a) - heading(b)).map((peg) => peg.map((value) => value * 42)),
  )
}

const piecesIn = once((figure) =>
  pathsOf(figure).map(({ path }) =>
    path.includes('A') ? 'círculo' : basicName(measure(cornersIn(path))),
  ),
)

const stripedFace = once((figure) =>
  measure(cornersIn(pathsOf(figure).find(({ texture }) => texture).path)),
)

/** A drawing slants every face, so only the solid tells a square from a rectangle. */
function faceIs(figure, name) {
  const face = stripedFace(figure)
  if (isCurved(face) || name === 'círculo') return isCurved(face) && name === 'círculo'
  if (name === 'quadrado') return figure.shows.kind === 'cube'
  return sidesOf(face) === (NAMES[name] ?? 4)
}

const ON_SOLIDS = {
  cube: 'quadrado retângulo',
  block: 'retângulo',
  pyramid: 'triângulo quadrado retângulo',
  cylinder: 'círculo',
  cone: 'círculo',
  sphere: '',
}

function regularFaces(text) {
  const [side, edge] = text.match(/\d+/g)
  const sides = NAMES[/é um (\S+)/.exec(text)[1]] ?? 4
  const sideFace = text.includes('prisma') ? [side, edge, side, edge] : [side, edge, edge]
  const faces = [...Array(sideFace.length - 2).fill([side]), ...Array(sides).fill(sideFace)]
  return faces.filter((lengths) => new Set(lengths).size === 1).length
}

/** Every convex quadrilateral with a corner at the origin of a small grid. */
const PEGS = [...Array(16).keys()].map((at) => [(at % 4) * 50, (at >> 2) * 50])
const membersOf = once((group) =>
  group === 'quadriláteros'
    ? PEGS.flatMap((b) => PEGS.flatMap((c) => PEGS.map((d) => [[0, 0], b, c, d])))
        .filter(([, b, , d]) => b[0] > d[0])
        .map(measure)
        .filter((shape) => four(shape) && shape.angles.every((angle) => angle < 179))
    : membersOf('quadriláteros').filter((shape) => fits(shape, group)),
)

const howMany = once((text) => {
  const [, group, claim] = /os (\S+) que existem\. (.*)/.exec(text)
  const count = membersOf(group).filter((shape) => fits(shape, claim)).length
  return count === membersOf(group).length ? 'Todos' : count > 0 ? 'Só alguns' : 'Nenhum'
})

function polygonVerdict(shape) {
  if (!shape.closed) return 'aberta'
  return isCurved(shape) ? 'curva' : shape.crosses ? 'cruzam' : 'Sim'
}

const ANGLES = {
  retos: (angle) => near(angle, 90),
  menores: (angle) => angle < 89.8,
  maiores: (angle) => angle > 90.2,
}

function regularVerdict({ lengths, angles }) {
  if (alike(lengths)) return alike(angles) ? 'Sim' : 'só por causa dos ângulos'
  return alike(angles) ? 'só por causa dos lados' : 'e dos'
}

function rectangleOrRhombus(shape) {
  if (fits(shape, 'retângulo')) return fits(shape, 'losango') ? 'Os dois' : 'Só retângulo'
  return fits(shape, 'losango') ? 'Só losango' : 'Nenhum dos dois'
}

// biome-ignore format: one way of asking a line
const RULES = [
  [/(?:formar|desenhar) (.*)/, ({ figure, option }, [, words]) => fits(bandWith(figure, option), words)],
  [/Quantos (\S+)s há no desenho/, ({ figure, option }, [, name]) => piecesIn(figure).filter((piece) => piece === name).length === Number(option)],
  [/carimbo/, ({ figure, chosen }) => faceIs(figure, basicName(contourOf(chosen)))],
  [/face listrada/, ({ figure, option }) => faceIs(figure, option)],
  [/face em forma de (.*)\?/, ({ chosen }, [, name]) => ON_SOLIDS[chosen.shows.kind].includes(name)],
  [/Quantas faces/, ({ text, option }) => regularFaces(text) === Number(option)],
  [/Pense em todos/, ({ text, option }) => howMany(text) === option],
  [/em comum/, ({ figure, option }) => figure.shows.every((one) => fits(contourOf(one), option))],
  [/mesmo nome/, ({ figure, chosen }) => BASIC.some((name) => fits(contourOf(figure), name) && fits(contourOf(chosen), name))],
  [/^Qual figura (.*)/, ({ chosen }, [, words]) => fits(contourOf(chosen), words)],
  [/Quantos (lados|vértices)/, ({ figure, option }) => sidesOf(contourOf(figure)) === Number(option)],
  [/Quantos ângulos (\w+)/, ({ figure, option }, [, sort]) => contourOf(figure).angles.filter(ANGLES[sort]).length === Number(option)],
  [/é um polígono\?/, ({ figure, option }) => option.includes(polygonVerdict(contourOf(figure)))],
  [/é regular\?/, ({ figure, option }) => option.includes(regularVerdict(contourOf(figure)))],
  [/ou os dois/, ({ figure, option }) => option === rectangleOrRhombus(contourOf(figure))],
  [/é um (\S+)\?/, ({ figure, option }, [, name]) => fits(contourOf(figure), name) === (option === 'Sim')],
  [/triângulo/, ({ figure, option }) => fits(contourOf(figure), `triângulo ${option}`)],
  [/nome|Que polígono|pares/, ({ figure, option }) => fits(contourOf(figure), option)],
]

export function solve({ text, figure, pictures }, option) {
  const [words, rule] = RULES.find(([pattern]) => pattern.test(text))
  return rule({ text, figure, option, chosen: pictures?.[option] }, words.exec(text))
}

export const solvers = Object.fromEntries(skills.map(({ id }) => [id, solve]))
