import { defineQuestions, form, range } from '../../forms.ts'
import { DOWN, EITHER, UP, withGap } from './runs.ts'

const ONE = [1]

export const questions = defineQuestions(
  'Com o quadro numérico à vista, cubra um número e pergunte como descobriram qual era. Contem em roda, para a frente e para trás, começando de números diferentes.',
  [
    {
      title: 'De 1 em 1, até 20',
      quick: true,
      forms: [
        form({ least: range(1, 16), step: ONE, way: UP }, withGap),
        form({ least: range(1, 16), step: ONE, way: UP, at: range(1, 3) }, withGap),
      ],
    },
    {
      title: 'Para trás e passando pela dezena',
      forms: [
        form({ least: range(3, 26), step: ONE, way: DOWN, at: range(2, 4) }, withGap),
        form({ ten: range(20, 90, 10), at: range(1, 4), way: EITHER }, ({ ten, at, way }) =>
          withGap({ least: way > 0 ? ten - at : ten + at - 5, step: 1, way, at }),
        ),
      ],
    },
    {
      title: 'Descobrir o padrão: de 2 em 2, de 5 em 5, de 10 em 10',
      forms: [
        form({ least: range(1, 20), step: [2], way: UP, at: range(1, 4) }, withGap),
        form({ first: range(1, 6), step: [5, 10], way: EITHER, at: range(1, 4) }, (run) =>
          withGap({ ...run, least: run.first * run.step }),
        ),
      ],
    },
  ],
)
