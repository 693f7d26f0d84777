import type { Draft } from '../../draft.ts'

/** A word for how likely something is. */
export interface Verdict {
  word: string
  meaning: string
  /** Of a pupil who gives it when another is right. */
  cause: string
}

export const IMPOSSIBLE: Verdict = {
  word: 'impossível',
  meaning: 'Não tem como acontecer: é impossível.',
  cause: 'Achou impossível algo que pode acontecer.',
}

export const judged = (right: Verdict, all: readonly Verdict[], reason: string): Draft => ({
  input: 'choice',
  answer: right.word,
  mistakes: all.map(({ word, cause }) => [
    word,
    right === IMPOSSIBLE ? 'Achou possível algo que não tem como acontecer.' : cause,
  ]),
  explanation: [reason, right.meaning],
})
