import type { Draft, DraftMistake } from '../../draft.ts'
import type { Figure } from '../../figures/drawing.ts'
import { numberLine } from '../../figures/number-line.ts'
import { oneTo, whole } from '../../writing.ts'

/** Numbers that go up or down by one amount. */
export interface Run {
  least: number
  step: number
  /** 1 going up, and −1 going down. */
  way: number
}

export const UP = [1]
export const DOWN = [-1]
export const EITHER = [1, -1]

export const WRONG_WAY = 'Confundiu aumentar com diminuir.'
export const WRONG_STEP = 'Errou de quanto em quanto a sequência anda.'

export function termsOf({ least, step, way }: Run, length: number): number[] {
  const rising = oneTo(length).map((place) => least + (place - 1) * step)
  return way > 0 ? rising : rising.reverse()
}

/** "3, 6, 9…". */
export const goingOn = (terms: number[]): string => `${terms.map(whole).join(', ')}…`

export const signOf = (way: number): string => (way > 0 ? '+' : '−')
export const verbOf = (way: number): string => (way > 0 ? 'aumenta' : 'diminui')

export function jumpsOf(run: Run, length: number): Figure {
  const { step, way } = run
  const rising = termsOf({ ...run, way: 1 }, length)
  return numberLine({
    steps: length - 1,
    labels: Object.fromEntries(rising.map((term, tick) => [tick, whole(term)])),
    jumps: termsOf({ least: 0, step: 1, way }, length)
      .slice(0, -1)
      .map((from) => ({ from, to: from + way, label: `${signOf(way)}${step}` })),
  })
}

/** From `from`, the pupil should have moved by `move`. */
export function misstepped(from: number, move: number): DraftMistake[] {
  const [answer, way, step] = [from + move, Math.sign(move), Math.abs(move)]
  const crossesTen = Math.floor(answer / 10) !== Math.floor(from / 10)
  const place = step % 100 === 0 ? 100 : step % 10 === 0 ? 10 : 1
  return [
    [from + way, 'Contou de um em um.'],
    [answer + move, 'Pulou um número da sequência.'],
    [from - move, WRONG_WAY],
    place === 1 && step > 2 && [answer - way, 'Contou o ponto de partida como um passo.'],
    place > 1 && [from + move / 10, 'Mudou a ordem errada do número.'],
    [answer + way * place, WRONG_STEP],
    crossesTen && place === 1 && [answer - way * 10, 'Errou na passagem da dezena.'],
    [from, 'Repetiu o número vizinho.'],
    [answer + 2 * move, 'Perdeu-se na contagem.'],
    [answer - way * 2 * place, WRONG_STEP],
  ]
}

const LENGTH = 5

/** The gap is `at` a place from 0 to 4, and is the last by default. */
export function withGap(run: Run & { at?: number }): Draft {
  const { step, way, at = LENGTH - 1 } = run
  const terms = termsOf(run, LENGTH)
  const term = (place: number): number => terms[place] as number
  const known = at < 2 ? 2 : 0
  const [from, side] = at === 0 ? [term(1), -way] : [term(at - 1), way]
  return {
    text: at === LENGTH - 1 ? 'Qual número continua a sequência?' : 'Qual número está faltando?',
    sum: terms.map((value, place) => (place === at ? '?' : whole(value))).join(', '),
    answer: term(at),
    mistakes: misstepped(from, side * step),
    explanation: [
      `De ${whole(term(known))} para ${whole(term(known + 1))}, ${verbOf(way)} ${step}. É sempre assim.`,
      at === 0 && 'Para achar o primeiro, faça o caminho de volta.',
      `${whole(from)} ${signOf(side)} ${step} = ${whole(term(at))}.`,
    ],
    hint: jumpsOf(run, LENGTH),
  }
}
