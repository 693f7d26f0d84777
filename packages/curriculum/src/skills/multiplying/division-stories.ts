import type { Draft } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { tell } from '../adding/telling.ts'
import { say, worked } from '../adding/working.ts'
import { PEOPLE as who } from '../people.ts'
import { estimate, OFFSETS } from './estimates.ts'
import { leavesLess, type Story, solved, type Told } from './quotient-stories.ts'

// biome-ignore format: one story a line
const EXACT: Story[] = [
  ['share', 'A escola repartiu {a} livros igualmente entre {b} turmas. Quantos livros cada turma recebeu?'],
  ['share', 'A conta da pizzaria deu {a} reais, e {b} amigos a dividiram igualmente. Quantos reais cada um pagou?'],
  ['share', 'Uma cooperativa dividiu {a} quilos de castanha igualmente entre {b} famílias. Quantos quilos cada uma levou?'],
  ['measure', 'A doceira fez {a} cocadas e pôs {b} em cada caixa. Quantas caixas encheu?'],
  ['measure', '{Ana} vai ler um livro de {a} páginas, {b} por dia. Em quantos dias termina?'],
  ['measure', 'A rifa da escola arrecadou {a} reais, com bilhetes de {b} reais. Quantos bilhetes foram vendidos?'],
]

// biome-ignore format: one story a line
const WITH_REST: Story[] = [
  ['oneMore', '{a} alunos vão ao museu em vans de {b} lugares. Quantas vans são necessárias, no mínimo?'],
  ['oneMore', 'Cabem {b} garrafas em cada engradado. Quantos engradados são necessários, no mínimo, para {a} garrafas?'],
  ['measure', 'Cada ingresso custa {b} reais. Quantos ingressos dá para comprar com {a} reais?'],
  ['leftOver', 'A granja tem {a} ovos e põe {b} em cada bandeja, até não dar mais. Quantos ovos sobram?'],
  ['lacking', '{Ana} colou {a} figurinhas em ordem, {b} por página. Quantas faltam para completar a última página?'],
]

function estimated({
  story: [, words],
  who,
  quotient,
  divisor,
  off,
}: Told & { off: number }): Draft {
  const [total, round] = [(quotient + off) * divisor, quotient * divisor]
  return estimate(tell(words, who, { a: total, b: divisor }), quotient, [
    say`Procure, perto de ${total}, um número fácil de dividir por ${divisor}: ${round}.`,
    `Como ${worked(round / 10, '÷', divisor)}, a estimativa é ${worked(round, '÷', divisor)}.`,
  ])
}

export const questions = defineQuestions(
  'Pergunte primeiro "cabe 10 vezes? e 20?" e vá tirando blocos fáceis do total. No fim, volte à história: o que o quociente conta, e o que acontece com o resto?',
  [
    {
      title: 'Repartir e medir, com divisor de um algarismo',
      forms: [form({ story: EXACT, who, quotient: range(12, 39), divisor: range(3, 8) }, solved)],
    },
    {
      title: 'Estimar o quociente',
      forms: [
        form(
          { story: EXACT, who, quotient: range(20, 90, 10), divisor: range(4, 9), off: OFFSETS },
          estimated,
        ),
      ],
    },
    {
      title: 'Com divisor de dois algarismos',
      forms: [form({ story: EXACT, who, quotient: range(6, 32), divisor: range(11, 25) }, solved)],
    },
    {
      title: 'Decidir o que fazer com o resto',
      forms: [
        form(
          {
            story: WITH_REST,
            who,
            quotient: range(4, 13),
            divisor: [12, 15, 16, 18, 20],
            left: range(4, 11),
          },
          solved,
          leavesLess,
        ),
      ],
    },
  ],
)
