import { clockBoard, onFace } from '../../boards/clock.ts'
import type { Draft } from '../../draft.ts'
import { clocks } from '../../figures/time/clocks.ts'
import { hourOf } from '../../figures/time/face.ts'
import { counted } from '../../writing.ts'

/** Minutes since midnight, and the mistake that gives them. */
export type Slip = readonly [minutes: number, cause: string]

export const onFaces = (slips: Slip[]): [string, string][] =>
  slips.map(([minutes, cause]) => [onFace(minutes), cause])

export function faceSlips(minutes: number): Slip[] {
  const [hour, past] = [hourOf(minutes), minutes % 60]
  const [whole, numeral] = [hour * 60, past / 5 || 12]
  return [
    [minutes + 60, past > 0 ? 'Usou a hora que ainda não chegou.' : 'Errou a hora por um número.'],
    [numeral * 60 + ((hour * 5) % 60), 'Trocou o ponteiro das horas com o dos minutos.'],
    [whole + numeral, 'Usou o número do ponteiro grande, sem contar de 5 em 5.'],
    [minutes - 60, 'Errou a hora por um número.'],
    past % 30 === 0
      ? [whole + 30 - past, 'Confundiu a hora inteira com a meia hora.']
      : [whole + 60 - past, 'Contou os minutos para o lado contrário.'],
    [minutes + 5, 'Errou a contagem de 5 em 5.'],
    [minutes - 5, 'Errou a contagem de 5 em 5.'],
    [whole - 30 - past, 'Errou a hora e os minutos.'],
  ]
}

export function faceSteps(minutes: number): string[] {
  const [hour, past] = [hourOf(minutes), minutes % 60]
  const hours = counted(hour, 'hora')
  if (past === 0)
    return [`O ponteiro pequeno no ${hour} marca ${hours}.`, 'O grande no 12 marca a hora exata.']
  return [
    `O ponteiro pequeno passou do ${hour} e não chegou ao ${(hour % 12) + 1}. Ele marca ${hours}.`,
    `O grande está no ${past / 5}, e cada número vale 5 minutos: ${past / 5} × 5 = ${past}.`,
  ]
}

export const setHands = (minutes: number, begins?: number) =>
  ({
    board: clockBoard(begins),
    hint: clocks([{ minutes, counted: true }]),
    answer: onFace(minutes),
  }) satisfies Partial<Draft>
