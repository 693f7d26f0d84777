import type { Draft, DraftMistake } from '../../draft.ts'
import type { Fact } from '../../facts/facts.ts'
import { tenFrames } from '../../figures/ten-frames.ts'
import { oneTo } from '../../writing.ts'
import { reversed } from '../slips.ts'
import { defineFacts } from './define.ts'

const LOST = 'Perdeu-se na contagem.'

function stepsOf(large: number, small: number): string[] {
  const total = large + small
  if (large === 10 && small < 10) return [`Um quadro cheio é 10. Com mais ${small}, fica ${total}.`]
  if (large === small) return [`Os dois são iguais: é o dobro de ${small}.`]
  if (small <= 2 || (small === 3 && total < 10)) {
    const counting = oneTo(small).map((step) => large + step)
    return [`Comece no ${large} e conte mais ${small}: ${counting.join(', ')}.`]
  }
  if (total === 10) return [`${large} e ${small} enchem o quadro de 10.`]
  if (large === small + 1)
    return [`Use o dobro: ${small} + ${small} = ${2 * small}.`, `Com mais 1, fica ${total}.`]
  const [toTen, left] = [10 - large, total - 10]
  return [
    `Complete 10: ${large} + ${toTen} = 10.`,
    `Do ${small}, ainda ${left === 1 ? 'sobra' : 'sobram'} ${left}: 10 + ${left} = ${total}.`,
  ]
}

function sum({ table, other }: Fact): Draft {
  const [large, small] = [Math.max(table, other), Math.min(table, other)]
  const answer = table + other
  return {
    sum: `${table} + ${other} = ?`,
    ...(answer <= 10 && { figure: tenFrames({ counts: [table, other] }) }),
    answer,
    mistakes: [
      [answer - 1, 'Começou a contar no número que já tinha.'],
      [answer + 1, 'Contou um a mais.'],
      large > small && [large - small, 'Subtraiu em vez de somar.'],
      answer > 10 && large < 10 && [answer - 10, 'Esqueceu a dezena.'],
      large === 10 &&
        small < 10 && [100 + small, 'Escreveu as partes lado a lado, do jeito que se fala.'],
      reversed(answer),
      ...[2, -2, 3, -3].map((step): DraftMistake => answer + step > 0 && [answer + step, LOST]),
      [large, 'Repetiu um dos números da conta.'],
    ],
    explanation: [...stepsOf(large, small), `${table} + ${other} = ${answer}.`],
    hint: tenFrames({ counts: [large, small] }),
  }
}

export const questions = defineFacts(
  'addition',
  'Use tampinhas de duas cores em quadros de 10. Ensine a contar a partir do número maior, depois os dobros e, por fim, a completar 10.',
  [
    { title: 'Até 10, com o quadro de 10' },
    { title: 'Dobros, quase dobros e somas com 10', quick: true },
    { title: 'Completando 10 para passar dele', quick: true },
  ],
  sum,
)
