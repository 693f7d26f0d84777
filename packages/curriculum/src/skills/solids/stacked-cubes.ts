import { createRandom } from '@fliperama/game-loop'
import type { Draft } from '../../draft.ts'
import { pair } from '../../figures/plane/pair.ts'
import { times, total } from '../../figures/shapes.ts'
import { cubes } from '../../figures/solids/cubes.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { amongWords } from '../shapes/choosing.ts'
import { miscounted } from '../slips.ts'

type Rows = number[][]

/** Each column is at most as tall as the one behind it and the one to its left. */
function pileOf(wide: number, deep: number, tall: number, seed: number): Rows {
  const random = createRandom(seed)
  const rows: Rows = []
  for (let z = 0; z < deep; z += 1) {
    const row: number[] = []
    for (let x = 0; x < wide; x += 1) {
      const most = Math.min(row[x - 1] ?? tall, rows[z - 1]?.[x] ?? tall)
      const least = x === 0 || z === 0 ? 1 : 0
      row.push(x + z === 0 ? tall : Math.max(least, most - random.pick([0, 0, 1, 1, 2])))
    }
    rows.push(row)
  }
  return rows
}

const volumeOf = (rows: Rows): number => total(rows.flat())

/** The cubes of which a face shows, and the faces that show. */
function inSight(rows: Rows): { cubes: number; faces: number } {
  const faces = rows.flatMap((row, z) =>
    row.flatMap((top, x) =>
      times(
        top,
        (y) =>
          [top - 1, rows[z + 1]?.[x] ?? 0, row[x + 1] ?? 0].filter((level) => y >= level).length,
      ),
    ),
  )
  return { cubes: faces.filter(Boolean).length, faces: total(faces) }
}

const HIDDEN = 'Contou só os cubinhos que aparecem.'

function byRows(rows: Rows): string {
  const sums = rows.length > 1 ? rows.map(total) : (rows[0] ?? [])
  return `Somando ${rows.length > 1 ? 'as filas' : 'as colunas'}: ${sums.join(' + ')} = ${volumeOf(rows)}.`
}

function countPile(rows: Rows, text: string, sum?: string): Draft {
  const [answer, seen] = [volumeOf(rows), inSight(rows)]
  return {
    text,
    sum,
    figure: cubes({ rows }),
    answer,
    mistakes: [
      [seen.cubes, HIDDEN],
      [seen.faces, 'Contou as faces que aparecem, e não os cubinhos.'],
      [rows.flat().filter(Boolean).length, 'Contou só o topo de cada coluna.'],
      ...miscounted(answer),
    ],
    explanation: ['Escreva em cada coluna quantos cubinhos ela tem, até o chão.', byRows(rows)],
    hint: cubes({ rows, counted: true }),
  }
}

const SEED = range(0, 99)

const allInSight = form(
  { wide: range(2, 5), deep: range(1, 3), tall: range(2, 4), seed: SEED },
  ({ wide, deep, tall, seed }) =>
    countPile(
      pileOf(wide, deep, tall, seed),
      'Volume é o espaço ocupado. Qual é o volume desta pilha, em cubinhos?',
    ),
  ({ wide, deep, tall, seed }) => {
    const rows = pileOf(wide, deep, tall, seed)
    return inSight(rows).cubes === volumeOf(rows)
  },
)

const COMPARED = ['A da esquerda', 'A da direita', 'O volume é o mesmo']

const smallPile = (seed: number): Rows => pileOf(2 + (seed % 2), 2, 2 + ((seed >> 1) % 2), seed)

/** Piles of unlike shapes and near volumes, or nothing. */
function comparedBy(one: number, other: number): number | undefined {
  const [left, right] = [smallPile(one), smallPile(other)]
  const gap = volumeOf(left) - volumeOf(right)
  if (one % 4 === other % 4 || Math.abs(gap) > 1) return undefined
  return gap > 0 ? 0 : gap < 0 ? 1 : 2
}

