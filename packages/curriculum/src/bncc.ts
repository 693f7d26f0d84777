import { oneTo } from './writing.ts'

// The codes and units of the BNCC's mathematics for years 1 to 6, from bncc-dev/bncc-dados (CC BY 4.0).

export const UNITS = [
  'Números',
  'Álgebra',
  'Geometria',
  'Grandezas e medidas',
  'Probabilidade e estatística',
] as const
export type Unit = (typeof UNITS)[number]

/** For each year, the number of each unit's last code. */
const LAST_CODES = [
  [8, 10, 14, 19, 22],
  [8, 11, 15, 20, 23],
  [9, 11, 16, 24, 28],
  [10, 15, 19, 25, 28],
  [9, 13, 18, 21, 25],
  [13, 15, 23, 29, 34],
]

/** Model-labelled: these need field work or drawing, and short questions cannot practise them. */
// biome-ignore format: a short list
const AWAY_FROM_SCREENS = [
  'EF01MA22', 'EF02MA13', 'EF02MA23', 'EF03MA28', 'EF04MA24', 'EF04MA28',
  'EF05MA25', 'EF06MA04', 'EF06MA21', 'EF06MA22', 'EF06MA23', 'EF06MA33',
]

export interface BnccCode {
  code: string
  year: number
  unit: Unit
  byQuestions: boolean
}

export const bnccCodes = (): BnccCode[] =>
  LAST_CODES.flatMap((lasts, index) =>
    oneTo(Math.max(...lasts)).map((number) => {
      const code = `EF0${index + 1}MA${String(number).padStart(2, '0')}`
      const unit = UNITS[lasts.findIndex((last) => number <= last)] as Unit
      return { code, year: index + 1, unit, byQuestions: !AWAY_FROM_SCREENS.includes(code) }
    }),
  )
