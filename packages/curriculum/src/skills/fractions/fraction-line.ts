import type { Draft } from '../../draft.ts'
import { counted, fraction } from '../../writing.ts'
import { pointedAt, walkedTo, whichArrow, wholesLine } from './line.ts'
import { INVERTED, type Terms, wrong } from './terms.ts'

const TICKS = 'Contou os tracinhos, e não os espaços.'
const BACKWARDS = 'Contou os passos a partir do fim da reta.'

const oneStep = (bottom: number): string =>
  `De 0 a 1 há ${bottom} passos iguais. Cada passo vale 1/${bottom}.`

/** Names the point under an arrow, on a line from 0 to `wholes`. */
export function readPoint({ top, bottom }: Terms, wholes: number): Draft {
  const [line, answer] = [wholesLine(wholes, bottom), fraction(top, bottom)]
  return {
    text: 'Que fração a seta mostra?',
    figure: pointedAt(line, top),
    input: 'fraction',
    answer,
    mistakes: [
      wrong(top, line.steps, 'Tomou a reta toda como um inteiro.'),
      wrong(top % bottom, bottom, 'Esqueceu os inteiros que ficaram para trás.'),
      wrong(top + 1, bottom + 1, TICKS),
      wrong(top + 1, bottom, 'Contou o tracinho do zero como um passo.'),
      wrong(top, bottom + 1, TICKS),
      wrong(top, bottom - 1, TICKS),
      wrong(line.steps - top, bottom, BACKWARDS),
      wrong(bottom, top, INVERTED),
      wrong(top - 1, bottom, 'Errou a contagem dos passos.'),
    ],
    explanation: [oneStep(bottom), `A seta está a ${counted(top, 'passo')} do zero: ${answer}.`],
    hint: walkedTo(line, top, answer),
  }
}

/** Finds a fraction's place among four arrows. */
export function placePoint({ top, bottom }: Terms, wholes: number, turn: number): Draft {
  const [line, value] = [wholesLine(wholes, bottom), fraction(top, bottom)]
  const slips: [number, string][] = [
    [top * wholes, 'Tomou a reta toda como um inteiro.'],
    [line.steps - top, BACKWARDS],
    [top - 1, 'Contou o tracinho do zero como um passo.'],
  ]
  const asked = whichArrow(line, value, top, slips, turn)
  return {
    ...asked,
    explanation: [
      oneStep(bottom),
      `Para chegar a ${value}, ande ${counted(top, 'passo')} desde o zero: é a seta ${asked.answer}.`,
    ],
    hint: walkedTo(line, top, value),
  }
}

/** Finds a unit fraction on a line whose steps may be smaller than it: it is `by` steps long. */
export function placeUnit(bottom: number, by: number, turn: number): Draft {
  const [line, value] = [wholesLine(1, bottom * by), fraction(1, bottom)]
  const slips: [number, string][] = [
    [1, 'Andou um passo sem ver o tamanho dele.'],
    [bottom, 'Andou tantos passos quanto diz o denominador.'],
    [line.steps - by, BACKWARDS],
  ]
  const asked = whichArrow(line, value, by, slips, turn)
  return {
    ...asked,
    explanation: [
      `De 0 a 1 há ${line.steps} passos. Reparta-os em ${bottom} partes iguais: ${line.steps} ÷ ${bottom} = ${by}.`,
      `Então ${value} fica a ${counted(by, 'passo')} do zero: é a seta ${asked.answer}.`,
    ],
    hint: walkedTo(line, by, value),
  }
}
