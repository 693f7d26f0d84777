import type { Question } from '@fliperama/curriculum'
import type { Ask } from '@fliperama/game-loop'
import { words } from './text.ts'

export const isHunt = ({ how, right }: Ask): boolean => how !== 'panel' && right.length > 1

/** With several right options, the question asks for all of them and not for one. */
export const asShown = (question: Question, ask: Ask): Question =>
  isHunt(ask)
    ? { ...question, text: words.sinkAll(question.alike?.rule), sum: undefined }
    : question
