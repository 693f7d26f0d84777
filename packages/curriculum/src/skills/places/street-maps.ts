import { createRandom } from '@fliperama/game-loop'
import { towards } from '../../figures/angles/marks.ts'
import { type Street, streetMap } from '../../figures/places/streets.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { arrival, blocks, sideOf, trip } from './driving.ts'
import { lettered, PLACE, SEED } from './letters.ts'

const NAMES = [
  'Rua Ipê',
  'Rua Umbu',
  'Rua Açaí',
  'Rua Pequi',
  'Rua Buriti',
  'Rua Jambo',
  'Rua Cajá',
]

/** Two avenues, two streets across them and a slanted one, as x, y and direction. */
// biome-ignore format: one street each
const LAYOUT = [[-55, -50, 0], [55, 50, 0], [-105, 0, 90], [-5, 0, 90], [92, 0, 120]] as const

type Five = [Street, Street, Street, Street, Street]

/** The map is tilted, and seen from either side, so that a direction tells nothing. */
function streetsOf(seed: number): Five {
  const random = createRandom(seed)
  const [names, tilt, side] = [
    random.shuffle(NAMES),
    random.pick([-15, 0, 15]),
    random.pick([-1, 1]),
  ]
  return LAYOUT.map(([x, y, direction], at) => ({
    name: names[at] as string,
    through: towards(towards([0, 0], tilt, side * x), tilt - 90, y),
    direction: side * direction + tilt,
  })) as Five
}

const mapOf = (streets: Street[], lit: Street[] = []) =>
  streetMap({ streets, lit: lit.map(({ name }) => name) })

const crossing = form(
  { avenue: range(0, 1), street: range(2, 4), place: PLACE, seed: SEED },
  ({ avenue, street, place, seed }) => {
    const streets = streetsOf(seed)
    const at = (one: number, other: number) => [streets[one], streets[other]] as [Street, Street]
    const other = street === 3 ? 2 + 2 * (seed % 2) : 3
    const half = 'Olhou só para uma das duas ruas.'
    const { named, choice } = lettered(
      at(avenue, street),
      createRandom(seed).shuffle([
        [at(avenue, other), half],
        [at(1 - avenue, street), half],
        [at(1 - avenue, other), 'Não seguiu as ruas pelos nomes.'],
      ] as const),
      place,
    )
    const marks = named.map(({ item, name }) => ({ name, at: item }))
    const [one, two] = at(avenue, street).map(({ name }) => name) as [string, string]
    return {
      text: `Que letra marca o cruzamento da ${one} com a ${two}?`,
      figure: streetMap({ streets, marks }),
      ...choice,
      explanation: [
        `Siga com o dedo a ${one}, até encontrar a ${two}.`,
        `O cruzamento, ou intersecção, fica na letra ${choice.answer}.`,
      ],
      hint: streetMap({ streets, marks, lit: [one, two] }),
    }
  },
)

const KINDS = [
  {
    one: 'paralela',
    both: 'paralelas',
    why: 'Ruas paralelas seguem na mesma direção e nunca se cruzam.',
  },
  {
    one: 'perpendicular',
    both: 'perpendiculares',
    why: 'Ruas perpendiculares se cruzam em ângulo reto, como o canto de uma folha.',
  },
  {
    one: 'transversal, mas não perpendicular,',
    both: 'transversais, sem ângulo reto',
    why: 'Ruas transversais se cruzam. Se o canto não é reto, elas não são perpendiculares.',
  },
] as const

/** Its place in `KINDS`. */
function kindOf(one: number, other: number): number {
  if (one === 4 || other === 4) return 2
  return one < 2 === other < 2 ? 0 : 1
}

const confused = (kind: number, taken: number): string =>
  kind + taken === 3
    ? 'Não conferiu se o cruzamento forma um ângulo reto.'
    : 'Confundiu ruas paralelas com ruas que se cruzam.'

const PAIR = { kind: range(0, 2), one: range(0, 3), other: range(0, 4), seed: SEED }

/** Only where the map shows the slanted street crossing the other. */
const isPair = ({ kind, one, other }: Record<keyof typeof PAIR, number>): boolean =>
  one !== other && kindOf(one, other) === kind && (kind < 2 || one < 2)

const findStreet = form(
  PAIR,
  ({ kind, one, other, seed }) => {
    const streets = streetsOf(seed)
    const [given, found] = [streets[one], streets[other]] as [Street, Street]
    const { one: word, why } = KINDS[kind] ?? KINDS[0]
    return {
      text: `Qual destas ruas é ${word} à ${given.name}?`,
      figure: mapOf(streets),
      input: 'choice',
      answer: found.name,
      mistakes: streets.map(
        ({ name }, at) =>
          at !== one && kindOf(one, at) !== kind && [name, confused(kind, kindOf(one, at))],
      ),
      explanation: [why, `É o caso da ${given.name} e da ${found.name}.`],
      hint: mapOf(streets, [given, found]),
    }
  },
  isPair,
)

const nameKind = (kind: number) =>
  form(
    { ...PAIR, kind: [kind] },
    ({ one, other, seed }) => {
      const streets = streetsOf(seed)
      const pair = [streets[one], streets[other]] as [Street, Street]
      const { both, why } = KINDS[kind] ?? KINDS[0]
      return {
        text: `Como são a ${pair[0].name} e a ${pair[1].name}, uma em relação à outra?`,
        figure: mapOf(streets),
        input: 'choice',
        answer: both,
        mistakes: KINDS.map((wrong, at) => [wrong.both, confused(kind, at)]),
        explanation: [why, `A ${pair[0].name} e a ${pair[1].name} são ${both}.`],
        hint: mapOf(streets, pair),
      }
    },
    isPair,
  )

const ORDINALS = ['', 'primeira', 'segunda', 'terceira']

const directions = trip([0, 1, 2, 3], 2, (drawn) => {
  const { legs } = drawn
  const [first = 0, second = 0, third = 0] = legs.map(([, count]) => count)
  return arrival(
    drawn,
    () =>
      `O carro deixa a esquina, entra na ${ORDINALS[first]} transversal à ${sideOf(legs, 1)}, depois na ${ORDINALS[second]} à ${sideOf(legs, 2)}, e anda ${blocks(third)}.`,
  )
})

export const questions = defineQuestions(
  'Imprima o mapa do bairro. Peça que pintem as ruas paralelas à da escola, e testem os cruzamentos com o canto de uma folha.',
  [
    { title: 'Cruzamentos', forms: [crossing] },
    { title: 'Dar nome a um par de ruas', forms: [0, 1, 2].map(nameKind) },
    { title: 'Achar a paralela, a perpendicular e a transversal', forms: [findStreet] },
    { title: 'Seguir indicações pelas transversais', forms: [directions] },
  ],
)
