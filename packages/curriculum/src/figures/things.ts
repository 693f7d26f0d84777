import { capitalised, listed } from '../writing.ts'
import { carton } from './carton.ts'
import { type Drawing, defineFigure, type Shape } from './drawing.ts'
import { ICON, ICONS } from './icons.ts'
import { label, spoken } from './label.ts'
import {
  aroundMiddle,
  beside,
  END,
  inGroups,
  START,
  scaled,
  shrunkTo,
  stacked,
  tallest,
  widest,
  within,
  wrapped,
} from './layout.ts'
import { NOUNS, type Noun, type Thing } from './nouns.ts'
import { scatter } from './scatter.ts'
import { box, cross, stroked, times } from './shapes.ts'

export interface Pile {
  thing: Thing
  count: number
  /** `rows` by default. `scattered` holds up to 30, and a `crowd`, to be estimated, up to 300. */
  layout?: 'rows' | 'scattered' | 'crowd'
  /** In `rows`: 5 by default. Above 20 things, 10. */
  perRow?: number
  /** Varies where scattered things fall. */
  seed?: number
  /** The last few are crossed out. */
  crossed?: number
  /** In a `crowd`, this many are ringed, as a sample to estimate from. */
  ringed?: number
  /** Drawn as a closed box with this on it, such as "?" or "10", and its things unseen. */
  covered?: string
  /** Under it, such as its owner's name. */
  label?: string
}

export interface Things {
  /** One to ten. With more than one, each is on a tray of its own. */
  piles: Pile[]
  /** One pile above the other, in single rows, so that they can be paired. */
  paired?: boolean
}

function perRowOf({ count, perRow }: Pile, { piles, paired }: Things): number {
  if (paired) return Math.max(1, count)
  // Among many trays, a small group is seen at a glance in two short rows.
  if (piles.length > 2 && count > 3 && count < 9) return perRow ?? Math.ceil(count / 2)
  return perRow ?? (count > 20 ? 10 : 5)
}

/** Splits a count into groups whose sizes take turns. */
function groupsOf(count: number, sizes: number[]): number[] {
  const groups = []
  for (let left = count; left > 0; left -= groups[groups.length - 1] ?? 0)
    groups.push(Math.min(left, sizes[groups.length % sizes.length] ?? 1))
  return groups
}

function describeContents(pile: Pile, shows: Things): string {
  const { count, layout = 'rows', ringed } = pile
  const { one, many, feminine }: Noun = NOUNS[pile.thing]
  const o = feminine ? 'a' : 'o'
  if (count === 0) return 'nada'
  if (count <= 5) return listed(times(count, () => one))
  if (layout === 'crowd') {
    const sample = ringed ?? 10
    const groups = `ao todo, o espaço de cerca de ${Math.max(2, Math.round(count / sample))} grupos de ${sample}`
    return `muit${o}s ${many}${ringed ? `, com ${ringed} dentro de um laço` : ''}; ocupam, ${groups}`
  }
  if (layout === 'scattered')
    return `${many} espalhad${o}s, em grupinhos de ${listed(groupsOf(count, [3, 2, 4]))}`
  const perRow = perRowOf(pile, shows)
  return perRow < count
    ? `${many} em fileiras de ${listed(groupsOf(count, [perRow]))}`
    : `${many} em uma fileira, em grupos de ${listed(groupsOf(count, [5]))}`
}

function describePile(pile: Pile, shows: Things): string {
  const { covered, crossed, label: name } = pile
  const o = (NOUNS[pile.thing] as Noun).feminine ? 'a' : 'o'
  const owner = name ? `${spoken(name)}: ` : ''
  if (covered !== undefined) return `${owner}uma caixa fechada, marcada com ${spoken(covered)}`
  const holder = shows.piles.length > 1 && !shows.paired ? 'uma bandeja com ' : ''
  const struck = crossed === 1 ? `; 1 está riscad${o}` : `; ${crossed} estão riscad${o}s`
  return `${owner}${holder}${describeContents(pile, shows)}${crossed ? struck : ''}`
}

