import { defineFigure } from '../drawing.ts'
import { spoken } from '../label.ts'
import { diagram, type Link, type Node } from './diagram.ts'

export interface Flowchart {
  /** Arrows, each from the box before it. */
  links: Link[]
}

const said = ({ text }: Node): string =>
  `“${spoken(text.replace('\n', ' ').replace(/(.)\?$/, '$1'))}”`

const describe = ({ links }: Flowchart): string =>
  `Fluxograma. ${links
    .map(
      ({ from, to, text }) =>
        `De ${said(from)}${text ? `, se ${text.toLowerCase()},` : ''} vai para ${said(to)}.`,
    )
    .join(' ')}`

const flowchart = defineFigure('flowchart', describe, ({ links }) =>
  diagram(links.map((link) => ({ ...link, arrow: true }))),
)

const SIDE = 172
const start = (text = 'Entra um número'): Node => ({ text, at: [0, 0], shape: 'round' })
const asks = (text: string, y: number): Node => ({ text, at: [0, y], shape: 'rhombus' })

/** A number takes one of two steps. */
export function forking(question: string, ifYes: string, ifNo: string) {
  const test = asks(question, 58)
  const yes: Node = { text: ifYes, at: [0, 122] }
  const no: Node = { text: ifNo, at: [SIDE, 58] }
  const end: Node = { text: 'Sai o\nresultado', at: [SIDE, 122], shape: 'round' }
  return flowchart({
    links: [
      { from: start(), to: test },
      { from: test, to: yes, text: 'Sim' },
      { from: test, to: no, text: 'Não' },
      { from: yes, to: end },
      { from: no, to: end },
    ],
  })
}

/** A number takes a step again and again. */
export function looping(step: string, question: string) {
  const [again, test]: [Node, Node] = [{ text: step, at: [0, 44] }, asks(question, 100)]
  const back: Node = { text: 'Repita', at: [SIDE - 20, 100] }
  return flowchart({
    links: [
      { from: start(), to: again },
      { from: again, to: test },
      { from: test, to: { text: 'Sai o resultado', at: [0, 162], shape: 'round' }, text: 'Sim' },
      { from: test, to: back, text: 'Não' },
      { from: back, to: again, via: [[SIDE - 20, 44]] },
    ],
  })
}

/** Two questions lead to three ends: the first "não", the second "não" and the two "sim". */
export function sorting(first: string, questions: readonly string[], ends: readonly string[]) {
  const [one, two] = questions.map((text, at) => asks(text, 50 + at * 70)) as [Node, Node]
  const end = (at: number, place: Node['at']): Node => ({
    text: ends[at] ?? '',
    at: place,
    shape: 'round',
  })
  return flowchart({
    links: [
      { from: start(first), to: one },
      { from: one, to: end(0, [SIDE, 50]), text: 'Não' },
      { from: one, to: two, text: 'Sim' },
      { from: two, to: end(1, [SIDE, 120]), text: 'Não' },
      { from: two, to: end(2, [0, 178]), text: 'Sim' },
    ],
  })
}
