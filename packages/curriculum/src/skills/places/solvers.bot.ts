import { NOUNS } from '../../figures/nouns.ts'
import { cellsIn, paperSolvers, sameSet } from './paper-solvers.bot.ts'

const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number)
const same = (one, other) => String(one) === String(other)
const plus = ([x, y], [u, v], times = 1) => [x + u * times, y + v * times]

/** The things that a text names, in its order. */
const thingsIn = (text) =>
  text
    .split(/[ .?,]/)
    .flatMap((word) => Object.keys(NOUNS).filter((key) => NOUNS[key].one === word))

/** On a screen, whose rows count downwards. */
const TOWARDS = {
  cima: [0, -1],
  acima: [0, -1],
  norte: [0, -1],
  direita: [1, 0],
  leste: [1, 0],
  baixo: [0, 1],
  embaixo: [0, 1],
  abaixo: [0, 1],
  sul: [0, 1],
  esquerda: [-1, 0],
  oeste: [-1, 0],
}
const WAY = `(${Object.keys(TOWARDS).join('|')})`
const waysIn = (text) =>
  [...text.matchAll(new RegExp(`\\b${WAY}`, 'g'))].map(([way]) => TOWARDS[way])
const HEADINGS = ['cima', 'direita', 'baixo', 'esquerda'].map((way) => TOWARDS[way])
const turned = ([x, y], side) => (side === 'direita' ? [-y, x] : [y, -x])

/** One step for each of "2 casas para cima e 1 para a direita". */
const stepsIn = (text) =>
  [...text.matchAll(new RegExp(`(\\d) (?:\\w+ )?para (?:[ao] )?${WAY}`, 'g'))].flatMap(
    ([, count, way]) => Array(+count).fill(TOWARDS[way]),
  )

const visited = (start, steps) =>
  steps.map((_, at) => steps.slice(0, at + 1).reduce((sum, step) => plus(sum, step), start))

const lies = (at, way, from) => [1, 2, 3, 4, 5, 6].some((far) => same(plus(from, way, far), at))

function inHand({ text, figure: { shows } }, option) {
  const seen = shows.facesYou ? [...shows.things].reverse() : shows.things
  return NOUNS[seen[text.includes('direita') ? 1 : 0]].one === option
}

function drive({ text, figure: { shows } }) {
  const [start] = shows.trail
  let facing = HEADINGS[shows.heading]
  const steps = []
  const go = (count) => steps.push(...Array(count).fill(facing))
  const orders = /até [ao] (\p{L}+)|(primeira|segunda|terceira)|à (direita|esquerda)|(\d) quart/gu
  for (const [, place, ordinal, side, count] of text.matchAll(orders)) {
    const goal = shows.places.find((one) => one.place === place)?.at
    if (goal) go([1, 2, 3].find((far) => same(plus(start, facing, far), goal)))
    if (ordinal) go({ primeira: 1, segunda: 2, terceira: 3 }[ordinal])
    if (side) facing = turned(facing, side)
    if (count) go(+count)
  }
  return visited(start, steps)
}

function inTown(shown, option) {
  const { trail, places } = shown.figure.shows
  if (shown.text.startsWith('Desenhe')) return same(drive(shown), cellsIn(option))
  if (trail.length === 1)
    return same(drive(shown).at(-1), places.find(({ place }) => place === option).at)
  const sides = [...shown.text.matchAll(/ n[ao] (\p{L}+)/gu)].map(([, name]) => {
    const at = trail.findIndex((one) => same(one, places.find(({ place }) => place === name).at))
    const [before, after] = [plus(trail[at], trail[at - 1], -1), plus(trail[at + 1], trail[at], -1)]
    return same(turned(before, 'direita'), after) ? 'direita' : 'esquerda'
  })
  return same(sides, option.match(/direita|esquerda/g))
}

function kindOfQuadrilateral([a, b, c, d]) {
  const [[x, y], [u, v]] = [plus(b, a, -1), plus(d, a, -1)]
  if (!same([x, y], plus(c, d, -1))) return x * (c[1] - d[1]) === y * (c[0] - d[0]) && 'trapézio'
  if (x * u + y * v !== 0) return 'paralelogramo'
  return x * x + y * y === u * u + v * v ? 'quadrado' : 'retângulo'
}

const pairsIn = (text) => text.match(/\(.*?\)/g).map(numbersIn)

function onPlane({ text, figure }, option) {
  const { points, heading } = figure?.shows ?? {}
  const pointAt = (name) => points.find((one) => one.name === name).at
  if (/^Qual ponto/.test(text)) return same(pointAt(option), numbersIn(text))
  if (/^Um polígono/.test(text)) return kindOfQuadrilateral(pairsIn(text)) === option
  const given = numbersIn(option)
  if (/^Marque o ponto/.test(text)) return same(given, numbersIn(text))
  if (/^Qua/.test(text)) return same(given, pointAt(text.at(-2)))
  if (/^Um retângulo/.test(text))
    return /retângulo|quadrado/.test(kindOfQuadrilateral([...pairsIn(text), given]))
  if (/ABCD/.test(text)) {
    const kind = kindOfQuadrilateral([...points.map(({ at }) => at), given])
    return text.includes(kind) || (kind === 'quadrado' && text.includes('retângulo'))
  }
  const [first, second] = numbersIn(text.replace(/\d+°/, ''))
  const [facing, side] = [HEADINGS[heading], /direita|esquerda/.exec(text)?.[0]]
  const steps = facing
    ? [
        plus([0, 0], facing, first),
        side ? plus([0, 0], turned(facing, side), second) : plus([0, 0], facing, -second),
      ]
    : stepsIn(text)
  return same(
    given,
    visited(
      pointAt('R'),
      steps.map(([x, y]) => [x, -y]),
    ).at(-1),
  )
}

