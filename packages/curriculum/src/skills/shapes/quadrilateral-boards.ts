import { form, range } from '../../forms.ts'
import { completing, FLIP, flipped } from './completing.ts'
import { faultOf, KINDS, type Kind } from './kinds.ts'
import { traitsOf } from './models.ts'

const { square, rectangle, parallelogram, trapezium } = KINDS

export type Drawn = readonly [kind: Kind, pegs: string]

/** With a side along the grid. */
export const LEVEL: Drawn[] = [
  [square, '1,0 4,0 4,3 1,3'],
  [square, '3,1 5,1 5,3 3,3'],
  [rectangle, '1,1 6,1 6,3 1,3'],
  [rectangle, '2,0 4,0 4,4 2,4'],
  [parallelogram, '2,1 6,1 4,3 0,3'],
  [parallelogram, '1,0 4,0 5,3 2,3'],
  [parallelogram, '1,0 4,2 4,4 1,2'],
  [trapezium, '2,1 4,1 6,4 1,4'],
  [trapezium, '1,0 5,1 5,3 1,4'],
  [trapezium, '0,1 6,1 4,3 1,3'],
]

/** Whether a parallelogram would do for a trapezium must not depend on the class's book. */
export const wanted = (kind: Kind): string =>
  `um ${kind.name}${kind === trapezium ? ` (${kind.has})` : ''}`

/** `wording` turns a kind's words into those of the year. */
export const completeShape = (all: readonly Drawn[], wording = (words: string) => words) =>
  form(
    { one: all, loose: range(0, 3), flip: FLIP, seed: range(0, 3) },
    ({ one, loose, flip, seed }) => {
      const [kind, corners] = one
      const points = flipped(corners, flip)
      const pegs = [...points.slice(loose), ...points.slice(0, loose)]
      return {
        text: `Mova o ponto destacado para formar ${wanted(kind)}.`,
        ...completing({ pegs, seed, faultOf: (band) => faultOf(kind, traitsOf(band)) }),
        explanation: [
          `Um ${kind.name} tem ${wording(kind.has)}.`,
          kind === trapezium
            ? 'Faça um lado seguir na mesma direção do lado oposto, mas com outro tamanho.'
            : 'Conte os passos de um lado na malha e repita os mesmos passos no lado oposto.',
        ],
      }
    },
  )
