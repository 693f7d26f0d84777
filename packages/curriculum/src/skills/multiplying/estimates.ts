import type { Draft } from '../../draft.ts'

/** Each wrong option is at least twice the estimate or at most half of it, so one is plainly the best. */
export function estimate(text: string, answer: number, explanation: string[]): Draft {
  return {
    text: `${text}\nEscolha a melhor estimativa.`,
    input: 'choice',
    answer,
    mistakes: [
      [answer / 10, 'Esqueceu um zero.'],
      [answer * 10, 'Pôs um zero a mais.'],
      [answer / 2, 'Errou a conta com os números redondos.'],
      [answer * 2, 'Errou a conta com os números redondos.'],
      [answer / 5, 'Errou a conta e a quantidade de zeros.'],
      [answer * 5, 'Errou a conta e a quantidade de zeros.'],
      [answer * 3, 'Errou a conta com os números redondos.'],
      [answer / 4, 'Errou a conta com os números redondos.'],
    ],
    explanation,
  }
}

/** How far a number of an estimate is from its round one. */
export const OFFSETS = [-2, -1, 1, 2]
