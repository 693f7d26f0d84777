import { createRandom } from '@fliperama/game-loop'
import type { Draft } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { listed } from '../../writing.ts'
import { GROWTH, howItGrows } from './growing.ts'
import { namesOf, paletteOf, repeated, rowOf } from './pieces.ts'
import { whatStep, whichRule, whichRun } from './rules.ts'
import { EITHER } from './runs.ts'

/** Four pieces would be too small to see in an option's picture. */
const SHORT = ['AB', 'AAB', 'ABB', 'ABC']
const UNITS = [...SHORT, 'AABB', 'ABAC']
const NO_FIT = 'Escolheu uma parte que não se repete até o fim.'

interface Drawn {
  unit: string
  seed: number
}

function patternOf({ unit, seed }: Drawn) {
  const palette = paletteOf(createRandom(seed))
  const partOf = (letters: string) => repeated(letters, palette)
  return { palette, partOf, figure: rowOf(repeated(unit, palette, unit.length === 3 ? 9 : 8)) }
}

function whichPart(drawn: Drawn): Draft {
  const { partOf, figure } = patternOf(drawn)
  const answer = namesOf(partOf(drawn.unit))
  return {
    text: 'Qual é a parte que se repete do começo ao fim?',
    figure,
    input: 'choice',
    answer,
    mistakes: SHORT.map((other) => [namesOf(partOf(other)), NO_FIT]),
    pictures: Object.fromEntries(SHORT.map(partOf).map((part) => [namesOf(part), rowOf(part)])),
    explanation: [
      'Fale as figuras em voz alta e escute onde tudo começa de novo.',
      `A parte que se repete é: ${answer}.`,
    ],
    hint: rowOf(partOf(drawn.unit)),
  }
}

function inLetters(drawn: Drawn): Draft {
  const { palette, partOf, figure } = patternOf(drawn)
  const { unit } = drawn
  const key = [...new Set(unit)].map((letter, place) => `${letter} para ${palette[place]?.name}`)
  return {
    text: 'Figuras iguais ganham letras iguais. Como fica a parte que se repete?',
    figure,
    input: 'choice',
    answer: unit,
    mistakes: UNITS.map((other) => [other, NO_FIT]),
    explanation: [
      `A parte que se repete é: ${namesOf(partOf(unit))}.`,
      `Use ${listed(key)}. Fica ${unit}.`,
    ],
    hint: rowOf(partOf(unit)),
  }
}

const pattern = { unit: UNITS, seed: range(0, 9999) }
const numbers = { least: range(4, 50), step: [2, 3, 4, 5, 10], way: EITHER }

export const questions = defineQuestions(
  'Em duplas, um monta uma sequência escondida e explica a regra só com palavras, para o outro montar igual. Depois os dois registram a regra com letras, sinais ou desenhos.',
  [
    {
      title: 'Mostrar com desenhos a parte que se repete',
      forms: [form({ ...pattern, unit: SHORT }, whichPart)],
    },
    {
      title: 'Dizer quanto aumenta ou diminui',
      forms: [
        form(GROWTH, howItGrows),
        form(numbers, whatStep),
        form({ ...numbers, off: [-1, 1] }, whichRule),
      ],
    },
    {
      title: 'A mesma regra com letras e com outros números',
      forms: [
        form(pattern, inLetters),
        form({ step: numbers.step, way: EITHER, seed: range(0, 999) }, whichRun),
      ],
    },
  ],
)
