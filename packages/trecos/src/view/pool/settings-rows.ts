import type { FormRow } from '@fliperama/cabinet'
import type { Field } from '@fliperama/game-loop'

/** Pairs each named field with its words. */
export function rowsOf<Name extends string>(
  names: Name[],
  fields: Record<NoInfer<Name>, Field>,
  words: Record<NoInfer<Name>, Omit<FormRow, 'name' | 'field'>>,
): FormRow[] {
  return names.map((name) => ({ name, field: fields[name], ...words[name] }))
}
