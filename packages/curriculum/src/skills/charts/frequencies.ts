import type { Random } from '@fliperama/game-loop'
import type { Draft } from '../../draft.ts'
import { barChart } from '../../figures/charts/bars.ts'
import { columns } from '../../figures/charts/columns.ts'
import { withTable } from '../../figures/charts/with-table.ts'
import { table } from '../../figures/table.ts'
import { defineQuestions } from '../../forms.ts'
import { capitalised } from '../../writing.ts'
import { seeded } from '../seeded.ts'
import { raising } from './raising.ts'
import { extreme, howToRead, inOrder, readOne, scaleNote } from './reading.ts'
import { type Entry, ranked, type Survey, surveyOf, tableOf } from './survey.ts'
import { extremeIn, twoWayOf, VOTERS } from './two-way.ts'
import { VOTES } from './votes.ts'

const WAYS = ['maior', 'menor']
const MEANING = 'Frequência é o número de vezes que uma resposta aparece.'

const inChart = (ask: (survey: Survey, random: Random) => Draft) =>
  seeded(VOTES, (topic, random) => {
    const survey = surveyOf(topic, random, { step: random.pick([2, 5, 10]) })
    return { ...ask(survey, random), figure: random.pick([columns, barChart])(survey.chart) }
  })

const defined = (draft: Draft): Draft => ({
  ...draft,
  explanation: [MEANING, ...draft.explanation],
})

function whichAnswer({ entries }: Survey, random: Random): Draft {
  const way = random.pick(WAYS)
  return {
    ...defined(extreme(entries, way === 'maior')),
    text: `Qual resposta teve a ${way} frequência?`,
  }
}

function whatFrequency(survey: Survey, random: Random): Draft {
  const way = random.pick(WAYS)
  const order = ranked(survey.entries)
  const picked = (way === 'maior' ? order : order.reverse()) as [Entry, Entry, Entry]
  return {
    ...defined(readOne({ ...survey, picked })),
    text: `Quantos votos teve a resposta de ${way} frequência?`,
  }
}

const ordered = ({ entries }: Survey): Draft => ({
  ...defined(inOrder(entries)),
  text: 'Ponha as respostas em ordem, da maior frequência para a menor.',
})

const inGroup = seeded(VOTES, (topic, random) => {
  const [both, way] = [
    twoWayOf(topic, random.pick(VOTERS), random, { lines: 30 }),
    random.pick(WAYS),
  ]
  return {
    ...defined(extremeIn(both, way === 'maior')),
    text: `A tabela mostra os votos da pesquisa “${topic.title}”. ${capitalised(both.group)}, qual resposta teve a ${way} frequência?`,
    figure: table(both.table),
  }
})

const building = seeded(VOTES, (topic, random) => {
  const step = random.pick([2, 10])
  const survey = surveyOf(topic, random, {
    step,
    size: 3,
    lines: 5,
    halves: random.integer(0, 2) > 0,
  })
  const [one] = survey.picked
  return {
    ...raising(
      survey,
      (chart) => withTable({ table: table(tableOf(survey)), chart: columns(chart) }),
      step / 2,
    ),
    text: 'Complete o gráfico: suba a coluna que falta até a frequência da tabela.',
    explanation: [
      `Na tabela, ${one.name} tem ${one.value}.`,
      scaleNote(survey),
      howToRead(survey, one),
    ],
  }
})

export const questions = defineQuestions(
  'Desenhem a mesma pesquisa duas vezes em papel quadriculado: com o quadradinho valendo 1 e valendo 5. Em cada uma, apontem a maior e a menor frequência.',
  [
    { title: 'Escalas de 2, 5 e 10', forms: [inChart(readOne)] },
    {
      title: 'Maior e menor frequência',
      forms: [whichAnswer, whatFrequency, ordered].map(inChart),
    },
    { title: 'Frequências na tabela de dupla entrada', forms: [inGroup] },
    { title: 'Desenhando a coluna, também entre duas linhas', forms: [building] },
  ],
)
