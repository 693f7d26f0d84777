import { createRandom } from '@fliperama/game-loop'
import { type Form, form, range } from '../../forms.ts'
import { listed } from '../../writing.ts'
import { LETTERS } from '../measures/letters.ts'
import { blobOf, lettered, onPaper } from './patches.ts'

/** She finds, among three shapes, the one that has as many squares as a model. */
export const sameArea = (text: string, least: number, most: number): Form =>
  form(
    { count: range(least, most), place: range(0, 2), seed: range(0, 99) },
    ({ count, place, seed }) => {
      const random = createRandom(seed)
      const counts = random
        .shuffle([-2, -1, 1, 2])
        .slice(0, 2)
        .map((gap) => count + gap)
      counts.splice(place, 0, count)
      const model = blobOf(count, 4, 3, random)
      const blobs = counts.map((squares) => {
        let blob = blobOf(squares, 5, 3, random)
        while (String(blob) === String(model)) blob = blobOf(squares, 5, 3, random)
        return { squares: blob }
      })
      return {
        text,
        figure: onPaper([{ squares: model, name: 'Modelo' }, ...lettered(blobs)], 2),
        input: 'choice',
        answer: LETTERS[place] as string,
        mistakes: counts.map((_, at) => [
          LETTERS[at] as string,
          'Olhou o formato, sem contar os quadradinhos.',
        ]),
        explanation: [
          `O modelo cobre ${count} quadradinhos.`,
          `A, B e C cobrem ${listed(counts)}.`,
          `A figura ${LETTERS[place]} tem outro formato, mas a mesma área.`,
        ],
      }
    },
  )
