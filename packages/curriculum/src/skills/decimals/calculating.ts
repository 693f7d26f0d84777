import type { Draft } from '../../draft.ts'
import { column } from '../../figures/column.ts'
import { counted, fixed, whole } from '../../writing.ts'
import { digit, mixedUp, worked } from '../adding/working.ts'
import {
  answered,
  commaSlips,
  digitsOf,
  eitherSide,
  inPlace,
  num,
  ONE,
  PLAIN,
  placesIn,
  REAIS,
  unitAt,
} from './notation.ts'

const EXCHANGE = 'Errou uma troca entre as ordens.'
const TABLES = 'Errou a tabuada.'
const APART = 'Fez a conta antes e depois da vírgula como se fossem dois números.'

const wholePart = (value: number): number => value - (value % ONE)
/** The digits after the comma, read as a natural number. */
const tail = (value: number): number => digitsOf(value % ONE)
/** What a child writes who puts one result before the comma and another after it. */
const glued = (units: number, after: number): number => units + Number(String(after).padEnd(3, '0'))

const byColumn = (a: number, b: number, rule: (top: number, bottom: number) => number): number =>
  [1, 10, 100, 1e3, 1e4, 1e5].reduce(
    (all, place) => all + place * rule(digit(a, place), digit(b, place)),
    0,
  )

export function sumOf(a: number, sign: '+' | '−', b: number, notation = PLAIN): Draft {
  const way = sign === '+' ? 1 : -1
  const result = a + way * b
  const places = notation === REAIS ? 2 : Math.max(placesIn(a), placesIn(b))
  const [top, bottom, under] = [a, b, result].map((value) =>
    fixed(value / unitAt(places), places),
  ) as [string, string, string]
  const isRagged = notation === PLAIN && placesIn(a) !== placesIn(b)
  return {
    ...answered(
      result,
      [
        isRagged && [
          (digitsOf(a) + way * digitsOf(b)) * unitAt(places),
          'Alinhou os últimos algarismos, e não as vírgulas.',
        ],
        sign === '+'
          ? [glued(wholePart(a) + wholePart(b), tail(a) + tail(b)), APART]
          : [
              byColumn(a, b, (x, y) => Math.abs(x - y)),
              'Tirou o algarismo menor do maior, sem trocar.',
            ],
        [a - way * b, mixedUp(sign === '+' ? '−' : '+', sign)],
        ...eitherSide(result, ONE, EXCHANGE),
        ...eitherSide(result, 100, EXCHANGE),
        ...commaSlips(result),
      ],
      notation,
    ),
    explanation: [
      `Ponha vírgula embaixo de vírgula${isRagged ? ' e complete as casas com zeros' : ''}.`,
      `${sign === '+' ? 'Some' : 'Subtraia'} ordem por ordem, da direita para a esquerda: ${top} ${sign} ${bottom} = ${under}.`,
    ],
    hint: column({ sign, terms: [top, bottom], result: under }),
  }
}

/** Counts in the smallest place of `like`, so that the calculation is one of natural numbers. */
function smallUnits(like: number, notation: typeof PLAIN) {
  const places = notation === REAIS ? 2 : placesIn(like)
  const count = (value: number): number => value / unitAt(places)
  const name = (value: number): string =>
    notation === REAIS ? counted(count(value), 'centavo') : inPlace(count(value), places)
  return { count, name }
}

export function timesWhole(times: number, each: number, notation = PLAIN): Draft {
  const [result, { count, name }, { write }] = [times * each, smallUnits(each, notation), notation]
  return {
    ...answered(
      result,
      [
        times * tail(each) < ONE && [glued(times * wholePart(each), times * tail(each)), APART],
        [times * wholePart(each) + (each % ONE), 'Multiplicou só a parte inteira.'],
        ...commaSlips(result),
        [each + times * ONE, mixedUp('+', '×')],
        [result + each, TABLES],
        [result + ONE, EXCHANGE],
        [result - each, TABLES],
      ],
      notation,
    ),
    explanation: [
      `Pense em ${write(each)} como ${name(each)}.`,
      `Multiplique: ${worked(times, '×', count(each))}.`,
      `${name(result)} são ${write(result)}.`,
    ],
  }
}

/** Shares out `among` times `each`. */
export function sharedOut(among: number, each: number, notation = PLAIN): Draft {
  const [all, { count, name }, { write }] = [among * each, smallUnits(each, notation), notation]
  const [units, part] = [wholePart(each), each % ONE]
  const rest = among * part
  return {
    ...answered(
      each,
      [
        all % ONE === 0 && [
          glued(units, (all / ONE) % among),
          'Escreveu o resto depois da vírgula.',
        ],
        ...commaSlips(each),
        [units, 'Parou na parte inteira e abandonou o resto.'],
        [all - among * ONE, mixedUp('−', '÷')],
        ...eitherSide(each, 100, TABLES),
        [each + ONE, TABLES],
        [all * among, mixedUp('×', '÷')],
      ],
      notation,
    ),
    explanation: [
      units > 0 &&
        `Reparta os inteiros: ${write(among * units)} ÷ ${among} = ${write(units)}. Ainda falta repartir ${write(rest)}.`,
      `Pense em ${write(rest)} como ${name(rest)} e divida: ${worked(count(rest), '÷', among)}.`,
      `${name(part)} ${count(part) > 1 ? 'são' : 'é'} ${write(part)}.`,
      units > 0 && `Junte: ${write(units)} + ${write(part)} = ${write(each)}.`,
    ],
  }
}

/** A decimal times a decimal. */
export function productOf(a: number, b: number, notation = PLAIN): Draft {
  const [result, places] = [(a * b) / ONE, placesIn(a) + placesIn(b)]
  const digits = digitsOf(a) * digitsOf(b)
  return {
    ...answered(
      result,
      [
        ...commaSlips(result, 'Errou a contagem das casas decimais.'),
        tail(a) * tail(b) < ONE && [
          glued((wholePart(a) * wholePart(b)) / ONE, tail(a) * tail(b)),
          APART,
        ],
        [a + b, mixedUp('+', '×')],
        [(wholePart(a) * b) / ONE, 'Multiplicou só pela parte inteira.'],
        ...eitherSide(result, ONE, EXCHANGE),
        [result + 100, EXCHANGE],
      ],
      notation,
    ),
    explanation: [
      `Multiplique ${num(a)} por ${num(b)} sem as vírgulas: ${worked(digitsOf(a), '×', digitsOf(b))}.`,
      `Os dois fatores têm, juntos, ${counted(places, 'casa decimal', 'casas decimais')}. O produto também: ${fixed(digits, places)}.`,
      notation === REAIS && `O preço é ${notation.write(result)}.`,
    ],
  }
}

/** How many times a decimal fits in `times` times itself. */
export function timesItFits(times: number, each: number): Draft {
  const [all, scale] = [times * each, 10 ** placesIn(each)]
  return {
    ...answered(times * ONE, [
      [times * 100, 'Tirou a vírgula só do divisor.'],
      [(all * each) / ONE, mixedUp('×', '÷')],
      [times * ONE * 10, 'Andou com a vírgula mais casas em um número que no outro.'],
      [all - each, mixedUp('−', '÷')],
      ...eitherSide(times * ONE, ONE, TABLES),
      ...eitherSide(times * ONE, 2 * ONE, TABLES),
    ]),
    explanation: [
      `Multiplique os dois números por ${whole(scale)}: o quociente não muda.`,
      `${num(all)} ÷ ${num(each)} = ${worked(times * digitsOf(each), '÷', digitsOf(each))}.`,
    ],
  }
}
