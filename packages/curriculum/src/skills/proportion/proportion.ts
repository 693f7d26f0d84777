import type { Draft } from '../../draft.ts'
import { table } from '../../figures/table.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { whole } from '../../writing.ts'
import { mixedUp, worked } from '../adding/working.ts'

/** One amount goes from `from` to `to`, and the other is always `each` times it. */
interface Change {
  from: number
  to: number
  each: number
}

interface Setting {
  headings: [string, string]
  /** What one of the first amount may be worth in the second. */
  each: [number, number, number]
  tell(from: string, value: string, to: string): string
}

function steps({ from, to, each }: Change): string[] {
  const value = from * each
  if (to % from === 0)
    return [
      `De ${whole(from)} para ${whole(to)}, a quantidade foi multiplicada por ${to / from}.`,
      `Faça o mesmo com a outra: ${worked(value, '×', to / from)}.`,
    ]
  if (from % to === 0)
    return [
      `De ${whole(from)} para ${whole(to)}, a quantidade foi dividida por ${from / to}.`,
      `Faça o mesmo com a outra: ${worked(value, '÷', from / to)}.`,
    ]
  return [
    `Ache primeiro o valor para 1: ${worked(value, '÷', from)}.`,
    `Depois, para ${to}: ${worked(to, '×', each)}.`,
  ]
}

const tableOf = (headings: string[], rows: (number | '?')[][]) =>
  table({
    rows: [headings, ...rows.map((row) => row.map((cell) => (cell === '?' ? cell : whole(cell))))],
    headings: 'row',
  })

function scaled(change: Change, { headings }: Setting): Draft {
  const { from, to, each } = change
  const [value, answer] = [from * each, to * each]
  const SLIP = 'Errou quantas vezes a quantidade mudou.'
  const viaOne = to % from > 0 && from % to > 0
  return {
    answer,
    mistakes: [
      [value + to - from, 'Somou ou tirou a mesma diferença, em vez de multiplicar ou dividir.'],
      to > from && [value * to, 'Multiplicou como se o valor dado fosse o de uma unidade.'],
      [each, 'Achou o valor de uma unidade e parou.'],
      [Math.abs(answer - value), 'Achou só a diferença entre os dois valores.'],
      to < from && [
        value / to,
        'Dividiu pela nova quantidade, e não por quantas vezes ela diminuiu.',
      ],
      to < from && [answer / 2, SLIP],
      [answer + each, SLIP],
      [answer - each, SLIP],
      [answer + value, SLIP],
      [(value * from) / to, to > from ? mixedUp('÷', '×') : mixedUp('×', '÷')],
    ],
    explanation: steps(change),
    hint: tableOf(
      headings,
      (viaOne ? [from, 1, to] : [from, to]).map((one) => [one, one * each]),
    ),
  }
}

// biome-ignore format: one story a line
const PRICES: Setting[] = [
  { headings: ['Cocos', 'Reais'], each: [4, 5, 7], tell: (a, b, c) => `Na praia, ${a} cocos custam ${b} reais. Quantos reais custam ${c} cocos?` },
  { headings: ['Cadernos', 'Reais'], each: [8, 9, 12], tell: (a, b, c) => `Quantos reais custam ${c} cadernos, se ${a} deles custam ${b} reais?` },
  { headings: ['Pacotes', 'Figurinhas'], each: [4, 5, 6], tell: (a, b, c) => `Em ${a} pacotes vêm ${b} figurinhas. Quantas vêm em ${c} pacotes?` },
]
// biome-ignore format: one story a line
const RECIPES: Setting[] = [
  { headings: ['Bolos', 'Ovos'], each: [2, 3, 4], tell: (a, b, c) => `Para ${a} bolos de fubá, usam-se ${b} ovos. Quantos ovos vão em ${c} bolos?` },
  { headings: ['Pessoas', 'Gramas'], each: [50, 60, 80], tell: (a, b, c) => `Um cuscuz para ${a} pessoas leva ${b} gramas de flocão. Quantos gramas leva para ${c} pessoas?` },
  { headings: ['Copos de polpa', 'Copos de água'], each: [2, 3, 5], tell: (a, b, c) => `Um refresco leva ${a} copos de polpa para ${b} de água. Quantos copos de água vão com ${c} de polpa?` },
]
// biome-ignore format: one story a line
const MAPS: Setting[] = [
  { headings: ['No mapa (cm)', 'Real (km)'], each: [5, 20, 50], tell: (a, b, c) => `Num mapa, ${a} cm representam ${b} km. Duas cidades estão a ${c} cm uma da outra. Quantos quilômetros as separam?` },
  { headings: ['Na planta (cm)', 'Real (m)'], each: [2, 3, 4], tell: (a, b, c) => `Na planta da escola, ${a} cm representam ${b} m. Quantos metros tem um muro desenhado com ${c} cm?` },
]

