import { createRandom } from '@fliperama/game-loop'
import { type Angle, angles } from '../../figures/angles/angles.ts'
import { corners } from '../../figures/angles/corners.ts'
import { defineQuestions, type Form, form, range } from '../../forms.ts'
import { LETTERS, lettered, PLACE, SEED, type Wrong } from '../places/letters.ts'
import { rotated, TURN } from './polygons.ts'

const extreme = (isWidest: boolean): string => (isWidest ? 'maior' : 'menor')

const compare = form(
  { least: range(25, 55, 5), isWidest: [true, false], place: PLACE, seed: SEED },
  ({ least, isWidest, place, seed }) => {
    const random = createRandom(seed)
    const arms = random.shuffle([38, 48, 58, 66])
    // Each opens upwards or downwards, give or take a little, since its room is wide and low.
    const all = arms.map((arm, at): Angle => {
      const size = least + 28 * (isWidest ? 3 - at : at)
      return { size, arm, from: random.pick([90, 270]) + random.integer(-30, 30) - size / 2 }
    })
    const [right, ...others] = all as [Angle, ...Angle[]]
    const wrongs = others.map(
      (angle): Wrong<Angle> => [
        angle,
        angle.arm > right.arm === isWidest
          ? 'Comparou o comprimento dos lados, e não a abertura.'
          : 'Não comparou a abertura de todos os ângulos.',
      ],
    )
    const { named, choice } = lettered(right, random.shuffle(wrongs), place)
    const shown = named.map(({ item, name }) => ({ ...item, name }))
    return {
      text: `Qual é o ${extreme(isWidest)} ângulo?`,
      figure: angles(shown),
      ...choice,
      explanation: [
        'O que se compara é a abertura. O comprimento dos lados não importa.',
        `O mais ${isWidest ? 'aberto' : 'fechado'} é o ${choice.answer}, com ${right.size}°.`,
      ],
      hint: angles(shown.map((angle) => ({ ...angle, measured: true }))),
    }
  },
)

const KINDS = [
  { name: 'agudo', sizes: range(20, 75, 5), why: 'Ele abre menos que o ângulo reto, de 90°.' },
  { name: 'reto', sizes: [90], why: 'Ele abre um quarto de volta, ou 90°.' },
  { name: 'obtuso', sizes: range(105, 160, 5), why: 'Ele abre mais que 90° e menos que 180°.' },
  { name: 'raso', sizes: [180], why: 'Ele abre meia-volta, ou 180°: os lados formam uma reta.' },
]

const classify = ({ name, sizes, why }: (typeof KINDS)[number], kind: number): Form =>
  form({ size: sizes, from: TURN, arm: [60, 85] }, (angle) => ({
    text: 'Que tipo de ângulo é este?',
    figure: angles([angle]),
    input: 'choice',
    answer: name,
    mistakes: KINDS.map((other, at) => [
      other.name,
      (at + kind) % 2
        ? 'Não comparou a abertura com 90° e com 180°.'
        : 'Trocou os nomes dos ângulos.',
    ]),
    explanation: [why, `É um ângulo ${name}.`],
    hint: angles([{ ...angle, measured: true }]),
  }))

const ofPolygon = form(
  {
    least: range(45, 60, 5),
    second: range(70, 110, 5),
    third: range(70, 110, 5),
    isWidest: [true, false],
    place: PLACE,
    turn: TURN,
  },
  ({ least, second, third, isWidest, place, turn }) => {
    const most = 360 - least - second - third
    const [right, opposite] = isWidest ? [most, least] : [least, most]
    const order = turn % 2 ? [right, second, opposite, third] : [right, opposite, second, third]
    const shows = { sizes: rotated(order, place), turn, names: LETTERS }
    return {
      text: `Em qual vértice fica o ${extreme(isWidest)} ângulo do quadrilátero?`,
      figure: corners(shows),
      input: 'choice',
      answer: LETTERS[place] as string,
      mistakes: shows.sizes.map((size, at) => [
        LETTERS[at] as string,
        size === opposite
          ? 'Olhou o comprimento dos lados, e não a abertura.'
          : 'Não comparou a abertura de todos os ângulos.',
      ]),
      explanation: [
        'Quanto mais pontudo é o canto, menor é o ângulo.',
        `O mais ${isWidest ? 'aberto' : 'fechado'} fica em ${LETTERS[place]}, com ${right}°.`,
      ],
      hint: corners({ ...shows, told: 'measures' }),
    }
  },
  ({ least, second, third }) => {
    const most = 360 - least - second - third
    return (
      most <= 140 && most >= Math.max(second, third) + 20 && least <= Math.min(second, third) - 20
    )
  },
)

const GAP = 40

/** By eighths of a turn. */
const NEAR = [
  'bem fechada',
  'perto da metade de um ângulo reto, 45°',
  'perto de um ângulo reto, 90°',
  'perto de um reto e meio, 135°',
  'perto de meia-volta, 180°',
]

const estimate = form(
  { least: range(15, 45, 5), place: PLACE, from: TURN },
  ({ least, place, from }) => {
    const size = least + GAP * place
    const angle = { size, from, arm: 85 }
    return {
      text: 'Sem medir: qual é a melhor estimativa para este ângulo?',
      figure: angles([angle]),
      input: 'choice',
      answer: `${size}°`,
      mistakes: LETTERS.map((_, at) => [
        `${least + GAP * at}°`,
        `Estimou uma abertura ${at > place ? 'maior' : 'menor'} do que a real.`,
      ]),
      explanation: [`A abertura está ${NEAR[Math.round(size / 45)]}.`, `Ela mede ${size}°.`],
      hint: angles([{ ...angle, measured: true }]),
    }
  },
)

export const questions = defineQuestions(
  'Prenda duas tiras de papel com um colchete. Abra, feche e encurte as tiras: só a abertura muda o ângulo.',
  [
    { title: 'Comparar aberturas', forms: [compare], quick: true },
    { title: 'Agudo, reto, obtuso e raso', forms: KINDS.map(classify), quick: true },
    { title: 'Os ângulos de um polígono', forms: [ofPolygon] },
    { title: 'Estimar em graus', forms: [estimate] },
  ],
)
