import type { Figure, Shape } from '../drawing.ts'
import { textsOf } from '../laid-out.bot.ts'

/** Every turned shape, with how far its tip is from the middle. */
export function handsIn(shapes: readonly Shape[]): { length: number; degrees: number }[] {
  return shapes.flatMap((shape) => {
    if (!('shapes' in shape)) return []
    const [drawn] = shape.shapes
    if (shape.turn === undefined || !drawn || !('path' in drawn)) return handsIn(shape.shapes)
    return { length: Number(/^M0 -(\d+)/.exec(drawn.path)?.[1]), degrees: shape.turn }
  })
}

/** What a figure's clocks say, in minutes: its faces, read from their hands' angles, and then its displays. */
export function timesOn(figure: Figure): number[] {
  const hands = handsIn(figure.draw().shapes)
  const longest = Math.max(...hands.map(({ length }) => length))
  const [long, short] = [true, false].map((isLong) =>
    hands.filter(({ length }) => (length === longest) === isLong),
  )
  const faces = (short ?? []).map(
    ({ degrees }, at) =>
      (Math.floor(degrees / 30 + 1e-9) || 12) * 60 + Math.round((long?.[at]?.degrees ?? 0) / 6),
  )
  const displays = textsOf(figure).flatMap(({ text }) => {
    const [, hours, minutes] = /^(\d\d):(\d\d)$/.exec(text) ?? []
    return hours ? Number(hours) * 60 + Number(minutes) : []
  })
  return [...faces, ...displays]
}
