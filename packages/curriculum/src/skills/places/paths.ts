import { createRandom } from '@fliperama/game-loop'
import { trailBoard, trailWritten } from '../../boards/trail.ts'
import type { Draft } from '../../draft.ts'
import type { Thing } from '../../figures/nouns.ts'
import { WAYS } from '../../figures/places/spots.ts'
import { arrows, cellsOf, yard } from '../../figures/places/yard.ts'
import type { Point } from '../../figures/shapes.ts'
import { defineQuestions, type Form, form, range } from '../../forms.ts'
import { counted, listed } from '../../writing.ts'
import { distinct, SEED, SWAPPED_SIDES, UP_FOR_DOWN, type Wrong } from './letters.ts'
import { pickThing, someThings, the } from './things.ts'
import {
  changed,
  endOf,
  headingsIn,
  type Leg,
  miscounts,
  staysIn,
  trailOf,
  wrongEnds,
  wrongTrails,
} from './walking.ts'

const CELLS = cellsOf()

const twoClues = form(
  { x: range(1, 5), y: range(1, 2), side: [-1, 1], level: [-1, 1], seed: SEED },
  ({ x, y, side, level, seed }) => {
    const random = createRandom(seed)
    const column = x + side * random.integer(1, side > 0 ? 6 - x : x)
    const row = y + level * random.integer(1, level > 0 ? 3 - y : y)
    const farColumn = side > 0 ? random.integer(0, x - 1) : random.integer(x + 1, 6)
    // biome-ignore format: what is sought, its two clues, and two that fit one clue at most
    const cells: Point[] = [[x, y], [column, y], [x, row], [column, row], [farColumn, row]]
    const drawn = someThings(random)
    const [found, beside, over, ...others] = drawn as [Thing, Thing, Thing, ...Thing[]]
    const across = `à ${side > 0 ? 'esquerda' : 'direita'} ${the(beside, 'd')}`
    const along = `${level > 0 ? 'acima' : 'abaixo'} ${the(over, 'd')}`
    const things = random.shuffle(cells.map((at, index) => ({ thing: drawn[index] as Thing, at })))
    return {
      text: `O que está ${across} e ${along}?`,
      figure: yard({ things }),
      ...pickThing(
        found,
        others.slice(0, 2).map((thing) => [thing, 'Não usou as duas pistas juntas.']),
      ),
      explanation: [
        `Siga a linha ${the(beside, 'd')} e a coluna ${the(over, 'd')}.`,
        `Elas se encontram ${the(found, 'n')}.`,
      ],
      hint: yard({ things, cursor: [x, y] }),
    }
  },
)

const legSaid = ([heading, count]: Leg): string => `${count} ${WAYS[heading % 4]}`

function wrongWalks(legs: Leg[]): Wrong<Leg[]>[] {
  const turned = legs.map(
    ([heading], at): Wrong<Leg[]> => [
      changed(legs, at, 2),
      heading % 2 ? SWAPPED_SIDES : UP_FOR_DOWN,
    ],
  )
  return [...turned, ...miscounts(legs)]
}

interface Walk {
  start: Point
  legs: Leg[]
  trail: Point[]
  seed: number
}

/** Two legs, or three, whose last goes on as the first did or comes back. */
function walk(thirds: readonly number[], most: number, write: (walk: Walk) => Draft): Form {
  const parts = {
    x: range(0, 6),
    y: range(0, 3),
    heading: range(0, 3),
    turn: [1, 3],
    first: range(1, 3),
    second: range(1, 3),
    third: thirds,
    seed: SEED,
  }
  const walkOf = (drawn: Record<keyof typeof parts, number>): Walk => {
    const { x, y, heading, turn, first, second, third, seed } = drawn
    const last: Leg[] = third ? [[(heading + (third > 0 ? 0 : 2)) % 4, Math.abs(third)]] : []
    const legs: Leg[] = [[heading, first], [(heading + turn) % 4, second], ...last]
    return { start: [x, y], legs, trail: trailOf([x, y], legs), seed }
  }
  return form(
    parts,
    (drawn) => write(walkOf(drawn)),
    (drawn) => {
      const { trail } = walkOf(drawn)
      return trail.length > 3 && trail.length <= most + 1 && staysIn(CELLS, trail)
    },
  )
}

