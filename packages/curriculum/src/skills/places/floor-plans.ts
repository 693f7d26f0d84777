import { createRandom } from '@fliperama/game-loop'
import { paintingBoard, squaresWritten } from '../../boards/painting.ts'
import { type Building, fromAir, fromStreet, roofOf } from '../../figures/places/buildings.ts'
import { type Door, METRES, plan, type Room } from '../../figures/places/plan.ts'
import { everySpot, isAmong } from '../../figures/places/spots.ts'
import type { Point } from '../../figures/shapes.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { capitalised, counted, listed } from '../../writing.ts'
import { SEED } from './letters.ts'
import { shifted } from './pieces.ts'

/** Three rooms at the back, each opening onto one of the two at the front, which open onto each other. */
function houseOf(seed: number) {
  const random = createRandom(seed)
  const [deep, split] = [random.integer(2, 3), random.pick([4, 6])]
  const back = random.shuffle([
    { name: 'quarto', wide: 4 },
    { name: 'escritório', wide: 3 },
    { name: 'banheiro', wide: 3 },
  ])
  const front = random.shuffle(['sala', 'cozinha'])
  const rooms: Room[] = []
  const doors: Door[] = []
  let x = 0
  for (const { name, wide } of back) {
    const door = x + random.pick([0, wide - 1])
    rooms.push({ name, at: [x, 0], size: [wide, deep], windows: 1 })
    doors.push({ rooms: [name, front[door < split ? 0 : 1] as string], at: [door, deep] })
    x += wide
  }
  const [left, right] = front as [string, string]
  rooms.push({ name: left, at: [0, deep], size: [split, 6 - deep], windows: 1 })
  rooms.push({ name: right, at: [split, deep], size: [10 - split, 6 - deep], windows: 1 })
  doors.push({ rooms: [left, right], at: [split, 5], upright: true })
  doors.push({ rooms: ['rua', left], at: [0, 5], upright: true })
  random.pick(rooms).windows = 2
  return { rooms, doors }
}

/** "o quarto", "da sala". */
const the = (name: string, joined = ''): string =>
  `${joined}${name.endsWith('a') ? 'a' : 'o'} ${name}`

const ROOM = range(0, 4)

function wayBetween(doors: Door[], from: string, to: string): string[] {
  const frontOf = (name: string): string =>
    doors.slice(0, 3).find(({ rooms }) => rooms[0] === name)?.rooms[1] ?? name
  return [...new Set([from, frontOf(from), frontOf(to), to])]
}

const countDoors = form(
  { from: range(0, 2), to: ROOM, seed: SEED },
  ({ from, to, seed }) => {
    const house = houseOf(seed)
    const [one, other] = [from, to].map((at) => house.rooms[at]?.name) as [string, string]
    const way = wayBetween(house.doors, one, other)
    const answer = way.length - 1
    return {
      text: `Por quantas portas passa quem vai ${the(one, 'd')} até ${the(other)}?`,
      figure: plan(house),
      input: 'choice',
      answer,
      mistakes: [1, 2, 3].map((count) => [
        count,
        count < answer ? 'Atravessou uma parede.' : 'Contou os cômodos, ou portas fora do caminho.',
      ]),
      explanation: [
        'Na planta, cada porta é uma abertura na parede, com um arco.',
        `O caminho passa ${listed(way.map((name) => the(name, 'pel')))}: ${counted(answer, 'porta')}.`,
      ],
      hint: plan({ ...house, lit: way }),
    }
  },
  ({ from, to }) => from !== to,
)

const findWindows = form({ seed: SEED }, ({ seed }) => {
  const house = houseOf(seed)
  const { name } = house.rooms.find(({ windows }) => windows === 2) as Room
  return {
    text: 'Qual cômodo tem duas janelas?',
    figure: plan(house),
    input: 'choice',
    answer: name,
    mistakes: house.rooms.map((room) => [room.name, 'Confundiu os sinais de porta e de janela.']),
    explanation: ['A janela é um retângulo fino na parede.', `Só ${the(name)} tem duas.`],
    hint: plan({ ...house, lit: [name] }),
  }
})

const measure = form({ room: ROOM, asksArea: [true, false], seed: SEED }, (parts) => {
  const house = { ...houseOf(parts.seed), squared: true }
  const { name, size } = house.rooms[parts.room] as Room
  const [wide, deep] = size
  const [area, around] = [wide * deep, 2 * (wide + deep)]
  const lines = 'Contou as linhas da malha, e não os metros.'
  const halved = [wide + deep, 'Somou só duas paredes.'] as const
  return {
    figure: plan(house),
    hint: plan({ ...house, lit: [name] }),
    ...(parts.asksArea
      ? {
          text: `Cada quadradinho tem 1 m de lado. Qual é a área do piso ${the(name, 'd')}?`,
          sum: '? m²',
          answer: area,
          mistakes: [
            [around, 'Calculou o contorno, e não a área.'],
            halved,
            [(wide + 1) * (deep + 1), lines],
            [area - wide, 'Deixou uma fileira de fora.'],
            [area + deep, 'Incluiu uma fileira do cômodo vizinho.'],
          ] as const,
        }
      : {
          text: `Cada quadradinho tem 1 m de lado. Quanto mede o contorno ${the(name, 'd')}, contando as portas?`,
          sum: '? m',
          answer: around,
          mistakes: [
            [area, 'Calculou a área, e não o contorno.'],
            halved,
            [around + 4, lines],
            [around - 4, 'Contou os quadradinhos da borda, e não os lados.'],
            [around - deep, 'Deixou uma parede de fora.'],
          ] as const,
        }),
    explanation: [
      `${capitalised(the(name))} mede ${wide} m por ${deep} m.`,
      parts.asksArea
        ? `Área: ${wide} × ${deep} = ${area} m².`
        : `Contorno: ${wide} + ${deep} + ${wide} + ${deep} = ${around} m.`,
    ],
  }
})

