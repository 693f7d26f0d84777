import type { Figure } from '../../figures/drawing.ts'
import { type Solid, type SolidKind, solid } from '../../figures/solids/solid.ts'
import { range } from '../../forms.ts'
import { hueOf } from '../shapes/choosing.ts'

/** The solids that the first years know by name. */
export interface Known {
  kind: SolidKind
  name: string
  /** With its article. */
  one: string
  /** Follows "Um cubo". */
  is: string
}

const known = (kind: SolidKind, one: string, is: string): Known => ({
  kind,
  name: one.slice(one.indexOf(' ') + 1),
  one,
  is,
})

export const SPHERE = known('sphere', 'uma esfera', 'é toda redonda e rola para qualquer lado')
export const CYLINDER = known('cylinder', 'um cilindro', 'rola deitado e tem duas bases redondas')
export const CONE = known('cone', 'um cone', 'tem uma ponta e uma base redonda')
export const BLOCK = known('block', 'um bloco retangular', 'tem 6 faces planas, todas retangulares')
export const CUBE = known('cube', 'um cubo', 'tem 6 faces quadradas e iguais')
export const PYRAMID = known('pyramid', 'uma pirâmide', 'tem triângulos que se juntam numa ponta')

export const FOUR_SOLIDS = [SPHERE, CYLINDER, CONE, BLOCK]
export const SIX_SOLIDS = [...FOUR_SOLIDS, CUBE, PYRAMID]

/** A cube is a rectangular block too, so neither is a wrong option where the other may pass for right. */
export const othersThan = (right: Known, all: readonly Known[]): Known[] =>
  all.filter((other) => other !== right && !(right === CUBE && other === BLOCK))

export const unlike = (right: Known, all: readonly Known[]): Known[] =>
  othersThan(right, all).filter((other) => !(right === BLOCK && other === CUBE))

const ALIKE = ['cone pyramid', 'cone cylinder', 'cylinder sphere', 'block cube']
const CONFUSED = [
  'Confundiu cone com pirâmide: os dois têm ponta.',
  'Confundiu cone com cilindro: os dois têm base redonda.',
  'Confundiu cilindro com esfera: os dois rolam.',
  'Confundiu cubo com bloco retangular.',
]

export const causeOf = (right: Known, other: Known): string =>
  CONFUSED[ALIKE.indexOf([right.kind, other.kind].sort().join(' '))] ??
  'Não reparou nas partes planas, curvas e pontudas.'

export const pictureOf = (
  shows: Pick<Solid, 'kind' | 'sides'>,
  seed: number,
  small?: boolean,
): Figure =>
  solid({ kind: shows.kind, sides: shows.sides, pose: seed % 4, hue: hueOf(seed >> 2), small })

/** Gives a pose and a colour. */
export const LOOK = range(0, 23)

/** "uma lata" becomes "a lata". */
export const definite = (one: string): string => one.replace(/^uma/, 'a').replace(/^um/, 'o')
