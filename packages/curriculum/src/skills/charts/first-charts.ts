import type { Random } from '@fliperama/game-loop'
import type { Draft } from '../../draft.ts'
import { pictureColumns, pictureTable } from '../../figures/charts/pictures.ts'
import { withTable } from '../../figures/charts/with-table.ts'
import type { Figure } from '../../figures/drawing.ts'
import { picturesNamed } from '../../figures/pictured.ts'
import { defineQuestions } from '../../forms.ts'
import { seeded } from '../seeded.ts'
import { raising } from './raising.ts'
import { extreme, readOne, WRONG_PLACE } from './reading.ts'
import { type Survey, surveyOf, tableOf } from './survey.ts'
import { PICTURED_VOTES } from './votes.ts'

function mostVoted({ entries, chart }: Survey, random: Random): Draft {
  const way = random.pick(['mais', 'menos'])
  return {
    ...extreme(entries, way === 'mais'),
    text: `Qual teve ${way} votos?`,
    pictures: picturesNamed(chart.names),
  }
}

const whoHad = ({ picked: [one, ...others], chart }: Survey): Draft => ({
  text: `Qual teve ${one.value} votos?`,
  input: 'choice',
  answer: one.name,
  mistakes: others.map(({ name }) => [name, WRONG_PLACE]),
  pictures: picturesNamed(chart.names),
  explanation: [
    `Ache o número ${one.value} e siga a linha dele.`,
    `A coluna que para nessa linha é a de “${one.name}”.`,
  ],
})

function inTable(survey: Survey): Draft {
  const [{ name, value }] = survey.picked
  return {
    ...readOne(survey),
    explanation: [`Ache “${name}” na tabela.`, `O número ao lado é ${value}.`],
  }
}

function inSquares(survey: Survey): Draft {
  const [{ name, value }] = survey.picked
  return {
    ...readOne(survey),
    explanation: [
      'Cada quadradinho é um voto.',
      `A coluna de “${name}” tem ${value} quadradinhos.`,
    ],
  }
}

type Ask = (survey: Survey, random: Random) => Draft

const forms = (draw: (survey: Survey) => Figure, size: number, lines: number, ...asks: Ask[]) =>
  asks.map((ask) =>
    seeded(PICTURED_VOTES, (topic, random) => {
      const survey = surveyOf(topic, random, { size, lines })
      return { ...ask(survey, random), figure: draw(survey) }
    }),
  )

const building = seeded(PICTURED_VOTES, (topic, random) => {
  const survey = surveyOf(topic, random, { size: 3, lines: 6 })
  const [{ name, value }, table] = [survey.picked[0], pictureTable(tableOf(survey))]
  return {
    ...raising(survey, (chart) =>
      withTable({ table, chart: pictureColumns({ ...chart, squares: true }) }),
    ),
    text: 'Olhe a tabela e suba a coluna que falta.',
    explanation: [`Na tabela, ${name} tem ${value} votos.`, `A coluna sobe até o ${value}.`],
  }
})

export const questions = defineQuestions(
  'Façam uma votação: cada criança empilha uma caixinha sobre o desenho que escolheu. Contem cada pilha e escrevam os números em uma tabela.',
  [
    {
      title: 'Lendo uma tabela',
      quick: true,
      forms: forms((survey) => pictureTable(tableOf(survey)), 3, 10, inTable, mostVoted),
    },
    {
      title: 'Colunas de quadradinhos',
      forms: forms(
        ({ chart }) => pictureColumns({ ...chart, squares: true }),
        4,
        6,
        inSquares,
        mostVoted,
      ),
    },
    {
      title: 'Lendo os números do eixo',
      forms: forms(({ chart }) => pictureColumns(chart), 4, 7, readOne, whoHad),
    },
    { title: 'Da tabela para o gráfico', forms: [building] },
  ],
)
