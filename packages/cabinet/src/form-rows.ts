import type { Field } from '@fliperama/game-loop'
import type { FormRow } from './game.ts'

/** Pairs each named field with its words. */
export function rowsOf<Name extends string>(
  names: Name[],
  fields: Record<NoInfer<Name>, Field>,
  words: Record<NoInfer<Name>, Omit<FormRow, 'name' | 'field'>>,
): FormRow[] {
  return names.map((name) => ({ name, field: fields[name], ...words[name] }))
}
