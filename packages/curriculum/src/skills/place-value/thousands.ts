import { defineQuestions } from '../../forms.ts'
import { exchanged, fromBlocks, fromPlaces, fromSum, outOfOrder } from './composing.ts'
import { shaped } from './places.ts'
import { digitAt, digitWorth, groupsIn, missingPart, waysToMake } from './splitting.ts'

const WITH_ZERO = ['#0##', '##0#', '#00#', '#0#0']

export const questions = defineQuestions(
  'Jogue o "nunca dez" com material dourado ou ábaco até chegar ao milhar. A cada troca, pergunte quantas dezenas e quantas centenas há no número todo.',
  [
    {
      title: 'Compor com as quatro ordens',
      forms: [shaped(['1###', '2###', '3###'], fromBlocks()), shaped(['####'], fromSum())],
    },
    {
      title: 'O valor de cada algarismo',
      forms: [
        shaped(['####'], digitAt),
        shaped(['####'], digitWorth),
        shaped(['####', '#0##', '##0#'], missingPart),
      ],
    },
    {
      title: 'Com zeros e com as partes fora de ordem',
      forms: [
        shaped(WITH_ZERO, fromPlaces()),
        shaped(WITH_ZERO, fromSum(outOfOrder)),
        shaped(WITH_ZERO, fromPlaces(outOfOrder)),
      ],
    },
    {
      title: 'Trocas: dez de uma ordem formam uma da seguinte',
      forms: [
        shaped(['##00', '###0'], fromPlaces(exchanged)),
        shaped(['####', '###0'], groupsIn),
        shaped(['3##0', '4#00', '5##0', '6#00', '7##0'], waysToMake),
      ],
    },
  ],
)
