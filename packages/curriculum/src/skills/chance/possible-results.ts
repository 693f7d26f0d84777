import type { Random } from '@fliperama/game-loop'
import type { Draft } from '../../draft.ts'
import { cards } from '../../figures/chance/cards.ts'
import { countOf, kindsOf } from '../../figures/chance/faces.ts'
import { picturesNamed } from '../../figures/pictured.ts'
import { defineQuestions, form } from '../../forms.ts'
import { THEN } from '../../question.ts'
import { capitalised, listed } from '../../writing.ts'
import { differing, seeded } from '../seeded.ts'
import { miscounted } from '../slips.ts'
import { byChance, ranking, WAYS, type Way } from './comparing.ts'
import { LOTS, type Lot, mixed, SPINNER, signsOf, tally, the, URN } from './lots.ts'

const WORDS = [
  'ABACAXI',
  'BANANA',
  'ARARA',
  'PIPOCA',
  'MACACO',
  'BATATA',
  'TATU',
  'COCADA',
  'SUCURI',
  'CAPIVARA',
  'URUBU',
  'PETECA',
]
const MISCOUNTED = 'Não contou todas as vezes que cada resultado aparece.'

const inOrder = (faces: string[]): string => listed([...faces].sort())

const allResults = seeded(LOTS, (lot, random) => {
  const size = random.integer(3, 5)
  const numbers = differing(random, size + 2, 1, 9).map(String)
  const [kinds, absent] = [numbers.slice(0, size), numbers.slice(size)]
  const faces = mixed(random, kinds, [3, 2, 1, 1, 1].slice(0, size))
  const [left, added] = [
    'Deixou de fora um resultado possível.',
    'Incluiu um resultado impossível.',
  ]
  return {
    text: `${lot.act} Quais são todos os resultados possíveis?`,
    figure: lot.figure({ faces }),
    input: 'choice',
    answer: inOrder(kinds),
    mistakes: [
      [inOrder(kinds.slice(0, -1)), left],
      [inOrder(numbers.slice(0, -1)), added],
      [inOrder([...kinds.slice(0, -1), ...absent.slice(0, 1)]), added],
      [inOrder(kinds.slice(0, 2)), 'Listou só os resultados que se repetem.'],
      [inOrder([...kinds.slice(0, -1), ...absent]), added],
      [inOrder(numbers.slice(1, -1)), added],
      [inOrder(numbers), added],
    ],
    explanation: [
      'Todo número que aparece pode sair, mesmo que apareça uma vez só.',
      `Podem sair ${inOrder(kinds)}.`,
    ],
  }
})

function howManyResults(faces: string[]): Draft {
  const kinds = kindsOf(faces)
  return {
    answer: kinds.length,
    mistakes: [
      [faces.length, 'Contou de novo os resultados repetidos.'],
      ...miscounted(kinds.length),
    ],
    explanation: [
      'O que se repete conta uma vez só.',
      `Podem sair ${listed(kinds)}: são ${kinds.length} resultados.`,
    ],
  }
}

const lettersOf = form({ word: WORDS }, ({ word }) => ({
  ...howManyResults([...word]),
  text: 'Você embaralha estas cartas e tira uma. Quantas letras diferentes podem sair?',
  figure: cards({ faces: [...word] }),
}))

const numbersOf = seeded(LOTS, (lot, random) => {
  const kinds = differing(random, random.integer(3, 7), 1, 20).map(String)
  const faces = mixed(
    random,
    kinds,
    kinds.map((_, at) => (at < 3 ? random.integer(at ? 1 : 2, 2) : 1)),
  )
  return {
    ...howManyResults(faces),
    text: `${lot.act} Quantos resultados diferentes podem sair?`,
    figure: lot.figure({ faces }),
  }
})

/** Three signs, each a different number of times. */
const unevenFaces = (lot: Lot, random: Random): string[] =>
  mixed(random, signsOf(random), differing(random, 3, 1, lot === URN ? 6 : 5))

function best(lot: Lot, faces: string[], way: Way): Draft {
  const ranked = byChance(kindsOf(faces), (face) => countOf(faces, face), way)
  return {
    ...ranking(ranked, MISCOUNTED),
    text: `${lot.act} Qual figura tem a ${way} chance de sair?`,
    figure: lot.figure({ faces }),
    pictures: picturesNamed(ranked),
    explanation: [
      `Conte as ${lot.piece}s: ${tally(faces)}.`,
      `${capitalised(the(ranked[0] as string))} aparece ${way === 'maior' ? 'mais' : 'menos'} vezes: tem a ${way} chance.`,
    ],
  }
}

const bestOf = (lot: Lot) => seeded(WAYS, (way, random) => best(lot, unevenFaces(lot, random), way))

const ordered = seeded(LOTS, (lot, random) => {
  const faces = unevenFaces(lot, random)
  const rising = byChance(kindsOf(faces), (face) => countOf(faces, face), 'menor')
  return {
    text: `${lot.act} Ponha as figuras em ordem, da menor chance para a maior.`,
    figure: lot.figure({ faces }),
    input: 'order',
    answer: rising.join(THEN),
    mistakes: [[[...rising].reverse().join(THEN), 'Trocou a maior chance com a menor.']],
    pictures: picturesNamed(rising),
    explanation: [
      `Conte as ${lot.piece}s: ${tally(faces)}.`,
      `Quanto mais ${lot.piece}s, maior a chance. A ordem é ${listed(rising)}.`,
    ],
  }
})

const afterTaking = seeded(WAYS, (way, random) => {
  const signs = signsOf(random)
  const [counts, taken] = [differing(random, 3, 1, 5), random.integer(2, 3)]
  const after = mixed(random, signs, counts)
  const { explanation, ...draft } = best(URN, after, way)
  const faces = random.shuffle([...after, ...Array(taken).fill(signs[0])])
  return {
    ...draft,
    text: `Tire deste pote ${taken} fichas de ${signs[0]}. Depois disso, qual figura tem a ${way} chance de ser sorteada?`,
    figure: URN.figure({ faces }),
    hint: draft.figure,
    explanation: [`Sem essas ${taken}, o pote muda.`, ...explanation],
  }
})

const evening = seeded([2, 3, 4, 5, 6], (gap, random) => {
  const signs = signsOf(random)
  const [few, third] = [random.integer(1, 4), random.integer(0, 3)]
  return {
    text: `Quantas fichas de ${signs[0]} faltam no pote para ${the(signs[0])} ter a mesma chance que ${the(signs[1])}?`,
    figure: URN.figure({ faces: mixed(random, signs, [few, few + gap, third]) }),
    answer: gap,
    mistakes: [
      [few + gap, 'Esqueceu as fichas que já estão no pote.'],
      [few, 'Contou as fichas que há, e não as que faltam.'],
      ...miscounted(gap),
    ],
    explanation: [
      'Para a chance ser a mesma, o número de fichas tem de ser igual.',
      `Há ${few + gap} de ${signs[1]} e ${few} de ${signs[0]}: ${few + gap} − ${few} = ${gap}.`,
    ],
  }
})

export const questions = defineQuestions(
  'Antes de um sorteio com tampinhas, listem juntos tudo o que pode sair e contem quantas há de cada tipo. Depois sorteiem muitas vezes para conferir o palpite.',
  [
    { title: 'Tudo o que pode sair', forms: [allResults, numbersOf, lettersOf] },
    { title: 'A maior e a menor chance', forms: [bestOf(URN), bestOf(SPINNER)] },
    { title: 'Chances em ordem', forms: [ordered] },
    { title: 'Quando o pote muda', forms: [afterTaking, evening] },
  ],
)
