import { type PieceKind, piecesOf, SCENE_NAMES, scene } from '../../figures/plane/scene.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { counted } from '../../writing.ts'
import { miscounted } from '../slips.ts'
import { byName, nameShape, pickShape } from './asking.ts'
import { KINDS } from './kinds.ts'
import { CIRCLE, NEAR_MISSES, RECTANGLES, RHOMBUS, SQUARE, TRIANGLES, TURNS } from './models.ts'

const { circle, triangle, square, rectangle } = KINDS
const kinds = [circle, triangle, square, rectangle]
const models = [CIRCLE, SQUARE, ...TRIANGLES, ...RECTANGLES]

const upright = { kinds, models, turns: [0] }
const turned = { kinds, models, turns: TURNS }

/** Rectangles are not counted, since the squares would be among them. */
const COUNTED = [circle, triangle, square]

const countIn = ({ kind, ...shows }: Parameters<typeof piecesOf>[0] & { kind: { name: string } }) =>
  piecesOf(shows).filter((piece) => piece.kind === kind.name).length

const inPicture = form(
  { name: SCENE_NAMES, more: range(1, 3), kind: COUNTED },
  (drawn) => {
    const { name, more, kind } = drawn
    const count = countIn(drawn)
    const oblongs = countIn({ name, more, kind: rectangle })
    return {
      text: `Quantos ${kind.name}s há no desenho?`,
      figure: scene({ name, more }),
      answer: count,
      mistakes: [
        kind === square && [count + oblongs, 'Contou também os retângulos compridos.'],
        ...miscounted(count),
      ],
      explanation: [
        `Um ${kind.name} tem ${kind.has}.`,
        `O desenho tem ${counted(count, kind.name)}.`,
      ],
      hint: scene({ name, more, counting: kind.name as PieceKind }),
    }
  },
  (drawn) => countIn(drawn) > 0,
)

export const questions = defineQuestions(
  'Recorte as quatro figuras em vários tamanhos. A turma gira cada uma, diz se o nome mudou e monta desenhos com elas.',
  [
    {
      title: 'Na posição de sempre',
      quick: true,
      forms: [nameShape(upright), pickShape(upright, byName)],
    },
    {
      title: 'Giradas e entre figuras parecidas',
      quick: true,
      forms: [
        nameShape(turned, 'Girar a figura não muda o nome dela.'),
        pickShape({ ...turned, models: [...models, RHOMBUS, ...NEAR_MISSES] }, byName),
      ],
    },
    { title: 'Dentro de um desenho', forms: [inPicture] },
  ],
)
