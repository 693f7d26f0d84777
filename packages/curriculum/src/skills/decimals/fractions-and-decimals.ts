import type { Draft } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { counted, fraction, greatestDivisor, lowest } from '../../writing.ts'
import { INVERTED, isSimple, type Terms, wrong } from '../fractions/terms.ts'
import { placeDecimal, readDecimal } from './decimal-line.ts'
import {
  answered,
  commaSlips,
  digitsOf,
  eitherSide,
  inPlace,
  num,
  ONE,
  placesIn,
  unitAt,
} from './notation.ts'
import { inFigures, WRONG_PLACE } from './places.ts'
import { AS_BAR, overTens, sameNumber } from './same-number.ts'

const valueOfTerms = ({ top, bottom }: Terms): number => (top * ONE) / bottom
const isLowest = ({ top, bottom }: Terms): boolean => greatestDivisor(top, bottom) === 1

const fromTens = (value: number): Draft => ({
  ...inFigures(value, `${overTens(value)} se lê ${inPlace(digitsOf(value), placesIn(value))}.`),
  text: 'Escreva com vírgula.',
  sum: `${overTens(value)} = ?`,
})

function toDecimal(terms: Terms): Draft {
  const [{ top, bottom }, value] = [terms, valueOfTerms(terms)]
  const tens = 10 ** placesIn(value)
  const AS_COMMA = 'Leu o traço da fração como se fosse uma vírgula.'
  return {
    ...answered(value, [
      [top * ONE + bottom * (bottom < 10 ? 100 : 10), AS_COMMA],
      [Number(`${top}${bottom}`.padEnd(3, '0')), 'Copiou os termos da fração depois da vírgula.'],
      [(top * ONE) / tens, 'Mudou o denominador sem mudar o numerador.'],
      [(bottom * ONE) / top, 'Dividiu o denominador pelo numerador.'],
      ...commaSlips(value),
      ...eitherSide(value, ONE / bottom, 'Errou a tabuada.'),
    ]),
    text: 'Escreva com vírgula.',
    sum: `${fraction(top, bottom)} = ?`,
    writtenAs: 'decimal',
    explanation: [
      `Multiplique os dois termos por ${tens / bottom}: ${fraction(top, bottom)} = ${overTens(value)}.`,
      `São ${inPlace(digitsOf(value), placesIn(value))}: ${num(value)}.`,
    ],
  }
}

function toFraction(value: number, simplest: boolean): Draft {
  const [digits, places] = [digitsOf(value), placesIn(value)]
  const by = simplest ? greatestDivisor(digits, 10 ** places) : 1
  const [top, bottom] = [digits / by, 10 ** places / by]
  const SIMPLIFYING = 'Errou ao simplificar.'
  return {
    text: simplest ? 'Escreva como fração e simplifique ao máximo.' : 'Escreva como fração.',
    sum: `${num(value)} = ?`,
    input: 'fraction',
    writtenAs: simplest ? 'lowest-fraction' : 'fraction',
    answer: fraction(top, bottom),
    mistakes: [
      wrong(top, bottom * 10, WRONG_PLACE),
      wrong(top, bottom / 10, WRONG_PLACE),
      wrong(Math.floor(value / ONE) || 1, digitsOf(value % ONE), AS_BAR),
      wrong(bottom, top, INVERTED),
      ...(simplest
        ? [
            wrong(top + 2, bottom, SIMPLIFYING),
            wrong(top - 2, bottom, SIMPLIFYING),
            wrong(top, bottom * 2, SIMPLIFYING),
            wrong(top, bottom / 2, SIMPLIFYING),
          ]
        : [
            wrong(top, bottom * 100, WRONG_PLACE),
            wrong(top * 10, bottom, WRONG_PLACE),
            wrong(top * 100, bottom, WRONG_PLACE),
          ]),
    ],
    explanation: [
      `Com ${counted(places, 'casa decimal', 'casas decimais')}, o número é lido como ${inPlace(digits, places)}.`,
      `${num(value)} = ${overTens(value)}.`,
      by > 1 && `Divida os dois termos por ${by}: ${overTens(value)} = ${lowest(value, ONE)}.`,
    ],
  }
}

const tens = { digits: range(1, 149), places: range(1, 3) }
const isFull = ({ digits }: { digits: number }): boolean => digits % 10 > 0
const friendly = { top: range(1, 13), bottom: [2, 4, 5, 20, 25, 50] }
const isFriendly = (terms: Terms): boolean => isLowest(terms) && terms.top < 4 * terms.bottom

export const questions = defineQuestions(
  'Pinte 1/4 de uma malha de cem quadradinhos e conte os centésimos. Depois confiram na calculadora que 1 ÷ 4 dá o mesmo, e marquem as duas escritas no mesmo ponto da reta.',
  [
    {
      title: 'Denominadores 10, 100 e 1000',
      forms: [
        form(tens, (d) => fromTens(d.digits * unitAt(d.places)), isFull),
        form(tens, (d) => toFraction(d.digits * unitAt(d.places), false), isFull),
      ],
    },
    {
      title: 'Da fração para o decimal',
      forms: [form(friendly, toDecimal, isFriendly)],
    },
    {
      title: 'Do decimal para a fração simplificada',
      forms: [
        form(friendly, (d) => toFraction(valueOfTerms(d), true), isFriendly),
        form(
          { top: range(1, 9), bottom: [2, 4, 5, 20], way: [0, 0, 1, 3] },
          (d) => sameNumber(valueOfTerms(d), d.way, true),
          isSimple,
        ),
      ],
    },
    {
      title: 'As duas escritas na reta numérica',
      forms: [
        form(
          { units: range(0, 4), steps: [4, 5, 8], at: range(1, 7) },
          ({ units, steps, at }) =>
            readDecimal({ start: units * ONE, step: ONE / steps, steps, at }),
          (d) => d.at < d.steps,
        ),
        form(
          { top: range(1, 19), bottom: [2, 5], turn: range(0, 3) },
          ({ top, bottom, turn }) => {
            const [value, written] = [valueOfTerms({ top, bottom }), fraction(top, bottom)]
            const point = {
              start: value - (value % ONE),
              step: 100,
              steps: 10,
              at: (value % ONE) / 100,
            }
            return placeDecimal(
              point,
              turn,
              written,
              `${written} = ${overTens(value)} = ${num(value)}.`,
            )
          },
          isLowest,
        ),
      ],
    },
  ],
)
