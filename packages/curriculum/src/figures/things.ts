import { capitalised } from '../writing.ts'
import { carton } from './carton.ts'
import { type Drawing, defineFigure } from './drawing.ts'
import { ICON } from './icons.ts'
import { label, spoken } from './label.ts'
import {
  END,
  START,
  scaled,
  shrunkTo,
  stacked,
  tallest,
  widest,
  within,
  wrapped,
} from './layout.ts'
import { NOUNS, type Noun } from './nouns.ts'
import { describeContents, inRows, type Pile, scattered } from './pile.ts'
import { box, stroked } from './shapes.ts'

export type { Pile }

export interface Things {
  /** One to ten. With more than one, each is on a tray of its own. */
  piles: Pile[]
  /** One pile above the other, in single rows, so that they can be paired. */
  paired?: boolean
}

function perRowOf({ count, perRow }: Pile, { piles, paired }: Things): number {
  // Paired rows are spaced alike, so that each thing stands over its pair.
  if (paired) return Math.max(1, ...piles.map((pile) => pile.count))
  // Among many trays, a small group is seen at a glance in two short rows.
  if (piles.length > 2 && count > 3 && count < 9) return perRow ?? Math.ceil(count / 2)
  return perRow ?? (count > 20 ? 10 : 5)
}

function describePile(pile: Pile, shows: Things): string {
  const { covered, crossed, label: name } = pile
  const o = (NOUNS[pile.thing] as Noun).feminine ? 'a' : 'o'
  const owner = name ? `${spoken(name)}: ` : ''
  if (covered !== undefined) return `${owner}uma caixa fechada, marcada com ${spoken(covered)}`
  const holder = shows.piles.length > 1 && !shows.paired ? 'uma bandeja com ' : ''
  const struck = crossed === 1 ? `; 1 está riscad${o}` : `; ${crossed} estão riscad${o}s`
  return `${owner}${holder}${describeContents(pile, perRowOf(pile, shows))}${crossed ? struck : ''}`
}

function describe(shows: Things): string {
  const piles = shows.piles.map((pile) => describePile(pile, shows))
  const said = piles.map((pile, index) => (pile === piles[index - 1] ? 'outra igual' : pile))
  return `${said.map(capitalised).join('. ')}.`
}

function contentsOf(pile: Pile, shows: Things): Drawing {
  if (pile.covered !== undefined) return scaled(carton(pile.covered), 1.15)
  if (shows.paired || (pile.layout ?? 'rows') === 'rows') return inRows(pile, perRowOf(pile, shows))
  // Scattered piles share one area, so that the room they take does not tell which has more.
  const room = Math.max(
    ...shows.piles.map(({ count, layout = 'rows' }) => (layout === 'rows' ? 0 : count)),
  )
  return scattered(pile, { room, wide: shows.piles.length > 3 ? 1 : 1.8 / shows.piles.length })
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
  const size = Math.max(26, inside.width / 12)
  const drawn = piles.map(({ covered, label: name }, index) => {
    const own = contents[index] as Drawing
    const isBare = covered !== undefined || (piles.length === 1 && own.width > 0)
    // Trays match in height when side by side, and in width when their long rows are stacked.
    const isLong = paired || inside.width >= 10 * ICON
    const room = isLong ? { ...own, width: inside.width } : { ...own, height: inside.height }
    const pile = isBare ? own : onTray(paired ? room : own, room)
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
