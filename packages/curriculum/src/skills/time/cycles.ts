import type { DraftMistake } from '../../draft.ts'
import type { Figure } from '../../figures/drawing.ts'
import { leaves } from '../../figures/time/leaves.ts'
import { MONTHS, nameAt, WEEKDAYS } from '../../figures/time/names.ts'

/** Names that go round. */
export interface Cycle {
  names: string[]
  one: string
  many: string
  whole: string
}

export const WEEK: Cycle = { names: WEEKDAYS, one: 'dia', many: 'dias', whole: 'a semana' }
export const YEAR: Cycle = { names: MONTHS, one: 'mês', many: 'meses', whole: 'o ano' }

/** All of its names, with those at some places picked out. */
export const wholeOf = ({ names, one }: Cycle, ...places: number[]): Figure =>
  leaves(
    names.map((text, place) => ({
      head: `${place + 1}º ${one}`,
      text,
      picked: places.some((picked) => nameAt(names, picked) === text),
    })),
  )

/** The wrong names for the one that is `steps` on from `from`. */
export function wrongNames({ names, one }: Cycle, from: number, steps: number): DraftMistake[] {
  const way = Math.sign(steps)
  const slips: [number, string][] = [
    [-steps, 'Contou para o lado contrário.'],
    [steps + way, `Pulou um ${one}.`],
    [steps - way, `Parou um ${one} antes.`],
    [steps + 2 * way, 'Perdeu-se na ordem dos nomes.'],
    [steps - 3 * way, 'Perdeu-se na ordem dos nomes.'],
    [steps + 3 * way, 'Perdeu-se na ordem dos nomes.'],
  ]
  return slips.map(([gone, cause]) => gone !== 0 && [nameAt(names, from + gone), cause])
}

/** The names that she says on the way, without the one that she is on. */
export const namesOnTheWay = ({ names }: Cycle, from: number, steps: number): string =>
  Array.from({ length: Math.abs(steps) }, (_, step) =>
    nameAt(names, from + Math.sign(steps) * (step + 1)),
  ).join(', ')
