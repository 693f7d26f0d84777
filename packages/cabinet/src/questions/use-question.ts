import { type Question, questionOf } from '@fliperama/curriculum'
import type { Asked } from '@fliperama/game-loop'
import { useEffect, useMemo } from 'react'
import { fetchProgress } from './lazy-progress.ts'

/** A match has loaded every question that it asks. Its figures are drawn once. */
export function useQuestion({ skill, item }: Asked): Question {
  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs as a question leaves, so that the first one waits for nothing more
  useEffect(() => fetchProgress, [item])
  return useMemo(() => questionOf({ skill, item }) as Question, [skill, item])
}
