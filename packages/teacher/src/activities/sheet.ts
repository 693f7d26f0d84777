import { type Choice, codesOf, gradeInWords } from '@fliperama/curriculum'
import type { Mode, Teaching, TeachingSheet } from '@fliperama/game-loop'

/** A mode's sheet. One that takes skills gains what is true of every Treino. */
export function sheetOf(mode: Mode, teaching?: Teaching): TeachingSheet | undefined {
  const own = teaching?.sheets[mode.id]
  if (!own || !mode.takesSkills) return own
  return {
    ...own,
    sameForAll: mode.lesson ? undefined : { adaptive: false },
    besidePresets: ['level', 'questions', ...(own.besidePresets ?? [])],
    grade: (settings) => gradeInWords(settings as Choice),
    bncc: (settings) => codesOf(settings as Choice),
  }
}
