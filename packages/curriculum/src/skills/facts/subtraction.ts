import type { Draft } from '../../draft.ts'
import type { Fact } from '../../facts/facts.ts'
import { tenFrames } from '../../figures/ten-frames.ts'
import { oneTo } from '../../writing.ts'
import { defineFacts } from './define.ts'

function stepsOf(total: number, taken: number): string[] {
  const left = total - taken
  if (taken <= 2) {
    const counting = oneTo(taken).map((step) => total - step)
    return [`Comece no ${total} e volte ${taken}: ${counting.join(', ')}.`]
  }
  if (left === taken) return [`Lembre o dobro: ${taken} + ${left} = ${total}.`]
  if (left === 10) return [`${total} é 10 + ${taken}. Tirando ${taken}, fica o quadro cheio.`]
  const question = `Pense na soma: ${taken} mais quanto dá ${total}?`
  if (total <= 10 || taken === 10) return [question, `${taken} + ${left} = ${total}.`]
  const [toTen, pastTen] = [10 - taken, total - 10]
  return [question, `Ande ${toTen} até o 10 e mais ${pastTen}: ${toTen} + ${pastTen} = ${left}.`]
}

function difference({ table: taken, other: answer }: Fact): Draft {
  const total = taken + answer
  const figure = tenFrames({ counts: [total], crossed: taken })
  const units = total - 10
  return {
    sum: `${total} − ${taken} = ?`,
    ...(total <= 10 ? { figure } : { hint: figure }),
    answer,
    mistakes: [
      total > 10 && [10, 'Voltou só até o 10.'],
      answer === 10 && [0, 'Tirou as unidades e esqueceu a dezena.'],
      [answer + 1, 'Começou a voltar no número que já tinha.'],
      [answer - 1, 'Tirou um a mais.'],
      units > 0 &&
        units < taken &&
        taken < 10 && [10 + taken - units, 'Tirou o algarismo menor do maior.'],
      [total + taken, 'Somou em vez de subtrair.'],
      total <= 10 && [taken, 'Respondeu quanto saiu, e não quanto ficou.'],
      [answer - 2, 'Perdeu-se na contagem.'],
      (total <= 10 || answer < 10) && [answer + 2, 'Perdeu-se na contagem.'],
      total <= 10 && [answer - 3, 'Perdeu-se na contagem.'],
      total <= 10 && [total, 'Repetiu um dos números da conta.'],
    ],
    explanation: [...stepsOf(total, taken), `${total} − ${taken} = ${answer}.`],
  }
}

export const questions = defineFacts(
  'subtraction',
  'Mostre algumas tampinhas, esconda uma parte na mão e pergunte quantas estão escondidas. Ligue cada subtração à soma que o aluno já sabe.',
  [
    { title: 'Até 10, com o quadro de 10' },
    { title: 'Perto da metade, e contas com 10', quick: true },
    { title: 'Passando pelo 10', quick: true },
  ],
  difference,
)
