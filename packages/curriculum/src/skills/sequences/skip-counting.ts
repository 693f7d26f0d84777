import type { Draft } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import {
  EITHER,
  jumpsOf,
  misstepped,
  type Run,
  signOf,
  termsOf,
  UP,
  WRONG_WAY,
  withGap,
} from './runs.ts'

const told = ({ step, way }: Run): string =>
  `Conte de ${step} em ${step}, ${way > 0 ? 'para a frente' : 'para trás'}`

/** With one number to start from, only the rule tells what follows. */
function build(run: Run & { jumps: number }): Draft {
  const { step, way, jumps } = run
  const terms = termsOf(run, jumps + 1)
  const [start = 0, before = 0, answer = 0] = [terms[0], ...terms.slice(-2)]
  return {
    text: `${told(run)}. ${jumps === 1 ? 'Qual é o próximo número?' : 'Que número vai no último espaço?'}`,
    sum: [start, ...Array(jumps - 1).fill('__'), '?'].join(', '),
    answer,
    mistakes: [
      jumps > 1 && [before, 'Parou antes de chegar ao fim.'],
      [start - way * step * jumps, WRONG_WAY],
      [start + way * jumps, 'Contou de um em um.'],
      ...misstepped(before, way * step).slice(1),
    ],
    explanation: [
      `${way > 0 ? 'Some' : 'Tire'} ${step} de cada vez, a partir do ${start}.`,
      jumps > 1 && `A sequência fica: ${terms.join(', ')}.`,
      `${before} ${signOf(way)} ${step} = ${answer}.`,
    ],
    hint: jumpsOf(run, jumps + 1),
  }
}

export const questions = defineQuestions(
  'Sorteie um número de partida e um pulo, e pinte a sequência no quadro de 100. Converse sobre o desenho que aparece e sobre qual algarismo muda a cada pulo.',
  [
    {
      title: 'Seguir uma regra: de 2 em 2, de 5 em 5, de 10 em 10',
      forms: [
        form({ first: range(3, 10), step: [2, 5, 10], way: UP, jumps: range(1, 3) }, (run) =>
          build({ ...run, least: run.first * run.step }),
        ),
      ],
    },
    {
      title: 'A partir de qualquer número, para a frente e para trás',
      forms: [
        form(
          { least: range(11, 69), step: [2, 3, 4, 5, 10], way: EITHER, jumps: range(2, 3) },
          build,
        ),
      ],
    },
    {
      title: 'Achar o que falta, sem a regra',
      forms: [
        form(
          { least: range(6, 59), step: [2, 3, 4, 5, 10], way: EITHER, at: range(0, 4) },
          withGap,
        ),
      ],
    },
    {
      title: 'Passando pelas centenas',
      forms: [
        form(
          { hundred: range(100, 800, 100), short: range(11, 39), way: EITHER, at: range(1, 4) },
          (run) => withGap({ ...run, least: run.hundred - run.short, step: 10 }),
        ),
        form(
          { least: range(105, 595, 5), step: [50, 100], way: EITHER, jumps: range(2, 3) },
          build,
        ),
      ],
    },
  ],
)
