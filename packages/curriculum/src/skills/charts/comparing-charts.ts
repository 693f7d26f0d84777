import type { Random } from '@fliperama/game-loop'
import type { Draft } from '../../draft.ts'
import { pictureBars, pictureColumns, pictureTable } from '../../figures/charts/pictures.ts'
import { picturesNamed } from '../../figures/pictured.ts'
import { defineQuestions } from '../../forms.ts'
import { capitalised } from '../../writing.ts'
import { seeded } from '../seeded.ts'
import { difference, extreme, inOrder } from './reading.ts'
import { ranked, surveyOf } from './survey.ts'
import { betweenGroups, extremeIn, readCell, type TwoWay, twoWayOf, VOTERS } from './two-way.ts'
import { PICTURED_VOTES } from './votes.ts'

const WAYS = ['mais', 'menos']

const mostVoted = seeded(PICTURED_VOTES, (topic, random) => {
  const [{ entries, chart }, way] = [surveyOf(topic, random, { lines: 8 }), random.pick(WAYS)]
  return {
    ...extreme(entries, way === 'mais'),
    text: `Qual teve ${way} votos?`,
    figure: pictureBars(chart),
    pictures: picturesNamed(chart.names),
  }
})

const ordered = seeded(PICTURED_VOTES, (topic, random) => {
  const { entries, chart } = surveyOf(topic, random, { lines: 8 })
  return {
    ...inOrder(entries),
    text: 'Ponha em ordem: do mais votado ao menos votado.',
    figure: pictureBars(chart),
    pictures: picturesNamed(chart.names),
  }
})

const howManyMore = seeded(PICTURED_VOTES, (topic, random) => {
  const survey = surveyOf(topic, random, { lines: 8 })
  return { ...difference(survey), figure: random.pick([pictureBars, pictureColumns])(survey.chart) }
})

const inTable = (ask: (both: TwoWay, random: Random) => Draft) =>
  seeded(PICTURED_VOTES, (topic, random) => {
    const both = twoWayOf(topic, random.pick(VOTERS), random, { size: 3, lines: 20 })
    return { ...ask(both, random), figure: pictureTable(both.table) }
  })

function mostVotedIn(both: TwoWay, random: Random): Draft {
  const way = random.pick(WAYS)
  return {
    ...extremeIn(both, way === 'mais'),
    text: `${capitalised(both.group)}, qual teve ${way} votos?`,
    pictures: picturesNamed(both.chart.names),
  }
}

function votesApart(both: TwoWay): Draft {
  const [more, less] = ranked(both.across).map(({ place }) => place)
  // "na bola" without its "n" is "a bola".
  const voted = both.own.picked[0].place.slice(1)
  return {
    ...betweenGroups(both),
    text: `Quantos votos a mais ${voted} teve ${more} do que ${less}?`,
  }
}

export const questions = defineQuestions(
  'Façam a mesma votação em duas turmas e montem uma tabela só. Para ler, um dedo anda pela linha e outro pela coluna, até se encontrarem.',
  [
    { title: 'Comparando barras', forms: [mostVoted, ordered] },
    { title: 'Quantos votos a mais', forms: [howManyMore] },
    { title: 'Tabela de dupla entrada', forms: [inTable(readCell)] },
    { title: 'Comparando dentro da tabela', forms: [inTable(mostVotedIn), inTable(votesApart)] },
  ],
)
