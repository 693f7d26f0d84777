import { createRandom } from '@fliperama/game-loop'
import { rectangleOf } from '../../figures/measures/corners.ts'
import { sheets } from '../../figures/measures/sheets.ts'
import type { Point } from '../../figures/shapes.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { listed } from '../../writing.ts'
import { orderLetters, pickLetter, ranked } from '../measures/letters.ts'
import { blobOf, lettered, onPaper, reachOf } from './patches.ts'
import { sameArea } from './same-area.ts'

const most = [false, true]
const seed = range(0, 199)

const FACES = [
  ['tapetes', 'Qual cobre @ chão?'],
  ['tampas de caixa', 'Qual precisa de @ papel para ser coberta?'],
  ['cartazes', 'Qual ocupa @ parede?'],
  ['capas de livro', 'Qual ocupa @ espaço na mesa?'],
] as const

/** In each chain, every rectangle fits inside the next. */
// biome-ignore format: a table
const CHAINS: readonly Point[][] = [
  [[2, 2], [3, 3], [4, 5]], [[2, 3], [3, 4], [4, 5]], [[1, 3], [2, 4], [4, 4]], [[2, 1], [3, 2], [5, 3]],
  [[2, 2], [4, 2], [4, 4]], [[3, 1], [3, 3], [4, 5]], [[1, 4], [2, 5], [4, 5]], [[2, 2], [2, 4], [5, 4]],
]

const atSight = form(
  { face: FACES, chain: CHAINS, most, seed: range(0, 29) },
  ({ face: [things, ask], chain, most, seed }) => {
    const sizes = createRandom(seed).shuffle(chain)
    const asked = pickLetter(
      sizes.map(([wide, tall]) => wide * tall),
      most,
    )
    return {
      text: `São três ${things}. ${ask.replace('@', most ? 'mais' : 'menos')}`,
      figure: onPaper(lettered(sizes.map((size) => ({ corners: rectangleOf(...size) })))),
      ...asked,
      explanation: [
        'Imagine uma figura em cima da outra.',
        most
          ? `A figura ${asked.answer} cobre qualquer uma das outras, e ainda sobra.`
          : `A figura ${asked.answer} cabe dentro de qualquer uma das outras.`,
      ],
    }
  },
)

const overlaid = form(
  { wide: range(2, 5), tall: range(2, 4), more: range(1, 4), higher: range(1, 3), most },
  ({ wide, tall, more, higher, most }) => {
    const [left, above] = [more * tall, higher * wide]
    const answer = left === above ? 'Empate' : pickLetter([left, above], most).answer
    return {
      text: `Na parte listrada, a folha B cobre a folha A. Qual tem área ${most ? 'maior' : 'menor'}?`,
      figure: sheets({ under: [wide + more, tall], over: [wide, tall + higher] }),
      input: 'choice',
      answer,
      mistakes: ['A', 'B', 'Empate'].map((option) => [option, 'Não comparou as duas sobras.']),
      explanation: [
        'A parte listrada é das duas. Compare só o que sobra de cada uma.',
        `Sobram ${left} quadradinhos de A e ${above} de B.`,
        left === above
          ? 'As áreas são iguais.'
          : `A ${most ? 'maior' : 'menor'} é a folha ${answer}.`,
      ],
    }
  },
  // Ties are rare among all the sizes, so some of the others are left out.
  ({ wide, tall, more, higher }) =>
    tall + higher <= 6 && [0, 2, 3].includes(Math.abs(more * tall - higher * wide)),
)

function blobsOf(seed: number) {
  const random = createRandom(seed)
  const counts = random.shuffle([5, 6, 7, 8, 9, 10]).slice(0, 3)
  const blobs = counts.map((count) => blobOf(count, 4, 5, random))
  return {
    counts,
    heights: blobs.map((blob) => reachOf(blob, 1)),
    figure: onPaper(lettered(blobs.map((squares) => ({ squares })))),
    told: `Conte os quadradinhos: A, B e C cobrem ${listed(counts)}.`,
  }
}

const larger = form({ most, seed }, ({ most, seed }) => {
  const { counts, heights, figure, told } = blobsOf(seed)
  const asked = pickLetter(counts, most, [heights, 'Olhou só a altura.'])
  return {
    text: `Qual desenho cobre ${most ? 'mais' : 'menos'} papel?`,
    figure,
    ...asked,
    explanation: [told, `O desenho ${asked.answer} tem a ${most ? 'maior' : 'menor'} área.`],
  }
})

const inOrder = form({ seed }, ({ seed }) => {
  const { counts, figure, told } = blobsOf(seed)
  return {
    text: 'Ponha os desenhos em ordem, da menor área à maior.',
    figure,
    ...orderLetters(counts, false),
    explanation: [told, `Fica: ${listed(ranked(counts, false))}.`],
  }
})

const rearranged = sameArea(
  'Recorte o modelo em pedaços. Qual figura eles cobrem, sem sobrar nem faltar?',
  5,
  8,
)

export const questions = defineQuestions(
  'Ponha um livro sobre o outro e veja o que sobra. Recorte uma folha em quadrados e monte outra figura com todos os pedaços.',
  [
    { title: 'Comparar no olho', quick: true, forms: [atSight] },
    { title: 'Uma em cima da outra', forms: [overlaid] },
    { title: 'Formatos diferentes', forms: [larger, inOrder] },
    { title: 'Recortar e cobrir', forms: [rearranged] },
  ],
)
