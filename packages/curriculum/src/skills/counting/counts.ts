import type { Draft } from '../../draft.ts'
import type { Figure } from '../../figures/drawing.ts'
import { NOUNS, type Noun, type Thing } from '../../figures/nouns.ts'
import { row } from '../../figures/row.ts'
import { things } from '../../figures/things.ts'
import { counted, oneTo } from '../../writing.ts'
import { miscounted } from '../slips.ts'

/** Items hold a place in this list. */
// biome-ignore format: a list of words
export const THINGS: readonly Thing[] = ['fish', 'apple', 'ball', 'star', 'flower', 'balloon', 'butterfly', 'car', 'kite', 'pencil', 'sweet', 'bird']

/** What may be kept in a closed box. */
export const PACKED: readonly Thing[] = ['marble', 'pencil', 'sweet', 'balloon', 'apple', 'car']

export const nounOf = (thing: Thing): Noun => NOUNS[thing]

/** "Quantas", for a thing that was just named. */
export const howManyOfThem = (thing: Thing): string =>
  nounOf(thing).feminine ? 'Quantas' : 'Quantos'

/** "Quantas pipas". */
export const howMany = (thing: Thing): string => `${howManyOfThem(thing)} ${nounOf(thing).many}`

/** "3 pipas". */
export const some = (count: number, thing: Thing): string =>
  counted(count, nounOf(thing).one, nounOf(thing).many)

/** "a pipa". */
export const the = (thing: Thing): string =>
  `${nounOf(thing).feminine ? 'a' : 'o'} ${nounOf(thing).one}`

/** For options that a child who cannot read tells apart. */
export const picturesOf = (kinds: readonly Thing[]): Record<string, Figure> =>
  Object.fromEntries(kinds.map((form) => [nounOf(form).one, row({ pieces: [{ form }] })]))

/** What is said on the way: "15, 20, 25". */
export const countOn = (from: number, times: number, step = 1): string =>
  oneTo(times)
    .map((time) => from + time * step)
    .join(', ')

/** Counting whole groups, and then what is left one by one. */
export const inGroups = (count: number, group: number): (string | false)[] => [
  `Conte de ${group} em ${group}: ${countOn(0, Math.floor(count / group), group)}.`,
  count % group > 0 && `Continue de 1 em 1: ${countOn(count - (count % group), count % group)}.`,
]

/** A closed box holds some, and the others are in sight. */
export function boxAndLoose(thing: Thing, inside: number, loose: number): Draft {
  const answer = inside + loose
  return {
    text: `Há ${some(inside, thing)} na caixa. ${howManyOfThem(thing)} há ao todo?`,
    figure: things({
      piles: [
        { thing, count: inside, covered: String(inside) },
        { thing, count: loose },
      ],
    }),
    answer,
    mistakes: [
      [answer - 1, 'Repetiu o número da caixa ao continuar a contagem.'],
      [loose, 'Contou só o que está fora da caixa.'],
      [inside, 'Contou só o que está na caixa.'],
      ...miscounted(answer),
      [answer + 10, 'Pulou uma dezena ao contar.'],
    ],
    explanation: [
      `Guarde o ${inside} na cabeça.`,
      `Continue contando: ${countOn(inside, loose)}.`,
      `São ${some(answer, thing)}.`,
    ],
  }
}
