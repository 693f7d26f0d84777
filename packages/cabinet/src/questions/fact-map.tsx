import { FACT_STANDINGS, type FactStanding, type FactMap as Facts } from '@fliperama/curriculum'
import type { ReactNode } from 'react'
import css from './fact-map.module.css'
import { mapText } from './text.ts'

/** Each standing has its own shape, so that none depends on colour. */
const MARKS: Record<FactStanding, ReactNode> = {
  new: <circle cx="12" cy="12" r="1.8" />,
  learning: (
    <>
      <circle cx="12" cy="12" r="6.5" fill="none" stroke="currentColor" strokeWidth="2" />
      <path d="M12 5.5a6.5 6.5 0 0 0 0 13z" />
    </>
  ),
  known: (
    <path
      d="m6 12.5 4.2 4.3L18 8"
      fill="none"
      stroke="currentColor"
      strokeWidth="3.4"
      strokeLinecap="round"
      strokeLinejoin="round"
    />
  ),
  fluent: <path d="m12 3 2.7 5.7 6.2.8-4.5 4.3 1.1 6.2-5.5-3-5.5 3 1.1-6.2L3.1 9.5l6.2-.8z" />,
}

export function Mark({
  standing,
  improved,
}: {
  standing: FactStanding
  improved?: boolean
}): ReactNode {
  return (
    <svg
      className={css.mark}
      viewBox="0 0 24 24"
      aria-hidden="true"
      data-standing={standing}
      data-improved={improved}
    >
      {MARKS[standing]}
    </svg>
  )
}

export function Legend({ withGains }: { withGains: boolean }): ReactNode {
  return (
    <ul className={css.legend}>
      {FACT_STANDINGS.map((standing) => (
        <li key={standing}>
          <Mark standing={standing} />
          {mapText.standings[standing]}
        </li>
      ))}
      {withGains && (
        <li>
          <Mark standing="new" improved />
          {mapText.improved}
        </li>
      )}
    </ul>
  )
}

interface Props {
  title: string
  now: Facts
  before: Facts
}

const rankOf = (standing: FactStanding = 'new'): number => FACT_STANDINGS.indexOf(standing)

/** The standing that a fact has risen to, if it has. Rows and columns count from 1. */
export function riseAt(
  { now, before }: Omit<Props, 'title'>,
  row: number,
  column: number,
): FactStanding | undefined {
  const [is, was] = [now, before].map(({ cells }) => cells[row - 1]?.[column - 1])
  return rankOf(is) > rankOf(was) ? is : undefined
}

/** A fact that was only asked for the first time has not improved. */
export const isImprovement = (rise?: FactStanding): boolean => rise === 'known' || rise === 'fluent'

export function FactMap({ title, ...maps }: Props): ReactNode {
  const { sign, cells } = maps.now
  const sides = cells.map((_, index) => index + 1)

  function cell(row: number, column: number): ReactNode {
    const standing = cells[row - 1]?.[column - 1] ?? 'new'
    const rose = isImprovement(riseAt(maps, row, column))
    const name = `${row} ${sign} ${column}: ${mapText.standings[standing]}${rose ? `. ${mapText.improved}` : ''}`
    return (
      <td key={column} title={name} aria-label={name}>
        <Mark standing={standing} improved={rose} />
      </td>
    )
  }

  return (
    <table className={css.factMap} aria-label={`${mapText.title}: ${title}`}>
      <thead>
        <tr>
          <td>{sign}</td>
          {sides.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sides.map((row) => (
          <tr key={row}>
            <th scope="row">{row}</th>
            {sides.map((column) => cell(row, column))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
