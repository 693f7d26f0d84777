import { listed } from '../writing.ts'
import type { Drawing, Shape } from './drawing.ts'
import { ICON, ICONS } from './icons.ts'
import { aroundMiddle, beside, inGroups, START, stacked } from './layout.ts'
import { NOUNS, type Noun, type Thing } from './nouns.ts'
import { type Area, scatter } from './scatter.ts'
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

/** Splits a count into groups whose sizes take turns. */
function groupsOf(count: number, sizes: number[]): number[] {
  const groups = []
  for (let left = count; left > 0; left -= groups[groups.length - 1] ?? 0)
    groups.push(Math.min(left, sizes[groups.length % sizes.length] ?? 1))
  return groups
}

/** By rows or small groups, so that the counting is still the pupil's. */
export function describeContents(pile: Pile, perRow: number): string {
  const { count, layout = 'rows', ringed } = pile
  const { one, many, feminine }: Noun = NOUNS[pile.thing]
  const o = feminine ? 'a' : 'o'
  if (count === 0) return 'nada'
  if (count <= 5) return listed(times(count, () => one))
  if (layout === 'crowd') {
    const sample = ringed ?? 10
    const groups = `ao todo, o espaço de cerca de ${Math.max(2, Math.round(count / sample))} grupos de ${sample}`
    return `muit${o}s ${many}${ringed ? `, com ${ringed} dentro de uma linha fechada` : ''}; ocupam, ${groups}`
  }
  if (layout === 'scattered')
    return `${many} espalhad${o}s, em grupinhos de ${listed(groupsOf(count, [3, 2, 4]))}`
  return perRow < count
    ? `${many} em fileiras de ${listed(groupsOf(count, [perRow]))}`
    : `${many} em uma fileira, em grupos de ${listed(groupsOf(count, [5]))}`
}

function thingAt({ thing, count, crossed = 0 }: Pile, index: number): Shape[] {
  const shapes = ICONS[thing]()
  return index < count - crossed ? shapes : [{ shapes, x: 0, y: 0, faded: true }, ...cross(14)]
}

export function inRows(pile: Pile, perRow: number): Drawing {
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

export function scattered(pile: Pile, area: Area): Drawing {
  const { count, ringed = 0, seed = 0 } = pile
  const { width, height, points, ring } = scatter(count, area, ringed, seed)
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
