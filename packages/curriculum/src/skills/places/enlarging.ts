import { createRandom } from '@fliperama/game-loop'
import { paintingBoard, squaresWritten } from '../../boards/painting.ts'
import { openingAt } from '../../figures/angles/marks.ts'
import { grid, type Patch, squaresOf } from '../../figures/places/grid.ts'
import { isSame } from '../../figures/places/spots.ts'
import type { Point } from '../../figures/shapes.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { distinct, lettered, PLACE, SEED, type Wrong } from './letters.ts'
import { cornered, grown, keyOf, posed, reachOf, shifted, trapezium } from './pieces.ts'

const stretched = (piece: readonly Point[], across: number, down = across): Point[] =>
  piece.map(([x, y]) => [x * across, y * down])

const ONE_WAY = 'Não viu que a figura foi esticada em uma direção só.'
const OTHER_ANGLES = 'Não viu que os ângulos mudaram.'

// biome-ignore format: where A to D go
const SLOTS: Point[] = [[8, 1], [17, 1], [8, 8], [17, 8]]

const findCopy = form(
  {
    bottom: range(2, 3),
    top: range(0, 2),
    lean: range(0, 1),
    height: range(2, 3),
    pose: range(0, 7),
    place: PLACE,
    seed: SEED,
  },
  ({ pose, place, seed, ...sizes }) => {
    const { bottom, top, lean, height } = sizes
    const model = posed(trapezium(sizes), pose)
    const double = { bottom: 2 * bottom, top: 2 * top, lean: 2 * lean, height: 2 * height }
    const like = (change: object): Point[] => posed(trapezium({ ...double, ...change }), pose)
    const wrongs: Wrong<Point[]>[] = createRandom(seed).shuffle([
      [stretched(model, 2, 1), ONE_WAY],
      [stretched(model, 1, 2), ONE_WAY],
      [like({ lean: 2 * lean + (lean ? -1 : 1) }), OTHER_ANGLES],
      [like({ height: height === 2 ? 6 : 4 }), 'Não viu que os lados cresceram de modo desigual.'],
    ])
    const { named, choice } = lettered(like({}), distinct(like({}), wrongs, 3, keyOf), place)
    const [wide, tall] = reachOf(model)
    return {
      text: 'Qual figura é uma ampliação do modelo?',
      figure: grid({
        columns: 24,
        rows: 15,
        patches: [
          { corners: shifted(model, [1, 6]), name: 'Modelo' },
          ...named.map(({ item, name }, at) => ({
            corners: shifted(item, SLOTS[at] as Point),
            name,
          })),
        ],
      }),
      ...choice,
      explanation: [
        'Na ampliação, todos os lados são multiplicados pelo mesmo número, e os ângulos não mudam.',
        `O modelo ocupa ${wide} por ${tall}. A figura ${choice.answer} ocupa ${2 * wide} por ${2 * tall}, com os mesmos ângulos.`,
      ],
    }
  },
  ({ bottom, top, lean }) => lean + top <= 3 && (lean > 0 || top < bottom),
)

type Marks = Pick<Patch, 'sides' | 'angles'>

/** A figure, and at its right its enlargement or its reduction. */
function sideBySide(small: Point[], factor: number, grows: boolean, marks: [Marks, Marks]) {
  const [one, other] = grows ? [small, stretched(small, factor)] : [stretched(small, factor), small]
  const [[wide, tall], [otherWide, otherTall]] = [reachOf(one), reachOf(other)]
  const rows = Math.max(tall, otherTall)
  // A large figure has small squares, so its labels need more of them.
  const edge = wide + otherWide > 14 || rows > 7 ? 3 : 2
  const floor = rows + 2
  return grid({
    columns: wide + otherWide + 4 * edge,
    rows: floor + 2,
    patches: [
      { corners: shifted(one, [edge, floor - tall]), ...marks[0] },
      { corners: shifted(other, [wide + 3 * edge, floor - otherTall]), ...marks[1] },
    ],
  })
}

const BOTH_WAYS = [true, false]
const change = (grows: boolean): string =>
  `A figura da direita é uma ${grows ? 'ampliação' : 'redução'} da outra.`

