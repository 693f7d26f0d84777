import type { DraftMistake } from '../../draft.ts'

/** A unit, and the one that it holds 60 of. */
export const UNITS = [
  { large: 'hora', small: 'minuto', signs: ['h', 'min'] },
  { large: 'minuto', small: 'segundo', signs: ['min', 's'] },
] as const
export type Units = (typeof UNITS)[number]
export const [HOURS, MINUTES] = UNITS

/** "2 min 5 s", or "2 min". */
export const inTwoUnits = (count: number, { signs: [large, small] }: Units): string =>
  [count >= 60 && `${Math.floor(count / 60)} ${large}`, count % 60 > 0 && `${count % 60} ${small}`]
    .filter(Boolean)
    .join(' ')

export const HUNDRED = 'Trocou de unidade de 100 em 100, e não de 60 em 60.'

export const nearBy = (answer: number, ...gaps: number[]): DraftMistake[] =>
  gaps
    .flatMap((gap) => [answer - gap, answer + gap])
    .map((near) => near > 0 && [near, 'Errou o cálculo por pouco.'])
