import { createRandom } from '@fliperama/game-loop'
import type { Draft, DraftMistake } from '../../draft.ts'
import { oneTo, whole } from '../../writing.ts'
import {
  goingOn,
  jumpsOf,
  type Run,
  signOf,
  termsOf,
  verbOf,
  WRONG_STEP,
  WRONG_WAY,
} from './runs.ts'

// Questions about the rule, and not about a term.

const SHOWN = 4

const ruleOf = (step: number, way: number): string => `${way > 0 ? 'somar' : 'tirar'} ${step}`

function found(run: Run, length = SHOWN): string[] {
  const terms = termsOf(run, length).map(whole)
  const move = (place: number): string =>
    `${terms[place]} ${signOf(run.way)} ${run.step} = ${terms[place + 1]}`
  return [
    `Veja o que muda de um para o outro: ${move(0)}.`,
    `Confira com o seguinte: ${move(1)}.`,
    `A regra é ${ruleOf(run.step, run.way)}.`,
  ]
}

/** `off` is how far from the step the other one on offer is. */
export function whichRule(run: Run & { off: number }): Draft {
  const { step, way, off } = run
  return {
    text: `Qual é a regra desta sequência?\n${goingOn(termsOf(run, SHOWN))}`,
    input: 'choice',
    answer: ruleOf(step, way),
    mistakes: [
      [ruleOf(step, -way), WRONG_WAY],
      [ruleOf(step + off, way), WRONG_STEP],
      [ruleOf(step + off, -way), WRONG_WAY],
    ],
    explanation: found(run),
    hint: jumpsOf(run, SHOWN),
  }
}

export function whatStep(run: Run): Draft {
  const { step, way } = run
  const terms = termsOf(run, SHOWN)
  return {
    text: `Quanto esta sequência ${verbOf(way)} de cada vez?\n${goingOn(terms)}`,
    answer: step,
    mistakes: [
      [step + 1, 'Contou o ponto de partida como um passo.'],
      step > 1 && [step - 1, 'Contou só os números que ficam no meio.'],
      [2 * step, 'Comparou números que não são vizinhos.'],
      step > 10 && [step - 10, 'Errou na passagem da dezena.'],
      step > 2 && [step - 2, 'Perdeu-se na contagem.'],
      [step + 2, 'Perdeu-se na contagem.'],
      [(terms[SHOWN - 1] ?? 0) + way * step, 'Disse o próximo número, e não a regra.'],
    ],
    explanation: found(run),
    hint: jumpsOf(run, SHOWN),
  }
}

export function whichRun({ step, way, seed }: Omit<Run, 'least'> & { seed: number }): Draft {
  const random = createRandom(seed)
  const starts = random.shuffle(oneTo(60))
  const next = (by: number, going: number): Run => ({
    least: 9 + (starts.pop() ?? 0),
    step: by,
    way: going,
  })
  const written = (run: Run): string => goingOn(termsOf(run, 3))
  const run = next(step, way)
  const [first = 0, second = 0, third = 0] = termsOf(next(step, way), 3)
  const rule = `de ${step} em ${step}`
  return {
    text: `Qual sequência ${verbOf(way)} ${rule}?`,
    input: 'choice',
    answer: written(run),
    alike: {
      rule: `${way > 0 ? 'aumentam' : 'diminuem'} ${rule}`,
      values: oneTo(3).map(() => written(next(step, way))),
    },
    mistakes: [
      [written(next(step, -way)), WRONG_WAY],
      [goingOn([first, second, third + way]), 'Conferiu só o primeiro passo.'],
      ...[-1, 1, 2].map((off): DraftMistake => [written(next(step + off, way)), WRONG_STEP]),
      [written(next(step, -way)), WRONG_WAY],
    ],
    explanation: found(run, 3),
    hint: jumpsOf(run, 3),
  }
}
