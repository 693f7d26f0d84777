import { optionsOf, skillById, THEN } from '@fliperama/curriculum'
import { addSet, edited, itemOf } from '@fliperama/curriculum/sets'
import { createRandom } from '@fliperama/game-loop'
import { expect, test } from 'vitest'
import {
  csvOf,
  focusOn,
  questionLinesOf,
  questionsTable,
  reportOn,
  setsAnsweredIn,
  sheetOfSet,
  standingsTable,
  worksheetFor,
} from '../index.ts'
import { GAMES, match, PUPILS } from './answers.bot.ts'

const LONG = 'que se move com muita rapidez'
const pair = (text, answer) => ({ kind: 'one', text, right: [answer], wrong: [] })
const [ALEGRE, VELOZ, BELO, OLD] = [
  pair('alegre', 'feliz'),
  pair('veloz', LONG),
  pair('belo', 'bonito'),
  pair('=calmo', 'sereno'),
]
const SEVERAL = { kind: 'several', text: 'Pares?', right: ['2', '4'], wrong: ['3', '5'] }
const SET = edited({ id: 'set-sinonimos', title: 'Sinônimos', questions: [OLD], retired: [] }, [
  ALEGRE,
  VELOZ,
  BELO,
  SEVERAL,
])
addSet(SET)

const row = (question, given, flags = 'f', skill = SET.id) => [
  skill,
  itemOf(question),
  given,
  flags,
  99,
]
/** A long option is stored under a short name. */
const shown = optionsOf({ skill: SET.id, item: itemOf(VELOZ) }, 4, createRandom(1))
const LONG_NAME = shown.options[shown.right[0]]
const RESULTS = [
  match('ana', [
    row(ALEGRE, LONG_NAME),
    row(VELOZ, LONG_NAME, 'rf'),
    row(OLD, 'feliz'),
    row(SEVERAL, `2${THEN}3`),
  ]),
  match('bia', [row(ALEGRE, LONG_NAME), row(SEVERAL, `3${THEN}2`)], { game: 'genius' }),
  match('bia', [row(ALEGRE, 'bonito')], { game: 'genius' }),
  match('ana', [row(ALEGRE, 'feliz', 'rf')], { day: 20_001 }),
]

test('a set is a column under its title, with no level', () => {
  const report = reportOn(PUPILS, RESULTS, GAMES)
  expect(setsAnsweredIn(RESULTS)).toEqual([SET.id])
  expect(report.skills).toMatchObject([{ title: 'Sinônimos', tries: 8, right: 2 }])
  expect(standingsTable(report).rows[0]).toMatchObject({ 1: 'Ana', 2: 'Sinônimos', 5: undefined })
})

test('a question that comes back in its match is no first try', () => {
  const again = match('ana', [row(ALEGRE, 'bonito'), row(ALEGRE, 'feliz', 'rf')])
  expect(reportOn(PUPILS, [again], GAMES)).toMatchObject({ tries: 1, right: 0 })
})

test('it reports by question, in her words, with the retired and the unasked ones', () => {
  const lines = questionLinesOf(reportOn(PUPILS, RESULTS, GAMES), SET.id)
  expect(csvOf(questionsTable(SET.title, lines)).trim().split('\r\n').slice(1)).toEqual([
    `1;alegre;feliz;2;2;Ana, Bia;Ana;${LONG};2;4;1;25;Sinônimos`,
    '4;Pares?;2 · 4;2;2;Ana, Bia;;2 · 3;2;2;0;0;Sinônimos',
    "versão antiga;'=calmo;sereno;1;1;Ana;;feliz;1;1;0;0;Sinônimos",
    `2;veloz;${LONG};1;0;;;;;1;1;100;Sinônimos`,
    '3;belo;bonito;0;0;;;;;0;0;;Sinônimos',
  ])
  const inGenius = questionLinesOf(reportOn(PUPILS, RESULTS, GAMES, { game: 'genius' }), SET.id)
  expect(inGenius[0]).toMatchObject({ question: 'alegre', missedBy: [{ label: 'Bia' }], tries: 2 })
})

test('the results of a set that is not here are counted, as unknown, and lead to no activity', () => {
  const played = match('ana', [row(ALEGRE, 'triste', 'f', 'set-outra1234')])
  const report = reportOn(PUPILS, Array(12).fill(played), GAMES)
  expect(report.skills).toMatchObject([{ title: 'Lista desconhecida (1234)', tries: 12 }])
  expect(report.lines[0].need.focus).toBeUndefined()
  expect(questionLinesOf(report, 'set-outra1234')).toMatchObject([
    {
      question: expect.stringContaining('desconhecida'),
      commonest: { given: 'triste', times: 12 },
    },
  ])
})

test('a whole set prints in her order, with a key to every kind', () => {
  const questions = [
    { kind: 'one', text: 'Veloz?', right: [LONG], wrong: ['lento', 'alto'] },
    SEVERAL,
    { kind: 'true-false', text: 'É dia.', right: ['Falso'], wrong: ['Verdadeiro'] },
    { kind: 'number', text: 'Pi?', right: ['3,14'], wrong: [], tolerance: '0,01' },
    { kind: 'word', text: 'Cão?', right: ['dog', 'hound'], wrong: [] },
    { kind: 'order', text: 'Ordene', right: ['ovo', 'lagarta', 'borboleta'], wrong: [] },
  ]
  const sheet = () => sheetOfSet({ ...SET, questions }).exercises
  const [one, several, ...others] = sheet()
  const keyTo = ({ drawn }, right) =>
    drawn.options
      .flatMap(({ letter, value }) => (right.includes(value) ? `${letter}) ${value}` : []))
      .join('; ')
  expect([one.answer, several.answer]).toEqual([keyTo(one, [LONG]), keyTo(several, ['2', '4'])])
  expect(others.map(({ answer }) => answer)).toEqual([
    'B) Falso',
    '3,14 (margem de 0,01)',
    'dog ou hound',
    'ovo → lagarta → borboleta',
  ])
  expect(others[3].drawn.options.map(({ value }) => value)).not.toEqual(questions[5].right)
  expect(sheet().map(({ answer }) => answer)).toEqual(
    [one, several, ...others].map(({ answer }) => answer),
  )
})

test('a pupil’s page starts from what she still misses, and has no retired question', () => {
  const [ana] = reportOn(PUPILS, RESULTS, GAMES).lines
  const { exercises } = worksheetFor(ana, focusOn(skillById(SET.id)), GAMES)
  expect(exercises.map(({ question }) => question)).toEqual(['Pares?', 'alegre', 'belo', 'veloz'])
})
