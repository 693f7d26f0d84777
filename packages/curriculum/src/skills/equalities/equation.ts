import { INVERSE, resultOf, type Sign, say } from '../adding/working.ts'

/** `a sign b`, of which one term is unknown. `x` and `y` are its parts or factors, so any two will do. */
export interface Equation {
  x: number
  y: number
  sign: Sign
  hidden: 'a' | 'b'
}

export const HIDDEN = ['a', 'b'] as const

export function termsOf({ x, y, sign, hidden }: Equation) {
  const a = sign === '+' || sign === '×' ? x : resultOf(x, INVERSE[sign], y)
  const [answer, known] = hidden === 'a' ? [a, y] : [y, a]
  return { a, b: y, answer, known, result: resultOf(a, sign, y) }
}

/** "? + 5", or the same with another sign. */
export const sideOf = (equation: Equation, sign = equation.sign): string => {
  const { known } = termsOf(equation)
  return equation.hidden === 'a' ? say`? ${sign} ${known}` : say`${known} ${sign} ?`
}

export const sentenceOf = (equation: Equation, sign = equation.sign): string =>
  say`${sideOf(equation, sign)} = ${termsOf(equation).result}`
