// What every game's Treino shares on screen. It is apart from the cabinet's entry, which the menu loads.
import { lazyScreen } from '@fliperama/ui'

export { AnswerPanel } from './answer-panel.tsx'
export { LessonPanel } from './lesson-panel.tsx'
export { SayButton } from './say-button.tsx'
export { speechOf } from './speech.ts'
export { useQuestion } from './use-question.ts'

export const loadProgress = async () => (await import('./progress.tsx')).Progress

/** No first question needs it, so it is downloaded when it is shown. A reload would lose an ending. */
export const Progress = lazyScreen(loadProgress, { mayReload: false })
