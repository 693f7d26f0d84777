import { defineQuestions } from '../../forms.ts'
import { asSum, inOrder, shorter, shuffled, whichSign } from './comparing.ts'
import { exchanged, fromPlaces, fromSum, outOfOrder } from './composing.ts'
import { readPoint } from './lines.ts'
import { readNumber, writeNumber } from './naming.ts'
import { fromCards, nextTo } from './neighbours.ts'
import { shaped } from './places.ts'
import { digitWorth, groupsIn } from './splitting.ts'

const SPARSE = ['#0#0#0', '##00#0', '#00#0#', '#0##00', '#000##']

export const questions = defineQuestions(
  'Use o quadro de ordens com as duas classes. Mova um algarismo uma casa para a esquerda e pergunte o que acontece com o seu valor; depois leiam e ordenem os números formados.',
  [
    {
      title: 'Ler e escrever',
      forms: [
        shaped(['######', '###0##', '#0####', ...SPARSE], writeNumber),
        shaped(['####00', '###0#0', ...SPARSE], readNumber),
      ],
    },
    {
      title: 'Valor posicional e função do zero',
      forms: [
        shaped(['######'], digitWorth),
        shaped(SPARSE, fromSum(outOfOrder)),
        shaped(SPARSE, fromPlaces()),
      ],
    },
    {
      title: 'Ordenar e localizar na reta',
      forms: [
        shaped(['###0##', '#0####'], inOrder(shuffled(1), shuffled(3), shorter)),
        shaped(SPARSE, whichSign([shuffled(1)], asSum)),
        readPoint({ steps: [5000, 10_000], labelled: [0, 5, 10], farthest: 8 }),
        shaped(['#####0'], fromCards),
      ],
    },
    {
      title: 'Agrupamentos e trocas na base dez',
      forms: [
        shaped(['####00', '######'], groupsIn),
        shaped(['##0000', '###000'], fromPlaces(exchanged)),
        shaped(['#00000', '##0000'], nextTo),
      ],
    },
  ],
)