function describe(shows: Things): string {
  const piles = shows.piles.map((pile) => describePile(pile, shows))
  const said = piles.map((pile, index) => (pile === piles[index - 1] ? 'outra igual' : pile))
  return `${said.map(capitalised).join('. ')}.`
}

function thingAt({ thing, count, crossed = 0 }: Pile, index: number): Shape[] {
  const shapes = ICONS[thing]()
  return index < count - crossed ? shapes : [{ shapes, x: 0, y: 0, faded: true }, ...cross(14)]
}

function inRows(pile: Pile, perRow: number): Drawing {
  const all = times(pile.count, (index) => aroundMiddle(ICON, ICON, thingAt(pile, index)))
  // A little air after every five lets a child count by fives.
  const run = perRow < 10 ? perRow : 5
  const rows = inGroups(all, perRow).map((row) =>
    beside(
      inGroups(row, run).map((five) => beside(five)),
      10,
    ),
  )
  return stacked(
    inGroups(rows, 5).map((five) => stacked(five, 2, START)),
    12,
    START,
  )
}

function scattered(pile: Pile, room: number): Drawing {
  const { count, ringed = 0, seed = 0 } = pile
  const { width, height, points, ring } = scatter(count, ringed ? count : room, ringed, seed)
  const shapes: Shape[] = points.map(([x, y], index) => ({
    shapes: thingAt(pile, index),
    x,
    y,
    turn: ((index * 7) % 5) * 8 - 16,
  }))
  const loop = box(0, 0, ring.width, ring.height, ICON / 2)
  if (ringed) shapes.unshift({ ...stroked(loop, 'red', 2 + width / 220), fill: 'pale-yellow' })
  return { width, height, shapes }
}

function contentsOf(pile: Pile, shows: Things): Drawing {
  if (pile.covered !== undefined) return scaled(carton(pile.covered), 1.15)
  if (shows.paired || (pile.layout ?? 'rows') === 'rows') return inRows(pile, perRowOf(pile, shows))
  // Scattered piles share one area, so that the room they take does not tell which has more.
  return scattered(
    pile,
    Math.max(...shows.piles.map(({ count, layout = 'rows' }) => (layout === 'rows' ? 0 : count))),
  )
}

function onTray(contents: Drawing, inside: { width: number; height: number }): Drawing {
  const [width, height] = [Math.max(ICON, inside.width) + 14, Math.max(ICON, inside.height) + 12]
  const tray = stroked(box(0, 0, width, height, 16), 'pale-brown', 2.5)
  return within(contents, width, height, { ...tray, fill: 'pale-yellow' })
}

function draw(shows: Things): Drawing {
  const { piles, paired } = shows
  const contents = piles.map((pile) => contentsOf(pile, shows))
  const open = contents.filter((_, index) => piles[index]?.covered === undefined)
  const inside = { width: widest(open), height: tallest(open) }
  const size = Math.max(22, inside.width / (paired ? 18 : 11))
  const drawn = piles.map(({ covered, label: name }, index) => {
    const own = contents[index] as Drawing
    const isBare = covered !== undefined || (piles.length === 1 && own.width > 0)
    const pile = isBare ? own : onTray(paired ? { ...own, width: inside.width } : own, inside)
    if (!name) return pile
    const words = shrunkTo(label(name, size), Math.max(pile.width, 130))
    // The upper of two paired rows has its name above, so that nothing comes between them.
    return paired
      ? stacked(index ? [pile, words] : [words, pile], 4, START)
      : stacked([pile, words], 5)
  })
  return paired ? stacked(drawn, 6, START) : wrapped(drawn, 14, piles[0]?.label ? END : undefined)
}

export const things = defineFigure('things', describe, draw)
