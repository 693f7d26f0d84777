import { expect, test } from 'vitest'
import { holds, statementsIn } from './arithmetic.bot.ts'
import { bestGuess } from './guessing.bot.ts'

// The suite's own instruments, which could otherwise pass by seeing nothing.

test.each([
  ['2 + 3 × 4 = 14', true],
  ['(2 + 3) × 4 = 14', false],
  ['0,1 + 0,2 = 0,3', true],
  ['1/2 + 1/3 = 2/5', false],
  ['3/4 de 20 = 15 = 25% de 60', true],
  ['R$ 1.250,50 − R$ 0,50 = 1.250', true],
  ['2³ < 3² < 9', false],
  ['1 1/2 = 3/2', true],
  ['sete = 7', undefined],
])('"%s" holds: %s', (sentence, truth) => expect(holds(sentence)).toBe(truth))

test('the sums in a step are found, but not one with an unknown', () => {
  expect(statementsIn('Tire 20: 53 − 20 = 33. Depois, 33 − 8 = 25 e ? + 4 = 9.')).toEqual([
    '53 − 20 = 33',
    '33 − 8 = 25',
  ])
})

test('an answer that is always in the middle is found out', () => {
  const sets = [14, 25, 37].map((answer) => [
    { options: [answer, answer - 1, answer + 1].map((value) => ({ text: `${value}` })), chance: 1 },
  ])
  expect(bestGuess(sets).points).toBe(66.7)
})
