import type { DraftMistake } from '../../draft.ts'
import type { Figure } from '../../figures/drawing.ts'
import { parts } from '../../figures/parts.ts'
import { sizeOf } from '../../reading.ts'
import { counted, fraction, greatestDivisor } from '../../writing.ts'

export interface Terms {
  top: number
  bottom: number
}

export const isProper = ({ top, bottom }: Terms): boolean => top < bottom

/** Less than one, and in lowest terms. */
export const isSimple = ({ top, bottom }: Terms): boolean =>
  top < bottom && greatestDivisor(top, bottom) === 1

/** A wrong fraction, unless no child would write it, as with 0/3 or 3/1. */
export const wrong = (top: number, bottom: number, cause: string): DraftMistake =>
  Number.isInteger(top) &&
  Number.isInteger(bottom) &&
  top > 0 &&
  bottom > 1 && [fraction(top, bottom), cause]

/** For a choice among numbers: leaves out a mistake worth as much as the answer or an earlier one. */
export function unlike(answer: string, mistakes: DraftMistake[]): DraftMistake[] {
  const sizes = mistakes.map((mistake) => mistake && sizeOf(String(mistake[0])))
  return mistakes.filter((_, place) => {
    const size = sizes[place]
    return size !== sizeOf(answer) && sizes.indexOf(size ?? false) === place
  })
}

const PARTS = ['meio', 'terço', 'quarto', 'quinto', 'sexto', 'sétimo', 'oitavo', 'nono', 'décimo']

/** "terço" for 3. From 2 to 10, and 100. */
export const partName = (bottom: number): string =>
  bottom === 100 ? 'centésimo' : (PARTS[bottom - 2] as string)

/** "1 terço", "5 oitavos". */
export const inParts = (top: number, bottom: number): string => counted(top, partName(bottom))

/** Equally long bars, one above the other, each with its fraction. */
export const strips = (...fractions: Terms[]): Figure =>
  parts({
    wholes: fractions.map(({ top, bottom }) => ({
      shape: 'bar',
      parts: bottom,
      painted: top,
      label: fraction(top, bottom),
    })),
  })

export const INVERTED = 'Trocou o numerador com o denominador.'
export const MISCOUNTED = 'Errou a contagem das partes.'
