import { type Session, useSession } from '@fliperama/cabinet'
import type { ReactNode } from 'react'
import { report } from '../rules/report.ts'
import { isBad, type State } from '../rules/state.ts'
import { text } from '../text.ts'

const MAX_BOMB_ROWS = 30

function Table({ columns, rows }: { columns: string[]; rows: (string | number)[][] }): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {columns.map((column, index) => (
              <td key={column}>{cells[index]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

/** Shown only while paused, so it can afford to follow the whole state. */
export function StepReport({ session }: { session: Pick<Session<State>, 'store'> }): ReactNode {
  const { tick, score, trecos, bombs } = report(useSession(session, ({ state }) => state))
  const trecoRows = trecos.map(({ level, wounded, x, y, vx, vy }) => [
    wounded ? text.wounded : text[isBad({ level }) ? 'bad' : 'good'],
    level,
    ...[x, y, vx, vy].map(text.decimal),
  ])
  const bombRows = bombs
    .slice(0, MAX_BOMB_ROWS)
    .map(({ depth, x, y }, index) => [index + 1, ...[depth, x, y].map(text.decimal)])
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section className="trecos-report" aria-label={text.report} tabIndex={0}>
      <p>{text.reportAt(tick, score)}</p>
      {bombs.length > 0 && <Table columns={text.bombColumns} rows={bombRows} />}
      {bombs.length > MAX_BOMB_ROWS && <p>{text.moreBombs(bombs.length - MAX_BOMB_ROWS)}</p>}
      <Table columns={text.columns} rows={trecoRows} />
    </section>
  )
}
