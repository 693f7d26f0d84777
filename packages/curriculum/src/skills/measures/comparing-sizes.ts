import { createRandom } from '@fliperama/game-loop'
import { cupfuls, type Vessel } from '../../figures/measures/cupfuls.ts'
import { parcels } from '../../figures/measures/parcels.ts'
import { NAMES, type Sizes, sizes } from '../../figures/measures/sizes.ts'
import { defineQuestions, type Form, form, range } from '../../forms.ts'
import { listed } from '../../writing.ts'
import { orderLetters, pickLetter, ranked, SWAPPED } from './letters.ts'

interface Trait {
  thing: Sizes['thing']
  /** For the least and for the most, without the ending that agrees. */
  words: readonly [string, string]
  by: 'along' | 'across'
}

const LONG = ['curt', 'comprid'] as const
const TALL = ['baix', 'alt'] as const
const THICK = ['fin', 'gross'] as const
const WIDE = ['estreit', 'larg'] as const

const LENGTHS: readonly Trait[] = [
  { thing: 'pencil', words: LONG, by: 'along' },
  { thing: 'ribbon', words: LONG, by: 'along' },
  { thing: 'brush', words: LONG, by: 'along' },
  { thing: 'tree', words: TALL, by: 'along' },
  { thing: 'building', words: TALL, by: 'along' },
  { thing: 'candle', words: TALL, by: 'along' },
]
const WIDTHS: readonly Trait[] = [
  { thing: 'pencil', words: THICK, by: 'across' },
  { thing: 'crayon', words: THICK, by: 'across' },
  { thing: 'candle', words: THICK, by: 'across' },
  { thing: 'ribbon', words: WIDE, by: 'across' },
  { thing: 'door', words: WIDE, by: 'across' },
  { thing: 'building', words: WIDE, by: 'across' },
]
const most = [false, true]
const seed = range(0, 199)

function sceneOf({ thing, words, by }: Trait, count: number, seed: number, bothVary: boolean) {
  const random = createRandom(seed)
  const acrosses = random.shuffle([2, 3, 5])
  const all = random
    .shuffle(bothVary ? [6, 7, 8, 9] : [3, 5, 6, 8, 9])
    .slice(0, count)
    .map((along, index) => ({ along, across: bothVary ? (acrosses[index] ?? 3) : 3 }))
  const { one, many, o } = NAMES[thing]
  const other = by === 'along' ? 'across' : 'along'
  return {
    figure: sizes({ thing, all }),
    values: all.map((size) => size[by]),
    others: all.map((size) => size[other]),
    one,
    many,
    o,
    word: (most: boolean): string => `${words[Number(most)]}${o}`,
    advice:
      by === 'along'
        ? `Tod${o}s começam na mesma linha. Veja até onde ${o}s ${many} chegam.`
        : `Olhe só ${words === THICK ? 'a grossura' : 'a largura'}, de um lado ao outro.`,
  }
}

const which = (traits: readonly Trait[], bothVary: boolean): Form =>
  form({ trait: traits, most, seed }, ({ trait, most, seed }) => {
    const { figure, values, others, one, o, word, advice } = sceneOf(trait, 3, seed, bothVary)
    const asked = pickLetter(
      values,
      most,
      bothVary ? [others, 'Comparou outra medida.'] : undefined,
    )
    return {
      text: `Qual ${one} é ${o} mais ${word(most)}?`,
      figure,
      ...asked,
      explanation: [
        advice,
        `${o.toUpperCase()} mais ${word(most)} é ${o} da letra ${asked.answer}.`,
      ],
    }
  })

const inOrder = (traits: readonly Trait[], count: number, bothVary: boolean): Form =>
  form({ trait: traits, most, seed }, ({ trait, most, seed }) => {
    const { figure, values, many, o, word, advice } = sceneOf(trait, count, seed, bothVary)
    return {
      text: `Ponha ${o}s ${many} em ordem, d${o} mais ${word(most)} ${o === 'o' ? 'ao' : 'à'} mais ${word(!most)}.`,
      figure,
      ...orderLetters(values, most),
      explanation: [advice, `Fica: ${listed(ranked(values, most))}.`],
    }
  })

const heavier = form(
  { left: range(0, 3), right: range(0, 3), down: ['left', 'right'], most },
  ({ left, right, down, most }) => {
    const [heavy, light] = down === 'left' ? ['A', 'B'] : ['B', 'A']
    const misleads = left !== right && left > right !== (down === 'left')
    return {
      text: `Qual caixa é a mais ${most ? 'pesada' : 'leve'}?`,
      figure: parcels({ sizes: [left, right], down }),
      input: 'choice',
      answer: most ? heavy : light,
      mistakes: [[most ? light : heavy, misleads ? 'Olhou o tamanho, e não a balança.' : SWAPPED]],
      explanation: [
        most ? 'O lado mais pesado da balança desce.' : 'O lado mais leve da balança sobe.',
        most ? `A caixa ${heavy} desceu.` : `A caixa ${light} subiu.`,
        misleads && 'Uma caixa grande pode ser leve!',
      ],
    }
  },
)

const VESSELS: readonly Vessel[] = ['bottle', 'pan', 'jug', 'teapot']

function vesselsOf(seed: number) {
  const random = createRandom(seed)
  const kinds = random.shuffle(VESSELS)
  const cups = random.shuffle([3, 4, 5, 6, 7, 8]).slice(0, 3)
  const all = cups.map((count, index) => ({ vessel: kinds[index] as Vessel, cups: count }))
  return {
    cups,
    figure: cupfuls({ all, lettered: true }),
    told: `Conte os copos: ${listed(cups)}.`,
  }
}

const holdsMore = form({ most, seed }, ({ most, seed }) => {
  const { cups, figure, told } = vesselsOf(seed)
  const [asked, way] = [pickLetter(cups, most), most ? 'mais' : 'menos']
  return {
    text: `Onde cabe ${way} água?`,
    figure,
    ...asked,
    explanation: [told, `Cabe ${way} onde vão ${way} copos: na letra ${asked.answer}.`],
  }
})

const holdsInOrder = form({ seed }, ({ seed }) => {
  const { cups, figure, told } = vesselsOf(seed)
  return {
    text: 'Ponha em ordem. Comece por onde cabe menos água.',
    figure,
    ...orderLetters(cups, false),
    explanation: [told, `Fica: ${listed(ranked(cups, false))}.`],
  }
})

export const questions = defineQuestions(
  'Compare objetos da sala lado a lado, com as pontas alinhadas. Faça uma balança com um cabide e encha potes com o mesmo copo.',
  [
    { title: 'Comprido ou curto, alto ou baixo', quick: true, forms: [which(LENGTHS, false)] },
    { title: 'Grosso ou fino, largo ou estreito', forms: [which(WIDTHS, true)] },
    { title: 'Pesado ou leve', forms: [heavier] },
    { title: 'Cabe mais ou cabe menos', forms: [holdsMore] },
    {
      title: 'Pôr em ordem',
      forms: [inOrder(LENGTHS, 4, false), inOrder(WIDTHS, 3, true), holdsInOrder],
    },
  ],
)
