import { type Question, questionOf } from '@fliperama/curriculum'
import type { Asked } from '@fliperama/game-loop'
import { useMemo } from 'react'

/** A match has loaded every question that it asks. Its figures are drawn once. */
export const useQuestion = ({ skill, item }: Asked): Question =>
  useMemo(() => questionOf({ skill, item }) as Question, [skill, item])
