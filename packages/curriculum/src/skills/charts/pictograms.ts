import type { Random } from '@fliperama/game-loop'
import type { Draft } from '../../draft.ts'
import { columns } from '../../figures/charts/columns.ts'
import { pictogram } from '../../figures/charts/pictogram.ts'
import { table } from '../../figures/table.ts'
import { defineQuestions } from '../../forms.ts'
import { counted } from '../../writing.ts'
import { seeded } from '../seeded.ts'
import { added, sumOf, together } from './adding-up.ts'
import { concluding, extremeClaim } from './conclusions.ts'
import { difference, NO_SCALE, readOne } from './reading.ts'
import { type Entry, ranked, type Survey, surveyOf, thingsOf, topic } from './survey.ts'
import { betweenGroups, readCell, type TwoWay, twoWayOf } from './two-way.ts'

// biome-ignore format: one topic a line reads as a table
const TOPICS = [
  ['flor', topic('Mudas plantadas', 'Quantas mudas', 'foram plantadas', 'na praça, no parque, na escola, na horta')],
  ['borboleta', topic('Borboletas observadas', 'Quantas borboletas', 'foram vistas', 'na mata, no jardim, no pomar, no brejo')],
  ['maçã', topic('Frutas servidas na creche', 'Quantas frutas', 'foram servidas', 'no café, no almoço, no lanche, no jantar')],
  ['bola', topic('Gols dos jogos escolares', 'Quantos gols', 'foram marcados', 'na quadra, no campo, na areia, no pátio')],
  ['estrela', topic('Visitas ao museu', 'Quantas visitas', 'foram feitas', 'na quinta, na sexta, no sábado, no domingo')],
] as const

type Ask = (survey: Survey, random: Random) => Draft

const inPictogram = (ask: Ask, halves: boolean) =>
  seeded(TOPICS, ([symbol, one], random) => {
    const step = random.pick(halves ? [4, 6, 10, 20] : [2, 3, 4, 5, 10])
    const survey = surveyOf(one, random, { step, halves, lines: 6 })
    const draft = ask(survey, random)
    const key = `Cada desenho vale ${step}${halves ? `, e meio desenho vale ${step / 2}` : ''}.`
    return {
      ...draft,
      figure: pictogram({ ...survey.chart, symbol }),
      explanation: [key, ...draft.explanation],
    }
  })

function byKey(survey: Survey): Draft {
  const [{ step }, [{ name, value }]] = [survey, survey.picked]
  const [whole, half] = [Math.floor(value / step), value % step]
  const draft = readOne(survey)
  return {
    ...draft,
    mistakes: [
      [Math.ceil(value / step), 'Contou os desenhos, sem olhar a legenda.'],
      [value + half, 'Contou meio desenho como inteiro.'],
      [value - half, 'Deixou o meio desenho de fora.'],
      [value + step, 'Errou a contagem dos desenhos.'],
      value > step && [value - step, 'Errou a contagem dos desenhos.'],
      ...draft.mistakes,
    ],
    explanation: [
      `${name} tem ${counted(whole, 'desenho')}${half ? ' e meio' : ''}.`,
      `${whole} × ${step}${half ? ` + ${half}` : ''} = ${value}.`,
    ],
  }
}

const grouped = (ask: (both: TwoWay) => Draft, inTable: boolean) =>
  seeded(TOPICS, ([, one], random) => {
    const both = twoWayOf(one, ['em maio', 'em junho'], random, { step: random.pick([5, 10, 20]) })
    return { ...ask(both), figure: inTable ? table(both.table) : columns(both.chart) }
  })

function summary({ topic, step, entries, picked }: Survey, random: Random): Draft {
  const [more, less] = ranked(picked.slice(0, 2)) as [Entry, Entry]
  const [things, gap, all] = [thingsOf(topic), more.value - less.value, sumOf(entries)]
  const apart = (by: number): string =>
    `Foram ${by} ${things} a mais ${more.place} do que ${less.place}.`
  const inAll = (count: number): string => `Ao todo, foram ${count} ${things}.`
  const claims = [
    extremeClaim(entries, true, ({ place }) => `O maior número de ${things} foi ${place}.`),
    extremeClaim(entries, false, ({ place }) => `O menor número de ${things} foi ${place}.`),
    {
      right: apart(gap),
      wrong: apart(more.value),
      proof: `${more.value} − ${less.value} = ${gap}.`,
      cause: 'Leu só o maior valor, sem comparar.',
    },
    { right: inAll(all), wrong: inAll(all / step), proof: added(entries), cause: NO_SCALE },
  ]
  return {
    ...concluding(claims, random),
    text: 'Qual frase pode entrar em um resumo deste gráfico?',
  }
}

export const questions = defineQuestions(
  'Combinem que cada tampinha vale 10 e montem um pictograma no chão. Depois cada dupla escreve uma frase sobre ele, e outra dupla confere com os números.',
  [
    { title: 'Cada desenho vale vários', forms: [inPictogram(byKey, false)] },
    {
      title: 'Com meio desenho',
      forms: [byKey, difference, together].map((ask) => inPictogram(ask, true)),
    },
    {
      title: 'Colunas agrupadas e tabelas',
      forms: [
        grouped(readCell, false),
        grouped(betweenGroups, false),
        grouped(betweenGroups, true),
      ],
    },
    { title: 'A frase que resume os dados', forms: [inPictogram(summary, false)] },
  ],
)
