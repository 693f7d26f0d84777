import { createRandom } from '@fliperama/game-loop'
import { pointBoard } from '../../boards/point.ts'
import type { Thing } from '../../figures/nouns.ts'
import { brazil, latitude, longitude, MERIDIANS, PARALLELS } from '../../figures/places/brazil.ts'
import { cellName, everySpot, isAmong, isSame } from '../../figures/places/spots.ts'
import { cellsOf, yard } from '../../figures/places/yard.ts'
import type { Point } from '../../figures/shapes.ts'
import { table } from '../../figures/table.ts'
import { defineQuestions, type Form, form, range } from '../../forms.ts'
import { counted } from '../../writing.ts'
import { lettered, PLACE, SEED, type Wrong } from './letters.ts'
import { someThings, the } from './things.ts'

const CELLS = cellsOf(true)
const WRONG_COLUMN = 'Acertou a linha, mas errou a coluna.'
const WRONG_ROW = 'Acertou a coluna, mas errou a linha.'

/** The other corners of a rectangle, of which none stands out. */
const nearMisses = ([x, y]: Point, [otherX, otherY]: Point): Wrong<Point>[] => [
  [[otherX, y], WRONG_COLUMN],
  [[x, otherY], WRONG_ROW],
  [[otherX, otherY], 'Errou a linha e a coluna.'],
]

/** One before or one after, from `least` to `most`. */
const nextTo = (value: number, least: number, most: number, seed: number): number =>
  value === least || (value < most && seed % 2 === 1) ? value + 1 : value - 1

const stepsTo = (at: Point): string[] => {
  const [letter, number] = cellName(at)
  return [
    `A letra dá a coluna, e o número dá a linha.`,
    `Coluna ${letter} com linha ${number}: ${cellName(at)}.`,
  ]
}

const CELL = { x: range(0, CELLS.columns - 1), y: range(0, CELLS.rows - 1), seed: SEED }

function mapWith(at: Point, seed: number) {
  const random = createRandom(seed)
  const others = random.shuffle(everySpot(CELLS).filter((one) => !isSame(one, at)))
  const drawn = someThings(random)
  const things = [at, ...others.slice(0, 6)].map((cell, index) => ({
    thing: drawn[index] as Thing,
    at: cell,
  }))
  const beside: Point = [nextTo(at[0], 0, 6, seed), nextTo(at[1], 0, 3, seed >> 1)]
  return {
    thing: drawn[0] as Thing,
    things: random.shuffle(things),
    mistakes: nearMisses(at, beside).map(([cell, cause]) => [cellName(cell), cause] as const),
  }
}

const readCell = form(CELL, ({ x, y, seed }) => {
  const { thing, things, mistakes } = mapWith([x, y], seed)
  return {
    text: `No mapa do tesouro, onde está ${the(thing)}?`,
    figure: yard({ things, named: true }),
    input: 'choice',
    answer: cellName([x, y]),
    mistakes,
    explanation: stepsTo([x, y]),
    hint: yard({ things, named: true, cursor: [x, y] }),
  }
})

const markCell = form(
  { ...CELL, right: [-3, -2, -1, 1, 2, 3], down: [-2, -1, 1, 2] },
  ({ x, y, right, down, seed }) => {
    const goal: Point = [x + right, y + down]
    const things = mapWith([x, y], seed).things.filter(({ at }) => !isSame(at, goal))
    const across = `${counted(Math.abs(right), 'casa')} para o ${right > 0 ? 'leste' : 'oeste'}`
    const along = `${counted(Math.abs(down), 'casa')} para o ${down > 0 ? 'sul' : 'norte'}`
    const wrongs: Wrong<Point>[] = [
      [[x - right, y + down], 'Trocou o leste pelo oeste.'],
      [[x + right, y - down], 'Trocou o norte pelo sul.'],
      [
        [x + right - Math.sign(right), y + down - Math.sign(down)],
        'Contou também a casa de saída.',
      ],
    ]
    return {
      text: `O norte fica no alto do mapa. Saia de ${cellName([x, y])}, ande ${across} e ${along}. Marque onde você chega.`,
      board: pointBoard(CELLS, cellName, (cursor) => yard({ things, named: true, cursor })),
      answer: cellName(goal),
      mistakes: wrongs.map(([cell, cause]) => isAmong(CELLS, cell) && [cellName(cell), cause]),
      explanation: [
        'Com o norte no alto, o leste fica à direita e o oeste, à esquerda.',
        `Andando ${across}, você chega a ${cellName([x + right, y])}. Com mais ${along}, chega a ${cellName(goal)}.`,
      ],
    }
  },
  ({ x, y, right, down }) => isAmong(CELLS, [x + right, y + down]),
)

