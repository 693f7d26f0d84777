import type { Draft, DraftMistake } from '../../draft.ts'
import type { Unfolded } from '../../figures/solids/unfolded.ts'
import { miscounted } from '../slips.ts'

/** A solid that has a net. */
export type Body = Pick<Unfolded, 'kind' | 'sides'>

export const FAMILIES = ['prism', 'pyramid'] as const

const BASES = ['triangular', 'quadrada', 'pentagonal', 'hexagonal', 'heptagonal', 'octogonal']
const NAMES = {
  cube: 'cubo',
  block: 'bloco retangular',
  prism: 'prisma',
  pyramid: 'pirâmide',
  cylinder: 'cilindro',
  cone: 'cone',
}

export const nameOf = ({ kind, sides }: Body): string =>
  sides ? `${NAMES[kind]} de base ${BASES[sides - 3]}` : NAMES[kind]

/** With its article. */
export const oneOf = (body: Body): string =>
  `${body.kind === 'pyramid' ? 'uma' : 'um'} ${nameOf(body)}`

export const PARTS = ['faces', 'vértices', 'arestas'] as const
export type Part = (typeof PARTS)[number]

export const howMany = (part: Part): string =>
  `${part === 'vértices' ? 'Quantos' : 'Quantas'} ${part}`

export function countOf({ kind, sides = 4 }: Body, part: Part): number {
  if (kind === 'pyramid') return part === 'arestas' ? 2 * sides : sides + 1
  return { faces: sides + 2, vértices: 2 * sides, arestas: 3 * sides }[part]
}

function workedOut(body: Body, part: Part): string[] {
  const [n, all] = [body.sides ?? 4, countOf(body, part)]
  if (body.kind === 'pyramid')
    return {
      faces: [
        `A base tem ${n} lados, e de cada um sobe um triângulo.`,
        `Com a base, são ${n} + 1 = ${all} faces.`,
      ],
      vértices: [`Há ${n} vértices na base e mais um na ponta.`, `São ${n} + 1 = ${all} vértices.`],
      arestas: [
        `Há ${n} arestas na base, e outras ${n} vão até a ponta.`,
        `São ${n} + ${n} = ${all} arestas.`,
      ],
    }[part]
  return {
    faces: [`Há 2 bases e ${n} faces em volta delas.`, `São 2 + ${n} = ${all} faces.`],
    vértices: [`Há ${n} vértices em cada uma das 2 bases.`, `São ${n} + ${n} = ${all} vértices.`],
    arestas: [
      `Há ${n} arestas em cada base, e outras ${n} ligam as bases.`,
      `São ${n} + ${n} + ${n} = ${all} arestas.`,
    ],
  }[part]
}

export const otherFamily = ({ kind, sides }: Body): Body => ({
  kind: kind === 'pyramid' ? 'prism' : 'pyramid',
  sides,
})

/** A question adds what it shows. */
export function counting(
  body: Body,
  part: Part,
): Pick<Draft, 'answer' | 'mistakes' | 'explanation'> {
  const answer = countOf(body, part)
  return {
    answer,
    mistakes: [
      ...PARTS.map(
        (other): DraftMistake => [countOf(body, other), 'Confundiu faces, vértices e arestas.'],
      ),
      [countOf(otherFamily(body), part), 'Confundiu prisma com pirâmide.'],
      [body.sides ?? 4, 'Contou só o que há em volta de uma base.'],
      ...miscounted(answer),
    ],
    explanation: workedOut(body, part),
  }
}
