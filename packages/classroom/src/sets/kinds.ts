import { problemOf } from '@fliperama/curriculum/sets'
import type { Draft } from './found.ts'
import { keywordOf } from './writing.ts'

export type Kind = Draft['kind']
export type Answers = Pick<Draft, 'kind' | 'right' | 'wrong'>

/** As an exported spreadsheet names them. */
export const KIND_NAMES: Record<Kind, string> = {
  one: 'uma certa',
  several: 'várias certas',
  'true-false': 'verdadeiro ou falso',
  number: 'número',
  word: 'palavra',
  order: 'ordem',
}

/** The first that fits. A "múltipla escolha" may still turn out to have several right options. */
const KIND_WORDS: [Kind, RegExp][] = [
  ['true-false', /verdadeir|^v ?(ou |e )?f$|certo (ou |e )?errado|true|^t ?f$/],
  ['order', /orde[mnr]|sequencia/],
  ['several', /varias|multiplas|selecao|mais de uma|checkbox|several|multi ?select/],
  ['number', /numer|number/],
  ['word', /palavra|texto|curta|digit|escre|escrit|complet|lacuna|word|short|blank/],
  ['one', /^uma?\b|unica|escolha|alternativ|objetiva|^par(es)?$|quiz|choice|^one$|^me$/],
]

export function kindNamed(name: string): Kind | undefined {
  const words = keywordOf(name)
  return KIND_WORDS.find(([, pattern]) => pattern.test(words))?.[0]
}

export function truthOf(words: string): boolean | undefined {
  if (/^\(?(v|verdadeir[oa]|verdade|true)\)?\.?$/i.test(words)) return true
  return /^\(?(f|fals[oae])\)?\.?$/i.test(words) ? false : undefined
}

export const truthName = (truth: boolean): string => (truth ? 'Verdadeiro' : 'Falso')

export const trueOrFalse = (truth: boolean): Answers => ({
  kind: 'true-false',
  right: [truthName(truth)],
  wrong: [truthName(!truth)],
})

export const isNumber = (words: string): boolean =>
  /\d/.test(words) && !problemOf({ kind: 'number', text: '?', right: [words], wrong: [] })

/** The kind that these options make. */
export function choiceOf(right: string[], wrong: string[]): Answers {
  const all = [...right, ...wrong]
  // "V" and "F" alone may be a question about letters, or about Roman numerals.
  const [truth, other] = all.map((words) => (words.length > 1 ? truthOf(words) : undefined))
  if (all.length === 2 && wrong.length === 1 && truth !== undefined && other === !truth)
    return trueOrFalse(truth)
  return { kind: right.length > 1 ? 'several' : 'one', right, wrong }
}

const MOST_TYPED_WORDS = 3

/** Answers that came with no options, where the other questions are not pairs. A sentence is too much to type. */
export function typedOf(right: string[]): Answers {
  if (right.every(isNumber)) return { kind: 'number', right, wrong: [] }
  const isShort = right.every((words) => words.split(' ').length <= MOST_TYPED_WORDS)
  return { kind: isShort || right.length > 1 ? 'word' : 'one', right, wrong: [] }
}
