import { defineQuestions } from '../../forms.ts'
import {
  asSum,
  inOrder,
  type Story,
  shorter,
  shuffled,
  starting,
  whichOfTwo,
  whichSign,
} from './comparing.ts'
import { readPoint } from './lines.ts'
import { between, fromCards, nextTo } from './neighbours.ts'
import { shaped } from './places.ts'

const STORIES: readonly Story[] = [
  (one, other, way) =>
    `Um patinete custa ${one} reais e outro custa ${other}. Qual é o ${way} preço?`,
  (one, other, way) => `Uma escola tem ${one} alunos e outra tem ${other}. Qual é o ${way} número?`,
  (one, other, way) =>
    `Uma turma juntou ${one} tampinhas e outra, ${other}. Qual é a ${way} quantidade?`,
  (one, other, way) =>
    `Na gincana, uma equipe fez ${one} pontos e outra, ${other}. Qual é o ${way} total?`,
]

export const questions = defineQuestions(
  'Dê três cartões de algarismos, um deles o zero, e peça todos os números que dá para formar. Montem cada um com material dourado e ponham em fila, do menor para o maior.',
  [
    {
      title: 'As centenas decidem',
      forms: [
        shaped(['###'], whichOfTwo(STORIES, starting(0), shorter)),
        shaped(['###'], inOrder(starting(0), shorter)),
        readPoint({ steps: [10], labelled: [0, 1, 5, 10], farthest: 7 }),
      ],
    },
    {
      title: 'Com a mesma centena',
      forms: [
        shaped(['###'], whichSign([starting(1), shuffled(1), starting(2)])),
        shaped(['###'], inOrder(shuffled(1), starting(1), starting(2))),
        shaped(['#10', '#30', '#40', '#60'], between(10)),
        shaped(['##0'], nextTo),
      ],
    },
    {
      title: 'O lugar do zero e dos outros algarismos',
      forms: [
        shaped(['#0#', '##0'], inOrder(shuffled(1), shuffled(0), shuffled(0))),
        shaped(['#0#', '##0'], whichSign([shuffled(0)], asSum)),
        shaped(['##0', '###'], fromCards),
        shaped(['#00'], nextTo),
      ],
    },
  ],
)
