import { expect, test } from 'vitest'
import { quoted, text } from './text.ts'

test('a cause is said to the pupil with its pronoun in place', () => {
  expect(text.cause('Perdeu-se na contagem.')).toBe('Parece que você se perdeu na contagem.')
  expect(text.cause('Somou em vez de subtrair.')).toBe('Parece que você somou em vez de subtrair.')
})

test('an answer in words is quoted, and a number is not', () => {
  expect(quoted({ input: 'choice' }, 'Não, só por acaso')).toBe('“Não, só por acaso”')
  expect(quoted({ input: 'money' }, 'R$ 2,50')).toBe('R$ 2,50')
})
