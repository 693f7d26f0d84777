import { createRandom } from '@fliperama/game-loop'
import { LARGEST, rectangleBoard, rectangleNamed } from '../../boards/rectangle.ts'
import type { DraftMistake } from '../../draft.ts'
import { rectangleOf } from '../../figures/measures/corners.ts'
import { type Point, times } from '../../figures/shapes.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { capitalised, listed } from '../../writing.ts'
import { SWAPPED } from '../measures/letters.ts'
import { miscounted } from '../slips.ts'
import { blobOf, FOR_AREA, FOR_PERIMETER, lettered, onPaper, perimeterOf } from './patches.ts'

const TIED = 'Achou que área e perímetro mudam sempre juntos.'
const seed = range(0, 99)

/** Two shapes of different outlines that are alike in just the measures asked for. */
function pairOf(sameArea: boolean, samePerimeter: boolean, seed: number): [Point[], Point[]] {
  const random = createRandom(seed)
  for (;;) {
    const count = random.integer(5, 9)
    const one = blobOf(count, 4, 3, random)
    const other = blobOf(sameArea ? count : count + random.pick([-1, 1, 2]), 5, 3, random)
    if (
      String(one) !== String(other) &&
      (perimeterOf(one) === perimeterOf(other)) === samePerimeter
    )
      return [one, other]
  }
}

const drawn = (pair: Point[][]) => onPaper(lettered(pair.map((squares) => ({ squares }))))

const measuring = form({ sameArea: [true, false], seed }, ({ sameArea, seed }) => {
  const pair = pairOf(sameArea, !sameArea, seed)
  const [[area, otherArea], [around, otherAround]] = [
    pair.map(({ length }) => length),
    pair.map(perimeterOf),
  ] as [[number, number], [number, number]]
  const answer = sameArea ? otherAround : otherArea
  return {
    text: sameArea
      ? `A e B têm a mesma área. O perímetro de A é de ${around} cm. Qual é o perímetro de B?`
      : `A e B têm o mesmo perímetro. A área de A é de ${area} cm². Qual é a área de B?`,
    sum: sameArea ? '? cm' : '? cm²',
    figure: drawn(pair),
    answer,
    mistakes: [
      [sameArea ? around : area, TIED],
      sameArea ? [otherArea, FOR_PERIMETER] : [otherAround, FOR_AREA],
      ...miscounted(answer),
      [answer + 4, 'Perdeu-se na contagem.'],
    ],
    explanation: sameArea
      ? [
          `Em volta de B há ${answer} lados de quadradinho, de 1 cm cada.`,
          'Figuras de mesma área podem ter perímetros diferentes.',
        ]
      : [
          `B cobre ${answer} quadradinhos, de 1 cm² cada.`,
          'Figuras de mesmo perímetro podem ter áreas diferentes.',
        ],
  }
})

const ALIKE = ['nenhum dos dois', 'só a área', 'só o perímetro', 'os dois']

const whatIsAlike = form({ alike: range(0, 3), seed }, ({ alike, seed }) => {
  const pair = pairOf(alike % 2 === 1, alike > 1, seed)
  return {
    text: 'Compare a área e o perímetro das duas figuras. O que é igual?',
    figure: drawn(pair),
    input: 'choice',
    answer: ALIKE[alike] as string,
    mistakes: ALIKE.map((option, at) => [
      option,
      at + alike === 3 && at % 3 > 0
        ? 'Trocou área por perímetro.'
        : at % 3 === 0 && alike % 3 > 0
          ? TIED
          : 'Errou a contagem de uma das medidas.',
    ]),
    explanation: [
      `Áreas: ${listed(pair.map(({ length }) => length))} quadradinhos.`,
      `Perímetros: ${listed(pair.map(perimeterOf))} lados de quadradinho.`,
      `O que é igual? ${capitalised(ALIKE[alike] as string)}.`,
    ],
  }
})

const ALL_RECTANGLES = times(LARGEST.tall, (row) =>
  times(LARGEST.wide - row, (more): Point => [row + 1 + more, row + 1]),
).flat()

const drawing = form(
  { wide: range(2, LARGEST.wide), tall: range(1, LARGEST.tall) },
  ({ wide, tall }) => ({
    text: `Cada quadradinho tem 1 cm de lado. Faça um retângulo com ${wide * tall} cm² de área e ${2 * (wide + tall)} cm de perímetro.`,
    board: rectangleBoard,
    answer: rectangleNamed(wide, tall),
    mistakes: ALL_RECTANGLES.flatMap(([a, b]): DraftMistake[] => [
      a * b === wide * tall && [rectangleNamed(a, b), 'Acertou a área, mas não o perímetro.'],
      a + b === wide + tall && [rectangleNamed(a, b), 'Acertou o perímetro, mas não a área.'],
    ]),
    explanation: [
      `Dois lados vizinhos somam metade do perímetro: ${wide + tall}.`,
      `Servem ${wide} e ${tall}, pois ${wide} + ${tall} = ${wide + tall} e ${wide} × ${tall} = ${wide * tall}.`,
    ],
  }),
  ({ wide, tall }) => wide > tall && wide + tall > 3 && wide * tall <= 42,
)

