import type { Draft } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { fixed } from '../../writing.ts'
import { allDiffer, inOrder, whichSign } from '../fractions/comparing.ts'
import { unlike } from '../fractions/terms.ts'
import { inWords } from '../place-value/words.ts'
import { type Point, placeDecimal, readDecimal } from './decimal-line.ts'
import { inPlace, num, ONE, PLACE_NAMES, placesIn, unitAt } from './notation.ts'
import { digitWorth, hasDistinctDigits, inFigures, piecesIn, spelledOut } from './places.ts'

function fromWords({
  units,
  count,
  places,
}: {
  units: number
  count: number
  places: number
}): Draft {
  const said = (amount: number, place: number): string =>
    `${inWords(amount)} ${PLACE_NAMES[place]}${amount > 1 ? 's' : ''}`
  const words = units > 0 ? `${said(units, 0)} e ${said(count, places)}` : said(count, places)
  const first = `Antes da vírgula vai o ${units}. Depois dela, ${inPlace(count, places)}.`
  return {
    ...inFigures(units * ONE + count * unitAt(places), first),
    text: `Escreva com algarismos: ${words}.`,
  }
}

function fromPieces(value: number): Draft {
  const pieces = piecesIn(value)
  const units = Math.floor(value / ONE)
  const counts = pieces.reduce((all, { count }) => all + count, 0)
  return {
    ...inFigures(value, `São ${spelledOut(value)}. Ordem vazia leva zero.`, [
      [counts, 'Alinhou os últimos algarismos, e não as vírgulas.'],
      [units * ONE + counts - units, 'Somou décimos e centésimos como se fossem milésimos.'],
      [value - (value % 10), 'Deixou os milésimos de fora.'],
    ]),
    sum: `${pieces.map(({ count, places }) => num(count * unitAt(places))).join(' + ')} = ?`,
  }
}

const AS_NATURAL = 'Comparou as casas decimais como se fossem números naturais.'
const afterComma = (written: string): number => Number(written.split(',')[1] ?? 0)

function evened(values: number[]): string {
  const places = Math.max(...values.map(placesIn))
  const written = values.map((value) => fixed(value / unitAt(places), places))
  return `Complete com zeros até terem as mesmas casas: ${written.join(' e ').replace(/ e (?=.* e )/, '; ')}.`
}

function sign(left: string, right: string, first: string): Draft {
  const isNatural = afterComma(left) > afterComma(right) !== left > right
  return whichSign(left, right, {
    causes: [
      isNatural ? AS_NATURAL : 'Achou que o número com mais casas é sempre o menor.',
      'Achou que um zero nunca muda o valor.',
    ],
    explanation: [first, 'Compare ordem por ordem, da esquerda para a direita.'],
  })
}

function between({ low, by }: { low: number; by: number }): Draft {
  const [value, high] = [low + by * 10, low + 100]
  const OUTSIDE = 'Não comparou os décimos antes dos centésimos.'
  const units = low - (low % ONE)
  return {
    text: `Qual número fica entre ${num(low)} e ${num(high)}?`,
    input: 'choice',
    answer: num(value),
    alike: {
      rule: `ficam entre ${num(low)} e ${num(high)}`,
      values: [2, 4, 6].map((more) => num(low + 10 * (((by + more) % 9) + 1))),
    },
    mistakes: unlike(num(value), [
      [num(value + 100), OUTSIDE],
      [num(value - 100), OUTSIDE],
      [num(units + (low % ONE) / 10), 'Confundiu décimos com centésimos.'],
      [num(value + ONE), 'Não olhou a parte inteira.'],
      [num(low - by * 10), OUTSIDE],
      [num(high + 100 - by * 10), OUTSIDE],
      [num(value + 200), OUTSIDE],
      [num(value - 200), OUTSIDE],
    ]),
    explanation: [
      `Pense em centésimos: de ${fixed(low / 10, 2)} a ${fixed(high / 10, 2)}.`,
      `${fixed(low / 10, 2)} < ${num(value)} < ${fixed(high / 10, 2)}.`,
    ],
  }
}

const zoom = { start: range(1, 59), places: range(1, 3), at: range(1, 9) }
const zoomed = ({ start, places, at }: Record<keyof typeof zoom, number>): Point => ({
  start: start * unitAt(places - 1),
  step: unitAt(places),
  steps: 10,
  at,
})
const pair = { units: range(0, 9), tenths: range(1, 9), flip: [true, false] }
const three = { units: range(0, 5), a: range(1, 9), b: range(1, 99), c: range(5, 995, 5) }
const valuesOf = ({ units, a, b, c }: Record<keyof typeof three, number>): number[] =>
  [a * 100, b * 10, c].map((part) => units * ONE + part)

export const questions = defineQuestions(
  'Use o quadro de ordens e leia 0,25 como "vinte e cinco centésimos", nunca "zero vírgula vinte e cinco". Para comparar com 0,3, pintem os dois na malha de cem quadradinhos.',
  [
    {
      title: 'Ler e escrever até os milésimos',
      forms: [
        form({ units: range(0, 12), count: range(1, 9), places: range(1, 3) }, fromWords),
        form(
          { units: range(0, 12), count: range(11, 99), places: range(2, 3) },
          fromWords,
          (d) => d.count % 10 > 0,
        ),
      ],
    },
    {
      title: 'Compor e decompor',
      forms: [
        form(
          {
            units: range(1, 30),
            a: [0, 0, 0, 2, 4, 7, 9],
            b: [0, 0, 0, 1, 3, 5, 8],
            c: range(1, 9),
          },
          (d) => fromPieces(d.units * ONE + d.a * 100 + d.b * 10 + d.c),
        ),
        form(
          { value: range(1234, 9876), places: range(1, 3) },
          (d) => digitWorth(d.value, d.places),
          (d) => d.value % 10 > 0 && hasDistinctDigits(d.value),
        ),
      ],
    },
    {
      title: 'Na reta numérica',
      forms: [
        form(zoom, (d) => readDecimal(zoomed(d))),
        form({ ...zoom, turn: range(0, 3) }, (d) => placeDecimal(zoomed(d), d.turn)),
      ],
    },
    {
      title: 'Comparar e ordenar',
      forms: [
        form(
          { ...pair, hundredths: range(1, 99) },
          ({ units, tenths, hundredths, flip }) => {
            const values = [tenths * 100, hundredths * 10].map((part) => units * ONE + part)
            const [left = 0, right = 0] = flip ? values.reverse() : values
            return sign(num(left), num(right), evened(values))
          },
          (d) => d.hundredths % 10 > 0 && Math.abs(d.hundredths - d.tenths * 10) < 30,
        ),
        form({ ...pair, zero: ['0', '00', 'before'] }, ({ units, tenths, zero, flip }) => {
          const plain = `${units},${tenths}`
          const other = zero === 'before' ? `${units},0${tenths}` : plain + zero
          const first = 'Um zero no fim não muda o valor, mas um zero logo depois da vírgula muda.'
          return flip ? sign(other, plain, first) : sign(plain, other, first)
        }),
        form(
          { ...three, rising: [true, false] },
          (d) =>
            inOrder(valuesOf(d).map(num), d.rising, {
              slips: [[afterComma, AS_NATURAL]],
              explanation: [evened(valuesOf(d))],
            }),
          (d) => allDiffer(valuesOf(d).map(num)) && d.b % 10 > 0 && d.a * 10 > d.b,
        ),
        form({ low: range(200, 4700, 100), by: range(1, 9) }, between, (d) => d.low % ONE > 0),
      ],
    },
  ],
)
