import { readSet, readSetInLink, readSetsInPage, type SetInLink } from '@fliperama/classroom'
import {
  addSet,
  editionOf,
  merged,
  type QuestionSet,
  setById,
  setIdsIn,
  setsEnclosedIn,
} from '@fliperama/curriculum/sets'
import { type Recording, Refusal } from '@fliperama/game-loop'
import { keepSet, keptSet } from './kept.ts'
import { text } from './text.ts'

/** Where an activity's sets may be, apart from this device. */
export interface Sources {
  skills: string
  /** The link's `set` parameters. */
  linked: string[]
  inPage?: string
  recording?: Recording
}

/** A set that has to come as a file. */
export type Wanted = Pick<SetInLink, 'id'> & Partial<SetInLink>

/** Its earlier editions stay as retired, so that a match that was left can go on, or be watched. */
function withEarlier(set: QuestionSet, ...earlier: (QuestionSet | undefined)[]): QuestionSet {
  return earlier.reduce<QuestionSet>((newer, older) => (older ? merged(older, newer) : newer), set)
}

/** Into the library, and kept for this device's next visits. */
export async function receive(set: QuestionSet, edition?: string): Promise<void> {
  const whole = withEarlier(set, (await keptSet(set.id))?.set)
  addSet(withEarlier(whole, setById(set.id)))
  await keepSet({ set: whole, edition })
}

/** Adds to the library each set that is at hand, and gives those that are not. */
export async function findSets({ skills, linked, inPage, recording }: Sources): Promise<Wanted[]> {
  const links = linked.map(readSetInLink)
  const given = [
    ...links.flatMap(({ set }) => set ?? []),
    ...(inPage ? readSetsInPage(inPage) : []),
  ]
  const enclosed = setsEnclosedIn(recording ?? {})

  async function find(id: string): Promise<Wanted[]> {
    const link = links.find((one) => one.id === id)
    const [set, part] = [given, enclosed].map((sets) => sets.find((one) => one.id === id))
    if (set) {
      await receive(set)
      return []
    }
    const [open, kept] = [setById(id), await keptSet(id)]
    const isWanted = (one?: QuestionSet): boolean =>
      one !== undefined && (!link || editionOf(one) === link.edition)
    const isKept = isWanted(kept?.set) || (link !== undefined && kept?.edition === link.edition)
    const found = isKept ? kept?.set : isWanted(open) ? open : part
    if (found) addSet(withEarlier(found, open, kept?.set, part))
    return found ? [] : [link ?? { id }]
  }

  return (await Promise.all(setIdsIn(skills).map(find))).flat()
}

/** Any edition of the set will do, since a teacher may send a newer file with the same link. */
export async function takeFile(file: Blob, wanted: Wanted[]): Promise<void> {
  const set = await readSet(file)
  const link = wanted.find(({ id }) => id === set.id)
  if (!link) throw new Refusal(text.otherSet(set.title), 'wrong-kind')
  await receive(set, link.edition)
}
