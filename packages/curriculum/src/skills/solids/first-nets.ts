import { solid } from '../../figures/solids/solid.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { hueOf } from '../shapes/choosing.ts'
import { BY_PARTS, byClue } from './clues.ts'
import { netOfSolid, ROUND_BODIES, solidOfNet } from './folding.ts'
import { type Body, counting, howMany, PARTS } from './polyhedra.ts'

const FLAT_FACED: Body[] = [
  { kind: 'cube' },
  { kind: 'block' },
  { kind: 'prism', sides: 3 },
  { kind: 'pyramid', sides: 3 },
  { kind: 'pyramid', sides: 4 },
]
const ALL = [...FLAT_FACED, ...ROUND_BODIES]

const MEANING = {
  faces: 'Cada parte plana é uma face.',
  vértices: 'Cada ponta é um vértice.',
  arestas: 'Cada linha onde duas faces se encontram é uma aresta.',
}

const count = form(
  { body: FLAT_FACED, part: PARTS, pose: range(0, 1), seed: range(0, 5) },
  ({ body, part, pose, seed }) => {
    const draft = counting(body, part)
    return {
      ...draft,
      text: `${howMany(part)} tem este sólido? O tracejado mostra o que fica atrás.`,
      figure: solid({ ...body, pose, hue: hueOf(seed) }),
      explanation: [MEANING[part], ...draft.explanation],
    }
  },
)

export const questions = defineQuestions(
  'Abra caixas de creme dental, rolos de papel e chapéus de festa. A turma contorna cada molde, nomeia as partes e tenta fechá-lo de novo.',
  [
    { title: 'Faces, vértices e arestas', forms: [count, byClue(BY_PARTS)] },
    { title: 'Do molde para o sólido', forms: [solidOfNet(ALL)] },
    { title: 'Do sólido para o molde', forms: [netOfSolid(ALL)] },
  ],
)
