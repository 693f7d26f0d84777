import { drawingBoard, entryOf } from '../../boards/band.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { cornersOf, FLIP, flipped } from './completing.ts'
import { faultOf, inAngles, KINDS } from './kinds.ts'
import { traitsOf } from './models.ts'
import { completeShape, type Drawn, LEVEL, wanted } from './quadrilateral-boards.ts'

const { square, rectangle, rhombus, parallelogram, trapezium } = KINDS

const SLANTED: Drawn[] = [
  [square, '3,0 5,2 3,4 1,2'],
  [square, '2,0 5,1 4,4 1,3'],
  [rectangle, '2,0 5,3 4,4 1,1'],
  [rectangle, '1,0 5,2 4,4 0,2'],
  [rhombus, '0,2 3,1 6,2 3,3'],
  [rhombus, '1,0 4,1 5,4 2,3'],
  [rhombus, '3,0 6,2 3,4 0,2'],
  [parallelogram, '0,1 4,0 6,3 2,4'],
  [trapezium, '0,1 6,4 4,1 2,0'],
]

const fromOneSide = form(
  { one: [...LEVEL.slice(0, 4), ...SLANTED], first: range(0, 1), flip: FLIP },
  ({ one: [kind, corners], first, flip }) => {
    const own = flipped(corners, flip)
    const given = own.splice(first, 2)
    const answer = entryOf(...own)
    return {
      text: `Marque mais dois vértices para desenhar ${wanted(kind)}.`,
      board: drawingBoard({
        given,
        answer,
        isRight: (band) => !faultOf(kind, traitsOf(cornersOf(band))),
      }),
      answer,
      mistakes: [[entryOf(...own.slice(1)), 'Desenhou um lado a menos.']],
      explanation: [
        `Um ${kind.name} tem ${inAngles(kind.has)}.`,
        'Conte os passos de cada lado na malha: lados paralelos seguem na mesma direção.',
        'Este é um dos desenhos possíveis.',
      ],
    }
  },
)

export const questions = defineQuestions(
  'No geoplano ou em papel pontilhado, dê um lado inclinado e peça um quadrado, um retângulo e um losango. A turma confere os ângulos com o canto de uma folha.',
  [
    { title: 'O vértice que falta', forms: [completeShape(LEVEL, inAngles)] },
    { title: 'Com os lados inclinados', forms: [completeShape(SLANTED, inAngles)] },
    { title: 'A partir de um lado só', forms: [fromOneSide] },
  ],
)
