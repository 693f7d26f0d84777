import { Refusal } from '@fliperama/game-loop'
import type { Pupil } from './format.ts'
import { groupBy } from './group.ts'
import { nameKey } from './names.ts'
import { text } from './text.ts'

export const MOST_PUPILS = 500

type Entry = Omit<Pupil, 'id'>

/** For each entry, the pupil that it already is, if any. Namesakes pair by roll number, and then in order. */
export function alreadyIn(pupils: Pupil[], entries: Entry[]): (Pupil | undefined)[] {
  const free = groupBy(pupils, ({ name }) => nameKey(name))
  function take({ name }: Entry, fits: (pupil: Pupil) => boolean): Pupil | undefined {
    const namesakes = free.get(nameKey(name)) ?? []
    const index = namesakes.findIndex(fits)
    return index < 0 ? undefined : namesakes.splice(index, 1)[0]
  }
  const exact = entries.map((entry) => take(entry, ({ roll }) => roll === entry.roll))
  return entries.map((entry, index) => exact[index] ?? take(entry, () => true))
}

export function withPupils(pupils: Pupil[], ...newcomers: Pupil[]): Pupil[] {
  const all = [...pupils, ...newcomers.filter(({ id }) => !pupils.some((pupil) => pupil.id === id))]
  if (all.length > MOST_PUPILS) throw new Refusal(text.classTooBig(MOST_PUPILS))
  return all
}

/** Adds the newcomers and takes the new roll numbers. Nobody is removed. */
export function withList(pupils: Pupil[], list: Pupil[]): Pupil[] {
  const known = alreadyIn(pupils, list)
  const renumbered = pupils.map((pupil) => ({
    ...pupil,
    roll: list[known.indexOf(pupil)]?.roll ?? pupil.roll,
  }))
  return withPupils(renumbered, ...list.filter((_, index) => !known[index]))
}
