import { expect, test } from 'vitest'
import { causeOf } from './causes.ts'

test.each([
  ['produto', 7, 8, 48, 'vizinha: 6 × 8 = 48'],
  ['produto', 7, 8, 42, 'vizinha: 7 × 6 = 42'],
  ['produto', 7, 8, 15, 'Somou'],
  ['produto', 7, 8, 65, 'Inverteu'],
  ['produto', 7, 8, 8, 'Repetiu'],
  ['produto', 7, 8, 55, 'Chegou perto'],
  ['produto', 7, 8, 28, 'mesma tabuada: 7 × 4'],
  ['produto', 7, 8, 566, 'digitação'],
  ['produto', 7, 8, 91, 'chute'],
  ['produto', 7, 8, undefined, 'estratégia'],
  ['divisao', 7, 8, 9, 'vizinha: 7 × 9 = 63'],
  ['divisao', 7, 8, 49, 'Subtraiu'],
  ['fator', 3, 9, 81, 'Multiplicou'],
])('%s %i, %i answered %s: %s', (kind, table, other, given, cause) => {
  expect(causeOf({ kind, table, other }, given)).toContain(cause)
})
