import { defineQuestions } from '../../forms.ts'
import { inOrder, type Story, shorter, shuffled, starting, whichOfTwo } from './comparing.ts'
import { readPoint } from './lines.ts'
import { readNumber, writeNumber } from './naming.ts'
import { between, fromCards, nextTo } from './neighbours.ts'
import { shaped } from './places.ts'

const FULL = ['#####', '###00', '####0']
const WITH_ZERO = ['##0##', '#0###', '##00#', '#00##', '#0#0#', '#00#0']

const STORIES: readonly Story[] = [
  (one, other, way) =>
    `Uma cidade tem ${one} habitantes e a vizinha tem ${other}. Qual é a ${way} população?`,
  (one, other, way) =>
    `Um carro já rodou ${one} km e outro rodou ${other} km. Qual é a ${way} distância, em km?`,
  (one, other, way) =>
    `Uma festa junina recebeu ${one} pessoas e outra recebeu ${other}. Qual foi o ${way} público?`,
]

export const questions = defineQuestions(
  'Traga populações de cidades da região e públicos de jogos. Escrevam os números no quadro de ordens, leiam primeiro a parte do "mil" e ponham em ordem.',
  [
    {
      title: 'Ler e escrever, uma classe de cada vez',
      forms: [shaped(FULL, writeNumber), shaped(FULL, readNumber)],
    },
    {
      title: 'Com zeros no meio',
      forms: [shaped(WITH_ZERO, writeNumber), shaped(WITH_ZERO, readNumber)],
    },
    {
      title: 'Comparar e ordenar',
      forms: [
        shaped(['#####'], whichOfTwo(STORIES, shorter, shuffled(1), starting(2))),
        shaped(['##0##', '#0###'], inOrder(shuffled(1), shuffled(2), shorter)),
        shaped(['##000'], between(1000)),
      ],
    },
    {
      title: 'Vizinhos, reta numérica e o maior número possível',
      forms: [
        shaped(['#0000', '##000'], nextTo),
        readPoint({ steps: [100, 500, 1000], labelled: [0, 5, 10], farthest: 8 }),
        shaped(['####0', '#####'], fromCards),
      ],
    },
  ],
)
