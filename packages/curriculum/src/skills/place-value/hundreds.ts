import { defineQuestions } from '../../forms.ts'
import { exchanged, fromBlocks, fromPlaces, fromSum, outOfOrder } from './composing.ts'
import { shaped } from './places.ts'
import { digitAt, digitWorth, missingPart, otherSum, waysToMake } from './splitting.ts'

const FULL = ['###']
const WITH_ZERO = ['#0#', '##0']
const FROM_300 = ['3##', '4##', '5#0', '6##', '7#0', '8##']

export const questions = defineQuestions(
  'Use fichas sobrepostas (300, 40 e 5) junto com o material dourado. Troque uma placa por dez barras e peça a nova adição para o mesmo número.',
  [
    {
      title: 'Placas, barras e cubinhos',
      forms: [shaped(FULL, fromBlocks()), shaped(FULL, fromSum())],
    },
    {
      title: 'Quanto vale cada algarismo',
      forms: [
        shaped(FULL, missingPart),
        shaped(FULL, digitAt),
        shaped(FULL, digitWorth),
        shaped(FULL, fromPlaces()),
      ],
    },
    {
      title: 'Com zero e com as partes fora de ordem',
      forms: [
        shaped(WITH_ZERO, fromBlocks()),
        shaped(WITH_ZERO, fromPlaces(outOfOrder)),
        shaped([...WITH_ZERO, ...FULL], fromSum(outOfOrder)),
      ],
    },
    {
      title: 'O mesmo número com outras adições',
      forms: [
        shaped(FULL, fromBlocks(exchanged)),
        shaped(FROM_300, otherSum),
        shaped(FROM_300, waysToMake),
      ],
    },
  ],
)