const reshaping = form(
  { wide: range(3, 8), tall: range(2, 4), side: range(1, 6), keepsArea: [true, false] },
  ({ wide, tall, side, keepsArea }) => {
    const other = keepsArea ? (wide * tall) / side : wide + tall - side
    const [before, after] = keepsArea
      ? [2 * (wide + tall), 2 * (side + other)]
      : [wide * tall, side * other]
    return {
      text: keepsArea
        ? `Com estes quadradinhos de 1 cm de lado, montei outro retângulo, com um lado de ${side} cm. Qual é o perímetro do novo?`
        : `Os quadradinhos têm 1 cm de lado. Com o barbante que contorna este retângulo, fiz outro, com um lado de ${side} cm. Qual é a área do novo?`,
      sum: keepsArea ? '? cm' : '? cm²',
      figure: onPaper([
        { corners: rectangleOf(wide, tall), sides: { 0: String(wide), 3: String(tall) } },
      ]),
      answer: after,
      mistakes: [
        [before, TIED],
        keepsArea ? [wide * tall, FOR_PERIMETER] : [2 * (wide + tall), FOR_AREA],
        [other, 'Achou só o outro lado.'],
        [side + other, 'Somou só dois lados.'],
        [after + (keepsArea ? 2 : side), 'Errou o outro lado.'],
        [after - (keepsArea ? 2 : side), 'Errou o outro lado.'],
        [after + (keepsArea ? 4 : 2 * side), 'Errou o outro lado.'],
      ],
      explanation: keepsArea
        ? [
            `São ${wide * tall} quadradinhos. O outro lado mede ${wide * tall} ÷ ${side} = ${other}.`,
            `O perímetro era ${before}. Agora é ${side} + ${other} + ${side} + ${other} = ${after}.`,
          ]
        : [
            `Dois lados vizinhos somam ${wide + tall}. O outro lado mede ${wide + tall} − ${side} = ${other}.`,
            `A área era ${before}. Agora é ${side} × ${other} = ${after}.`,
          ],
    }
  },
  ({ wide, tall, side, keepsArea }) =>
    wide >= tall &&
    side !== wide &&
    side !== tall &&
    (keepsArea ? (wide * tall) % side === 0 : side < wide + tall - 1),
)

function best(all: Point[], sizeOf: (size: Point) => number, most: boolean) {
  const sorted = [...all].sort((one, other) => (most ? -1 : 1) * (sizeOf(one) - sizeOf(other)))
  const [answer = '', ...others] = sorted.map(([wide, tall]) => `${wide} m por ${tall} m`)
  return {
    input: 'choice' as const,
    answer,
    mistakes: others.map(
      (option, at): DraftMistake => [
        option,
        at === others.length - 1 ? SWAPPED : 'Não comparou com todos os outros.',
      ],
    ),
  }
}

const sameFence = form(
  { half: range(10, 20), most: [true, false], seed: range(0, 19) },
  ({ half, most, seed }) => {
    const all = createRandom(seed)
      .shuffle(times(Math.floor(half / 2) - 1, (at): Point => [half - at - 2, at + 2]))
      .slice(0, 3)
    return {
      text: `Estas hortas retangulares têm ${2 * half} m de cerca cada uma. Qual tem a ${most ? 'maior' : 'menor'} área?`,
      ...best(all, ([wide, tall]) => wide * tall, most),
      explanation: [
        `As áreas, em m², são ${listed(all.map(([wide, tall]) => `${wide} × ${tall} = ${wide * tall}`))}.`,
        'Com o mesmo perímetro, quanto mais parecido com um quadrado, maior a área.',
      ],
    }
  },
)

const sameFloor = form(
  { area: [24, 36, 48, 60, 72, 80, 90, 96, 100, 120], most: [true, false], seed: range(0, 19) },
  ({ area, most, seed }) => {
    const ways = times(9, (at): Point => [area / (at + 2), at + 2]).filter(
      ([wide, tall]) => wide % 1 === 0 && wide >= tall,
    )
    const all = createRandom(seed).shuffle(ways).slice(0, 3)
    return {
      text: `Estes canteiros retangulares têm ${area} m² cada um. Qual precisa de ${most ? 'mais' : 'menos'} cerca?`,
      ...best(all, ([wide, tall]) => wide + tall, most),
      explanation: [
        `${all.map(([wide, tall]) => `${wide} por ${tall} gasta ${2 * (wide + tall)} m`).join('; ')}.`,
        'Com a mesma área, quanto mais comprido e estreito, maior o perímetro.',
      ],
    }
  },
)

export const questions = defineQuestions(
  'Dê 12 quadrados de papel e peça todos os retângulos possíveis, com o perímetro de cada um. Repita com um barbante de tamanho fixo.',
  [
    { title: 'Uma medida igual, a outra não', forms: [measuring] },
    { title: 'O que é igual?', forms: [whatIsAlike] },
    { title: 'Montar outro retângulo', forms: [drawing, reshaping] },
    { title: 'Mais área com menos cerca', forms: [sameFence, sameFloor] },
  ],
)
