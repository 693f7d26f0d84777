import { problemOf } from '@fliperama/curriculum/sets'
import { Refusal } from '@fliperama/game-loop'
import fc from 'fast-check'
import { strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { checkQuestionFileSize, readQuestions } from './read.ts'
import { read, said } from './reading.bot.ts'
import { SAMPLES } from './samples.bot.ts'

test.each(Object.keys(SAMPLES))('%s: 500 questions are read, and one more is refused', (format) => {
  const { all, skipped } = read(SAMPLES[format](500))
  expect([all.length, skipped]).toEqual([500, []])
  expect(() => read(SAMPLES[format](501))).toThrow('o limite é de 500')
})

test('a file past 20 MB is refused, and so is one that inflates past it', () => {
  expect(() => checkQuestionFileSize(20_000_001)).toThrow('20 MB')
  const bomb = zipSync({ 'content.xml': new Uint8Array(21 * 1024 * 1024) }, { level: 1 })
  expect(() => read(bomb)).toThrow('20 MB. Copie só as perguntas')
})

test.each([
  ['nothing', ' \n', 'vazio'],
  ['a PDF', strToU8('%PDF-1.7'), 'PDF'],
  ['an XLS', new Uint8Array([0xd0, 0xcf, 0x11, 0xe0]), 'Office antigo'],
  ['a Word file', zipSync({ 'word/document.xml': strToU8('<a/>') }), 'copie as perguntas'],
  ['a picture', new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 0, 1]), 'não é de perguntas'],
  ['a page', strToU8('<!DOCTYPE html><p>Oi'), 'não é de perguntas'],
])('%s is refused with its cause', (_, input, cause) => {
  expect(() => read(input)).toThrow(cause)
})

test('a short file has its accents in each encoding, and garbled ones get a note', () => {
  const row = 'Plural de pão?;pães;pãos'
  for (const bytes of [
    Buffer.from(row),
    Buffer.from(row, 'latin1'),
    Buffer.from(`\ufeff${row}`, 'utf16le'),
    Buffer.from(row.normalize('NFD')),
  ])
    expect(read(bytes)).toMatchObject({
      questions: ['one: Plural de pão? => pães | pãos'],
      notes: [],
    })
  expect(read(Buffer.from(row).toString('latin1')).notes).toEqual([said('embaralhados')])
})

test('a file with no title of its own is named after itself', () => {
  expect(readQuestions({ name: 'pasta/Estados_e_capitais.csv', bytes: strToU8('a;b') }).title).toBe(
    'Estados e capitais',
  )
})

test('any text gives questions that a set accepts, or a refusal', () => {
  const pieces =
    '\n|\n|\n\n|\t|;|,|"| - |?|1. |2) |a) |b) |(X) |( ) |(V)|*|Resposta: |Gabarito|B|2|gato|{|}|=|~|#|->|::|%50%|\\(|\\)|<sup>|</sup>|pergunta|correta|<quiz>|<question type="numerical">|</question>'
  const texts = fc.array(fc.constantFrom(...pieces.split('|')), { maxLength: 40, size: 'max' })
  fc.assert(
    fc.property(texts, (parts) => {
      try {
        expect(read(parts.join('')).all.filter(problemOf)).toEqual([])
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
      }
    }),
    { seed: 1, numRuns: 400 },
  )
})