const SHEETS = [
  { heads: ['Fruta', 'Seg', 'Ter', 'Qua'], rows: ['Caju', 'Manga', 'Goiaba'] },
  { heads: ['Turma', 'Mar', 'Abr', 'Mai'], rows: ['5º A', '5º B', '5º C'] },
  { heads: ['Coleta', 'Jun', 'Jul', 'Ago'], rows: ['Papel', 'Vidro', 'Metal'] },
] as const

const spreadsheet = (asksCell: boolean): Form =>
  form({ sheet: SHEETS, x: range(1, 3), y: range(1, 3), seed: SEED }, ({ sheet, x, y, seed }) => {
    const numbers = createRandom(seed).shuffle(Array.from({ length: 40 }, (_, at) => at + 12))
    const numberAt = ([column, row]: Point): string => `${numbers[row * 4 + column]}`
    const rows = sheet.rows.map((name, at) => [
      `${at + 2}`,
      name,
      ...[1, 2, 3].map((column) => numberAt([column, at + 1])),
    ])
    const beside: Point = [nextTo(x, 1, 3, seed), nextTo(y, 1, 3, seed >> 1)]
    const written = asksCell ? cellName : numberAt
    return {
      text: asksCell
        ? `Em que célula da planilha está o número ${numberAt([x, y])}?`
        : `Que número está na célula ${cellName([x, y])} da planilha?`,
      figure: table({
        rows: [['', 'A', 'B', 'C', 'D'], ['1', ...sheet.heads], ...rows],
        headings: 'both',
      }),
      input: asksCell ? 'choice' : 'whole',
      answer: written([x, y]),
      mistakes: nearMisses([x, y], beside).map(([cell, cause]) => [written(cell), cause]),
      explanation: [...stepsTo([x, y]), `Nessa célula está o ${numberAt([x, y])}.`],
    }
  })

const positionSaid = ([west, south]: Point): string => `${latitude(south)} e ${longitude(west)}`

const onGlobe = (asksPosition: boolean): Form =>
  form(
    {
      west: MERIDIANS,
      south: PARALLELS,
      otherWest: MERIDIANS,
      otherSouth: PARALLELS,
      place: PLACE,
    },
    ({ west, south, otherWest, otherSouth, place }) => {
      const causes = [
        'Acertou a latitude, mas errou a longitude.',
        'Acertou a longitude, mas errou a latitude.',
        'Errou a latitude e a longitude.',
      ]
      const wrongs = nearMisses([west, south], [otherWest, otherSouth]).map(
        ([at], index): Wrong<Point> => [at, causes[index] as string],
      )
      const { named, choice } = lettered<Point>([west, south], wrongs, place)
      const marks = named.map(({ item, name }) => ({ name, at: item }))
      const said = positionSaid([west, south])
      return {
        figure: brazil({ marks }),
        ...(asksPosition
          ? {
              text: `Quais são a latitude e a longitude do ponto\u00a0${choice.answer}?`,
              input: 'choice',
              answer: said,
              mistakes: wrongs.map(([at, cause]) => [positionSaid(at), cause] as const),
            }
          : {
              text: `Qual ponto tem latitude ${latitude(south)} e longitude ${longitude(west)}?`,
              ...choice,
            }),
        explanation: [
          'As linhas deitadas dão a latitude, e as linhas em pé dão a longitude. S é sul, e O é oeste.',
          `As linhas de ${said} se cruzam no ponto ${choice.answer}.`,
        ],
        hint: brazil({ marks, read: [west, south] }),
      }
    },
    ({ west, south, otherWest, otherSouth }) => west !== otherWest && south !== otherSouth,
  )

export const questions = defineQuestions(
  'Joguem batalha naval em duplas, e depois procurem a cidade de vocês no atlas pela latitude e pela longitude.',
  [
    { title: 'Letra e número no mapa', forms: [readCell], quick: true },
    { title: 'Células de uma planilha', forms: [spreadsheet(true), spreadsheet(false)] },
    { title: 'Andar pelo mapa', forms: [markCell] },
    { title: 'Latitude e longitude', forms: [onGlobe(false), onGlobe(true)] },
  ],
)
