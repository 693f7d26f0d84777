import { parse } from 'valibot'
import { expect, test } from 'vitest'
import { training as form, relay, together } from './form.ts'
import { relay as relayRules, training as rules, together as togetherRules } from './training.ts'

test('every preset is valid, and is told in one line', () => {
  const chosen = [
    ...form.presets.map(({ values }) => values),
    { tables: '7', gates: false, adaptive: false },
    { year: 5, pace: 'livre' },
  ]
  expect(chosen.map((values) => form.summary(parse(rules.settings, values)))).toEqual([
    '30 contas · tabuadas do 1 ao 10',
    '30 contas · tabuadas do 1, 2, 5 e 10 · 12 s por portal',
    '30 contas · tabuadas do 6 ao 9',
    '30 contas · tabuadas do 1 ao 10 · divisão',
    '30 contas · tabuada do 7 · só nos postos · iguais para todos',
    '15 perguntas · 5º ano · sem limite de tempo',
  ])
})

test('a projector form tells the length of its lesson', () => {
  expect(together.summary(parse(togetherRules.settings, { questions: 8 }))).toBe(
    '8 contas · tabuadas do 2 ao 9',
  )
  expect(relay.summary(parse(relayRules.settings, { kinds: 'divisao' }))).toMatch(
    /^\d+ s por aluno · tabuadas do 2 ao 9 · divisão$/,
  )
})

// The order names an activity and its best score, so a released link must keep it.
test.each([
  [
    'Treino',
    rules,
    'skills level year placement tables kinds questions adaptive gates pace obstacles',
  ],
  ['Turma toda', togetherRules, 'skills level year tables kinds questions'],
  ['a turn', relayRules, 'skills level year tables kinds'],
])('%s has these settings, in this order', (_, { settings }, names) => {
  const given = { placement: true, adaptive: true, gates: false, questions: 7 }
  expect(Object.keys(parse(settings, given)).join(' ')).toBe(names)
})
