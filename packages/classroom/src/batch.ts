import type { Pupil, Result, SchoolClass, Sender, Sent } from './format.ts'
import type { Change } from './gradebook.ts'
import { groupBy } from './group.ts'
import { type Guess, guessPupil, senderKey } from './matching.ts'
import { nameKey } from './names.ts'

/** One sender's results in a batch that the teacher is about to file. */
export interface Bundle {
  key: string
  sender: Sender
  /** May hold several reports of one match. */
  results: Sent[]
  matches: number
  /** How many of those are already filed. */
  repeated: number
  how: Guess['how'] | 'elsewhere'
  /** A pupil's id, `NEWCOMER`, or nothing to leave them out. */
  suggestion: string
}

export const NEWCOMER = '+'

/** `filed` are those of the results that the gradebook already has. */
export function bundlesOf(results: Sent[], filed: Result[], schoolClass: SchoolClass): Bundle[] {
  const known = new Map(filed.map((result) => [result.id, result]))
  const bundles = [...groupBy(results, senderKey)].map(([key, sent]): Bundle => {
    const { device, name } = sent[0] as Sent
    const ids = [...new Set(sent.map(({ id }) => id))]
    const repeats = ids.flatMap((id) => known.get(id) ?? [])
    const bundle = {
      key,
      sender: { device, name },
      results: sent,
      matches: ids.length,
      repeated: repeats.length,
    }
    const here = repeats.find(({ classId }) => classId === schoolClass.id)?.pupilId
    if (here) return { ...bundle, how: 'remembered', suggestion: here }
    // A lab's file holds every class that used that computer.
    if (repeats.length > 0) return { ...bundle, how: 'elsewhere', suggestion: '' }
    const { how, pupilId } = guessPupil(schoolClass, bundle.sender)
    return {
      ...bundle,
      how,
      suggestion: pupilId ?? (schoolClass.pupils.length === 0 ? NEWCOMER : ''),
    }
  })
  return bundles.sort((one, other) => one.sender.name.localeCompare(other.sender.name, 'pt-BR'))
}

/** Files each bundle under the choice made for it, and remembers that choice. Newcomers of one name are one pupil. */
export function changesFor(
  classId: string,
  chosen: { bundle: Bundle; choice: string }[],
  newId: () => string,
): Change[] {
  const newcomers = new Map<string, Pupil>()
  function pupilFor({ name }: Sender, choice: string): string {
    if (choice !== NEWCOMER) return choice
    const pupil = newcomers.get(nameKey(name)) ?? { id: newId(), name }
    newcomers.set(nameKey(name), pupil)
    return pupil.id
  }
  const filings = chosen.flatMap(
    ({ bundle: { sender, results, suggestion }, choice }): Change[] => {
      const pupilId = pupilFor(sender, choice)
      const filed = results.map(({ name: _name, device: _device, ...played }) => ({
        ...played,
        pupilId,
      }))
      return [
        { type: 'recognise', classId, sender, pupilId },
        // Choosing another name for what was already received is how a wrong choice is mended.
        { type: 'file', classId, results: filed, move: choice !== suggestion },
      ]
    },
  )
  return [
    ...[...newcomers.values()].map((pupil): Change => ({ type: 'addPupil', classId, pupil })),
    ...filings,
  ]
}
