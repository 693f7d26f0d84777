import { counted, whole } from '../../writing.ts'
import type { Shape } from '../drawing.ts'
import { label } from '../label.ts'
import { centred } from '../layout.ts'
import { line, stroked, times } from '../shapes.ts'

/** The marks of a ruler, a jug, a dial or a thermometer. */
export interface Scale {
  /** 0 by default. */
  least?: number
  most: number
  /** From one mark to the next. */
  step: number
  /** From one printed number to the next. */
  every: number
  /** Printed on the instrument. */
  unit: string
  /** What a printed 1 is worth: 10 on a ruler that is read in millimetres. */
  per?: number
}

interface Mark {
  /** From 0 at the first mark to 1 at the last. */
  share: number
  number?: string
  /** From 0 to 1. The mark halfway between two numbers is longer than its neighbours. */
  length: number
}

export const shareOf = ({ least = 0, most }: Scale, value: number): number =>
  (value - least) / (most - least)

export const printed = ({ per = 1 }: Scale, value: number): string => whole(value / per)

export function marksOf(scale: Scale): Mark[] {
  const { least = 0, most, step, every } = scale
  return times((most - least) / step + 1, (index) => {
    const value = least + index * step
    const share = shareOf(scale, value)
    if (value % every === 0) return { share, length: 1, number: printed(scale, value) }
    return { share, length: (2 * value) % every === 0 ? 0.75 : 0.5 }
  })
}

/** The last printed number before a value, and how many marks the value is past it. */
export function countedFrom({ step, every }: Scale, value: number) {
  const from = Math.max(0, Math.ceil(value / every) - 1) * every
  return { from, marks: (value - from) / step }
}

export function scaleInWords(scale: Scale): string {
  const [every, spaces] = [printed(scale, scale.every), scale.every / scale.step]
  const between = spaces > 1 ? `, com ${spaces} espaços de um número ao outro` : ''
  return `com marcas em ${scale.unit}, numeradas de ${every} em ${every}${between}`
}

/** It counts from the number before, so that it never says the reading. */
export function markInWords(scale: Scale, value: number): string {
  if (value === (scale.least ?? 0)) return `na marca do ${printed(scale, value)}`
  const { from, marks } = countedFrom(scale, value)
  return `${counted(marks, 'marca')} depois do ${printed(scale, from)}`
}

/** Marks that rise from the origin and point to the right, with their numbers beside them. */
export const uprightMarks = (scale: Scale, height: number, reach: number): Shape[] =>
  marksOf(scale).flatMap(({ share, number, length }) => {
    const y = -share * height
    const mark = stroked(line([0, y], [reach * length, y]), 'ink', number ? 2 : 1.3)
    if (!number) return [mark]
    const words = label(number, 17)
    return [mark, centred(words, reach + 4 + words.width / 2, y)]
  })
