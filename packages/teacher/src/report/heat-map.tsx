import { ENOUGH, percentOf, type Report, type Tally } from '@fliperama/classroom'
import { questionOf } from '@fliperama/curriculum'
import type { ReactNode } from 'react'
import { Card } from '../parts/index.ts'
import css from './heat-map.module.css'
import { text } from './text.ts'
import { useSkills } from './use-skills.tsx'

type FactMap = Report['maps'][number]

const SMALLEST_MAP = 10
const WORST_NAMED = 3

function bandOf(tally: Tally): keyof typeof text.bands | undefined {
  if (tally.tries < ENOUGH.fact) return tally.tries > 0 ? 'few' : undefined
  return percentOf(tally) < 50 ? 'weak' : percentOf(tally) < 80 ? 'shaky' : 'secure'
}

/** As it was asked, once its skill is loaded: the cell of 7 and 8 may be 56 ÷ 7. */
function factAt({ skill, sign, cells }: FactMap, row: number, column: number): string {
  const item = cells[row]?.[column]?.item ?? ''
  return questionOf({ skill, item })?.sum?.replace(' = ?', '') ?? `${row} ${sign} ${column}`
}

function Fact({ map, row, column }: { map: FactMap; row: number; column: number }): ReactNode {
  const tally = map.cells[row]?.[column] ?? { tries: 0, right: 0 }
  const [band, name] = [bandOf(tally), text.cell(factAt(map, row, column), tally)]
  return (
    <td data-band={band} data-missed={tally.right < tally.tries} title={name} aria-label={name}>
      {band && (band === 'few' ? `${tally.right}/${tally.tries}` : percentOf(tally))}
    </td>
  )
}

/** Every cell has its number, so it reads without colour and from a black-and-white printer. */
export function HeatMap({ map }: { map: FactMap }): ReactNode {
  useSkills([map.skill])
  const asked = map.cells.flatMap((cells, row) =>
    cells.flatMap((cell, column) => ({ ...cell, row, column })),
  )
  const sides = asked.flatMap(({ row, column }) => [row, column])
  const [first, last] = [Math.min(1, ...sides), Math.max(SMALLEST_MAP, ...sides)]
  const worst = asked
    .filter((cell) => bandOf(cell) === 'weak' || bandOf(cell) === 'shaky')
    .sort((one, other) => other.tries - other.right - (one.tries - one.right))
    .slice(0, WORST_NAMED)
    .map(({ row, column }) => factAt(map, row, column))
  const factors = Array.from({ length: last - first + 1 }, (_, index) => first + index)
  return (
    <Card title={text.map(map.title)} className={css.heatMap}>
      {worst.length > 0 && <p>{text.worstFacts(worst)}</p>}
      <table className={css.table} aria-label={text.map(map.title)}>
        <thead>
          <tr>
            <td>{map.sign}</td>
            {factors.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {factors.map((row) => (
            <tr key={row}>
              <th scope="row">{row}</th>
              {factors.map((column) => (
                <Fact key={column} map={map} row={row} column={column} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <ul className={css.legend}>
        <li>{text.mapHow}</li>
        {Object.entries(text.bands).map(([band, label]) => (
          <li key={band}>
            <i data-band={band} /> {label}
          </li>
        ))}
      </ul>
    </Card>
  )
}
