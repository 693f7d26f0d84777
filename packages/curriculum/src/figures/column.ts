import { type Drawing, defineFigure, type Shape } from './drawing.ts'
import { amount, label, spoken } from './label.ts'
import { centred, shrunkTo } from './layout.ts'
import { box, filled, line, stroked, times } from './shapes.ts'

/** A written calculation, lined up by its commas or last digits. */
export interface Column {
  sign: '+' | '−' | '×'
  terms: string[]
  /** Between two lines: a product's partial products. */
  partials?: string[]
  /** Absent while it is the question. */
  result?: string
  /** Small, above the first term's digits from the right: carries, or what a digit became in an exchange. */
  notes?: string[]
}

const [CELL, LINE, SIZE] = [28, 32, 28]
const SIGNS = { '+': 'mais', '−': 'menos', '×': 'vezes' }

function describe({ sign, terms, partials, result }: Column): string {
  const steps = partials?.length
    ? ` Produtos parciais: ${partials.map((one) => one.trim()).join(' e ')}.`
    : ''
  const end = result ? ` Resultado: ${result}.` : ''
  return spoken(`Conta armada: ${terms.join(` ${SIGNS[sign]} `)}.${steps}${end}`)
}

/** From the right, each with its comma if it has one. Points between thousands are not written. */
const digitsOf = (number: string): string[] => (number.match(/[^.,],?/g) ?? []).reverse()

const decimalsOf = (number: string): number => number.split(',')[1]?.length ?? 0

function draw({ sign, terms, partials = [], result, notes = [] }: Column): Drawing {
  const all = [...terms, ...partials, result ?? '']
  const decimals = Math.max(...all.map(decimalsOf))
  const shiftOf = (number: string): number => (sign === '×' ? 0 : decimals - decimalsOf(number))
  const [first = ''] = terms
  const places = Math.max(
    ...all.map((number) => digitsOf(number).length + shiftOf(number)),
    notes.length + shiftOf(first),
  )
  const width = (places + 1) * CELL + 4
  const xOf = (place: number): number => width - (place + 0.5) * CELL

  const shapes: Shape[] = []
  let y = notes.some(Boolean) ? 20 : 0
  notes.forEach((note, place) => {
    const x = xOf(place + shiftOf(first))
    shapes.push(centred(shrunkTo(label(note, 17, 'red'), CELL - 3), x, 11))
    // In a subtraction a note replaces its digit.
    if (note && sign === '−') shapes.push(stroked(line([x - 9, y + 26], [x + 9, y + 6]), 'red', 2))
  })
  const write = (number: string, before = ''): void => {
    const middle = y + LINE / 2
    digitsOf(number).forEach(([digit = '', mark], place) => {
      const x = xOf(place + shiftOf(number))
      shapes.push(centred(shrunkTo(amount(digit, SIZE), CELL - 3), x, middle))
      if (mark) shapes.push(centred(label(mark, SIZE), x + CELL / 2, middle))
    })
    shapes.push(centred(label(before, SIZE), CELL / 2, middle))
    y += LINE
  }
  const writeAll = (numbers: string[], lastSign: string): void => {
    for (const [index, number] of numbers.entries())
      write(number, index === numbers.length - 1 ? lastSign : '')
    shapes.push(stroked(line([2, y + 2], [width, y + 2]), 'ink', 2.6))
    y += 6
  }
  writeAll(terms, sign)
  if (partials.length > 0) writeAll(partials, '+')
  write(result ?? '')

  // Every other place is shaded, to lead the eye down its column.
  const bands = times(Math.ceil(places / 2), (index) =>
    filled(box(xOf(2 * index) - CELL / 2, 0, CELL, y, 5), 'pale-grey'),
  )
  return { width, height: y, shapes: [...bands, ...shapes] }
}

export const column = defineFigure('column', describe, draw)
