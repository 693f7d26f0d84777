import { expect, test } from 'vitest'
import { newsIn } from './news.ts'

test('a screen reader hears only what a step changed', () => {
  const line = 'Reta de 0 a 1.000.'
  expect(newsIn(`${line} A seta está no 500.`, line)).toBe('A seta está no 500')
  expect(newsIn(`Um ponto. ${line} Cursor em B.`, `Dois. ${line}`)).toBe('Um ponto. Cursor em B')
  expect(newsIn(line, `${line} A seta está no 500.`)).toBe(line)
})
