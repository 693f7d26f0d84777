import { whole } from '../../writing.ts'
import { friendOf, type Person } from '../people.ts'

/** Fills in a story: `{Ana}` and `{ela}` are its person, `{Davi}` is a friend, and `{a}` is a number. */
export function tell(words: string, who: Person, numbers: Record<string, number>): string {
  const names: Record<string, string> = {
    Ana: who.name,
    ela: who.pronoun,
    Davi: friendOf(who).name,
  }
  return words.replace(/\{(\w+)\}/g, (_, key) => names[key] ?? whole(numbers[key] ?? Number.NaN))
}
