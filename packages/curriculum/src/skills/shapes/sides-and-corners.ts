import { outline } from '../../figures/plane/outline.ts'
import { pair } from '../../figures/plane/pair.ts'
import { defineQuestions, form } from '../../forms.ts'
import { yesOrNo } from '../divisibility/picking.ts'
import { MEMBER, memberOf, pickShape, posed, SEED } from './asking.ts'
import { COUNTED, countAround } from './counting.ts'
import { faultOf, KINDS, type Kind, kind, withSides } from './kinds.ts'
import {
  CIRCLE,
  MANY_SIDED,
  type Model,
  NEAR_MISSES,
  PARALLELOGRAMS,
  RECTANGLES,
  RHOMBUS,
  SQUARE,
  TRIANGLES,
  TURNS,
} from './models.ts'

const { circle, triangle, square, rectangle } = KINDS
const BASIC = [CIRCLE, SQUARE, ...TRIANGLES, ...RECTANGLES]

const count = form(
  { shape: [...BASIC.slice(1), ...MANY_SIDED], turn: TURNS, counting: COUNTED, seed: SEED },
  ({ shape, turn, counting, seed }) => countAround(posed(shape, turn, seed), counting),
)

const CLUES: Kind[] = [
  { ...circle, has: 'só linha curva' },
  { ...triangle, has: '3 lados' },
  { ...triangle, has: '3 vértices' },
  { ...square, has: '4 lados iguais' },
  kind('retângulo', '2 lados longos e 2 curtos', ...rectangle.checks, (shape) =>
    shape.equalSides ? 'Não comparou o tamanho dos lados.' : false,
  ),
  kind('', '4 vértices', withSides(4)),
]

const byClue = pickShape({ kinds: CLUES, models: BASIC, turns: TURNS }, ({ has }, right) => ({
  text: `Qual figura tem ${has}?`,
  explanation: ['Passe o dedo pelo contorno de cada figura.', `O ${nameOf(right)} tem ${has}.`],
}))

const nameOf = (shape: Model): string | undefined =>
  [circle, triangle, square, rectangle].find((one) => !faultOf(one, shape))?.name

/** A square has a rectangle's name too, so the two never meet here. */
const sameName = (four: Kind, models: Model[]) =>
  pickShape({ kinds: [triangle, four], models, turns: TURNS }, (family, right, seed) => {
    const other = models.find((one) => one !== right && !faultOf(family, one)) ?? right
    const small = (shape: Model, turn: number) =>
      outline({ ...posed(shape, turn, seed), small: true })
    return {
      text: 'Qual figura tem o mesmo nome que esta?',
      figure: outline(posed(other, 0, seed)),
      explanation: [`As duas têm ${family.has}.`, `As duas são ${family.name}s.`],
      hint: pair([small(other, 0), small(right, 20)]),
    }
  })

const OTHERS = [CIRCLE, ...TRIANGLES, ...PARALLELOGRAMS]

const named = (...names: string[]): Model[] =>
  [...NEAR_MISSES, ...MANY_SIDED].filter(({ name }) => names.includes(name))

const LOOKALIKES = [
  { kind: circle, lures: named('círculo esticado', 'hexágono') },
  { kind: triangle, lures: named('fatia', 'triângulo aberto') },
  { kind: square, lures: [RHOMBUS, ...RECTANGLES.slice(0, 1), ...named('porta')] },
  { kind: rectangle, lures: [...PARALLELOGRAMS, ...named('retângulo aberto', 'bandeirinha')] },
]

const isIt = form(
  { asked: LOOKALIKES, yes: [true, false], nth: MEMBER, turn: TURNS, seed: SEED },
  ({ asked: { kind, lures }, yes, nth, turn, seed }) => {
    const shape = yes ? memberOf(kind, BASIC, nth) : (lures[nth % lures.length] as Model)
    return {
      text: `Esta figura é um ${kind.name}?`,
      figure: outline(posed(shape, turn, seed)),
      ...yesOrNo(yes, faultOf(kind, shape) || 'Estranhou a posição ou o jeito da figura.'),
      explanation: [
        `Um ${kind.name} tem ${kind.has}.`,
        yes ? 'Esta figura é assim, então a resposta é sim.' : `Esta não: ${lackOf(shape, kind)}.`,
      ],
    }
  },
)

function lackOf(shape: Model, wanted: Kind): string {
  if (shape.flaw === 'open') return 'ela está aberta'
  if (shape.flaw) return shape.flaw === 'bent' ? 'ela tem uma linha curva' : 'ela é esticada'
  if (wanted === circle || shape.sides !== 4) return `ela tem ${shape.sides} lados`
  return shape.rightAngles < 4 ? 'os cantos não são retos' : 'os lados não são todos iguais'
}

export const questions = defineQuestions(
  'Monte figuras com palitos e bolinhas de massinha: cada palito é um lado, e cada bolinha é um vértice. A turma separa as que se parecem e diz por quê.',
  [
    { title: 'Contar lados e vértices', quick: true, forms: [count] },
    {
      title: 'Achar a figura pelas pistas',
      forms: [
        byClue,
        sameName(square, [SQUARE, RHOMBUS, ...OTHERS]),
        sameName(rectangle, [...RECTANGLES, ...OTHERS]),
      ],
    },
    { title: 'É ou só parece?', quick: true, forms: [isIt] },
  ],
)
