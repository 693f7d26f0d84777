// What every game's Treino shares on screen. It is apart from the cabinet's entry, which the menu loads.

export { AnswerPanel } from './answer-panel.tsx'
export { fetchOwnWays } from './lazy-own-ways.ts'
export { fetchProgress, Progress } from './lazy-progress.ts'
export { LessonPanel } from './lesson-panel.tsx'
export { SayButton } from './say-button.tsx'
export { speechOf } from './speech.ts'
export { quoted } from './text.ts'
export { useQuestion } from './use-question.ts'