const BUILDINGS: Building[] = ['prédio', 'caixa-d’água', 'casa', 'torre', 'quiosque']

const aerial = form({ seed: SEED }, ({ seed }) => {
  const random = createRandom(seed)
  const [a, b, c, spare] = random.shuffle(BUILDINGS) as [Building, Building, Building, Building]
  const row = [a, b, c]
  const changed = random.integer(0, 2)
  const other = row.map((one, at) => (at === changed ? spare : one))
  const [roof, order] = [
    'Errou a forma de uma construção vista de cima.',
    'Inverteu a ordem das construções.',
  ]
  const wrongs = [
    [other, roof],
    [[...row].reverse(), order],
    [[...other].reverse(), order],
  ] as const
  return {
    text: 'Qual vista aérea mostra estas construções, na mesma ordem?',
    figure: fromStreet(row),
    input: 'choice',
    answer: listed(row),
    mistakes: wrongs.map(([some, cause]) => [listed(some), cause]),
    pictures: Object.fromEntries(
      [row, ...wrongs.map(([some]) => some)].map((some) => [listed(some), fromAir(some)]),
    ),
    explanation: row.map((one) => `${capitalised(one)}, de cima: ${roofOf(one)}.`),
    hint: fromAir(row),
  }
})

const drawRoom = form(
  {
    deep: range(2, 4),
    wide: range(2, 4),
    split: range(4, 6),
    name: ['varanda', 'garagem', 'despensa'],
    onRight: [true, false],
    byArea: [true, false],
  },
  ({ deep, wide, split, name, onRight, byArea }) => {
    const left = onRight ? 0 : 10 - split
    const rooms: Room[] = [
      { name: 'quarto', at: [left, 0], size: [split, 6 - deep], windows: 1 },
      { name: 'sala', at: [left, 6 - deep], size: [split, deep], windows: 2 },
    ]
    const doors: Door[] = [
      { rooms: ['quarto', 'sala'], at: [left, 6 - deep] },
      { rooms: ['rua', 'sala'], at: [left + split - 1, 6] },
    ]
    const floor = (across: number, down: number): Point[] =>
      shifted(everySpot({ ...METRES, columns: across, rows: down }), [
        onRight ? split : left - across,
        6 - down,
      ])
    const wrong = (across: number, down: number, cause: string) =>
      floor(across, down).every((one) => isAmong(METRES, one)) &&
      ([squaresWritten(floor(across, down)), cause] as const)
    const size = byArea ? `com ${wide * deep} m²` : `avançando ${wide} m para fora`
    return {
      text: `Cada quadradinho tem 1 m de lado. Pinte uma ${name} retangular ao longo de toda a parede ${onRight ? 'direita' : 'esquerda'} da sala, ${size}.`,
      board: paintingBoard({
        spots: METRES,
        first: [onRight ? split : left - 1, 5],
        isFree: ([x]) => x < left || x >= left + split,
        figure: (painted, cursor) => plan({ rooms, doors, squared: true, painted, cursor }),
      }),
      answer: squaresWritten(floor(wide, deep)),
      mistakes: [
        wrong(wide - 1, deep, 'Contou as linhas da malha, e não os metros.'),
        wrong(deep, wide, 'Trocou as duas medidas.'),
        wrong(wide, deep + 1, 'Passou do fim da parede.'),
      ],
      explanation: [
        `Essa parede da sala mede ${deep} m.`,
        byArea
          ? `${wide * deep} ÷ ${deep} = ${wide}: a ${name} avança ${wide} m para fora.`
          : `A ${name} mede ${wide} m por ${deep} m: são ${wide * deep} quadradinhos.`,
      ],
    }
  },
  ({ deep, wide, name }) =>
    name === 'garagem' ? deep * wide >= 12 : name === 'varanda' || deep * wide <= 6,
)

export const questions = defineQuestions(
  'Meçam a sala de aula e desenhem a planta em papel quadriculado, com 1 m em cada quadradinho, portas e janelas.',
  [
    { title: 'Portas e janelas na planta', forms: [countDoors, findWindows] },
    { title: 'Vista aérea', forms: [aerial] },
    { title: 'Medidas na planta', forms: [measure] },
    { title: 'Desenhar um cômodo', forms: [drawRoom] },
  ],
)
