import { pathsOf, textsOf } from '../../figures/laid-out.bot.ts'
import { cornersIn, gap, near, once } from '../../figures/plane/measuring.bot.ts'
import {
  facesOnCube,
  fold,
  isDisc,
  piecesOf,
  polyhedron,
  ring,
} from '../../figures/solids/folding.bot.ts'
import { skills } from './list.ts'

const THINGS = {
  sphere: /bola|laranja|globo/i,
  cylinder: /lata|tambor|vela|rolo/i,
  cone: /chapéu|casquinha|trânsito/i,
  block: /caixa|tijolo|livro/i,
  cube: /dado|girar|presente/i,
  pyramid: /Egito|barraca|cristal/i,
}
const KINDS = {
  esfera: 'sphere',
  cilindro: 'cylinder',
  cone: 'cone',
  bloco: 'block',
  cubo: 'cube',
  pirâmide: 'pyramid',
  prisma: 'prism',
}
const BASES = {
  triangular: 3,
  quadrada: 4,
  pentagonal: 5,
  hexagonal: 6,
  heptagonal: 7,
  octogonal: 8,
}

const firstIn = (table, words) =>
  table[new RegExp(`\\b(${Object.keys(table).join('|')})`).exec(words)?.[1]]
const named = (words) => ({ kind: firstIn(KINDS, words), sides: firstIn(BASES, words) })

const folds = new Map()
/** Many questions show one net, and folding takes a while. */
function folded(figure) {
  const key = JSON.stringify({ ...figure.shows, hue: 0, small: 0, turn: 0 })
  if (!folds.has(key)) folds.set(key, fold(figure))
  const solid = folds.get(key)
  return solid?.isCube ? { kind: 'cube' } : solid
}

function seenIn(figure) {
  if (figure.kind === 'net') return folded(figure)
  if (figure.kind === 'solid') return figure.shows
  return { kind: Object.keys(THINGS).find((kind) => THINGS[kind].test(figure.alt)) }
}

/** A cube counts as a block, and as a square prism. */
function isA(one, other) {
  if (
    one?.kind === 'cube' &&
    (other.kind === 'block' || (other.kind === 'prism' && other.sides === 4))
  )
    return true
  return one?.kind === other.kind && (!other.sides || (one.sides ?? 4) === other.sides)
}

/** Counted one by one on a solid that is built for the purpose. */
const countedOn = once((name) => {
  const [kind, sides] = name.split(' ')
  const faces = polyhedron(kind, ring(Number(sides), 1), 1)
  const edges = faces.flatMap((face) =>
    face.map((at, i) => [at, face.at(i - 1)].map(String).sort().join(' ')),
  )
  return { faces: faces.length, vértices: new Set(faces.flat()).size, arestas: new Set(edges).size }
})
const partsOf = ({ kind, sides = 4 }) => countedOn(`${kind} ${sides}`)

function sidesWith(kind, count, part) {
  for (let sides = 3; sides < 30; sides += 1)
    if (partsOf({ kind, sides })[part] === Number(count)) return sides
}

const CLUES = {
  sphere: /nenhuma parte plana|parte curva|não tem vértice/,
  cylinder: /duas (partes|bases)|parte curva|não tem vértice/,
  cone: /rola e tem uma ponta|só uma? |parte curva/,
  block: /só partes planas|6 faces|8 vértices|12 arestas/,
  cube: /só partes planas|6 faces|8 vértices|12 arestas|faces iguais/,
  pyramid: /só partes planas|5 vértices|triangulares/,
}
const SURFACES = { sphere: 'Só parte curva', cylinder: 'Parte plana e', cone: 'Parte plana e' }

function verdictOn(figure, wanted) {
  if (isA(folded(figure), wanted)) return 'Sim'
  const pieces = piecesOf(figure)
  const walls = pieces.filter((piece) => !isDisc(piece)).length
  if (wanted.kind === 'cylinder') return pieces.length < 3 ? 'falta uma base' : 'mesmo lado'
  const extra = walls - partsOf(wanted).faces
  if (extra >= 0) return extra ? 'sobra' : 'mesmo lado'
  const isWall = (piece) =>
    piece.length === 4 && !near(gap(piece[0], piece[1]), gap(piece[1], piece[2]))
  const bases = pieces.length - pieces.filter(isWall).length
  return wanted.kind === 'prism' && bases < 2 ? 'falta uma base' : 'falta uma face'
}

const lettered = once((figure) => [facesOnCube(figure), textsOf(figure).map(({ text }) => text)])

function areOpposite(figure, ...letters) {
  const [faces, texts] = lettered(figure)
  const [one, other] = letters.map((letter) => faces[texts.indexOf(letter)])
  return !one.some((vertex) => other.includes(vertex))
}

