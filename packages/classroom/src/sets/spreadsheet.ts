import type { SetPicture, SetQuestion } from '@fliperama/curriculum/sets'
import { type Picture, writeXlsx } from '../spreadsheets/write.ts'
import { bytesOfBase64 } from './base64.ts'
import { KIND_NAMES } from './kinds.ts'
import { text } from './text.ts'

function pictureOf({ src, ...rest }: SetPicture): Picture | undefined {
  const [start = '', ending = ''] = /^data:image\/(\w+);base64,/.exec(src) ?? []
  const bytes = bytesOfBase64(src.slice(start.length))
  return bytes && { ...rest, ending, bytes }
}

/** An XLSX file that `readQuestions` reads back to the same questions. Every cell is text, so none runs as a formula. */
export function spreadsheetOf(questions: SetQuestion[]): Uint8Array {
  const { headings } = text
  const listed = (list: 'right' | 'wrong', least: number) =>
    Array.from(
      { length: Math.max(least, ...questions.map((one) => one[list].length)) },
      (_, at) => ({
        heading: `${headings[list]} ${at + 1}`,
        width: 22,
        of: (one: SetQuestion) => one[list][at],
      }),
    )
  const columns = [
    { heading: headings.text, width: 50, of: (one: SetQuestion) => one.text },
    // A lone column of right answers would be read as a list, and parted at a semicolon.
    ...listed('right', 2),
    ...listed('wrong', 3),
    { heading: headings.kind, width: 19, of: (one: SetQuestion) => KIND_NAMES[one.kind] },
    { heading: headings.tolerance, width: 11, of: (one: SetQuestion) => one.tolerance },
    { heading: headings.explanation, width: 50, of: (one: SetQuestion) => one.explanation },
  ]
  const rows = questions.map((question) => ({
    cells: columns.map(({ of }) => of(question) ?? ''),
    picture: question.picture && pictureOf(question.picture),
  }))
  return writeXlsx({ name: text.sheetName, columns, rows })
}
