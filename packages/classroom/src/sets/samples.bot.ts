import { strToU8, zipSync } from 'fflate'
import { spreadsheetOf } from './spreadsheet.ts'

const each = (count: number, write: (n: number) => string, between = '\n'): string =>
  Array.from({ length: count }, (_, index) => write(index + 1)).join(between)

const asked = (n: number): string =>
  `Uma escola tem ${n} turmas de 30 alunos. Quantos alunos há ao todo?`
const options = (n: number): string[] => [0, 1, 2, 3].map((more) => `${n * 30 + more} alunos`)
const lettered = (n: number, letters: string): string =>
  options(n)
    .map((option, at) => `${letters[at]}) ${option}`)
    .join('\n')
const tagged = (tag: string, html: string, more = ''): string =>
  `<${tag}${more} format="html"><text><![CDATA[<p>${html}</p>]]></text></${tag}>`

/** So many questions in each format. */
export const SAMPLES: Record<string, (count: number) => string | Uint8Array> = {
  rows: (count) => each(count, (n) => [asked(n), ...options(n)].join('\t')),
  csv: (count) =>
    `pergunta;A;B;C;D;correta\n${each(count, (n) => [asked(n), ...options(n), 'A'].join(';'))}`,
  pairs: (count) => each(count, (n) => `palavra ${n} - significado ${n}`),
  test: (count) =>
    `${each(count, (n) => `${n}. ${asked(n)}\n${lettered(n, 'abcd')}`)}\nGabarito\n${each(count, (n) => `${n}-A`)}`,
  aiken: (count) => each(count, (n) => `${asked(n)}\n${lettered(n, 'ABCD')}\nANSWER: A`),
  gift: (count) =>
    each(count, (n) => `::${n}::[html]<p>${asked(n)}</p>{=${options(n).join(' ~')}}`, '\n\n'),
  xml: (count) =>
    `<quiz>${each(count, (n) => {
      const answers = options(n).map((one, at) =>
        tagged('answer', one, ` fraction="${at ? 0 : 100}"`),
      )
      return `<question type="multichoice">${tagged('questiontext', asked(n))}${answers.join('')}</question>`
    })}</quiz>`,
  xlsx: (count) =>
    spreadsheetOf(
      Array.from({ length: count }, (_, n) => ({
        kind: 'one',
        text: asked(n),
        right: options(n).slice(0, 1),
        wrong: options(n).slice(1),
      })),
    ),
  ods: (count) => {
    const cell = (words: string) => `<table:table-cell><text:p>${words}</text:p></table:table-cell>`
    const rows = each(
      count,
      (n) => `<table:table-row>${[asked(n), ...options(n)].map(cell).join('')}</table:table-row>`,
    )
    return zipSync({ 'content.xml': strToU8(`<table:table>${rows}</table:table>`) })
  },
}
