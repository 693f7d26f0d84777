import type { Draft, DraftMistake } from '../../draft.ts'
import type { Fact } from '../../facts/facts.ts'
import { listed, oneTo } from '../../writing.ts'
import { reversed } from '../slips.ts'
import { defineFacts } from './define.ts'
import { LEVELS, lessonOf, NEIGHBOUR, REPEATED } from './tables.ts'

function product(fact: Fact): Draft {
  const { table, other } = fact
  const answer = table * other
  const { swap, idea, easier, last, hint } = lessonOf(fact)
  const neighbours = (step: number): DraftMistake[] =>
    [table * (other + step), (table + step) * other].map((near) => near > 0 && [near, NEIGHBOUR])
  return {
    sum: `${table} × ${other} = ?`,
    answer,
    mistakes: [
      [table + other, 'Somou em vez de multiplicar.'],
      ...[1, -1, 2, -2].flatMap(neighbours),
      [table, REPEATED],
      [other, REPEATED],
      reversed(answer),
      ...[1, -1, 2, -2].map(
        (step): DraftMistake => [answer + step, 'Chegou perto, mas se perdeu ao contar ou somar.'],
      ),
      ...oneTo(12).map(
        (times): DraftMistake => [table * times, 'Lembrou de outro resultado da mesma tabuada.'],
      ),
    ],
    explanation: [
      swap ? `${table} × ${other} ${swap}. ${idea}` : idea,
      easier.length > 0 && `${listed(easier)}.`,
      `${last}.`,
    ],
    hint,
  }
}

export const questions = defineFacts(
  'multiplication',
  'Monte a conta em fileiras de tampinhas e parta de uma que o aluno já sabe: o dobro, vezes 5 ou vezes 10. Treine poucas contas por vez.',
  LEVELS,
  product,
)
