import { expect, test } from 'vitest'
import { fromDraft } from './draft.ts'
import { causeOf, mark } from './marking.ts'

const asking = (input, answer, more = {}) =>
  fromDraft({ input, answer, mistakes: [], explanation: [], ...more })
const wrong = (...values) => ({ mistakes: values.map((value) => [value, `Deu ${value}.`]) })

test.each([
  [
    asking('whole', 1250),
    ['1250', '1.250', '1 250', '1\u00a0250', ' 01250 ', '1250,0'],
    ['125', '1,250', '12.50'],
    ['', '1.2.50', '12 50', 'mil', '-1250', '1e3'],
  ],
  [asking('whole', 1250000), ['1.250.000', '1 250 000'], ['1.250'], ['1.25.000']],
  [
    asking('time', '7:05'),
    ['7:05', '07:05', '7h05', ' 7 h 05 min', '7h5min', '7.05', '7:05h'],
    ['19:05', '7:50', '7', '7h'],
    ['705', '7:5', '7:60', '25:00', '7:', ''],
  ],
  [asking('time', '12:00', { onFace: true }), ['12', '0:00', '24h', '12 horas'], ['12:30'], []],
  [asking('time', '3:45', { onFace: true }), ['3:45', '15h45'], ['4:45', '9:15'], []],
  [asking('whole', 425), ['425'], [], ['7:05']],
  [asking('whole', 56), ['56', '56.0'], ['56.000'], []],
  [asking('decimal', '3.500'), ['3.500', '3500'], ['3,500', '3.5'], []],
  [asking('fraction', '5/2', { writtenAs: 'lowest-fraction' }), ['2 1/2'], ['1 3/2'], []],
  [asking('whole', 0), ['0', '00'], ['10'], [',', '.', '/', 'R$']],
  [
    asking('whole', 7),
    ['7'],
    ['7000000000000000000000007', '7,0000000000000000000001'],
    ['7'.repeat(81)],
  ],
  [
    asking('decimal', '0,5'),
    ['0,5', ',5', '0,50', '0.5', '.5', '0.500', '1/2'],
    ['5', '0,05'],
    ['0,5,0'],
  ],
  [asking('decimal', '1,125'), ['1,125', '1.125'], ['1125'], []],
  [asking('decimal', '1,125', wrong(1125)), ['1,125'], ['1.125', '1125'], []],
  [asking('decimal', '0,5', { writtenAs: 'decimal' }), ['0,50'], ['1/2'], []],
  [
    asking('money', 'R$ 3,50'),
    ['R$ 3,50', 'r$3,5', '3,5', '3.50', '3,50 reais'],
    ['350', '3,05'],
    ['três'],
  ],
  [asking('money', 'R$ 1.250,00'), ['1250', '1.250', '1.250,00'], ['1,25'], []],
  [asking('percent', '25%'), ['25', '25%', '25 %'], ['0,25'], ['%']],
  [
    asking('fraction', '1/2'),
    ['1/2', '2/4', '1 / 2', '0,5'],
    ['2/1', '12'],
    ['1/', '/2', '1/0', '1/2/3'],
  ],
  [asking('fraction', '3/2'), ['1 1/2', '1 e 1/2', '6/4'], ['11/2'], []],
  [asking('fraction', '1/2', { writtenAs: 'lowest-fraction' }), ['1/2'], ['2/4', '0,5'], []],
  [asking('fraction', '1/2', { writtenAs: 'fraction' }), ['1/2', '5/10'], ['0,5'], []],
  [asking('choice', '3 × 4', wrong('4 − 3')), ['3 × 4', '3x4', '3*4'], ['4-3'], ['3 + 4']],
  [asking('choice', 'Não', wrong('Sim')), ['não', 'NA\u0303O'], ['sim'], ['talvez']],
  [
    asking('choice', 12, { ...wrong(10), alike: { rule: '', values: ['18'] } }),
    ['12', '18'],
    ['10'],
    ['doze'],
  ],
  [asking('order', '3; 5; 9'), ['3; 5; 9', '3;5;9'], ['9; 5; 3'], ['3; 5', '3; 5; 8']],
])('%# is marked as Brazilians write', (question, ...entries) => {
  const marks = ['right', 'wrong', 'unreadable']
  for (const [index, some] of entries.entries())
    for (const given of some) expect(mark(question, given), given).toBe(marks[index])
})

test('a known mistake has its cause however it is written, and any other has none', () => {
  const question = asking('decimal', '0,3', wrong('0,25'))
  expect(['0.25', ',250', '0,7'].map((given) => causeOf(question, given))).toEqual([
    'Deu 0,25.',
    'Deu 0,25.',
    undefined,
  ])
})

test('a mistake that is no answer, or repeats a value, is dropped', () => {
  const { mistakes } = asking('fraction', '1/2', wrong('2/4', '1/3', '2/6', -1, 1.5, '1/0', 2))
  expect(mistakes.map(({ value }) => value)).toEqual(['1/3', '2'])
})
