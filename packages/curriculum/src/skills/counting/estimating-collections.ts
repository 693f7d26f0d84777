import { createRandom } from '@fliperama/game-loop'
import type { Thing } from '../../figures/nouns.ts'
import { type Pile, things } from '../../figures/things.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { oneTo } from '../../writing.ts'
import { countOn, howMany, PACKED, some } from './counts.ts'
import { crowd, misjudged } from './estimates.ts'

const boxes = (thing: Thing, counts: number[]): Pile[] =>
  counts.map((count) => ({ thing, count, covered: String(count) }))

const packed = form(
  { thing: PACKED, hundreds: range(1, 8), tens: range(0, 5), ones: range(0, 9) },
  ({ thing, hundreds, tens, ones }) => {
    const answer = 100 * hundreds + 10 * tens + ones
    const sizes = [...oneTo(hundreds).map(() => 100), ...oneTo(tens).map(() => 10)]
    return {
      text: `${howMany(thing)} há ao todo, dentro e fora das caixas?`,
      figure: things({ piles: [...boxes(thing, sizes), { thing, count: ones }] }),
      answer,
      mistakes: [
        tens === 0 && [10 * hundreds + ones, 'Esqueceu o zero de uma ordem vazia.'],
        tens > 0 && [100 * (hundreds + tens) + ones, 'Contou todas as caixas de cem em cem.'],
        [answer - ones, 'Esqueceu o que está fora das caixas.'],
        [answer - 100, 'Deixou uma caixa de fora.'],
        [answer + 100, 'Contou uma caixa a mais.'],
        tens > 0 && [answer - 10, 'Deixou uma caixa de fora.'],
        [answer + 10, 'Contou uma caixa a mais.'],
        [100 * hundreds + 10 * ones + tens, 'Trocou as dezenas com as unidades.'],
        [answer + 1, 'Contou um a mais.'],
      ],
      explanation: [
        `Comece pelas caixas de 100: ${countOn(0, hundreds, 100)}.`,
        tens > 0 && `Continue de 10 em 10: ${countOn(100 * hundreds, tens, 10)}.`,
        `Junte o que está fora: ${answer - ones} + ${ones} = ${answer}.`,
        `São ${some(answer, thing)}.`,
      ],
    }
  },
  ({ hundreds, tens, ones }) => hundreds + tens <= 9 && ones > 0,
)

const nearlyRound = form(
  {
    thing: PACKED,
    round: [20, 50, 100],
    count: range(3, 8),
    place: range(0, 2),
    seed: range(0, 99),
  },
  ({ thing, round, count, place, seed }) => {
    const random = createRandom(seed)
    // The boxes are over and under in turn, so that the true total stays close to the estimate.
    const counts = oneTo(count).map((box) => round + (box % 2 ? -1 : 1) * random.integer(1, 2))
    const answer = round * count
    const guesses = oneTo(3).map((at) => answer + (at - 1 - place) * round)
    return {
      text: `Faça uma estimativa. Mais ou menos ${howMany(thing).toLowerCase()} há nas caixas?`,
      figure: things({ piles: boxes(thing, counts) }),
      input: 'choice',
      answer,
      mistakes: misjudged(guesses, answer),
      explanation: [
        `Cada caixa tem perto de ${round}.`,
        `Conte de ${round} em ${round}: ${countOn(0, count, round)}.`,
        `Há mais ou menos ${answer}.`,
      ],
    }
  },
)

export const questions = defineQuestions(
  'Encha um pote de feijões e peça palpites. Tire 10, mostre quanto espaço ocupam e deixe que mudem o palpite. Depois contem juntos, em montes de 10 e de 100.',
  [
    {
      title: 'Estimar a partir de um grupo de 10',
      forms: [
        crowd(10, [
          [20, 50, 100],
          [30, 60, 120],
          [20, 40, 80],
        ]),
      ],
    },
    { title: 'Contar e registrar, de 100 em 100 e de 10 em 10', forms: [packed] },
    {
      title: 'Estimar centenas, com amostras e números redondos',
      forms: [
        nearlyRound,
        crowd(20, [
          [60, 120, 240],
          [40, 100, 200],
        ]),
      ],
    },
  ],
)
