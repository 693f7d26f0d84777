import type { Answer, Outcome, Recording } from '@fliperama/game-loop'

export interface Result {
  recording: Recording
  /** Absent when the player left in mid-match. */
  outcome?: Outcome
  answers: Answer[]
}

/** What the host tells the player about a result, on the end panel. */
export interface Receipt {
  text: string
  celebrate?: boolean
}

/** Where matches come from and where their results go. */
export interface Host {
  begin(): Promise<{ seed: number; settings: unknown }>
  report(result: Result): Promise<Receipt | undefined>
}
