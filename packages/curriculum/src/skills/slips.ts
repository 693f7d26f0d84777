import type { DraftMistake } from '../draft.ts'

// The mistakes that children make in any calculation. They go after a question's own.

export const miscounted = (answer: number): DraftMistake[] => [
  [answer - 1, 'Deixou um de fora ao contar.'],
  [answer + 1, 'Contou um a mais.'],
  [answer - 2, 'Perdeu-se na contagem.'],
  [answer + 2, 'Perdeu-se na contagem.'],
]

/** The same near misses, where a pupil calculates and does not count. */
export const miscalculated = (answer: number): DraftMistake[] =>
  [-1, 1, -2, 2].map((gap) => [answer + gap, 'Errou o cálculo por pouco.'])

/** `place` is 10 for the tens, 100 for the hundreds and so on. */
export const misexchanged = (answer: number, place = 10): DraftMistake[] => [
  answer > place && [answer - place, 'Errou uma troca entre as ordens.'],
  [answer + place, 'Errou uma troca entre as ordens.'],
]

export const reversed = (answer: number): DraftMistake =>
  answer > 10 &&
  answer < 100 &&
  answer % 10 > 0 && [
    (answer % 10) * 10 + Math.floor(answer / 10),
    'Inverteu a ordem dos algarismos.',
  ]
