import { defineQuestions } from '../../forms.ts'
import {
  inOrder,
  type Story,
  shorter,
  shuffled,
  starting,
  whichOfTwo,
  whichSign,
} from './comparing.ts'
import { readNumber, writeNumber } from './naming.ts'
import { nextTo } from './neighbours.ts'
import { shaped } from './places.ts'
import { inWords } from './words.ts'

const WITH_ZERO = ['#0##', '##0#', '#00#', '#0#0', '###0']

const STORIES: readonly Story[] = [
  (one, other, way) =>
    `Uma geladeira custa ${one} reais e outra custa ${other}. Qual é o ${way} preço?`,
  (one, other, way) =>
    `A feira recebeu ${one} pessoas no sábado e ${other} no domingo. Qual foi o ${way} público?`,
  (one, other, way) =>
    `Uma trilha tem ${one} metros e outra tem ${other}. Qual é a ${way} distância, em metros?`,
]

export const questions = defineQuestions(
  'Faça um ditado de números com fichas sobrepostas: 2.000, 40 e 5, uma sobre a outra, mostram 2.045. Compare com 2.405 e 2.450, lendo cada um em voz alta.',
  [
    {
      title: 'Ler e escrever, sem zeros',
      forms: [shaped(['####', '###'], writeNumber), shaped(['####'], readNumber)],
    },
    {
      title: 'Com ordens vazias',
      forms: [shaped(WITH_ZERO, writeNumber), shaped(WITH_ZERO, readNumber)],
    },
    {
      title: 'Comparar, com algarismos e por extenso',
      forms: [
        shaped(['####'], whichOfTwo(STORIES, shorter, shuffled(1), starting(2))),
        shaped(['#00#', '#0#0', '##00'], whichSign([shuffled(1)], inWords)),
        shaped(['#0##', '####'], inOrder(shuffled(1), shuffled(1), shorter)),
        shaped(['#000', '##00'], nextTo),
      ],
    },
  ],
)
