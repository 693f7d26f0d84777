import { defineFacts } from './define.ts'
import { findFactor, LEVELS } from './tables.ts'

export const questions = defineFacts(
  'division',
  'Escreva com a turma as quatro contas de uma mesma família, como 3 × 4, 4 × 3, 12 ÷ 3 e 12 ÷ 4, ao lado de um só desenho em fileiras.',
  LEVELS,
  (fact) => {
    const { table, other } = fact
    const opening = `Pense na multiplicação: ${table} vezes quanto dá ${table * other}?`
    return findFactor(fact, `${table * other} ÷ ${table} = ?`, opening)
  },
)
