import { geoboard } from '../../figures/plane/geoboard.ts'
import { outline } from '../../figures/plane/outline.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { byName, nameShape, pickShape } from './asking.ts'
import { FLIP, flipped } from './completing.ts'
import { inCommon, type Trait } from './in-common.ts'
import { KINDS } from './kinds.ts'
import {
  OTHER_QUADRILATERALS,
  PARALLELOGRAMS,
  RECTANGLES,
  RHOMBUS,
  SQUARE,
  TRAPEZIA,
  TRIANGLES,
  TURNS,
} from './models.ts'
import { completeShape, LEVEL } from './quadrilateral-boards.ts'

const { triangle, square, rectangle, parallelogram, trapezium } = KINDS
const models = [SQUARE, ...TRIANGLES, ...RECTANGLES, ...PARALLELOGRAMS, ...TRAPEZIA]
const five = {
  kinds: [triangle, square, rectangle, parallelogram, trapezium],
  models,
  turns: [0, ...TURNS],
}

/** By how many pairs of parallel sides they have. */
const ON_PEGS = [
  ['1,4 6,4 2,0', '0,2 2,0 6,2 2,4', '1,0 5,0 6,4 0,2', '0,0 6,2 4,4 1,4'],
  ['2,1 4,1 6,4 0,4', '1,1 3,1 6,3 1,3', '1,0 5,1 5,3 1,4', '0,1 6,4 4,1 2,0'],
  ['2,1 6,1 4,3 0,3', '1,1 6,1 6,3 1,3', '3,0 5,2 3,4 1,2', '1,0 4,2 4,4 1,2'],
]
const PAIRS = ['nenhum', '1 par', '2 pares']
const FOUND = [
  'Aqui, não há dois lados na mesma direção.',
  'Só os dois lados grossos seguem na mesma direção: 1 par.',
  'Os lados grossos formam um par, e os tracejados formam outro: 2 pares.',
]

const parallels = form(
  { pairs: range(0, 2), nth: range(0, 3), flip: FLIP },
  ({ pairs, nth, flip }) => {
    const band = flipped(ON_PEGS[pairs]?.[nth] ?? '', flip)
    return {
      text: 'Quantos pares de lados paralelos tem esta figura?',
      figure: geoboard({ band }),
      input: 'choice',
      answer: PAIRS[pairs] as string,
      mistakes: PAIRS.map((words, count) => [
        words,
        count > pairs
          ? 'Tomou por paralelos dois lados que se aproximam.'
          : 'Não viu um par de lados paralelos.',
      ]),
      explanation: [
        'Lados paralelos seguem na mesma direção, como os trilhos do trem.',
        FOUND[pairs] as string,
      ],
      hint: geoboard({ band, parallels: true }),
    }
  },
)

const TRAITS: Trait[] = [
  ['3 vértices', ({ sides }) => sides === 3],
  ['4 vértices', ({ sides }) => sides === 4],
  ['todos os lados iguais', ({ equalSides }) => equalSides],
  ['algum canto reto', ({ rightAngles }) => rightAngles > 0],
]

export const questions = defineQuestions(
  'Cruze duas tiras de papel transparente, ou uma tira e um triângulo, e contorne a parte comum. A turma procura os lados paralelos e os lados iguais de cada figura.',
  [
    {
      title: 'Os cinco nomes',
      quick: true,
      forms: [
        nameShape(five),
        pickShape({ ...five, models: [...models, ...OTHER_QUADRILATERALS] }, byName),
      ],
    },
    { title: 'Lados paralelos', forms: [parallels] },
    { title: 'O que há em comum', forms: [inCommon(TRAITS, [...models, RHOMBUS], outline)] },
    { title: 'Formar a figura na malha', forms: [completeShape(LEVEL)] },
  ],
)
