import { defineQuestions } from '../../forms.ts'
import { exchanged, fromBlocks, fromPlaces, fromSum, outOfOrder } from './composing.ts'
import { shaped } from './places.ts'
import { missingPart, otherSum, waysToMake } from './splitting.ts'

const FROM_30 = ['3#', '4#', '5#', '6#', '7#', '8#']

export const questions = defineQuestions(
  'Amarre palitos de 10 em 10 e monte um número. Depois solte um amarrado e pergunte: ainda é o mesmo número? Que adição ele mostra agora?',
  [
    { title: 'Barras e cubinhos', forms: [shaped(['##', '##', '1#', '#0'], fromBlocks())] },
    {
      title: 'Compor e decompor em dezenas e unidades',
      quick: true,
      forms: [
        shaped(['##'], fromSum()),
        shaped(['##'], missingPart),
        shaped(['##'], fromPlaces()),
        shaped(['##'], fromSum(outOfOrder)),
      ],
    },
    {
      title: 'O mesmo número com outras adições',
      forms: [
        shaped(['##'], fromBlocks(exchanged)),
        shaped(FROM_30, otherSum),
        shaped(FROM_30, waysToMake),
      ],
    },
  ],
)
