import { groupBy } from '../../group.ts'
import type { SheetPicture } from '../../spreadsheets/sheet.ts'
import { type Draft, embeddedOf, excerptOf, type Findings, LeftOut, type Note } from '../found.ts'
import { BETWEEN_TEXTS, habitOf, placeOfLetter, readingsOfKey } from '../keys.ts'
import { kindNamed, truthOf } from '../kinds.ts'
import { text } from '../text.ts'
import { answersOf, type Surroundings } from './answers.ts'
import { BLANK, filledIn, isWide, type Shown, type ShownRow, wordsOf } from './cells.ts'
import { headerOf, type Role } from './headers.ts'
import { headedLayout, type Layout, plainLayout } from './layout.ts'

export interface Table {
  rows: ShownRow[]
  pictures?: SheetPicture[]
}

const cellsOf = (row: ShownRow, layout: Layout, role: Role): Shown[] =>
  layout(role).map((column) => row.cells[column] ?? BLANK)

/** One column of "Alternativas" or "Erradas" holds them all. */
const spread = (options: string[]): string[] =>
  options.length === 1 ? (options[0] as string).split(BETWEEN_TEXTS) : options

function surroundingsOf(rows: ShownRow[], layout: Layout): Surroundings {
  const all = rows.flatMap((row) => {
    const wordsIn = (role: Role) => cellsOf(row, layout, role).map(({ words }) => words)
    const key = wordsIn('key').find(Boolean)
    return key
      ? {
          key,
          options: spread(wordsIn('option')),
          wrong: [...wordsIn('wrong'), ...wordsIn('wrongs')],
        }
      : []
  })
  const lone = all.filter(({ options, wrong }) => ![...options, ...wrong].some(Boolean))
  const truths = lone.filter(({ key }) => truthOf(key) !== undefined)
  return {
    habit: habitOf(
      all.flatMap(({ key, options }) => (options.some(Boolean) ? readingsOfKey(key, options) : [])),
    ),
    arePairs: lone.length * 2 > all.length,
    areTruths: truths.length * 2 > lone.length,
  }
}

/** "A) 3" under "Alternativa A" has its letter twice. */
function withoutLetters(options: string[]): string[] {
  const bare = options.map((option, place) => {
    const [, letter = '', words] = /^\(?([a-j])\) ?(.+)/i.exec(option) ?? []
    return option && (placeOfLetter(letter) === place ? words : undefined)
  })
  return bare.includes(undefined) ? options : (bare as string[])
}

function questionOf(row: ShownRow, layout: Layout, around: Surroundings, note: Note): Draft {
  const all = (role: Role): string[] => cellsOf(row, layout, role).map((one) => wordsOf(one, note))
  const one = (role: Role): string => all(role).filter(Boolean).join('\n')
  const asked = one('text')
  const kind = kindNamed(one('kind'))
  if (one('kind') && !kind) throw new LeftOut(text.unknownKind(excerptOf(one('kind'))))
  if (one('picture')) note(text.missingPicture(excerptOf(one('picture'))))
  const options = withoutLetters(spread(all('option')))
  const keys = all('key')
  const wrong = [...spread(all('wrongs')), ...all('wrong')].filter(Boolean)
  const answers = answersOf({ kind, keys, options, wrong }, around, note)
  const tolerance = answers.kind === 'number' ? one('tolerance') : undefined
  return { ...answers, text: asked, explanation: one('explanation'), tolerance }
}

function pictureOf([first, ...others]: SheetPicture[], note: Note): Draft['embedded'] {
  for (const { name } of others) note(text.extraPicture(name))
  if (first?.bytes) return embeddedOf(first.name, first.bytes, first.alt)
  if (first) note(text.missingPicture(first.name))
  return undefined
}

const sourceOf = (row: ShownRow): string => filledIn(row).join(' | ')

export function readTable({ rows: all, pictures = [] }: Table, findings: Findings): void {
  const rows = all.filter(({ hidden }) => !hidden)
  for (const row of all) if (row.hidden) findings.skip(row.line, sourceOf(row), text.hiddenRow)
  const header = headerOf(rows)
  const top = header && rows[header.index]
  const layout = header ? headedLayout(rows, header, findings) : plainLayout(rows, findings)
  if (top && header.isDoubtful) findings.note(text.header(filledIn(top)))

  const start = header?.index ?? rows.findIndex(isWide)
  for (const row of rows.slice(0, Math.max(0, start)))
    findings.heading(row.line, sourceOf(row), filledIn(row).length === 1)
  // A long sheet may repeat its header on each page.
  const body = rows
    .slice(Math.max(0, start))
    .filter((row) => !top || sourceOf(row) !== sourceOf(top))
  const around = surroundingsOf(body, layout)
  const overRows = groupBy(pictures, ({ line }) => line)
  for (const row of body) {
    const over = overRows.get(row.line) ?? []
    overRows.delete(row.line)
    findings.add(row.line, sourceOf(row), (note) => {
      if (row.problem) throw new LeftOut(row.problem)
      if (start < 0) throw new LeftOut(text.noPair)
      if (row.doubt) note(row.doubt)
      return { ...questionOf(row, layout, around, note), embedded: pictureOf(over, note) }
    })
  }
  for (const [first] of overRows.values()) findings.note(text.loosePicture(first?.name ?? ''))
}
