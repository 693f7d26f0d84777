import { allSame } from '../../figures/plane/geometry.ts'
import type { Traits } from './models.ts'

/** Gives the cause of taking a shape that fails it, and `false` for one that passes. */
export type Check = (shape: Traits) => string | false

/** A class of shapes. A square passes the checks of a rectangle, so it is never a wrong option for one. */
export interface Kind {
  name: string
  /** Follows "tem". */
  has: string
  checks: Check[]
}

export const faultOf = ({ checks }: Pick<Kind, 'checks'>, shape: Traits): string | false =>
  checks.reduce<string | false>((fault, check) => fault || check(shape), false)

const FLAWS = {
  round: 'Não reparou na linha curva.',
  bent: 'Não reparou na linha curva.',
  open: 'Não reparou que a figura está aberta.',
  crossed: 'Não reparou que as linhas se cruzam.',
}

export const isPolygon: Check = ({ flaw }) => (flaw ? FLAWS[flaw] : false)

export const withSides =
  (count: number): Check =>
  (shape) =>
    isPolygon(shape) || (shape.sides !== count && 'Não contou bem os lados.')

export const equalSides: Check = (shape) => !shape.equalSides && 'Não comparou o tamanho dos lados.'

export const allRight: Check = ({ rightAngles }) =>
  rightAngles !== 4 && 'Não conferiu se os cantos são retos.'

export const withParallels =
  (pairs: number): Check =>
  ({ parallels }) =>
    parallels !== pairs && 'Não conferiu quais lados são paralelos.'

const isCircle: Check = (shape) => {
  if (shape.flaw !== 'round') return 'Não reparou nos lados retos.'
  return !allSame(shape.points.flat()) && 'Tomou uma figura oval por um círculo.'
}

export const kind = (name: string, has: string, ...checks: Check[]): Kind => ({ name, has, checks })

export const FOUR = withSides(4)

export const KINDS = {
  circle: kind('círculo', 'a borda toda redonda, sem pontas', isCircle),
  triangle: kind('triângulo', '3 lados retos e 3 pontas', withSides(3)),
  square: kind('quadrado', '4 lados iguais e 4 cantos retos', FOUR, equalSides, allRight),
  rectangle: kind('retângulo', '4 lados e 4 cantos retos', FOUR, allRight),
  rhombus: kind('losango', '4 lados iguais', FOUR, equalSides),
  parallelogram: kind('paralelogramo', '2 pares de lados paralelos', FOUR, withParallels(2)),
  trapezium: kind('trapézio', 'só um par de lados paralelos', FOUR, withParallels(1)),
}

/** Some books count a parallelogram as a trapezium and others do not, so no question turns on it. */
export const isDisputed = (wanted: Kind, shape: Traits): boolean =>
  wanted.name === 'trapézio' && shape.sides === 4 && shape.parallels === 2

/** Older pupils say "ângulos" for corners. */
export const inAngles = (words: string): string => words.replace('cantos', 'ângulos')
