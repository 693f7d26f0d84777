import type { Draft } from '../../draft.ts'
import { parts } from '../../figures/parts.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { fixed } from '../../writing.ts'
import { readDecimal } from './decimal-line.ts'
import { inPlace, num, ONE, PLACE_NAMES, unitAt } from './notation.ts'
import {
  digitWorth,
  hasDistinctDigits,
  inFigures,
  placeTable,
  spelledOut,
  WRONG_PLACE,
} from './places.ts'
import { sameNumber } from './same-number.ts'

function painted(count: number, places: number): Draft {
  const [shape, name] = places === 1 ? (['bar', 'barra'] as const) : (['grid', 'placa'] as const)
  return {
    ...inFigures(
      count * unitAt(places),
      `O inteiro tem ${10 ** places} partes iguais, e a parte pintada vale ${inPlace(count, places)}.`,
      [-1, -2].map((by) => [(count + by) * unitAt(places), 'Errou a contagem das partes.']),
    ),
    text: `${count > 10 ** places ? 'Cada' : 'A'} ${name} é um inteiro. Que número decimal representa a parte pintada?`,
    figure: parts({ wholes: [{ shape, parts: 10 ** places, painted: count }] }),
  }
}

function written(count: number, places: number): Draft {
  const [value, given] = [count * unitAt(places), inPlace(count, places)]
  const first =
    count < 10
      ? `Não há nenhum inteiro${places > 1 ? ' nem décimo' : ''}: comece com ${places > 1 ? '0,0' : '0 e a vírgula'}.`
      : `Trocando de 10 em 10, ${given} são ${spelledOut(value)}.`
  return { ...inFigures(value, first), text: `Como se escreve ${given} com vírgula?` }
}

const composed = (value: number): Draft => ({
  ...inFigures(value, 'Ponha cada algarismo na sua ordem, e zero na ordem que ficar vazia.'),
  text: `Que número tem ${spelledOut(value)}?`,
})

function howMany({ tenths, places }: { tenths: number; places: number }): Draft {
  const value = tenths * 100
  const [answer, name] = [value / unitAt(places), PLACE_NAMES[places]]
  return {
    text: `Quantos ${name}s formam ${num(value)}?`,
    answer,
    mistakes: [
      [places === 1 ? tenths % 10 : tenths, 'Leu os algarismos sem trocar uma ordem pela outra.'],
      [answer * 10, WRONG_PLACE],
      [(value % ONE) / unitAt(places), 'Esqueceu a parte inteira.'],
      [Math.floor(tenths / 10) + (tenths % 10), 'Somou os algarismos.'],
      [answer * 100, WRONG_PLACE],
      [answer + 10 ** places, 'Contou um inteiro a mais.'],
      [10 ** places, 'Contou as partes de um inteiro só.'],
    ],
    explanation: [
      places === 1
        ? 'Cada inteiro tem 10 décimos.'
        : 'Cada inteiro tem 100 centésimos, e cada décimo tem 10.',
      `Então ${fixed(answer, places)} são ${inPlace(answer, places)}.`,
    ],
    hint: placeTable(value),
  }
}

const isBroken = ({ count }: { count: number }): boolean => count % 10 > 0

export const questions = defineQuestions(
  'Combine que a placa do material dourado agora vale um inteiro: a barra vira o décimo e o cubinho, o centésimo. Montem 0,3 e 0,03 lado a lado e registrem no quadro de ordens.',
  [
    {
      title: 'Décimos',
      forms: [
        form({ count: range(1, 25) }, (d) => painted(d.count, 1), isBroken),
        form({ count: range(1, 9) }, (d) => written(d.count, 1)),
        form({ start: range(0, 3), at: range(1, 9) }, ({ start, at }) =>
          readDecimal({ start: start * ONE, step: 100, steps: 10, at }),
        ),
      ],
    },
    {
      title: 'Centésimos',
      forms: [
        form({ count: range(1, 69) }, (d) => painted(d.count, 2), isBroken),
        form({ count: range(1, 29) }, (d) => written(d.count, 2), isBroken),
        form({ units: range(1, 9), count: range(1, 9) }, (d) =>
          composed(d.units * ONE + d.count * 10),
        ),
      ],
    },
    {
      title: 'O valor de cada ordem',
      forms: [
        form({ count: range(101, 999) }, (d) => composed(d.count * 10), isBroken),
        form(
          { count: range(123, 987), places: range(1, 2) },
          (d) => digitWorth(d.count * 10, d.places),
          (d) => isBroken(d) && hasDistinctDigits(d.count * 10),
        ),
      ],
    },
    {
      title: 'Trocas entre as ordens',
      forms: [
        form({ tenths: range(11, 49), places: range(1, 2) }, howMany, (d) => d.tenths % 10 > 0),
        form({ count: range(11, 59) }, (d) => written(d.count, 1), isBroken),
        form({ tenths: range(2, 9), way: range(0, 2) }, (d) => sameNumber(d.tenths * 100, d.way)),
      ],
    },
  ],
)