function doorsBetween(doors, from, to, before) {
  if (from === to) return 0
  const next = doors.filter(({ rooms }) => rooms.includes(from) && !rooms.includes(before))
  return (
    1 +
    Math.min(
      ...next.map(({ rooms }) =>
        doorsBetween(
          doors,
          rooms.find((one) => one !== from),
          to,
          from,
        ),
      ),
    )
  )
}

const floorOf = ({ at, size: [wide, deep] }) =>
  Array.from({ length: wide * deep }, (_, index) =>
    plus(at, [index % wide, Math.floor(index / wide)]),
  )

export const solvers = {
  ...paperSolvers,
  'left-and-right'(shown, option) {
    if (shown.figure.kind === 'holding') return inHand(shown, option)
    const { things, facing } = shown.figure.shows
    const ahead = HEADINGS[facing]
    const sought = HEADINGS[things.indexOf(thingsIn(`${shown.text} ${option}`)[0])]
    const [side] = /frente|atrás|direita|esquerda/.exec(`${shown.text} ${option}`)
    const way = { frente: ahead, atrás: plus([0, 0], ahead, -1) }[side] ?? turned(ahead, side)
    return same(sought, way)
  },
  'where-is-it'(shown, option) {
    if (shown.figure.kind === 'holding') return inHand(shown, option)
    const said = shown.text.includes('Onde') ? `${shown.text} ${option}` : `${option} ${shown.text}`
    const [sought, one, other] = thingsIn(said).map((thing) => {
      const index = shown.figure.shows.rows.flat().indexOf(thing)
      return [index % 3, Math.floor(index / 3)]
    })
    return other ? same(plus(one, other), plus(sought, sought)) : lies(sought, waysIn(said)[0], one)
  },
  paths({ text, figure: { shows }, pictures }, option) {
    const placeOf = (thing) => shows.things.find((one) => one.thing === thing).at
    if (text.startsWith('O que')) {
      const [sought, ...clues] = thingsIn(`${option} ${text}`).map(placeOf)
      return waysIn(text).every((way, at) => lies(sought, way, clues[at]))
    }
    const arrows = text.startsWith('Quais') ? pictures[option].shows : shows.arrows
    const trail = visited(shows.trail[0], arrows?.map((one) => HEADINGS[one]) ?? stepsIn(text))
    if (text.startsWith('Desenhe')) return same(trail, cellsIn(option))
    return same(trail.at(-1), placeOf(thingsIn(`${text} ${option}`)[0]))
  },
  routes: inTown,
  'street-maps'(shown, option) {
    const { streets, marks } = shown.figure.shows
    if (!streets) return inTown(shown, option)
    const said = `${shown.text} ${option}`
    const names = said.match(/Rua \p{L}+/gu)
    if (marks)
      return sameSet(
        names,
        marks.find(({ name }) => name === option).at.map(({ name }) => name),
      )
    const [one, other] = names.map(
      (name) => streets.find((street) => street.name === name).direction,
    )
    const kind = { 0: 'paralel', 90: 'perpendicular' }[Math.abs(one - other) % 180] ?? 'transvers'
    return /paralel|perpendicular|transvers/.exec(said)[0] === kind
  },
  'map-cells'({ text, figure: { shows } }, option) {
    const said = `${text} ${option}`
    if (shows.marks) {
      const name = option.length === 1 ? option : text.at(-2)
      return same(shows.marks.find((one) => one.name === name).at, numbersIn(said).reverse())
    }
    const [cell, goal] = said.match(/\b[A-G]\d/g)
    if (shows.rows) {
      const row = shows.rows.find(([number]) => number === cell[1])
      return row[shows.rows[0].indexOf(cell[0])] === /\d\d/.exec(said)[0]
    }
    if (goal) return same(visited(cellsIn(cell)[0], stepsIn(text)).at(-1), cellsIn(goal))
    return same(shows.things.find(({ thing }) => thing === thingsIn(text)[0]).at, cellsIn(cell))
  },
  coordinates: onPlane,
  vertices: onPlane,
  'floor-plans'({ text, figure: { shows }, pictures }, option) {
    if (pictures) return same(pictures[option].shows, shows)
    const roomOf = (name) => shows.rooms.find((room) => room.name === name)
    const [room, other] = text.split(/[ ,.?]/).flatMap((word) => roomOf(word) ?? [])
    if (text.includes('janelas')) return roomOf(option).windows === 2
    if (other) return doorsBetween(shows.doors, room.name, other.name) === +option
    const floor = floorOf(room)
    const isOut = (at) => !floor.some((one) => same(one, at))
    if (text.includes('área')) return floor.length === +option
    if (text.includes('contorno'))
      return (
        floor.flatMap((at) => HEADINGS.map((way) => plus(at, way))).filter(isOut).length === +option
      )
    const [way] = waysIn(text)
    const wall = floor.filter((at) => isOut(plus(at, way)))
    const far = numbersIn(text)[1] / (text.includes('m²') ? wall.length : 1)
    return sameSet(
      cellsIn(option),
      wall.flatMap((at) => visited(at, Array(far).fill(way))),
    )
  },
}
