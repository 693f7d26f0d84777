import type { Random } from '@fliperama/game-loop'
import type { Draft } from '../../draft.ts'
import { type Caption, type Captioned, captioned } from '../../figures/charts/captioned.ts'
import { defineQuestions } from '../../forms.ts'
import { seeded } from '../seeded.ts'
import { PERIODS } from './periods.ts'
import { nameOf, type Topic, topic } from './survey.ts'
import { readCell, twoWayOf } from './two-way.ts'

const poll = (title: string, places: string): Topic =>
  topic(title, 'Quantos alunos', 'votaram', places)

// biome-ignore format: one topic a line reads as a table
const POLLS: [variable: string, Topic][] = [
  ['Esporte', poll('O que queremos jogar', 'no vôlei, no judô, no xadrez, no futsal')],
  ['Ritmo', poll('A música da nossa festa', 'no forró, no funk, no rap, no samba')],
  ['Destino', poll('Para onde vai o passeio', 'no museu, no parque, no teatro, no sítio')],
  ['Oficina', poll('O que queremos aprender', 'na dança, na horta, na pintura, na rádio')],
]
const SOURCES = { school: ['grêmio', 'jornal da turma'], town: ['prefeitura', 'jornal local'] }

const CAPTIONS: Record<Caption, [name: string, job: string]> = {
  title: ['o título', 'apresenta o assunto'],
  legend: ['a legenda', 'explica o que cada cor ou traço representa'],
  source: ['a fonte', 'diz de onde vieram os dados'],
  date: ['a data', 'diz quando a pesquisa foi feita'],
  unit: ['o nome do eixo vertical', 'diz o que os números contam'],
  across: ['o nome do eixo horizontal', 'diz o que são as categorias'],
}
const ALL = Object.keys(CAPTIONS) as Caption[]
const MIXED_UP = 'Confundiu as partes do gráfico.'

function published([across, one]: [string, Topic], random: Random) {
  const isLine = PERIODS.includes(one)
  const groups: [string, string] = isLine ? ['no Centro', 'na Vila'] : ['no 6º ano', 'no 7º ano']
  const both = twoWayOf(one, groups, random, { step: random.pick([2, 5, 10]), lines: 6 })
  const chart: Captioned = {
    ...both.chart,
    isLine,
    across,
    source: random.pick(isLine ? SOURCES.town : SOURCES.school),
    date: `${random.pick(['Agosto', 'Outubro'])} de ${random.integer(2022, 2025)}`,
  }
  return { both, chart }
}

const SUBJECTS = [
  ...POLLS,
  ...PERIODS.map((one): [string, Topic] => [one.places[0] === 'em março' ? 'Mês' : 'Dia', one]),
]

const about = (ask: (chart: Captioned, captions: [Caption, ...Caption[]]) => Draft) =>
  seeded(SUBJECTS, (subject, random) =>
    ask(published(subject, random).chart, random.shuffle(ALL) as [Caption]),
  )

const named = ([one, ...others]: [Caption, ...Caption[]]) =>
  ({
    input: 'choice',
    answer: CAPTIONS[one][0],
    mistakes: others.map((other) => [CAPTIONS[other][0], MIXED_UP]),
  }) satisfies Partial<Draft>

const whatIsIt = about((chart, captions) => ({
  ...named(captions),
  text: 'Que parte do gráfico está marcada com a letra A?',
  figure: captioned({ ...chart, lettered: captions.slice(0, 1) }),
  explanation: [`Essa parte ${CAPTIONS[captions[0]][1]}.`, `É ${CAPTIONS[captions[0]][0]}.`],
}))

const whereIsIt = seeded(SUBJECTS, (subject, random) => {
  const [lettered, at] = [random.shuffle(ALL).slice(0, 4), random.integer(0, 3)]
  const [name, job] = CAPTIONS[lettered[at] as Caption]
  return {
    text: `Qual parte do gráfico ${job}?`,
    figure: captioned({ ...published(subject, random).chart, lettered }),
    input: 'choice',
    answer: 'ABCD'.charAt(at),
    mistakes: [...'ABCD'].map((letter) => [letter, MIXED_UP]),
    explanation: [`A parte que ${job} é ${name}.`, `Está na letra ${'ABCD'[at]}.`],
  }
})

const whatIsMissing = about((chart, captions) => ({
  ...named(captions),
  text: 'O que está faltando neste gráfico?',
  figure: captioned({ ...chart, without: captions[0] }),
  hint: captioned({ ...chart, lettered: captions.slice(0, 1) }),
  explanation: [
    `Nada no gráfico ${CAPTIONS[captions[0]][1]}.`,
    `Faltava ${CAPTIONS[captions[0]][0]}, agora com a letra A.`,
  ],
}))

const ROLES = ['a variável pesquisada', 'uma resposta possível', 'a frequência de uma resposta']

const role = seeded(POLLS, (subject, random) => {
  const [{ both, chart }, at] = [published(subject, random), random.integer(0, 2)]
  const [{ name, value }] = both.own.picked
  return {
    text: `Nesta pesquisa, o que é ${[`“${chart.across}”`, `“${name}”`, `o valor ${value} de uma das colunas`][at]}?`,
    figure: captioned(chart),
    input: 'choice',
    answer: ROLES[at] as string,
    mistakes: ROLES.map((one) => [one, 'Confundiu variável, resposta e frequência.']),
    explanation: [
      `A variável é o que se pergunta: “${chart.across}”. Uma das respostas é “${name}”.`,
      `A frequência é quantas vezes uma resposta aparece: no ${nameOf(both.group)}, “${name}” apareceu ${value} vezes.`,
    ],
  }
})

const frequency = seeded(POLLS, (subject, random) => {
  const { both, chart } = published(subject, random)
  return {
    ...readCell(both),
    text: `Use a legenda. Qual é a frequência da resposta “${both.own.picked[0].name}” ${both.group}?`,
    figure: captioned(chart),
  }
})

const onLines = seeded(SUBJECTS.slice(POLLS.length), (subject, random) => {
  const { both, chart } = published(subject, random)
  return { ...readCell(both), figure: captioned(chart) }
})

export const questions = defineQuestions(
  'Recortem gráficos de jornais e circulem título, eixos, legenda, fonte e data. Depois cubram uma parte e discutam o que já não dá para saber.',
  [
    { title: 'As partes de um gráfico', forms: [whatIsIt, whereIsIt] },
    { title: 'O que falta no gráfico', forms: [whatIsMissing] },
    { title: 'Variável, resposta e frequência', forms: [role] },
    { title: 'Lendo frequências com a legenda', forms: [frequency, onLines] },
  ],
)
