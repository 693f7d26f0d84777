import { type Draft, excerptOf, LeftOut, type Note } from '../found.ts'
import { parted, readingsOfKey } from '../keys.ts'
import { type Answers, choiceOf, isNumber, trueOrFalse, truthOf, typedOf } from '../kinds.ts'
import { text } from '../text.ts'
import { written } from '../writing.ts'
import type { Block } from './blocks.ts'
import { type Option, withMark } from './lines.ts'

const BOX_AT_START = /^[([]\s*([vf]?)\s*[)\]]\s*/i
const BOX_AT_END = /\s?[([]\s*(v|f|verdadeir[oa]|fals[oa]|)\s*[)\]]\.?$/i
const ASKS_FOR_ORDER = /orde[mn]|sequência/i
const letterOf = (place: number): string => String.fromCharCode(65 + place)

/** A sentence with its "(V)", its "(F)" or its empty brackets taken off. */
function statementOf(words: string): { words: string; truth?: boolean; hasBox: boolean } {
  const found = BOX_AT_START.exec(words) ?? BOX_AT_END.exec(words)
  if (!found) return { words, hasBox: false }
  return { words: words.replace(found[0], '').trim(), truth: truthOf(found[1] ?? ''), hasBox: true }
}

/** "V, F, V", "VFV" or "a) V b) F". */
function truthsIn(key = ''): boolean[] | undefined {
  const bare = key.replace(/\b[a-j] ?[)-]/g, ' ')
  const parts = bare.split(/^[VF]+$/.test(bare) ? '' : /[\s,;/.–-]+(?:e )?/).filter(Boolean)
  const truths = parts.map(truthOf)
  return truths.length > 1 && !truths.includes(undefined) ? (truths as boolean[]) : undefined
}

/** Each sentence under "Marque V ou F" is a question of its own. */
function statementsOf({ options, key }: Block, note: Note): Draft[] | undefined {
  const own = options.map(({ box, words }) =>
    box === undefined ? statementOf(words) : { words, truth: truthOf(box) },
  )
  const keys = truthsIn(key)
  if (!keys && (key || own.every(({ truth }) => truth === undefined))) return undefined
  if (keys && keys.length !== own.length)
    throw new LeftOut(text.truthCount(own.length, keys.length))
  return own.map(({ words, truth: marked }, place) => {
    const truth = keys?.[place] ?? marked
    if (truth === undefined) throw new LeftOut(text.noKey)
    if (marked === !truth) throw new LeftOut(text.twoKeys)
    return { text: written(words, note), ...trueOrFalse(truth) }
  })
}

function inLetterOrder(options: Option[]): Option[] {
  const sorted = [...options].sort((one, other) => (one.place ?? 0) - (other.place ?? 0))
  const gap = sorted.findIndex(({ place }, at) => place !== undefined && place !== at)
  if (gap >= 0) throw new LeftOut(text.missingLetter(letterOf(gap)))
  return sorted
}

/** The options have letters, so a letter is never an option's text, and a number is one before it is a place. */
function placesOfKey(key: string, options: string[], note: Note): number[] {
  const { byLetter, byText, byNumber } = readingsOfKey(key, options)
  const places = byLetter ?? byText ?? (options.some(isNumber) ? undefined : byNumber)
  if (places) return places
  // "B, porque…" has its reason after the letter.
  const [, letter = '', reason] =
    /^(?:[Ll]etra |[Aa]lternativa )?\(?([A-J]|[a-j](?=\)))(?:[).,:]| [–—(-]) ?(.+)/.exec(key) ?? []
  const named = readingsOfKey(letter, options).byLetter
  if (!reason || !named) throw new LeftOut(text.notAnOption(excerptOf(key)))
  if (readingsOfKey(reason, options).byText) throw new LeftOut(text.twoKeys)
  note(text.unusedCells([excerptOf(reason)]))
  return named
}

function answersAmong({ options: all, key, stem }: Block, note: Note): Answers {
  const options = inLetterOrder(all).map(withMark)
  const words = options.map((option) => written(option.words, note))
  const numbers = options.map(({ box }) => Number(box))
  if (!key && ASKS_FOR_ORDER.test(stem) && numbers.every((_, at) => numbers.includes(at + 1)))
    return {
      kind: 'order',
      right: numbers.map((_, at) => words[numbers.indexOf(at + 1)] as string),
      wrong: [],
    }

  // Where every option has a star, the stars are bullets.
  const starred = options.flatMap(({ isMarked }, place) => (isMarked ? place : []))
  const marked = starred.length === options.length ? [] : starred
  const places = key ? placesOfKey(written(key, note), words, note) : marked
  if (places.length === 0) throw new LeftOut(text.noKey)
  if (marked.length > 0 && marked.join() !== [...places].sort().join())
    throw new LeftOut(text.twoKeys)
  const [right, wrong] = parted(words, places)
  const isOrder = wrong.length === 0 && right.length > 1 && ASKS_FOR_ORDER.test(stem)
  if (isOrder) return { kind: 'order', right, wrong }
  const truth =
    words.length === 2 && words.every((one) => truthOf(one) !== undefined) && right.length === 1
      ? truthOf(right[0] as string)
      : undefined
  return truth === undefined ? choiceOf(right, wrong) : trueOrFalse(truth)
}

function withoutOptions({ stem, key }: Block, note: Note): Draft {
  const { words, truth: marked, hasBox } = statementOf(stem)
  const keyed = key ? truthOf(key) : undefined
  if (keyed !== undefined && marked === !keyed) throw new LeftOut(text.twoKeys)
  const truth = key ? keyed : marked
  // "V" is also five.
  if (truth !== undefined && (hasBox || !/romano|letra/i.test(stem)))
    return { text: written(words, note), ...trueOrFalse(truth) }
  if (!key) throw new LeftOut(text.noKey)
  if (/^(?:letra )?[a-e]\)?$/i.test(key) && !/letra|vogal|artigo|complete|_/i.test(stem))
    throw new LeftOut(text.notAnOption(key))
  const answer = written(key, note).replace(/([^.])\.$/, '$1')
  return { text: written(stem, note), ...typedOf([answer]) }
}

export function draftsOf(block: Block, note: Note): Draft[] {
  if (block.doubtful) note(text.joined(excerptOf(block.doubtful)))
  const explanation = written(block.explanation ?? '', note)
  if (block.options.length === 0) return [{ ...withoutOptions(block, note), explanation }]
  const statements = statementsOf(block, note)
  if (statements) note(text.statements(excerptOf(block.stem)))
  const drafts = statements ?? [{ text: written(block.stem, note), ...answersAmong(block, note) }]
  return drafts.map((draft) => ({ ...draft, explanation }))
}

export const hasTruthMark = (words: string): boolean => statementOf(words).truth !== undefined