const compare = form(
  { one: SEED, other: SEED },
  ({ one, other }) => {
    const [left, right] = [smallPile(one), smallPile(other)]
    const both = (counted: boolean) =>
      pair([
        cubes({ rows: left, small: true, counted }),
        cubes({ rows: right, small: true, counted }),
      ])
    return {
      text: 'As pilhas não têm buracos. Qual tem o maior volume?',
      figure: both(false),
      ...amongWords(
        COMPARED[comparedBy(one, other) ?? 0] as string,
        COMPARED,
        'Comparou pela aparência, sem contar todos os cubinhos.',
      ),
      explanation: [
        'A forma engana: conte os cubinhos de cada coluna, até o chão.',
        `À esquerda há ${volumeOf(left)} cubinhos, e à direita há ${volumeOf(right)}.`,
      ],
      hint: both(true),
    }
  },
  ({ one, other }) => comparedBy(one, other) !== undefined,
)

const withHidden = form(
  { wide: range(2, 4), deep: range(2, 3), tall: range(2, 4), seed: SEED },
  ({ wide, deep, tall, seed }) =>
    countPile(
      pileOf(wide, deep, tall, seed),
      'A pilha está encostada nas paredes e não tem buracos. Quantos cubinhos há nela?',
    ),
  ({ wide, deep, tall, seed }) => {
    const rows = pileOf(wide, deep, tall, seed)
    return inSight(rows).cubes < volumeOf(rows) && volumeOf(rows) <= 24
  },
)

const SIZE = { wide: range(2, 6), deep: range(2, 4), tall: range(2, 5) }

const inLayers = (wide: number, deep: number, tall: number): string[] => [
  `Cada camada tem ${wide} × ${deep} = ${wide * deep} cubinhos.`,
  `Em ${tall} camadas, são ${tall} × ${wide * deep} = ${wide * deep * tall}.`,
]

const block = form(SIZE, ({ wide, deep, tall }) => {
  const rows = times(deep, () => times(wide, () => tall))
  const draft = countPile(
    rows,
    'Cada cubinho tem 1 cm³. Qual é o volume deste bloco maciço?',
    '? cm³',
  )
  return {
    ...draft,
    mistakes: [
      ...draft.mistakes.slice(0, 3),
      [wide + deep + tall, 'Somou as medidas em vez de multiplicar.'],
      [wide * deep * (tall + 1), 'Contou uma camada a mais.'],
      [wide * deep * (tall - 1), 'Contou uma camada a menos.'],
      [(wide + 1) * deep * tall, 'Contou uma camada a mais.'],
      [wide * (deep + 1) * tall, 'Contou uma camada a mais.'],
    ],
    explanation: inLayers(wide, deep, tall),
    hint: cubes({ rows: times(deep, () => times(wide, () => 1)), box: tall }),
  }
})

const toFill = form(
  { wide: range(3, 5), deep: range(2, 3), tall: range(2, 4), seed: SEED },
  ({ wide, deep, tall, seed }) => {
    const rows = pileOf(wide, deep, tall, seed)
    const [all, there] = [wide * deep * tall, volumeOf(rows)]
    return {
      text: 'Quantos cubinhos faltam para encher esta caixa de vidro? A pilha não tem buracos.',
      figure: cubes({ rows, box: tall }),
      answer: all - there,
      mistakes: [
        [there, 'Contou os cubinhos que já estão na caixa.'],
        [all, 'Contou os cubinhos da caixa cheia.'],
        [all - inSight(rows).cubes, HIDDEN],
        all - there > wide * deep && [all - there - wide * deep, 'Contou uma camada a menos.'],
        ...miscounted(all - there),
      ],
      explanation: [
        `Na caixa cabem ${wide} × ${deep} × ${tall} = ${all} cubinhos.`,
        `Já há ${rows.map(total).join(' + ')} = ${there}.`,
        `Faltam ${all} − ${there} = ${all - there}.`,
      ],
      hint: cubes({ rows, box: tall, counted: true }),
    }
  },
  ({ wide, deep, tall, seed }) => volumeOf(pileOf(wide, deep, tall, seed)) < wide * deep * tall - 2,
)

export const questions = defineQuestions(
  'Com cubinhos do material dourado, a turma copia uma pilha desenhada, aposta em quantos cubinhos usou e desmonta para conferir. Depois enche uma caixinha, camada por camada.',
  [
    { title: 'Todos os cubinhos à vista', forms: [allInSight] },
    { title: 'Com cubinhos escondidos', forms: [withHidden, compare] },
    { title: 'Blocos, camada por camada', forms: [block] },
    { title: 'O que falta para encher a caixa', forms: [toFill] },
  ],
)