const stepsOf = (legs: Leg[]): string => `Ande uma casa de cada vez: ${listed(legs.map(legSaid))}.`

const arrive = (inWords: boolean): Form =>
  walk(inWords ? [0] : [0, 1, 2, -1], 6, ({ start, legs, trail, seed }) => {
    const random = createRandom(seed)
    const [found, ...others] = someThings(random) as [Thing, ...Thing[]]
    const wrongs = wrongEnds(CELLS, trail, wrongWalks(legs), random).map(([at, cause], index) => ({
      thing: others[index] as Thing,
      at,
      cause,
    }))
    const things = random.shuffle([
      { thing: found, at: endOf(trail) },
      ...wrongs.map(({ thing, at }) => ({ thing, at })),
    ])
    const [[heading, count], second] = legs as [Leg, Leg]
    return {
      text: inWords
        ? `A joaninha anda ${counted(count, 'casa')} ${WAYS[heading]} e ${legSaid(second)}. O que encontra?`
        : 'A joaninha segue as setas. O que encontra?',
      figure: yard({ things, trail: [start], arrows: inWords ? undefined : headingsIn(legs) }),
      ...pickThing(
        found,
        wrongs.map(({ thing, cause }) => [thing, cause]),
      ),
      explanation: [stepsOf(legs), `Ela encontra ${the(found)}.`],
      hint: yard({ things, trail }),
    }
  })

const pickArrows = walk([0], 4, ({ start, legs, trail, seed }) => {
  const [goal] = someThings(createRandom(seed)) as [Thing]
  const things = [{ thing: goal, at: endOf(trail) }]
  const [[, first], [, second]] = legs as [Leg, Leg]
  const turned = wrongWalks(legs).slice(0, 2)
  const swapped = changed(changed(legs, 0, 0, second - first), 1, 0, first - second)
  const wrongs = distinct<Leg[]>(
    legs,
    [
      ...turned,
      [changed(changed(legs, 0, 2), 1, 2), 'Fez o caminho de volta.'],
      [swapped, 'Trocou as quantidades dos dois trechos.'],
    ],
    4,
  )
  const named = (some: Leg[]): string => listed(some.map(legSaid))
  return {
    text: `Quais setas levam a joaninha até ${the(goal)}?`,
    figure: yard({ things, trail: [start] }),
    input: 'choice',
    answer: named(legs),
    mistakes: wrongs.map(([some, cause]) => [named(some), cause]),
    pictures: Object.fromEntries(
      [legs, ...wrongs.map(([some]) => some)].map((some) => [
        named(some),
        arrows(headingsIn(some)),
      ]),
    ),
    explanation: ['Cada seta vale uma casa.', `Até ${the(goal)}, ela anda ${named(legs)}.`],
    hint: yard({ things, trail }),
  }
})

const drawPath = walk([1, 2, -1, -2], 7, ({ start, legs, trail }) => ({
  text: 'Desenhe o caminho da joaninha, seguindo as setas.',
  board: trailBoard(CELLS, start, (drawn) =>
    yard({ things: [], trail: drawn, arrows: headingsIn(legs) }),
  ),
  answer: trailWritten(trail),
  mistakes: wrongTrails(CELLS, start, wrongWalks(legs)).map(([other, cause]) => [
    trailWritten(other),
    cause,
  ]),
  explanation: [stepsOf(legs), 'Quando a seta muda, o caminho muda de direção.'],
}))

export const questions = defineQuestions(
  'Risque um quadriculado no chão. Uma criança escreve o caminho com setas, e outra anda por ele.',
  [
    { title: 'Localizar com duas referências', forms: [twoClues] },
    { title: 'Seguir um caminho', forms: [arrive(true), arrive(false)] },
    { title: 'Registrar o caminho com setas', forms: [pickArrows] },
    { title: 'Desenhar o caminho', forms: [drawPath] },
  ],
)
