import { createRandom } from '@fliperama/game-loop'
import type { Draft, DraftMistake } from '../../draft.ts'
import type { Figure } from '../../figures/drawing.ts'
import { type Outline, outline } from '../../figures/plane/outline.ts'
import { form, range } from '../../forms.ts'
import { amongPictures, hueOf } from './choosing.ts'
import { faultOf, isDisputed, type Kind } from './kinds.ts'
import type { Model } from './models.ts'

// The ways to ask about a class of shapes.

/** Gives the colours, and the other options. */
export const SEED = range(0, 23)

export const posed = ({ points, flaw }: Model, turn: number, seed: number): Outline => ({
  points,
  flaw,
  turn,
  hue: hueOf(seed),
})

interface Family {
  kinds: readonly Kind[]
  models: readonly Model[]
  turns: readonly number[]
  draw?: (shows: Outline) => Figure
}

/**
 * The `nth` of the models that go by a kind's name, so that a child who is asked for a rectangle need not
 * find it in a square. Drawing the kind first makes each as common as the others.
 */
export function memberOf(kind: Kind, models: readonly Model[], nth: number): Model {
  const members = models.filter((one) => one.name.startsWith(kind.name) && !faultOf(kind, one))
  return members[nth % members.length] as Model
}

/** Every count of members up to 4 divides it. */
export const MEMBER = range(0, 11)

/** The other kinds that a shape fits are not offered. */
export function nameShape({ kinds, models, turns, draw = outline }: Family, ...said: string[]) {
  const mistakesFor = (shape: Model): DraftMistake[] =>
    kinds.flatMap((other) => {
      const fault = !isDisputed(other, shape) && faultOf(other, shape)
      return fault ? [[other.name, fault] as const] : []
    })
  // Among quadrilaterals, hardly a name is wrong for a square.
  const asked = kinds.filter((kind) => mistakesFor(memberOf(kind, models, 0)).length > 1)
  return form(
    { kind: asked, nth: MEMBER, turn: turns, seed: SEED },
    ({ kind, nth, turn, seed }) => {
      const shape = memberOf(kind, models, nth)
      return {
        text: 'Qual é o nome desta figura?',
        figure: draw(posed(shape, turn, seed)),
        input: 'choice',
        answer: kind.name,
        mistakes: mistakesFor(shape),
        explanation: [`Ela tem ${kind.has}.`, `É um ${kind.name}.`, ...said],
        hint: turn ? draw(posed(shape, 0, seed)) : undefined,
      }
    },
  )
}

const MOST_LURES = 6

/** One picture that is of a kind, among some that are not. `word` asks for it. */
export function pickShape(
  { kinds, models, turns, draw = outline }: Family,
  word: (
    kind: Kind,
    right: Model,
    seed: number,
  ) => Pick<Draft, 'text' | 'explanation' | 'figure' | 'hint'>,
) {
  return form(
    { kind: kinds, nth: MEMBER, turn: turns, seed: SEED },
    ({ kind, nth, turn, seed }) => {
      const random = createRandom(seed * 997 + turn + nth)
      const picture = (shape: Model, by: number): Figure =>
        draw({ ...posed(shape, by, random.integer(0, 5)), small: true })
      const right = memberOf(kind, models, nth)
      const lures = random.shuffle(models).flatMap((shape) => {
        const fault = !isDisputed(kind, shape) && faultOf(kind, shape)
        return fault ? [{ shape, fault }] : []
      })
      // Those with as many sides make her look closely.
      const isClose = ({ shape }: { shape: Model }): number =>
        Number(shape.points.length === right.points.length)
      const wrong = lures
        .sort((one, other) => isClose(other) - isClose(one))
        .slice(0, MOST_LURES)
        .map(({ shape, fault }) => [shape.name, picture(shape, random.pick(turns)), fault] as const)
      return {
        ...amongPictures([right.name, picture(right, turn)], wrong),
        hint: draw(posed(right, turn, seed)),
        ...word(kind, right, seed),
      }
    },
  )
}

export const byName = ({ name, has }: Kind): Pick<Draft, 'text' | 'explanation'> => ({
  text: `Qual figura é um ${name}?`,
  explanation: [`Um ${name} tem ${has}.`, 'Isso vale em qualquer posição.'],
})
