import { counted } from '../writing.ts'
import { type Drawing, defineFigure, type Shape } from './drawing.ts'
import { drawJump, type Jump, middleOf, spanOf, tierOf } from './jumps.ts'
import { amount, spoken, tag } from './label.ts'
import { centred, tallest } from './layout.ts'
import { circle, filled, line, outlined, type Point, stroked, times } from './shapes.ts'

/** Every place is a tick, counted from 0 at the left. */
export interface NumberLine {
  /** Equal steps from end to end, up to 20. */
  steps: number
  /** The numbers written under ticks. Fractions are stacked. */
  labels: Record<number, string>
  /** Arrows from above, each with a "?" or a letter. One may stand between ticks. */
  marks?: { at: number; name: string }[]
  jumps?: Jump[]
}

interface Placed {
  at: number
  drawing: Drawing
}

const LENGTH = 280
/** Past this length, the numbers take turns on two lines. */
const LONGEST = 400
const TICK = 9

const writtenOf = ({ labels }: NumberLine): [number, string][] =>
  Object.entries(labels)
    .map(([at, text]): [number, string] => [Number(at), text])
    .sort(([one], [other]) => one - other)

/** By the nearest number, as a sighted pupil would find it. */
function describePlace(place: number, written: [number, string][]): string {
  const known = written.filter(([, text]) => text !== '?')
  const [at, text] = known.sort(
    ([one], [other]) => Math.abs(one - place) - Math.abs(other - place),
  )[0] ?? [0, 'começo']
  const far = Math.abs(place - at)
  if (far === 0) return `no ${text}`
  const part = far % 1
  const steps = counted(Math.round(far), 'espaço')
  const halves = far < 1 ? 'meio espaço' : `${counted(Math.floor(far), 'espaço')} e meio`
  const nearly = far < 0.5 ? 'um pouco' : `pouco ${part < 0.5 ? 'mais' : 'menos'} de ${steps}`
  return `${part === 0 ? steps : part === 0.5 ? halves : nearly} ${place > at ? 'depois' : 'antes'} do ${text}`
}

function describe(shows: NumberLine): string {
  const written = writtenOf(shows)
  const isFull = written.length > shows.steps
  const numbers = written.map(([at, text], index) => {
    const far = at - (written[index - 1]?.[0] ?? at)
    return far === 0 || isFull ? spoken(text) : `${counted(far, 'espaço')} depois, ${spoken(text)}`
  })
  const marks = (shows.marks ?? []).map(
    ({ at, name }) =>
      ` A seta${name === '?' ? '' : ` ${name}`} está ${describePlace(at, written)}.`,
  )
  const jumps = (shows.jumps ?? []).map(({ from, to, label }, index, all) => {
    const start = all[index - 1]?.to === from ? 'dali' : describePlace(from, written)
    const size = label ? spoken(label) : counted(Math.round(Math.abs(to - from)), 'espaço')
    return ` Um salto começa ${start} e vai para a ${to > from ? 'direita' : 'esquerda'}: ${size}.`
  })
  return `Reta numérica com ${isFull ? 'um número em cada traço' : 'espaços iguais'}: ${numbers.join('; ')}.${marks.join('')}${jumps.join('')}`
}

/** The least step at which each is clear of the one `apart` places on. */
function stepFor(all: Placed[], apart = 1): number {
  const needs = all.map((one, index) => {
    const next = all[index + apart]
    if (!next || next.at === one.at) return 0
    return ((one.drawing.width + next.drawing.width) / 2 + 7) / Math.abs(next.at - one.at)
  })
  return Math.max(0, ...needs)
}

/** With the place of its first tick, and the length of a step. */
export function drawLine(shows: NumberLine): Drawing & { first: Point; step: number } {
  const { steps, labels, marks = [], jumps = [] } = shows
  const numbers = writtenOf(shows).map(([at, text]) => ({ at, drawing: amount(text, 19) }))
  const notes = jumps.map((jump) => ({ at: middleOf(jump), drawing: amount(jump.label ?? '', 17) }))
  const lines = stepFor(numbers) * steps > LONGEST ? 2 : 1
  const lowest = notes.filter((_, index) => tierOf(jumps[index] as Jump, jumps) === 0)
  const step = Math.max(LENGTH / steps, stepFor(numbers, lines), stepFor(lowest))
  const end = steps * step

  const shapes: Shape[] = [
    stroked(line([-10, 0], [end + 14, 0]), 'ink', 2.6),
    outlined(`M${end + 20} 0l-8-4.5v9Z`, 'ink'),
    ...times(steps + 1, (at) => {
      const reach = at in labels ? TICK : TICK - 3
      return stroked(line([at * step, -reach], [at * step, reach]), 'ink', at in labels ? 2.6 : 1.8)
    }),
  ]
  const bounds = { left: -12, right: end + 22, top: -TICK, bottom: TICK }
  const put = ({ at, drawing }: Placed, top: number): void => {
    shapes.push(centred(drawing, at * step, top + drawing.height / 2))
    bounds.left = Math.min(bounds.left, at * step - drawing.width / 2)
    bounds.right = Math.max(bounds.right, at * step + drawing.width / 2)
    bounds.top = Math.min(bounds.top, top)
    bounds.bottom = Math.max(bounds.bottom, top + drawing.height)
  }

  const lineHeight = tallest(numbers.map(({ drawing }) => drawing))
  let isLowered = false
  numbers.forEach((number, index) => {
    isLowered = !isLowered && stepFor(numbers.slice(Math.max(0, index - 1), index + 1)) > step
    const top = TICK + 4 + (isLowered ? lineHeight + 2 : 0)
    const x = number.at * step
    const isCovered = [numbers[index - 1], numbers[index + 1]].some(
      (other) => other && Math.abs(other.at * step - x) < other.drawing.width / 2 + 2,
    )
    if (isLowered && !isCovered) shapes.push(stroked(line([x, TICK + 3], [x, top]), 'grey', 1.2))
    put(number, top + (lineHeight - number.drawing.height) / 2)
  })

  const noteHeight = tallest(notes.map(({ drawing }) => drawing))
  jumps.forEach((jump, index) => {
    const note = notes[index] as Placed
    const height =
      Math.min(28, 9 + (spanOf(jump) * step) / 5) + tierOf(jump, jumps) * (noteHeight + 20)
    shapes.push({ shapes: drawJump(jump, step, height), x: 0, y: -TICK })
    put(note, -TICK - height - 3 - note.drawing.height)
  })

  const floor = Math.min(bounds.top - 3, -28)
  const pins = marks
    .map(({ at, name }) => ({ at, drawing: tag(name, 20) }))
    .sort((one, other) => one.at - other.at)
  const areClose = stepFor(pins) > step
  // The raised ones are drawn first, so that a neighbour's card covers their stems.
  for (const isRaised of [true, false])
    for (const pin of pins.filter((_, index) => (areClose && index % 2 === 1) === isRaised)) {
      const x = pin.at * step
      const base = floor - (isRaised ? pin.drawing.height + 4 : 0)
      shapes.push(
        stroked(line([x, base], [x, -16]), 'red', 2.6),
        filled(`M${x} -7l-6-12h12Z`, 'red'),
        outlined(circle(x, 0, 4), 'red'),
      )
      put(pin, base - pin.drawing.height)
    }

  const { left, right, top, bottom } = bounds
  const [x, y] = [-left, -top]
  return {
    width: right - left,
    height: bottom - top,
    shapes: [{ shapes, x, y }],
    first: [x, y],
    step,
  }
}

export const numberLine = defineFigure('number-line', describe, drawLine)
