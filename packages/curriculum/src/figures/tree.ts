import { listed } from '../writing.ts'
import { type Drawing, defineFigure, type Ink } from './drawing.ts'
import { label } from './label.ts'
import { beside, best, blank, START, stacked, widest, within, wrapped } from './layout.ts'
import { box, outlined, stroked } from './shapes.ts'

export interface Tree {
  /** Two or three choices in turn, each with its options. */
  choices: string[][]
  /** Only the first option's branches are drawn in full. */
  begun?: boolean
}

const INKS: Ink[] = ['pale-blue', 'pale-orange', 'pale-green']
const [REACH, GAP, HEIGHT] = [22, 3, 23]

function describe({ choices: [first = [], ...rest], begun }: Tree): string {
  const branches = rest.map((options) => ` De cada opção saem ramos para ${listed(options)}.`)
  const unfinished = begun ? ' Só os ramos da primeira opção estão desenhados.' : ''
  return `Árvore de possibilidades que começa com ${listed(first)}.${branches.join('')}${unfinished}`
}

/** The options of one choice are equally wide, so that their branches line up. */
function cards(options: string[], depth: number): Drawing[] {
  const words = options.map((option) => label(option, 15))
  const width = widest(words) + 14
  return words.map((one) =>
    within(one, width, HEIGHT, outlined(box(0, 0, width, HEIGHT, 8), INKS[depth] ?? 'paper', 1.2)),
  )
}

function fork(from: Drawing, branches: Drawing[]): Drawing {
  const all = stacked(branches, GAP, START)
  const pitch = (all.height + GAP) / branches.length
  const twigs = branches.map((_, index) => {
    const y = (index + 0.5) * pitch - GAP / 2
    return `M0 ${all.height / 2}C${REACH / 2} ${all.height / 2} ${REACH / 2} ${y} ${REACH} ${y}`
  })
  return beside([from, { ...blank(REACH, all.height), shapes: [stroked(twigs.join(''))] }, all])
}

function draw({ choices, begun }: Tree): Drawing {
  const grown = (card: Drawing, depth: number): Drawing => {
    const next = choices[depth + 1]
    return next
      ? fork(
          card,
          cards(next, depth + 1).map((one) => grown(one, depth + 1)),
        )
      : card
  }
  const roots = cards(choices[0] ?? [], 0)
  if (!begun)
    return wrapped(
      roots.map((card) => grown(card, 0)),
      14,
    )
  const first = grown(roots[0] ?? blank(0, 0), 0)
  const others = stacked(
    roots.slice(1).map((card) => fork(card, [label('…')])),
    GAP,
    START,
  )
  return best([stacked([first, others], 6, START), beside([first, others], 22)])
}

export const tree = defineFigure('tree', describe, draw)
