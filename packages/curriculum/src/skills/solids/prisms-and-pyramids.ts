import type { DraftMistake } from '../../draft.ts'
import { solid } from '../../figures/solids/solid.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { hueOf } from '../shapes/choosing.ts'
import {
  folded,
  luresFor,
  netAndBody,
  netOf,
  netOfSolid,
  ROUND_BODIES,
  solidOfNet,
  WAY,
  withBases,
} from './folding.ts'
import { type Body, counting, countOf, howMany, nameOf, oneOf, PARTS } from './polyhedra.ts'

const ALL = withBases(3, 4, 5, 6)

const amongNames = (body: Body, all: Body[]) => ({
  input: 'choice' as const,
  answer: nameOf(body),
  mistakes: luresFor(body, all).map(([other, cause]): DraftMistake => [nameOf(other), cause]),
})

const nameIt = form(
  { body: ALL, pose: range(0, 3), seed: range(0, 5) },
  ({ body, pose, seed }) => ({
    text: 'Qual é o nome deste sólido?',
    figure: solid({ ...body, pose, hue: hueOf(seed) }),
    ...amongNames(body, ALL),
    explanation: [
      body.kind === 'prism'
        ? 'Há duas bases iguais, ligadas por retângulos: é um prisma.'
        : 'Há uma base e triângulos que se juntam numa ponta: é uma pirâmide.',
      `A base tem ${body.sides} lados: é ${oneOf(body)}.`,
    ],
    hint: solid({
      ...body,
      pose: body.kind === 'prism' ? pose : 3,
      painted: 'base',
      hue: hueOf(seed),
    }),
  }),
)

const WITH_ROUND = [...ALL, ...ROUND_BODIES]

const nameOfNet = form({ body: WITH_ROUND, way: WAY }, ({ body, way }) => ({
  text: 'Esta é a planificação de qual sólido?',
  figure: netOf(body, way),
  ...amongNames(body, WITH_ROUND),
  ...folded(body, way),
}))

const countOnNet = form({ body: ALL, part: PARTS.slice(1), way: WAY }, ({ body, part, way }) => {
  const { answer, mistakes, explanation } = counting(body, part)
  const [faces, edges] = [countOf(body, 'faces'), countOf(body, 'arestas')]
  // All folds but one for each face are cut open, and so are drawn twice.
  const drawn = part === 'arestas' ? 2 * edges - faces + 1 : 2 * (edges - faces + 1)
  return {
    text: `${howMany(part)} terá o sólido, depois de montado?`,
    figure: netOf(body, way),
    answer,
    mistakes: [[drawn, 'Contou no molde aberto, sem juntar o que se encontra.'], ...mistakes],
    explanation: [`O molde forma ${oneOf(body)}.`, ...explanation],
    hint: netAndBody(body, way),
  }
})

export const questions = defineQuestions(
  'Recorte e monte prismas e pirâmides de bases diferentes. Antes de dobrar, a turma pinta as bases no molde e aposta em que sólido ele vai dar.',
  [
    { title: 'O nome pela base', forms: [nameIt] },
    { title: 'O sólido e a sua planificação', forms: [solidOfNet(ALL), netOfSolid(ALL)] },
    { title: 'O nome pela planificação, com cilindro e cone', forms: [nameOfNet] },
    { title: 'Vértices e arestas, a partir do molde', forms: [countOnNet] },
  ],
)
