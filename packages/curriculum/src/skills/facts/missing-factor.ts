import { defineFacts } from './define.ts'
import { findFactor, LEVELS } from './tables.ts'

export const questions = defineFacts(
  'missing-factor',
  'Entregue o total em tampinhas e peça que o aluno as arrume no número de fileiras da conta. O fator que falta é quantas ficam em cada fileira.',
  LEVELS,
  (fact) => {
    const { table, other } = fact
    const opening = `Procure o ${table * other} na tabuada do ${table}.`
    return findFactor(fact, `${table} × ? = ${table * other}`, opening)
  },
)