/**
 * From the drawing alone: a top's place across the page and its neighbours' fix its column, so the
 * heights of the tops above the floor add up to the volume. The walls come first, and then the floor.
 */
export const pileIn = once((figure) => {
  const paths = pathsOf(figure)
  const [wall, , floor] = paths.slice(0, 3).map(({ path }) => cornersIn(path))
  const facesOf = (ink) =>
    paths.filter(({ fill }) => fill === ink).map(({ path }) => cornersIn(path))
  const [tops, [front]] = [facesOf('pale-yellow'), facesOf('yellow')]
  const step = (corners, at) => corners[at].map((value, axis) => value - corners[0][axis])
  const [right, towards, up] = [step(tops[0], 1), step(tops[0], 3), -step(front, 3)[1]]
  const heights = tops.map(([[x, y]]) => {
    const spots = [...Array(49).keys()].map((at) =>
      [0, 1].map(
        (axis) => floor[0][axis] + (at % 7) * right[axis] + Math.floor(at / 7) * towards[axis],
      ),
    )
    const under = spots.filter(
      (spot) => near(spot[0], x) && near(((spot[1] - y) / up + 0.5) % 1, 0.5, 0.02),
    )
    if (under.length !== 1) throw new Error('A top could be of two columns')
    return Math.round((under[0][1] - y) / up)
  })
  const room =
    (step(floor, 1)[0] / right[0]) * (step(floor, 3)[0] / towards[0]) * (-step(wall, 3)[1] / up)
  return { volume: heights.reduce((sum, height) => sum + height), room: Math.round(room) }
})

const MATERIALS = { peças: 'faces', jujubas: 'vértices', canudos: 'arestas' }
const OTHER = { prism: 'pyramid', pyramid: 'prism' }

// biome-ignore format: one way of asking a line
const COUNTS = [
  [/encher/, ({ figure }) => pileIn(figure).room - pileIn(figure).volume],
  [/cubinho/, ({ figure }) => pileIn(figure).volume],
  [/quant.s (\S+) precisa/, ({ text }, [, what]) => partsOf(named(text))[MATERIALS[what]]],
  [/iguais\. (.*) tem (\d+) (\S+)\./, (_, [, one, count, part]) => partsOf({ kind: OTHER[named(one).kind], sides: sidesWith(named(one).kind, count, part) })[part]],
  [/(\d+) lados\. Quant.s (\S+)/, ({ text }, [, sides, part]) => partsOf({ ...named(text), sides: Number(sides) })[part]],
  [/Quantos lados.* (\d+) (\S+)\?/, ({ text }, [, count, part]) => sidesWith(named(text).kind, count, part)],
  [/Quant.s (\S+) .* com (\d+) (\S+)\?/, ({ text }, [, part, count, known]) => partsOf({ ...named(text), sides: sidesWith(named(text).kind, count, known) })[part]],
  [/Quant.s (\S+)/, ({ figure }, [, part]) => partsOf(seenIn(figure))[part]],
]

// biome-ignore format: one way of asking a line
const CHOICES = [
  [/maior volume/, ({ figure: { shows: [left, right] }, option }) => option.includes(['direita', 'mesmo', 'esquerda'][Math.sign(pileIn(left).volume - pileIn(right).volume) + 1])],
  [/oposta à face (.)/, ({ figure, option }, [, letter]) => areOpposite(figure, letter, option)],
  [/Qual molde fecha/, ({ chosen }) => folded(chosen)?.kind === 'cube'],
  [/fecha um cubo/, ({ figure, option }) => (folded(figure)?.kind === 'cube') === (option === 'Sim')],
  [/sem faltar/, ({ text, figure, option }) => option.includes(verdictOn(figure, named(text)))],
  [/Que partes/, ({ figure, option }) => option.startsWith(SURFACES[figure.shows.kind] ?? 'Só partes planas')],
  [/Qual (sólido é|objeto lembra)/, ({ text, chosen }) => isA(seenIn(chosen), named(text))],
  [/^Qual sólido/, ({ text, chosen }) => CLUES[chosen.shows.kind].test(text)],
  [/./, ({ figure, chosen, option }) => (chosen ? isA(seenIn(figure), seenIn(chosen)) || isA(seenIn(chosen), seenIn(figure)) : isA(seenIn(figure), named(option)))],
]

function solve({ text, figure, pictures }, option) {
  const isCount = /^\d+$/.test(option)
  const [words, rule] = (isCount ? COUNTS : CHOICES).find(([pattern]) => pattern.test(text))
  const found = rule({ text, figure, option, chosen: pictures?.[option] }, words.exec(text))
  return isCount ? found === Number(option) : found
}

export const solvers = Object.fromEntries(skills.map(({ id }) => [id, solve]))