const findSide = form(
  {
    bottom: range(2, 5),
    top: range(0, 3),
    height: range(2, 4),
    factor: range(2, 4),
    grows: BOTH_WAYS,
    asksHeight: BOTH_WAYS,
  },
  ({ factor, grows, asksHeight, ...sizes }) => {
    const small = trapezium({ ...sizes, lean: 0 })
    const upright = { at: 0, size: sizes.height }
    const flat = { at: small.length - 1, size: sizes.bottom }
    const [asked, known] = asksHeight ? [upright, flat] : [flat, upright]
    const [before, after] = grows ? [1, factor] : [factor, 1]
    const [from, to, side] = [known.size * before, known.size * after, asked.size * before]
    const [answer, sign] = [asked.size * after, grows ? '×' : '÷']
    return {
      text: `${change(grows)} Quantas unidades mede o lado marcado?`,
      figure: sideBySide(small, factor, grows, [
        { sides: { [known.at]: `${from}`, [asked.at]: `${side}` } },
        { sides: { [known.at]: `${to}`, [asked.at]: '?' } },
      ]),
      answer,
      mistakes: [
        side + to > from && [
          side + to - from,
          'Usou a diferença entre os lados, e não a proporção.',
        ],
        [side, 'Manteve a medida do lado.'],
        [to, 'Usou o lado errado.'],
        [grows ? side * (factor + 1) : side * factor, 'Errou por quanto o lado muda.'],
        [
          grows ? side + factor : side - factor,
          'Somou ou subtraiu, em vez de multiplicar ou dividir.',
        ],
        [answer + 1, 'Contou as linhas da malha, e não os quadradinhos.'],
        [answer - 1, 'Deixou um quadradinho de fora.'],
      ],
      explanation: [
        `Compare os lados correspondentes: ${from} ${sign} ${factor} = ${to}.`,
        `Todos os lados mudam do mesmo jeito: ${side} ${sign} ${factor} = ${answer}.`,
      ],
    }
  },
  ({ bottom, top, height, factor }) =>
    top < bottom && bottom !== height && height * factor <= 9 && bottom * factor <= 12,
)

const findAngle = form(
  {
    bottom: range(3, 5),
    top: range(0, 3),
    lean: range(0, 2),
    height: range(2, 4),
    factor: range(2, 3),
    grows: BOTH_WAYS,
    corner: range(0, 3),
  },
  ({ factor, grows, corner, ...sizes }) => {
    const small = trapezium(sizes)
    const sizeAt = (at: number): number => Math.round(openingAt(small, at).size)
    const other = (corner + 2) % small.length
    const answer = sizeAt(corner)
    const scaled = 'Achou que o ângulo muda junto com os lados.'
    return {
      text: `${change(grows)} Quanto mede o ângulo marcado?`,
      figure: sideBySide(small, factor, grows, [
        { angles: { [corner]: `${answer}°`, [other]: `${sizeAt(other)}°` } },
        { angles: { [corner]: '?' } },
      ]),
      sum: '?°',
      answer,
      mistakes: [
        [grows ? answer * factor : Math.round(answer / factor), scaled],
        [sizeAt(other), 'Usou um ângulo que não é o correspondente.'],
        [grows ? answer + factor : answer - factor, scaled],
        [grows ? Math.round(answer / factor) : answer * factor, scaled],
        [180 - answer, 'Achou o ângulo do lado de fora.'],
      ],
      explanation: [
        `Os lados foram ${grows ? 'multiplicados' : 'divididos'} por ${factor}, mas a forma é a mesma.`,
        `Os ângulos correspondentes são iguais: este também mede ${answer}°.`,
      ],
    }
  },
  ({ factor, corner, ...sizes }) => {
    const { bottom, top, lean, height } = sizes
    const fits = lean + top < bottom && height * factor <= 8 && bottom * factor <= 10
    // A right angle can be told from the paper alone.
    return (
      fits && corner < (top ? 4 : 3) && Math.round(openingAt(trapezium(sizes), corner).size) !== 90
    )
  },
)

const PAPER = { columns: 11, rows: 6 }
const LEFT = 5
// biome-ignore format: the four squares that one becomes
const BLOCK: Point[] = [[0, 0], [1, 0], [0, 1], [1, 1]]

const paintCopy = form({ count: range(3, 4), seed: SEED }, ({ count, seed }) => {
  const model = cornered(grown(createRandom(seed), count, [3, 3]))
  const blocks = stretched(model, 2).map(([x, y]) => shifted(BLOCK, [x + LEFT, y]))
  const [given = [], ...rest] = blocks
  const missing = rest.flat()
  return {
    text: 'Termine de pintar a ampliação: cada lado deve ter o dobro da medida. A parte listrada do modelo já foi ampliada.',
    board: paintingBoard({
      spots: squaresOf(PAPER),
      first: given[0] as Point,
      isFree: (at) => at[0] >= LEFT && !given.some((one) => isSame(one, at)),
      figure: (squares, cursor) =>
        grid({
          ...PAPER,
          patches: [
            { squares: shifted(model.slice(1), [1, 2]) },
            { squares: [...shifted(model.slice(0, 1), [1, 2]), ...given], second: true },
            { squares },
          ],
          cursor,
        }),
    }),
    answer: squaresWritten(missing),
    mistakes: rest.map((block) => [
      squaresWritten(missing.filter((square) => !block.includes(square))),
      'Deixou uma parte do modelo sem ampliar.',
    ]),
    explanation: [
      'Com o dobro dos lados, cada quadradinho do modelo vira um bloco de 2 por 2.',
      `Faltavam ${count - 1} blocos, nas mesmas posições do modelo: ${count - 1} × 4 = ${missing.length} quadradinhos.`,
    ],
  }
})

export const questions = defineQuestions(
  'Peça que copiem um desenho dobrando cada lado na malha, e que sobreponham os cantos das duas figuras.',
  [
    { title: 'Reconhecer a ampliação', forms: [findCopy] },
    { title: 'Lados proporcionais', forms: [findSide] },
    { title: 'O que muda e o que fica: lados e ângulos', forms: [findAngle, findAngle, findSide] },
    { title: 'Desenhar a ampliação', forms: [paintCopy] },
  ],
)
