import { type Question, rowsOf } from './facts.ts'
import { cardOf, type FactMemory, STANDINGS, type Standing, standingOf } from './memory.ts'
import type { Settings } from './tuning.ts'

/** The chosen facts that stand higher than they did, each once, with where it stands now. */
export function gainsBetween(
  before: FactMemory,
  after: FactMemory,
  settings: Settings,
): { question: Question; standing: Standing }[] {
  const questions = rowsOf(settings).flat()
  const cards = questions.map(cardOf)
  return questions
    .filter((question, index) => cards.indexOf(cardOf(question)) === index)
    .map((question) => ({ question, standing: standingOf(after, question) }))
    .filter(
      ({ question, standing }) =>
        STANDINGS.indexOf(standing) > STANDINGS.indexOf(standingOf(before, question)),
    )
}
