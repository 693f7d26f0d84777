import type { Draft } from '../../draft.ts'
import { balance } from '../../figures/balance.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { counted } from '../../writing.ts'
import { INVERSE, PRODUCTS, resultOf, SUMS, worked } from '../adding/working.ts'
import { bothChanged, matched } from './changes.ts'
import { boxes } from './pans.ts'
import { slipsOf } from './unknowns.ts'

type Scaling = { x: number; y: number; by: number; sign: '×' | '÷' }
const ADDED = 'Somou ou tirou, em vez de multiplicar ou dividir.'

/** Every term of both members is multiplied or divided. */
function scaled({ x, y, by, sign }: Scaling): Draft {
  const [a, b] = sign === '×' ? [x, y] : [x * by, y * by]
  const change = (value: number): number => resultOf(value, sign, by)
  const did = sign === '×' ? 'multiplicados' : 'divididos'
  return {
    text: `Os dois membros de ${worked(a, '+', b)} foram ${did} pelo mesmo número. Complete.`,
    sum: `${change(a)} + ? = ${change(a + b)}`,
    answer: change(b),
    mistakes: [
      [b, 'Mudou só uma parte do membro.'],
      [b + change(a) - a, ADDED],
      [resultOf(b, INVERSE[sign], by), 'Usou a operação contrária.'],
      [by, 'Parou antes da última conta.'],
      ...slipsOf(b, sign, by).slice(1),
    ],
    explanation: [
      `${worked(a + b, sign, by)}: os membros foram ${did} por ${by}.`,
      `Isso vale para cada parcela: ${worked(a, sign, by)} e ${worked(b, sign, by)}.`,
    ],
  }
}

function rebalanced({
  box,
  few,
  by,
  sign,
}: {
  box: number
  few: number
  by: number
  sign: '×' | '÷'
}): Draft {
  const [count, wanted] = sign === '×' ? [few, few * by] : [few * by, few]
  const weight = count * box
  return {
    text: `Na balança, ${count} caixas iguais equilibram ${weight} quilos. E se ${wanted === 1 ? 'fosse' : 'fossem'} ${counted(wanted, 'caixa')}, quantos quilos seriam?`,
    figure: balance({ left: boxes(count), right: [weight] }),
    answer: wanted * box,
    mistakes: [
      [weight + wanted - count, ADDED],
      [weight, 'Mudou só um dos lados.'],
      [resultOf(weight, INVERSE[sign], by), 'Usou a operação contrária.'],
      [box, 'Parou antes da última conta.'],
      wanted > 1 && [(wanted - 1) * box, 'Deixou uma caixa de fora.'],
      [box - 1, 'Errou o peso de cada caixa.'],
      ...slipsOf(weight, sign, by).slice(1),
    ],
    explanation: [
      `Veja o que mudou no prato das caixas: ${worked(count, sign, by)}.`,
      `Faça o mesmo no outro prato: ${worked(weight, sign, by)}.`,
    ],
  }
}

const sentence = {
  a: range(1150, 4850, 5),
  b: range(215, 695, 5),
  by: range(12, 60),
  sign: SUMS,
}

export const questions = defineQuestions(
  'Escreva uma igualdade e deixe cada dupla mudar os dois membros como quiser, conferindo na calculadora. Juntem no quadro as mudanças que mantêm a igualdade e as que a desfazem.',
  [
    {
      title: 'Somar ou subtrair nos dois membros',
      forms: [
        form(sentence, matched),
        // Thousands would not fit on one line of a phone.
        form({ ...sentence, a: range(115, 300, 5), gap: [-10, 0, 10] }, bothChanged),
      ],
    },
    {
      title: 'Multiplicar ou dividir os dois pratos',
      forms: [
        form(
          { box: range(3, 15), few: range(1, 3), by: range(2, 4), sign: PRODUCTS },
          rebalanced,
          ({ few, by, sign }) => (sign === '×' ? few > 1 : few * by <= 6),
        ),
      ],
    },
    {
      title: 'Multiplicar ou dividir os dois membros',
      forms: [
        form(
          { x: range(4, 15), y: range(3, 12), by: range(2, 6), sign: PRODUCTS },
          scaled,
          ({ x, y }) => x !== y,
        ),
        form(
          { a: range(23, 89), b: range(14, 58), by: range(3, 9), gap: [-1, 0, 1], sign: ['×'] },
          bothChanged,
        ),
      ],
    },
  ],
)
