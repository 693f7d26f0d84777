import type { Figure } from '../../figures/drawing.ts'
import { fraction, greatestDivisor, listed } from '../../writing.ts'
import { strips, type Terms } from './terms.ts'

export const show = ({ top, bottom }: Terms): string => fraction(top, bottom)

export const commonBottom = (all: Terms[]): number =>
  all.reduce((common, { bottom }) => (common * bottom) / greatestDivisor(common, bottom), 1)

/** The same fractions, over the least denominator that serves them all. */
export function alikeParts<All extends Terms[]>(...all: All): All {
  const bottom = commonBottom(all)
  return all.map((one) => ({ top: (one.top * bottom) / one.bottom, bottom })) as All
}

/** The step that rewrites them, unless their parts are of one size already. */
export function rewriting(...all: Terms[]): string | false {
  const changes = alikeParts(...all).flatMap((after, index) => {
    const before = all[index] as Terms
    return before.bottom === after.bottom ? [] : `${show(before)} = ${show(after)}`
  })
  return changes.length > 0 && `Use o mesmo denominador, ${commonBottom(all)}: ${listed(changes)}.`
}

export const countableStrips = (...all: Terms[]): Figure | undefined =>
  all.every(({ bottom }) => bottom <= 20) ? strips(...all) : undefined
