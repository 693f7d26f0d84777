import { defineQuestions, range } from '../../forms.ts'
import { columnForms, roundingForms } from './column-forms.ts'
import { carries } from './sum-slips.ts'
import type { Story } from './sum-stories.ts'

// biome-ignore format: one story a line
const STORIES: Story[] = [
  ['join', 'A escola tem {a} alunos de manhã e {b} à tarde. Quantos alunos são ao todo?'],
  ['join', 'A família de {Ana} viajou {a} km no sábado e {b} km no domingo. Quantos quilômetros viajou ao todo?'],
  ['gain', 'A biblioteca tinha {a} livros e recebeu {b}. Com quantos ficou?'],
  ['more', 'Em maio, a turma recolheu {a} latinhas. Em junho, recolheu {b} a mais. Quantas recolheu em junho?'],
  ['beforeLoss', 'Depois de gastar {b} reais no mercado, a avó de {Ana} ficou com {a}. Quantos reais ela tinha antes?'],
]

const withCarries = (count: number) =>
  columnForms(
    '+',
    STORIES,
    { x: range(112, 689), y: range(24, 389) },
    (a, b) => a > b && carries(a, b).length === count,
  )

export const questions = defineQuestions(
  'Monte as duas parcelas com material dourado. A cada dez cubinhos, a criança troca por uma barra e só então escreve o "vai um" na conta.',
  [
    { title: 'Sem troca', forms: withCarries(0) },
    { title: 'Com uma troca', forms: withCarries(1) },
    { title: 'Com duas trocas', forms: withCarries(2) },
    { title: 'De cabeça: arredondar e ajustar', forms: roundingForms('+', STORIES) },
  ],
)
