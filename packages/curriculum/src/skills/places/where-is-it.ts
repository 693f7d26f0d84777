import { createRandom } from '@fliperama/game-loop'
import { inGroups } from '../../figures/layout.ts'
import type { Thing } from '../../figures/nouns.ts'
import { holding } from '../../figures/places/child.ts'
import { shelf } from '../../figures/places/shelf.ts'
import { moved, STEPS } from '../../figures/places/spots.ts'
import type { Point } from '../../figures/shapes.ts'
import { defineQuestions, type Form, form, range } from '../../forms.ts'
import { capitalised } from '../../writing.ts'
import { SEED, SWAPPED_SIDES, type Wrong } from './letters.ts'
import { HANDS, pickThing, someThings, the, twoToHold } from './things.ts'

/** By heading. */
const WHERE = ['em cima', 'à direita', 'embaixo', 'à esquerda']

/** A fish or a smiling star has sides of its own, so a question says whose sides count. */
const FROM_HERE = 'Você olha para a estante.'

function shelfOf(seed: number) {
  const rows = inGroups(someThings(createRandom(seed)).slice(0, 9), 3)
  const thingAt = ([x, y]: Point): Thing | undefined => rows[y]?.[x]
  const next = (at: Point, way: number) => thingAt(moved(at, STEPS[way] as Point))
  return { rows, thingAt, next }
}

function causeOf(way: number, taken: number): string {
  if ((way + taken) % 2) return 'Confundiu os lados com “em cima” e “embaixo”.'
  return way % 2 ? SWAPPED_SIDES : 'Trocou “em cima” por “embaixo”.'
}

const otherWays = (way: number): number[] => [2, 1, 3].map((turns) => (way + turns) % 4)

/** The reference is in the middle of its row or its column, so that just one thing is that way. */
const middleOf = (way: number, line: number): Point => (way % 2 ? [1, line] : [line, 1])

const neighbour = (ways: readonly number[]): Form =>
  form({ way: ways, line: range(0, 2), seed: SEED }, ({ way, line, seed }) => {
    const { rows, thingAt, next } = shelfOf(seed)
    const at = middleOf(way, line)
    const [from, found] = [thingAt(at), next(at, way)] as [Thing, Thing]
    const wrongs = otherWays(way).flatMap((other): Wrong<Thing>[] => {
      const thing = next(at, other)
      return thing ? [[thing, causeOf(way, other)]] : []
    })
    return {
      text: `${FROM_HERE} O que está ${WHERE[way]} ${the(from, 'd')}?`,
      figure: shelf({ rows }),
      ...pickThing(found, wrongs),
      explanation: [
        `Primeiro, ache ${the(from)}.`,
        `${capitalised(`${WHERE[way]} ${the(from, 'd')}`)} está ${the(found)}.`,
      ],
      hint: shelf({ rows, lit: from }),
    }
  })

const between = form({ way: range(0, 1), line: range(0, 2), seed: SEED }, ({ way, line, seed }) => {
  const { rows, thingAt, next } = shelfOf(seed)
  const at = middleOf(way, line)
  const [found, one, other] = [thingAt(at), next(at, way), next(at, way + 2)] as [
    Thing,
    Thing,
    Thing,
  ]
  const wrongs = rows
    .flat()
    .filter((thing) => ![found, one, other].includes(thing))
    .map((thing): Wrong<Thing> => [thing, 'Não procurou no meio dos dois objetos.'])
  return {
    text: `O que está entre ${the(other)} e ${the(one)}?`,
    figure: shelf({ rows }),
    ...pickThing(found, wrongs),
    explanation: [`Ache ${the(other)} e ${the(one)}.`, `Bem no meio está ${the(found)}.`],
    hint: shelf({ rows, lit: found }),
  }
})

const relation = form(
  { way: range(0, 3), line: range(0, 2), seed: SEED },
  ({ way, line, seed }) => {
    const { rows, thingAt, next } = shelfOf(seed)
    const at = middleOf(way, line)
    const [from, found] = [thingAt(at), next(at, way)] as [Thing, Thing]
    const [opposite = 0, ...across] = otherWays(way)
    const said = (one: number): string => `${WHERE[one]} ${the(from, 'd')}`
    return {
      text: `${FROM_HERE} Onde está ${the(found)}?`,
      figure: shelf({ rows }),
      input: 'choice',
      answer: said(way),
      mistakes: [
        [said(opposite), 'Trocou o objeto pelo ponto de referência.'],
        ...across.map((other) => [said(other), causeOf(way, other)] as const),
      ],
      explanation: [
        `${capitalised(the(found))} está ${said(way)}.`,
        `Já ${the(from)} está ${WHERE[opposite]} ${the(found, 'd')}: depende de onde se começa.`,
      ],
      hint: shelf({ rows, lit: from }),
    }
  },
)

const otherChild = form(
  { hand: range(0, 1), facesYou: [true, true, false], seed: SEED },
  ({ hand, facesYou, seed }) => {
    const [left, right] = twoToHold(createRandom(seed))
    const [held, other] = (hand === 1) === facesYou ? [left, right] : [right, left]
    const shows = { things: [left, right], facesYou, look: seed } as const
    return {
      text: `A criança está ${facesYou ? 'de frente' : 'de costas'}. O que está na mão ${HANDS[hand]} dela?`,
      figure: holding(shows),
      ...pickThing(held, [
        [other, facesYou ? 'Usou o próprio lado, e não o de quem está de frente.' : SWAPPED_SIDES],
      ]),
      explanation: [
        facesYou
          ? 'De frente para você, os lados dela ficam ao contrário dos seus.'
          : 'De costas para você, os lados dela são iguais aos seus.',
        `Na mão ${HANDS[hand]} dela está ${the(held)}.`,
      ],
      hint: holding({ ...shows, named: true }),
    }
  },
)

export const questions = defineQuestions(
  'Esconda um objeto na sala e dê pistas como “embaixo da mesa”. Ponha duas crianças frente a frente e peça que levantem a mão direita.',
  [
    { title: 'Em cima, embaixo e entre', forms: [neighbour([0, 2]), between] },
    { title: 'À direita e à esquerda de um objeto', forms: [neighbour([1, 3])] },
    { title: 'Dizer a posição com a referência', forms: [relation] },
    { title: 'A direita de outra pessoa', forms: [otherChild] },
  ],
)
