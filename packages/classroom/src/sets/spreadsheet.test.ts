import { readFileSync } from 'node:fs'
import { problemOf } from '@fliperama/curriculum/sets'
import fc from 'fast-check'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { read, said } from './reading.bot.ts'
import { spreadsheetOf } from './spreadsheet.ts'

const saved = (name) => readFileSync(new URL(`../../fixtures/questions/${name}`, import.meta.url))
const withoutLines = (questions) => questions.map(({ line, ...question }) => question)

test.each(['cells.xlsx', 'cells.ods'])('the cells of %s are as LibreOffice showed them', (name) => {
  const { title, questions, all, skipped, notes } = read(saved(name))
  expect(title).toBe('Matemática, 5º ano')
  expect(questions).toEqual([
    'one: Quanto é 5 ÷ 2? => 2,5 | 0,3 ; 1250',
    'one: Quanto é um quarto? => 25% | 40% ; 4%',
    'one: Qual é o troco? => R$ 1.250,50 | R$ 3,00 ; R$ 0,05',
    'one: Qual é a metade? => 1/2 | 3/4 ; 1 1/2',
    'one: Quando foi? => 07/09/2024 | 15/11/2024',
    'one: Virou data? => 01/02 | 01/03',
    'one: Que horas são? => 07:05 | 19:30',
    'one: Quanto mede? => 1,5 m | 1.500,0 m',
    'one: Quanto é 2³ em H₂O? => 8 | 6',
    'true-false: O Sol é uma estrela. => Verdadeiro | Falso',
    'one: Que cor é esta?\nOlhe bem. => azul | rosa',
  ])
  expect(skipped).toEqual([
    said('14: Uma célula mostra o erro #DIV/0!'),
    said('15: A linha está oculta'),
  ])
  expect(notes).toEqual([
    said('“Leia”'),
    said('lido como título'),
    said('9: A planilha guardou “01/02”'),
    said('“01/03”'),
  ])
  expect(all.filter(({ embedded }) => embedded)).toMatchObject([
    { line: 16, embedded: { type: 'image/png' } },
  ])
  expect(strFromU8(all[10].embedded.bytes.subarray(1, 4))).toBe('PNG')
})

test('Excel’s numbered formats are Brazil’s, and a formula with no result is no blank', () => {
  const formats = [0, 14, 16, 44, 10]
  const row = (cell) => `<row><c t="inlineStr"><is><t>X?</t></is></c>${cell}</row>`
  const parts = {
    'xl/workbook.xml': '<workbook><workbookPr date1904="1"/><sheet r:id="s"/></workbook>',
    'xl/_rels/workbook.xml.rels':
      '<a><Relationship Id="s" Target="s.xml"/><Relationship Id="t" Type="x/styles" Target="t.xml"/></a>',
    'xl/t.xml': `<cellXfs>${formats.map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs>`,
    'xl/s.xml':
      row(
        formats.map((_, style) => `<c s="${style}"><v>${style ? 31 : 0.1 + 0.2}</v></c>`).join(''),
      ) + row('<c><v>1</v></c><c><f>1+1</f></c>'),
  }
  const file = zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])),
  )
  expect(read(file)).toMatchObject({
    questions: ['one: X? => 0,3 | 01/02/1904 ; 01/fev. ; R$ 31,00 ; 3100,00%'],
    skipped: [said('fórmula sem resultado')],
  })
})

test('an exported set reads back the same, whatever its words', () => {
  const odd = [
    '=1+1',
    '@a',
    '-2',
    '*b',
    '1/2',
    'A',
    '2',
    'V',
    'a; b',
    'x\ny',
    '<b>&"',
    '_x0041_',
    '2<sup>3</sup>',
    '\\(x\\)',
    '#N/D',
    'Pergunta',
    '\x07',
  ]
  const words = fc
    .oneof(fc.constantFrom(...odd), fc.string({ unit: 'grapheme', minLength: 1 }))
    .filter((one) => one === one.trim())
  const question = fc
    .tuple(
      fc.constantFrom('one', 'pair', 'several', 'word', 'order', 'number', 'true-false'),
      words,
      fc.uniqueArray(words, { minLength: 2, maxLength: 8 }),
      fc.option(words),
    )
    .map(([kind, text, [first, ...others], explanation]) => ({
      kind,
      text,
      ...(explanation && { explanation }),
      right: [first],
      wrong: others,
      ...{
        pair: { kind: 'one', wrong: [] },
        several: others[1] && { right: others, wrong: [first] },
        order: { right: [first, ...others], wrong: [] },
        number: { right: ['1.250', '−2,50'], wrong: [], tolerance: '0,05' },
        'true-false': { right: ['Falso'], wrong: ['Verdadeiro'] },
      }[kind],
    }))
    .filter((one) => !problemOf(one))
  fc.assert(
    fc.property(fc.array(question, { minLength: 1, maxLength: 6 }), (questions) => {
      expect(withoutLines(read(spreadsheetOf(questions)).all)).toEqual(questions)
    }),
    { seed: 1, numRuns: 60 },
  )
})

test('an exported set keeps its pictures, and has no cell that is not text', () => {
  const picture = {
    src: 'data:image/jpeg;base64,AQID',
    width: 4,
    height: 3,
    alt: 'Um "mapa" & tal',
  }
  const pair = { kind: 'one', text: '=1+1', right: ['2'], wrong: [] }
  const file = spreadsheetOf([pair, { ...pair, text: '', picture }])
  expect(read(file).all.map(({ embedded }) => embedded)).toMatchObject([
    undefined,
    { type: 'image/jpeg', bytes: new Uint8Array([1, 2, 3]), alt: picture.alt },
  ])
  const sheet = strFromU8(unzipSync(file)['xl/worksheets/sheet1.xml'])
  expect(new Set(sheet.match(/<c .*?>/g).map((cell) => / t="(\w+)"/.exec(cell)?.[1]))).toEqual(
    new Set(['inlineStr']),
  )
})
