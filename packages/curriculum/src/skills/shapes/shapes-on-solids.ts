import { outline } from '../../figures/plane/outline.ts'
import { pair } from '../../figures/plane/pair.ts'
import { type Solid, solid } from '../../figures/solids/solid.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { amongPictures, amongWords, hueOf } from './choosing.ts'
import { CIRCLE, type Model, RECTANGLES, SQUARE, TRIANGLES } from './models.ts'

const [TRIANGLE, RECTANGLE] = [TRIANGLES[0], RECTANGLES[0]] as [Model, Model]

const inPoses = (face: Model, shows: Solid, ...poses: number[]) =>
  poses.map((pose) => ({ face, shows: { ...shows, pose } }))

/** A pyramid's base is left out, since a drawing does not tell whether it is square. */
const FACES = [
  ...inPoses(CIRCLE, { kind: 'cylinder', painted: 'base' }, 0, 1, 2, 3),
  ...inPoses(CIRCLE, { kind: 'cone', painted: 'base' }, 3),
  ...inPoses(SQUARE, { kind: 'cube', painted: 'base' }, 0, 1, 3),
  ...inPoses(SQUARE, { kind: 'cube', painted: 'side' }, 0, 2),
  ...inPoses(RECTANGLE, { kind: 'block', painted: 'base' }, 0, 2),
  ...inPoses(RECTANGLE, { kind: 'block', painted: 'side' }, 1),
  ...inPoses(RECTANGLE, { kind: 'prism', sides: 3, painted: 'side' }, 0),
  ...inPoses(TRIANGLE, { kind: 'pyramid', painted: 'side' }, 0, 1, 2),
  ...inPoses(TRIANGLE, { kind: 'prism', sides: 3, painted: 'base' }, 1, 2),
]

/** A square is a rectangle too. */
const othersThan = (face: Model): Model[] =>
  [CIRCLE, SQUARE, RECTANGLE, TRIANGLE].filter(
    (other) => other !== face && !(face === SQUARE && other === RECTANGLE),
  )

const OTHER_FACE = 'Não reconheceu a forma da face.'
const onFace = { one: FACES, seed: range(0, 5) }

const about = ({ face, shows }: (typeof FACES)[number], seed: number) => ({
  figure: solid({ ...shows, hue: hueOf(seed) }),
  explanation: ['Imagine a face listrada bem de frente.', `O contorno dela é um ${face.name}.`],
  hint: pair([
    solid({ ...shows, hue: hueOf(seed), small: true }),
    outline({ ...face, hue: hueOf(seed), small: true }),
  ]),
})

const stamp = form(onFace, ({ one, seed }) => {
  const picture = (shape: Model) =>
    [shape.name, outline({ ...shape, hue: hueOf(seed), small: true })] as const
  const wrong = othersThan(one.face).map((other) => [...picture(other), OTHER_FACE] as const)
  return {
    text: 'A face listrada é um carimbo. Que marca ela deixa?',
    ...amongPictures(picture(one.face), wrong),
    ...about(one, seed),
  }
})

const nameIt = form(onFace, ({ one, seed }) => ({
  text: 'Que forma tem a face listrada?',
  ...amongWords(
    one.face.name,
    othersThan(one.face).map(({ name }) => name),
    OTHER_FACE,
  ),
  ...about(one, seed),
}))

/** `may` are the other shapes that a child could fairly find on it, so it is no wrong option for them. */
const STAMPS: { name: string; shows: Solid; face?: Model; may?: Model[] }[] = [
  { name: 'cubo', shows: { kind: 'cube' }, face: SQUARE, may: [RECTANGLE] },
  { name: 'bloco', shows: { kind: 'block' }, face: RECTANGLE, may: [SQUARE] },
  { name: 'pirâmide', shows: { kind: 'pyramid' }, face: TRIANGLE, may: [SQUARE, RECTANGLE] },
  { name: 'cilindro', shows: { kind: 'cylinder' }, face: CIRCLE },
  { name: 'cone', shows: { kind: 'cone' }, face: CIRCLE },
  { name: 'esfera', shows: { kind: 'sphere' }, may: [CIRCLE] },
]

const whichSolid = form(
  { right: STAMPS.slice(0, 5), pose: range(0, 3), seed: range(0, 5) },
  ({ right, pose, seed }) => {
    const face = right.face as Model
    const picture = ({ name, shows }: typeof right, at: number) =>
      [
        name,
        solid({ ...shows, pose: (pose + at) % 4, hue: hueOf(seed + at), small: true }),
      ] as const
    const wrong = STAMPS.filter((other) => other.face !== face && !other.may?.includes(face)).map(
      (other, at) => [...picture(other, at + 1), 'Escolheu um sólido sem essa face.'] as const,
    )
    const { kind } = right.shows
    return {
      text: `Qual sólido tem uma face em forma de ${face.name}?`,
      figure: outline({ ...face, hue: hueOf(seed), turn: pose * 30 }),
      ...amongPictures(picture(right, 0), wrong),
      explanation: [
        'Olhe só as partes planas de cada sólido.',
        `A face listrada é um ${face.name}.`,
      ],
      hint: solid({
        kind,
        painted: kind === 'pyramid' ? 'side' : 'base',
        pose: kind === 'cone' ? 3 : 0,
      }),
    }
  },
)

export const questions = defineQuestions(
  'Passe tinta nas faces de caixas, latas e dados e carimbe numa folha. Depois a turma descobre de que objeto veio cada marca.',
  [
    { title: 'A marca que a face deixa', quick: true, forms: [stamp] },
    { title: 'O nome da face', quick: true, forms: [nameIt] },
    { title: 'Da figura para o sólido', forms: [whichSolid] },
  ],
)
