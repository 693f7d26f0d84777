import type { Random } from '@fliperama/game-loop'
import type { Draft } from '../../draft.ts'
import { lineChart } from '../../figures/charts/lines.ts'
import { defineQuestions } from '../../forms.ts'
import { capitalised } from '../../writing.ts'
import { seeded } from '../seeded.ts'
import { type Claim, concluding, extremeClaim } from './conclusions.ts'
import { PERIODS } from './periods.ts'
import { raising } from './raising.ts'
import { gapBetween, readOne, told } from './reading.ts'
import { type Entry, ranked, type Survey, surveyOf, thingsOf } from './survey.ts'

const surveyed = (topic: Survey['topic'], random: Random, halves = false): Survey =>
  surveyOf(topic, random, { step: random.pick([10, 20, 50]), halves })

const inChart = (ask: (survey: Survey, random: Random) => Draft, halves = false) =>
  seeded(PERIODS, (topic, random) => {
    const survey = surveyed(topic, random, halves)
    return { ...ask(survey, random), figure: lineChart(survey.chart) }
  })

type Stretch = [before: Entry, after: Entry]

const stretchesOf = ({ entries }: Survey): Stretch[] =>
  entries.slice(1).map((after, at) => [entries[at] as Entry, after])

/** "de março para abril". */
const during = (stretch: Stretch): string =>
  `de ${stretch.map(({ name }) => name.toLowerCase()).join(' para ')}`

const rises = ([before, after]: Stretch): boolean => after.value > before.value

const went = (stretch: Stretch): string =>
  `${capitalised(during(stretch))}, foi de ${stretch[0].value} para ${stretch[1].value}.`

function change(survey: Survey, random: Random): Draft {
  const stretch = random.pick(stretchesOf(survey))
  const draft = gapBetween(...(ranked(stretch) as Stretch), survey.step)
  return {
    ...draft,
    text: `De quanto foi ${rises(stretch) ? 'o aumento' : 'a queda'} no número de ${thingsOf(survey.topic)} ${during(stretch)}?`,
    explanation: [went(stretch), ...draft.explanation.slice(1)],
  }
}

function trend(survey: Survey, random: Random): Draft {
  const all = random.shuffle(stretchesOf(survey))
  const size = ([before, after]: Stretch): number => Math.abs(after.value - before.value)
  const [most] = [...all].sort((one, other) => size(other) - size(one)) as [Stretch]
  const rivals = all.filter((one) => size(one) < size(most))
  if (rivals.length === 0) return change(survey, random)
  return {
    text: `Contando aumentos e quedas, em qual destes períodos o número de ${thingsOf(survey.topic)} mudou mais?`,
    input: 'choice',
    answer: during(most),
    mistakes: rivals.map((one) => [
      during(one),
      'Olhou a altura dos pontos, e não a diferença entre eles.',
    ]),
    explanation: [
      'Procure o trecho mais inclinado da linha.',
      `${went(most)} A diferença é ${size(most)}.`,
    ],
  }
}

const fromNews = seeded(PERIODS, (topic, random) => {
  const survey = surveyed(topic, random)
  const [{ name, place, value }, other] = survey.picked
  const [gap, isMore] = [Math.abs(value - other.value), value > other.value]
  const said =
    value === 2 * other.value || other.value === 2 * value
      ? [`o número foi ${isMore ? 'o dobro' : 'a metade'} do registrado`, `${isMore ? '×' : '÷'} 2`]
      : [
          `foram ${gap} ${thingsOf(topic)} a ${isMore ? 'mais' : 'menos'} do que`,
          `${isMore ? '+' : '−'} ${gap}`,
        ]
  return {
    ...raising(survey, lineChart),
    text: `Diz o boletim: “${capitalised(place)}, ${said[0]} ${other.place}.” Leve o ponto de ${name.toLowerCase()} ao lugar certo.`,
    explanation: [`${told([other])}.`, `${other.value} ${said[1]} = ${value}.`],
  }
})

function summary(survey: Survey, random: Random): Draft {
  const [one, other] = random.shuffle(stretchesOf(survey)) as [Stretch, Stretch]
  const things = thingsOf(survey.topic)
  const moved = (stretch: Stretch, isUp: boolean, by = ''): string =>
    `${capitalised(during(stretch))}, houve ${isUp ? 'aumento' : 'queda'}${by}.`
  const claims: Claim[] = [
    extremeClaim(survey.entries, true, ({ place }) => `O maior número de ${things} foi ${place}.`),
    extremeClaim(survey.entries, false, ({ place }) => `O menor número de ${things} foi ${place}.`),
    {
      right: moved(one, rises(one)),
      wrong: moved(one, !rises(one)),
      proof: went(one),
      cause: 'Trocou aumento com queda.',
    },
    {
      right: moved(other, rises(other), ` de ${Math.abs(other[1].value - other[0].value)}`),
      wrong: moved(other, rises(other), ` de ${Math.max(other[0].value, other[1].value)}`),
      proof: went(other),
      cause: 'Leu só o maior valor, sem comparar.',
    },
  ]
  return {
    ...concluding(claims, random),
    text: 'Qual frase pode entrar em um resumo deste gráfico?',
  }
}

export const questions = defineQuestions(
  'Anotem a temperatura da sala por uma semana, marquem os pontos e liguem. Peça que contem a história da linha: quando subiu, quando caiu e quanto.',
  [
    { title: 'Lendo um ponto da linha', forms: [inChart(readOne), inChart(readOne, true)] },
    { title: 'Aumentos e quedas', forms: [inChart(change), inChart(trend)] },
    { title: 'Do texto para o gráfico', forms: [fromNews] },
    { title: 'A frase que resume os dados', forms: [inChart(summary)] },
  ],
)
