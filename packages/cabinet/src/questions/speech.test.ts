import { expect, test } from 'vitest'
import { mathInWords } from './speech.ts'

test.each([
  ['1/2 + 3/4', '1 meio + 3 quartos'],
  ['2/3 = ?/12', '2 terços = ? sobre 12'],
  ['1 5/12 > 7/100', '1 e 5 12 avos é maior que 7 centésimos'],
  ['2³ < 10¹⁰', '2 elevado a 3 é menor que 10 elevado a 10'],
])('"%s" is read as "%s"', (written, spoken) => {
  expect(mathInWords(written)).toBe(spoken)
})
