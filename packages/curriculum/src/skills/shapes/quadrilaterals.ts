import { marked } from '../../figures/plane/marked.ts'
import { pair } from '../../figures/plane/pair.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { yesOrNo } from '../divisibility/picking.ts'
import { nameShape, pickShape, posed, SEED } from './asking.ts'
import { amongWords } from './choosing.ts'
import { FOUR, faultOf, inAngles, KINDS, type Kind, kind } from './kinds.ts'
import {
  type Model,
  OTHER_QUADRILATERALS,
  PARALLELOGRAMS,
  RECTANGLES,
  RHOMBUS,
  SQUARE,
  TRAPEZIA,
  TURNS,
} from './models.ts'

const grown = (one: Kind): Kind => ({ ...one, has: inAngles(one.has) })

const [square, rectangle, rhombus, parallelogram, trapezium] = [
  KINDS.square,
  KINDS.rectangle,
  KINDS.rhombus,
  KINDS.parallelogram,
  KINDS.trapezium,
].map(grown) as [Kind, Kind, Kind, Kind, Kind]
const kinds = [square, rectangle, rhombus, parallelogram, trapezium]
const models = [SQUARE, RHOMBUS, ...RECTANGLES, ...PARALLELOGRAMS, ...TRAPEZIA]
const [RECTANGLE, PARALLELOGRAM] = [RECTANGLES[0], PARALLELOGRAMS[0]] as [Model, Model]

const family = {
  kinds,
  models: [...models, ...OTHER_QUADRILATERALS],
  turns: [0, ...TURNS],
  draw: marked,
}
const MARKS = 'Os tracinhos marcam lados iguais, e o quadradinho marca um ângulo reto.'

const byTraits = ({ name, has }: Kind) => ({
  text: `Qual figura tem ${has}?`,
  explanation: [MARKS, `O quadrilátero que tem ${has} é um ${name}.`],
})

const isIt = form(
  {
    shape: [...models, SQUARE, SQUARE, SQUARE, RHOMBUS],
    wanted: kinds.slice(0, 4),
    turn: TURNS,
    seed: SEED,
  },
  ({ shape, wanted, turn, seed }) => {
    const fault = faultOf(wanted, shape)
    const own = kinds.find((one) => !faultOf(one, shape))
    return {
      text: `Este quadrilátero é um ${wanted.name}?`,
      figure: marked(posed(shape, turn, seed)),
      ...yesOrNo(!fault, fault || 'Achou que cada figura só pode ter um nome.'),
      explanation: [
        `Para ser ${wanted.name}, basta ter ${wanted.has}.`,
        fault
          ? `Este ${own?.name} não tem.`
          : `Este ${own === wanted ? 'quadrilátero' : own?.name} tem, então é um ${wanted.name}.`,
      ],
    }
  },
)

const BOTH = [
  { shape: SQUARE, words: 'Os dois' },
  { shape: RECTANGLE, words: 'Só retângulo' },
  { shape: RHOMBUS, words: 'Só losango' },
  { shape: PARALLELOGRAM, words: 'Nenhum dos dois' },
]

const rectangleOrRhombus = form(
  { one: BOTH, turn: TURNS, seed: SEED },
  ({ one: { shape, words }, turn, seed }) => ({
    text: 'Esta figura é um retângulo, um losango ou os dois?',
    figure: marked(posed(shape, turn, seed)),
    ...amongWords(
      words,
      BOTH.map((other) => other.words),
      'Não conferiu os lados e também os ângulos.',
    ),
    explanation: [rectangle, rhombus].map(({ name, has, checks }) =>
      faultOf({ checks }, shape)
        ? `Não tem ${has.replace('4 lados e ', '')}: não é ${name}.`
        : `Tem ${has}: é ${name}.`,
    ),
  }),
)

/** One of each sort of quadrilateral that the classes tell apart. */
const EVERY_SORT = [SQUARE, RECTANGLE, RHOMBUS, PARALLELOGRAM, ...TRAPEZIA, ...OTHER_QUADRILATERALS]

const GROUPS = [square, rectangle, rhombus, parallelogram, kind('quadrilátero', '4 lados', FOUR)]

/** What a quadrilateral may be or have: said of many, said of one, and how to tell. */
type Claim = readonly [are: string, is: string, holds: (shape: Model) => boolean]

const fitting = (one: Kind) => (shape: Model) => !faultOf(one, shape)
const having = (words: string, holds: Claim[2]): Claim => [`têm ${words}`, `tem ${words}`, holds]

const CLAIMS: Claim[] = [
  ...GROUPS.map((one): Claim => [`são ${one.name}s`, `é ${one.name}`, fitting(one)]),
  having('4 ângulos retos', fitting(rectangle)),
  having(rhombus.has, fitting(rhombus)),
  having(parallelogram.has, fitting(parallelogram)),
  having(trapezium.has, fitting(trapezium)),
  having('exatamente 2 ângulos retos', ({ rightAngles }) => rightAngles === 2),
  having('ângulo obtuso', ({ rightAngles }) => rightAngles < 4),
  having('lados de tamanhos diferentes', ({ equalSides }) => !equalSides),
]

const HOW_MANY = ['Todos', 'Só alguns', 'Nenhum']

const STATEMENTS = GROUPS.flatMap((group, at) =>
  CLAIMS.flatMap(([are, is, holds], claim) => {
    // The least special come first, since they stand best for their class.
    const members = EVERY_SORT.filter(fitting(group)).reverse()
    const [yes, no] = [members.find(holds), members.find((shape) => !holds(shape))]
    return claim === at || group.has.endsWith(is.slice('tem '.length))
      ? []
      : [{ group, are, is, yes, no, answer: !no ? 0 : yes ? 1 : 2 }]
  }),
)

const small = ({ points }: Model) => marked({ points, small: true })

const howMany = form({ answer: range(0, 2), nth: range(0, 99) }, ({ answer, nth }) => {
  const own = STATEMENTS.filter((one) => one.answer === answer)
  const { group, are, is, yes, no } = own[nth % own.length] as (typeof own)[number]
  return {
    text: `Pense em todos os ${group.name}s que existem. Quantos deles ${are}?`,
    ...amongWords(
      HOW_MANY[answer] as string,
      HOW_MANY,
      'Pensou só na figura mais conhecida da classe.',
    ),
    explanation: [
      `Todo ${group.name} tem ${group.has}.`,
      yes && no
        ? `As duas figuras são ${group.name}s, mas só a da esquerda ${is}.`
        : `Por isso, ${yes ? 'todo' : 'nenhum'} ${group.name} ${is}.`,
    ],
    hint:
      yes && no ? pair([small(yes), small(no)]) : marked({ points: ((yes ?? no) as Model).points }),
  }
})

export const questions = defineQuestions(
  'Faça no chão dois círculos de barbante que se cruzam, um para “4 ângulos retos” e outro para “4 lados iguais”. A turma põe quadriláteros de papel no lugar e descobre quem fica no meio.',
  [
    {
      title: 'Pelos lados e pelos ângulos',
      forms: [nameShape(family, MARKS), pickShape(family, byTraits)],
    },
    { title: 'Uma figura, vários nomes', forms: [isIt, rectangleOrRhombus] },
    { title: 'Todos, alguns ou nenhum', forms: [howMany] },
  ],
)
