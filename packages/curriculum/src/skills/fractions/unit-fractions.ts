import type { Draft, DraftMistake } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { counted, fraction } from '../../writing.ts'
import { mixedUp, worked } from '../adding/working.ts'
import { allDiffer, BY_BOTTOM, bottomOf, inOrder, whichSign } from './comparing.ts'
import { placeUnit, readPoint } from './fraction-line.ts'
import { walkedTo, wholesLine } from './line.ts'
import { nameThePart, pickTheDrawing, SHAPES } from './part-of-whole.ts'
import { MISCOUNTED, partName, strips, wrong } from './terms.ts'

const USUAL = [2, 3, 4, 5, 6, 8, 10, 100] as const
const one = (bottom: number) => ({ top: 1, bottom })

/** Keeps the options to unit fractions, or the 1 on top would give the answer away. */
const otherUnits = (bottom: number, cause: string): DraftMistake[] =>
  (bottom === 100
    ? [10, 1000, 99, 50, 200]
    : [bottom - 1, bottom + 1, bottom + 2, bottom - 2, bottom * 2, bottom + 3]
  ).map((other) => wrong(1, other, cause))

function painted(bottom: number, shape: 'bar' | 'circle' | 'grid'): Draft {
  const draft = nameThePart(one(bottom), shape)
  return { ...draft, mistakes: [...draft.mistakes.slice(0, 2), ...otherUnits(bottom, MISCOUNTED)] }
}

const named = ({ bottom }: { bottom: number }): Draft => ({
  text: `Como se escreve a fração um ${partName(bottom)}?`,
  input: 'fraction',
  answer: fraction(1, bottom),
  mistakes: otherUnits(bottom, 'Confundiu os nomes das frações.'),
  explanation: [
    `Um ${partName(bottom)} é uma das ${bottom} partes iguais de um inteiro.`,
    `O 1 vai em cima e o ${bottom} vai embaixo: 1/${bottom}.`,
  ],
})

const SMALLER = 'Quanto mais partes tem o inteiro, menor fica cada parte.'
const drawn = (...bottoms: number[]) =>
  bottoms.includes(100) ? undefined : strips(...bottoms.map(one))

const howManyFit = (bottom: number, units: number, text: string): Draft => ({
  text,
  answer: bottom * units,
  mistakes: [
    [bottom, 'Contou as partes de um inteiro só.'],
    [bottom + units, mixedUp('+', '×')],
    [bottom * units + 1, 'Contou os tracinhos, e não os espaços.'],
    [bottom * (units + 1), 'Contou um inteiro a mais.'],
    [bottom * (units - 1), 'Contou um inteiro a menos.'],
    [(bottom - 1) * units, MISCOUNTED],
    [units, 'Contou os inteiros, e não as partes.'],
    [(bottom + 1) * units, MISCOUNTED],
  ],
  explanation: [
    `Em um inteiro, 1/${bottom} cabe ${bottom} vezes.`,
    `Em ${counted(units, 'inteiro')}, cabe ${worked(units, '×', bottom)} vezes.`,
  ],
  hint:
    units * bottom <= 20
      ? walkedTo(wholesLine(units, bottom), units * bottom, `${units}`)
      : undefined,
})

// biome-ignore format: one story a line
const FITTING: ((part: string, units: number) => string)[] = [
  (part, n) => `Num copo cabe ${part} de litro. Quantos copos dá para encher com ${n} litros?`,
  (part, n) => `Cada pedaço de fita mede ${part} de metro. Quantos pedaços saem de ${n} metros?`,
  (part, n) => `Cada pacote leva ${part} de quilo de castanha. Quantos pacotes saem de ${n} quilos?`,
]

const MEASURES = [
  { of: 'um real', size: 100, unit: 'centavo' },
  { of: 'um metro', size: 100, unit: 'centímetro' },
  { of: 'uma hora', size: 60, unit: 'minuto' },
  { of: 'um quilo', size: 1000, unit: 'grama' },
] as const

function ofMeasure(bottom: number, { of, size, unit }: (typeof MEASURES)[number]): Draft {
  const piece = size / bottom
  return {
    text: `Que fração de ${of} ${piece > 1 ? 'são' : 'é'} ${counted(piece, unit)}?`,
    input: 'fraction',
    answer: fraction(1, bottom),
    mistakes: [
      wrong(1, piece, 'Usou a medida como denominador.'),
      ...otherUnits(bottom, 'Errou quantas vezes a parte cabe no inteiro.'),
    ],
    explanation: [
      `Em ${of} há ${counted(size, unit)}.`,
      `${worked(bottom, '×', piece)}: a parte cabe ${bottom} vezes, então é 1/${bottom}.`,
    ],
  }
}

const upToTen = { bottom: range(2, 10) }

export const questions = defineQuestions(
  'Corte tiras de um metro em 2, 3, 4, 5 e 10 pedaços iguais. Use um pedaço de cada para medir a mesa e para marcar uma reta no chão: qual cabe mais vezes, e por quê?',
  [
    {
      title: 'Uma parte do inteiro',
      forms: [
        form({ ...upToTen, shape: SHAPES }, (d) => painted(d.bottom, d.shape)),
        form({ bottom: USUAL }, named),
        form({ bottom: range(2, 6), shape: SHAPES }, (d) => pickTheDrawing(one(d.bottom), d.shape)),
        form({ bottom: [10, 100] }, (d) => painted(d.bottom, 'grid')),
      ],
    },
    {
      title: 'Na reta numérica',
      forms: [
        form({ ...upToTen, wholes: range(1, 2) }, ({ bottom, wholes }) => {
          const draft = readPoint(one(bottom), wholes)
          const units = otherUnits(bottom, 'Errou a contagem dos passos.')
          return { ...draft, mistakes: [...draft.mistakes.slice(0, 5), ...units] }
        }),
        form(
          { bottom: range(2, 6), by: range(1, 5), turn: range(0, 3) },
          (d) => placeUnit(d.bottom, d.by, d.turn),
          (d) => d.bottom * d.by > 3 && d.bottom * d.by <= 12,
        ),
      ],
    },
    {
      title: 'Mais partes, partes menores',
      forms: [
        form(
          { a: USUAL, b: USUAL },
          ({ a, b }) =>
            whichSign(fraction(1, a), fraction(1, b), {
              causes: [BY_BOTTOM],
              explanation: [SMALLER],
              hint: drawn(a, b),
            }),
          ({ a, b }) => a !== b,
        ),
        form(
          { a: USUAL, b: USUAL, c: USUAL, rising: [true, false] },
          ({ a, b, c, rising }) =>
            inOrder([fraction(1, a), fraction(1, b), fraction(1, c)], rising, {
              slips: [[bottomOf, BY_BOTTOM]],
              explanation: [SMALLER],
              hint: drawn(a, b, c),
            }),
          ({ a, b, c }) => allDiffer([a, b, c].map(String)),
        ),
      ],
    },
    {
      title: 'Medindo com frações',
      forms: [
        form({ bottom: [2, 3, 4, 5, 10], units: range(2, 5), story: FITTING }, (d) =>
          howManyFit(d.bottom, d.units, d.story(fraction(1, d.bottom), d.units)),
        ),
        form(
          { bottom: USUAL, measure: MEASURES },
          (d) => ofMeasure(d.bottom, d.measure),
          (d) => d.measure.size % d.bottom === 0,
        ),
      ],
    },
  ],
)
