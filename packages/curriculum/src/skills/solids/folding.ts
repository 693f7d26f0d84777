import type { Figure } from '../../figures/drawing.ts'
import { pair } from '../../figures/plane/pair.ts'
import { solid } from '../../figures/solids/solid.ts'
import { type Fault, facesIn, unfolded } from '../../figures/solids/unfolded.ts'
import { form, range } from '../../forms.ts'
import { amongPictures, hueOf } from '../shapes/choosing.ts'
import { type Body, nameOf, oneOf } from './polyhedra.ts'

// From a solid to its net, and back.

export const WAY = range(0, 35)

export const netOf = (body: Body, way: number, small?: boolean, fault?: Fault): Figure =>
  unfolded({ ...body, way, fault, turn: way % 5 === 4 && !fault ? 180 : 0, hue: hueOf(way), small })

const bodyOf = (body: Body, way: number, small?: boolean): Figure =>
  solid({ ...body, hue: hueOf(way), small })

export const netAndBody = (body: Body, way: number): Figure =>
  pair([netOf(body, way, true), bodyOf(body, way, true)])

export const folded = (body: Body, way: number) => ({
  explanation: [`O molde tem ${facesIn(body)}.`, `Fechado, ele forma ${oneOf(body)}.`],
  hint: netAndBody(body, way),
})

/** The nearest first. A cube is a block and both are square prisms, so no two of those meet. */
export function luresFor(body: Body, all: readonly Body[]): (readonly [Body, string])[] {
  const isBox = ({ kind, sides }: Body): boolean =>
    kind === 'cube' || kind === 'block' || (kind === 'prism' && sides === 4)
  const distance = ({ kind, sides = 0 }: Body): number =>
    Math.abs(sides - (body.sides ?? 0)) + (kind === body.kind ? 0 : 0.9)
  return all
    .filter((other) => other !== body && !(isBox(other) && isBox(body)))
    .sort((one, other) => distance(one) - distance(other))
    .slice(0, 5)
    .map((other) => [
      other,
      other.kind === body.kind
        ? 'Contou mal os lados da base.'
        : 'Não conferiu a forma de cada face.',
    ])
}

/** In an option's small picture, five sides can hardly be told from six. */
const isTooAlike = (one: Body, other: Body): boolean =>
  one.kind === other.kind && Math.min(one.sides ?? 0, other.sides ?? 0) > 4

/** One of `all` among its lures, each as `draw` shows it. */
const amongBodies = (body: Body, all: readonly Body[], draw: (one: Body) => Figure) =>
  amongPictures(
    [nameOf(body), draw(body)],
    luresFor(body, all)
      .filter(([other]) => !isTooAlike(body, other))
      .map(([other, cause]) => [nameOf(other), draw(other), cause] as const),
  )

export const solidOfNet = (all: readonly Body[]) =>
  form({ body: all, way: WAY }, ({ body, way }) => ({
    text: 'Este molde forma qual sólido?',
    figure: netOf(body, way),
    ...amongBodies(body, all, (one) => bodyOf(one, way, true)),
    ...folded(body, way),
  }))

export const netOfSolid = (all: readonly Body[]) =>
  form({ body: all, way: WAY }, ({ body, way }) => ({
    text: 'Qual é a planificação deste sólido?',
    figure: bodyOf(body, way),
    ...amongBodies(body, all, (one) => netOf(one, way, true)),
    ...folded(body, way),
  }))

export const withBases = (...sides: number[]): Body[] =>
  sides.flatMap((count) => [
    { kind: 'prism', sides: count },
    { kind: 'pyramid', sides: count },
  ])

export const ROUND_BODIES: Body[] = [{ kind: 'cylinder' }, { kind: 'cone' }]
