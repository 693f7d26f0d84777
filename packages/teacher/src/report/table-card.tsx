import { type Cell, cellText, csvOf, type Table } from '@fliperama/classroom'
import { saveAs } from '@fliperama/hosts'
import { Button } from '@fliperama/ui'
import { type PropsWithChildren, type ReactNode, useState } from 'react'
import { Card, TextLink } from '../parts/index.ts'
import css from './table-card.module.css'
import { text } from './text.ts'

/** A cell this short, such as an equation or a date, stays on one line. */
const UNBROKEN_LETTERS = 14
/** A cell this long is a sentence, and needs a wide column. */
const SENTENCE_LETTERS = 40

interface GridProps {
  label: string
  columns: string[]
  numeric: boolean[]
  rows: ReactNode[][]
  /** On a phone, each row is a block that names its cells. */
  stacks?: boolean
}

export const Scroll = ({ children }: PropsWithChildren): ReactNode => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways on a phone, so the keyboard must reach it
  <div className={css.scroll} tabIndex={0}>
    {children}
  </div>
)

export function Grid({ label, columns, numeric, rows, stacks }: GridProps): ReactNode {
  const numbered = rows.map((cells, place) => ({ cells, place }))
  return (
    <Scroll>
      <table className={css.table} aria-label={label} data-stacks={stacks}>
        <thead>
          <tr>
            {columns.map((column, index) => (
              <th key={column} scope="col" data-numeric={numeric[index]}>
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {numbered.map(({ cells, place }) => (
            <tr key={place}>
              {columns.map((column, index) => (
                <td
                  key={column}
                  data-numeric={numeric[index]}
                  data-short={String(cells[index]).length <= UNBROKEN_LETTERS}
                  data-long={String(cells[index]).length > SENTENCE_LETTERS}
                  data-column={column}
                >
                  {cells[index]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroll>
  )
}

interface Titled {
  title: string
  /** Goes into the file's name. */
  about: string
}

export function CsvButton({ title, about, table }: Titled & { table(): Table }): ReactNode {
  return (
    <Button
      icon="save"
      label={text.csv}
      name={text.csvOf(title)}
      onClick={() => saveAs(`${title} ${about}`, 'csv', csvOf(table()))}
    />
  )
}

interface Props extends Titled {
  table: Table
  /** How many rows show at first. The spreadsheet has them all, and paper has none. */
  first?: number
  /** Turns a cell into a link. */
  hrefAt?(row: number, column: number): string | undefined
}

export function TableCard({ title, about, table, first, hrefAt }: Props): ReactNode {
  const [whole, setWhole] = useState(false)
  const { columns, rows } = table
  const shown = whole ? rows : rows.slice(0, first)

  function show(cell: Cell, row: number, column: number): ReactNode {
    const href = hrefAt?.(row, column)
    return href ? <TextLink href={href}>{cellText(cell)}</TextLink> : cellText(cell)
  }

  return (
    <Card
      title={title}
      data-only={first ? 'screen' : undefined}
      actions={<CsvButton title={title} about={about} table={() => table} />}
    >
      <Grid
        label={title}
        columns={columns}
        numeric={columns.map((_, column) => rows.some((row) => typeof row[column] === 'number'))}
        rows={shown.map((cells, row) => cells.map((cell, column) => show(cell, row, column)))}
      />
      {shown.length < rows.length && (
        <Button label={text.showAll(rows.length)} onClick={() => setWhole(true)} />
      )}
    </Card>
  )
}
