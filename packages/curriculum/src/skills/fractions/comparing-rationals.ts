import type { Draft } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { decimal, fixed, fraction, lowest } from '../../writing.ts'
import { acrossHalf, againstHalf, pastHalf } from './beside-half.ts'
import { allDiffer, BY_BOTTOM, BY_TOP, inOrder, whichSign } from './comparing.ts'
import { walkedTo, whichArrow, wholesLine } from './line.ts'
import { inParts, isSimple, strips, type Terms } from './terms.ts'

const sameBottom = ({ a, b, bottom }: { a: number; b: number; bottom: number }): Draft =>
  whichSign(fraction(a, bottom), fraction(b, bottom), {
    causes: ['Achou que o numerador menor faz a fração maior.', 'Comparou só os denominadores.'],
    explanation: [
      `As partes têm o mesmo tamanho. Compare ${inParts(a, bottom)} com ${inParts(b, bottom)}.`,
    ],
    hint: strips({ top: a, bottom }, { top: b, bottom }),
  })

const sameTop = ({ a, b, top }: { a: number; b: number; top: number }): Draft =>
  whichSign(fraction(top, a), fraction(top, b), {
    causes: [BY_BOTTOM, BY_TOP],
    explanation: [
      'O número de partes é o mesmo, mas o tamanho delas não.',
      `Dividir em ${Math.min(a, b)} dá partes maiores que dividir em ${Math.max(a, b)}.`,
    ],
    hint: strips({ top, bottom: a }, { top, bottom: b }),
  })

const bothWhole = ({ a, b }: { a: number; b: number }): Draft =>
  whichSign(fraction(a, a), fraction(b, b), {
    causes: ['Não viu que termos iguais formam exatamente um inteiro.'],
    explanation: ['As duas frações têm todas as partes do inteiro: cada uma vale 1.'],
    hint: strips({ top: a, bottom: a }, { top: b, bottom: b }),
  })

const hundredths = ({ top, bottom }: Terms): number => (100 * top) / bottom
const converted = (terms: Terms): string =>
  `${fraction(terms.top, terms.bottom)} = ${hundredths(terms)}/100 = ${fixed(hundredths(terms), 2)}`
const AS_COMMA = 'Leu o traço da fração como se fosse uma vírgula.'

function againstDecimal({ by, flip, ...terms }: Terms & { by: number; flip: boolean }): Draft {
  const other = hundredths(terms) + by
  const pair = [fraction(terms.top, terms.bottom), decimal(other, 2)]
  const [left = '', right = ''] = flip ? pair.reverse() : pair
  return whichSign(left, right, {
    causes: [
      'Comparou sem escrever os dois números do mesmo jeito.',
      'Errou ao passar a fração para decimal.',
    ],
    explanation: [
      `Escreva a fração em centésimos: ${converted(terms)}.`,
      `Compare com ${decimal(other, 2)}, que vale ${other} centésimos.`,
    ],
  })
}

const mixedValues = (d: Terms & { a: number; b: number }): string[] => [
  fraction(d.top, d.bottom),
  decimal(d.a, 1),
  decimal(d.b, 2),
]

const mixedOrder = (d: Terms & { a: number; b: number; rising: boolean }): Draft =>
  inOrder(mixedValues(d), d.rising, {
    slips: [
      [(value) => Number(value.replace(/[/,]/, '.')), AS_COMMA],
      [(value) => Number(value.replace(/\D/, '')), 'Comparou como se fossem números naturais.'],
    ],
    explanation: [
      `Escreva tudo em centésimos: ${converted(d)}.`,
      `Complete as casas: ${decimal(d.a, 1)} = ${fixed(10 * d.a, 2)}.`,
    ],
  })

function onTenths({
  at,
  turn,
  asFraction,
}: {
  at: number
  turn: number
  asFraction: boolean
}): Draft {
  const [line, value] = [wholesLine(2, 10), asFraction ? lowest(at, 10) : decimal(at, 1)]
  const [top = 0, bottom = 0] = value.split('/').map(Number)
  const slips: [number, string][] = [
    [top, 'Andou os passos do numerador, sem ver o tamanho de cada um.'],
    [asFraction ? 10 * top + bottom : -1, AS_COMMA],
    [at > 10 ? at - 10 : at + 10, 'Errou a parte inteira.'],
  ]
  const asked = whichArrow(line, value, at, slips, turn)
  return {
    ...asked,
    explanation: [
      'De 0 a 1 há 10 passos: cada um vale um décimo.',
      bottom !== 10 && `Escreva em décimos: ${value} = ${at}/10.`,
      `Ande ${inParts(at, 10)} desde o zero: é a seta ${asked.answer}.`,
    ],
    hint: walkedTo(line, at, value),
  }
}

const pair = { a: range(1, 9), b: range(1, 9) }
const decimalTerms = { top: range(1, 9), bottom: [2, 4, 5, 10] }

export const questions = defineQuestions(
  'Estenda um varal de 0 a 2 e peça que pendurem cartões com frações e decimais. Antes de cada cartão, pergunte: é mais ou menos que a metade? E que um inteiro?',
  [
    {
      title: 'Mesmo denominador, mesmo numerador e o inteiro',
      quick: true,
      forms: [
        form(
          { ...pair, bottom: range(3, 10) },
          sameBottom,
          (d) => d.a !== d.b && Math.max(d.a, d.b) <= d.bottom,
        ),
        form(
          { a: range(2, 10), b: range(2, 10), top: range(1, 5) },
          sameTop,
          (d) => d.a !== d.b && Math.min(d.a, d.b) > d.top,
        ),
        form({ a: range(2, 10), b: range(2, 10) }, bothWhole, (d) => d.a !== d.b),
      ],
    },
    {
      title: 'Comparando com a metade',
      forms: [
        form(
          { half: range(2, 10), by: [-2, -1, 0, 0, 0, 0, 1, 2] },
          againstHalf,
          (d) => d.half > Math.abs(d.by),
        ),
        form(
          { a: range(3, 12), b: range(3, 12), above: [true, false] },
          acrossHalf,
          (d) => d.a !== d.b,
        ),
        form({ bottom: range(6, 11), more: range(0, 1) }, pastHalf),
      ],
    },
    {
      title: 'Frações e decimais na mesma reta',
      forms: [
        form(
          { at: range(1, 19), turn: range(0, 3), asFraction: [true, false] },
          onTenths,
          (d) => d.at !== 10,
        ),
      ],
    },
    {
      title: 'Comparando frações com decimais',
      forms: [
        form(
          { ...decimalTerms, by: [-10, -5, 0, 0, 5, 20], flip: [true, false] },
          againstDecimal,
          (d) => isSimple(d) && hundredths(d) + d.by > 0,
        ),
        form(
          { ...decimalTerms, a: range(1, 9), b: range(5, 95, 10), rising: [true, false] },
          mixedOrder,
          (d) => isSimple(d) && allDiffer(mixedValues(d)),
        ),
      ],
    },
  ],
)