const changeOf = (d: { from: number; to: number; size: number; setting: Setting }): Change => ({
  ...d,
  each: d.setting.each[d.size] as number,
})
const partsFor = (setting: Setting[]) => ({
  from: range(2, 12),
  to: range(2, 12),
  size: range(0, 2),
  setting,
})
type Fits = (change: { from: number; to: number }) => boolean

const told = (settings: Setting[], fits: Fits) =>
  form(
    partsFor(settings),
    (d) => ({
      ...scaled(changeOf(d), d.setting),
      text: d.setting.tell(whole(d.from), whole(d.from * changeOf(d).each), whole(d.to)),
    }),
    fits,
  )

const tabled = (settings: Setting[], fits: Fits) =>
  form(
    partsFor(settings),
    (d) => ({
      ...scaled(changeOf(d), d.setting),
      text: 'As duas quantidades mudam na mesma proporção. Que número falta?',
      figure: tableOf(d.setting.headings, [
        [d.from, d.from * changeOf(d).each],
        [d.to, '?'],
      ]),
    }),
    fits,
  )

const grows: Fits = ({ from, to }) => to > from && to % from === 0
const shrinks: Fits = ({ from, to }) => grows({ from: to, to: from })
const goesByOne: Fits = ({ from, to }) => from <= 8 && to % from > 0 && from % to > 0

const backToMap = ({ from, to, each }: Change): Draft => {
  const COUNT = 'Errou quantas vezes a distância de um centímetro cabe.'
  return {
    text: `Num mapa, ${from} cm representam ${from * each} km. Com quantos centímetros se desenha uma estrada de ${to * each} km?`,
    answer: to,
    mistakes: [
      [each, 'Achou quanto vale um centímetro e parou.'],
      [to / from, 'Usou a distância dada como se fosse a de um centímetro.'],
      [to * from, 'Multiplicou mais uma vez pelos centímetros dados.'],
      ...[1, -1, from, -from, 2].map((by) => to + by > 0 && ([to + by, COUNT] as const)),
    ],
    explanation: [
      `Cada centímetro vale ${worked(from * each, '÷', from)} km.`,
      `Veja quantas vezes isso cabe na estrada: ${worked(to * each, '÷', each)}.`,
    ],
  }
}

export const questions = defineQuestions(
  'Prepare um refresco com 2 copos de polpa para 6 de água e peça a receita para mais gente. Anotem numa tabela e provem a de quem somou o mesmo tanto aos dois: o gosto muda.',
  [
    {
      title: 'O dobro, o triplo: ampliando',
      forms: [told([...PRICES, ...RECIPES], grows), tabled(PRICES, grows)],
    },
    {
      title: 'Reduzindo receitas e compras',
      forms: [told([...RECIPES, ...PRICES], shrinks), tabled(RECIPES, shrinks)],
    },
    {
      title: 'Passando pelo valor de uma unidade',
      forms: [told(PRICES, goesByOne), told(RECIPES, goesByOne)],
    },
    {
      title: 'Escalas de mapas e plantas',
      forms: [
        told(MAPS, ({ from, to }) => from <= 5 && from !== to),
        form({ from: range(2, 4), to: range(5, 12), each: [5, 10, 20, 25, 50] }, backToMap),
      ],
    },
  ],
)
