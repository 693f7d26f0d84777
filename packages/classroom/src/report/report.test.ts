import { toRow } from '@fliperama/game-loop'
import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { games } from '../../../catalog/src/index.ts'
import { play, startMatch } from '../../../volta-matematica/src/training.bot.ts'
import { csvOf, mistakesTable, needText, pupilsTable, reportOn, worksheetFor } from '../index.ts'

const { subject } = await games[0].loadTeaching()
const PUPILS = [
  { id: 'bia', name: 'Bia', roll: 2 },
  { id: 'ana', name: 'Ana', roll: 1 },
]

const product = (item) => item.split('x').reduce((one, other) => one * other)
const right = (item, ticks = 120, skill = 'multiplication') => [
  skill,
  item,
  String(product(item)),
  'rft',
  ticks,
]
const wrong = (item, given) => ['multiplication', item, given && String(given), 'ft', 600]
const times = (count, answer) => Array(count).fill(answer)
const match = (pupilId, answers, more) => ({
  id: 'r',
  day: 20_000,
  pupilId,
  score: 100,
  answers: JSON.stringify(answers),
  ...more,
})
const report = (...results) => reportOn(PUPILS, results, subject)
const needOf = (...answers) => needText(report(match('ana', answers.flat())).lines[0].need)

test('only first tries count, "Não sei" is a miss, and a gate passed with no choice is nothing', () => {
  const answers = [
    right('7x8'),
    wrong('7x8', null),
    ['multiplication', '7x8', null, 'f', 400],
    ['multiplication', '7x8', '56', 'r', 50],
    ['multiplication', '6x7', '48', 'f', 90],
  ]
  const { tries, right: hits, typed, maps, mistakes } = report(match('ana', answers))
  expect([tries, hits, typed]).toEqual([3, 1, { tries: 2, right: 1 }])
  expect([maps[0].cells[6][7], maps[0].cells[5][6], maps[0].cells[7][6]]).toEqual([
    { tries: 2, right: 1 },
    { tries: 1, right: 0 },
    { tries: 0, right: 0 },
  ])
  expect(mistakes.map(({ question, given }) => `${question} ${given}`)).toEqual([
    '6 × 7 = ? 48',
    '7 × 8 = ? Não sei',
  ])
})

test('accuracy, speed and score are apart, and too little evidence is said', () => {
  const gates = times(9, ['multiplication', '2x2', '4', 'rf', 999])
  const ana = [
    ...[60, 90, 150, 180, 6000].map((ticks) => right('2x3', ticks)),
    right('2x3', null),
    wrong('2x3', 5),
    ...gates,
  ]
  expect(
    pupilsTable(
      report(match('ana', ana, { score: -4000 }), match('bia', [right('2x3')], { score: null })),
    ).rows,
  ).toEqual([
    [1, 'Ana', 1, 16, 15, 94, 2.5, -4000, 'Avançar: Tabuadas do 3 e do 4'],
    [2, 'Bia', 1, 1, 1, 'poucos dados', undefined, undefined, 'Ainda não dá para saber'],
  ])
})

test('what the whole class played is the class’s alone, and is not timed', () => {
  const { lines, tries, ticks, mistakes } = report(
    match(null, [...times(10, right('7x8')), wrong('7x8', 54)]),
  )
  expect(lines.map((line) => [line.label, line.tries])).toEqual([
    ['Ana', 0],
    ['Bia', 0],
    ['Turma toda (projetor)', 11],
  ])
  expect([tries, ticks, mistakes[0].who]).toEqual([11, undefined, ['Turma toda (projetor)']])
})

test('the class’s typed answer does not hide the times of pupils who only chose', () => {
  const chosen = times(5, ['multiplication', '2x2', '4', 'rf', 120])
  expect(report(match('ana', chosen), match(null, [right('7x8')])).lines[0].ticks).toBe(120)
})

test('the commonest mistake comes first, with who made it', () => {
  const results = [
    match('ana', [wrong('3x4', 7), wrong('7x8', 49)]),
    match('bia', times(2, wrong('7x8', 49))),
  ]
  expect(mistakesTable(report(...results)).rows).toEqual([
    ['7 × 8 = ?', 49, 3, 'Ana, Bia', 'Trocou por uma conta vizinha: 7 × 7 = 49.'],
    ['3 × 4 = ?', 7, 1, 'Ana', 'Somou em vez de multiplicar: 3 + 4 = 7.'],
  ])
})

describe('what a pupil needs', () => {
  test.each([
    ['Ainda não dá para saber', [times(9, wrong('7x8', 1))]],
    [
      'Reforçar: Tabuadas do 6 ao 9',
      [times(10, right('2x7')), times(3, right('7x8')), times(2, wrong('6x9', 1))],
    ],
    ['Reforçar: Tabuadas do 1, 2, 5 e 10', [times(20, wrong('7x8', 1)), times(5, wrong('8x5', 1))]],
    ['Ganhar agilidade: Tabuadas do 1, 2, 5 e 10', [times(10, right('2x8', 300))]],
    ['Avançar: Divisão', [times(30, wrong('7x8', 1)), times(20, right('7x8'))]],
    ['Avançar: Tabuadas do 11 e do 12', [times(10, right('7x8', 100, 'missing-factor'))]],
    ['Continuar: Tabuadas do 3 e do 4', [times(7, right('3x2')), times(3, right('4x7'))]],
    ['Continuar: Tabuadas do 6 ao 9', [times(10, right('7x2'))]],
    ['Reforçar: Tabuadas do 11 e do 12', [times(10, wrong('12x7', 1))]],
    ['Avançar: Divisão', [times(10, right('7x8')), times(10, right('12x12'))]],
    ['Já domina: Tabuadas do 11 e do 12', [times(10, right('12x7'))]],
    [
      'Já domina: Tabuadas do 11 e do 12',
      [times(10, right('7x8', 100, 'missing-factor')), times(10, right('11x12'))],
    ],
  ])('%s', (expected, answers) => {
    expect(needOf(...answers)).toBe(expected)
  })

  test('after a rule that is not in its game’s course comes the next step, and not the last', async () => {
    const trecos = (await games[1].loadTeaching()).subject
    const [{ need }] = reportOn(
      PUPILS,
      [match('ana', times(10, ['parity', 'impares', '3', 'rf', 9]))],
      trecos,
    ).lines
    expect(needText(need)).toBe('Avançar: Números que são maiores que 50')
  })

  test.each([
    [
      1,
      ['logic', 'multiplos-3-e-nao-pares', '3', 'rf', 9],
      'Números que são múltiplos de 3 e não são pares',
    ],
    [2, ['patterns', 'ABBA', 'red', 'rf', 9], 'Padrões em que uma cor volta'],
  ])(
    'past the last step of game %i there is nothing to advance to',
    async (game, answer, title) => {
      const taught = (await games[game].loadTeaching()).subject
      const [{ need }] = reportOn(PUPILS, [match('ana', times(10, answer))], taught).lines
      expect(needText(need)).toBe(`Já domina: ${title}`)
    },
  )

  test('a pupil who gets a stage’s races all right is never told to advance to it, or to an earlier one', () => {
    const stages = [...subject.course, subject.challenge]
    for (const [index, { query }] of stages.entries()) {
      const settings = {
        ...Object.fromEntries(new URLSearchParams(query)),
        questions: 10,
        gates: false,
      }
      for (let seed = 0; seed < 4; seed++) {
        const answers = play(startMatch(settings, seed), { thinkingTicks: 30 }).answers()
        const { kind, topic } = report(match('ana', answers.map(toRow))).lines[0].need
        expect(kind === 'advance' && stages.indexOf(topic) <= index, `${query} ${seed}`).toBe(false)
      }
    }
  })

  test('pupils with one need are one group, the most urgent first', () => {
    const pupils = [...PUPILS, { id: 'caio', name: 'Caio' }, { id: 'duda', name: 'Duda' }]
    const results = [
      match('ana', times(10, right('7x8'))),
      match('bia', times(10, wrong('3x4', 1))),
      match('duda', times(10, wrong('4x9', 1))),
    ]
    expect(
      reportOn(pupils, results, subject).groups.map(({ kind, lines }) => [
        kind,
        ...lines.map(({ label }) => label),
      ]),
    ).toEqual([
      ['reinforce', 'Bia', 'Duda'],
      ['advance', 'Ana'],
      ['unknown', 'Caio'],
    ])
  })
})

test('the timeline goes by day, week or month, and skips what nobody played', () => {
  const on = (...days) =>
    report(...days.map((day) => match('ana', [right('2x2')], { day }))).timeline
  const run = (count, step) => Array.from({ length: count }, (_, index) => 20_003 + index * step)
  expect(on(14_000, 20_000, 20_000)).toMatchObject({
    step: 'day',
    points: [
      { day: 14_000, tries: 1 },
      { day: 20_000, tries: 2 },
    ],
  })
  // Day 20,003 is Monday, 7 October 2024.
  expect(on(...run(17, 1))).toMatchObject({
    step: 'week',
    points: [{ day: 20_003, tries: 7 }, { day: 20_010, tries: 7 }, { tries: 3 }],
  })
  expect(on(...run(17, 7)).points[0]).toMatchObject({ day: 19_997, tries: 4 })
})

test('a worksheet has the facts that are still missed, a right key, and is the same every time', () => {
  const results = [
    match('ana', [
      ...times(10, right('2x3')),
      wrong('7x8', 54),
      wrong('6x9', 56),
      wrong('2x4', 6),
      ...times(3, right('2x4')),
    ]),
  ]
  const sheet = worksheetFor('ana', results, subject)
  const questions = sheet.exercises.map(({ question }) => question)
  expect(questions).toEqual(
    expect.arrayContaining(['7 × 8 = _____', '8 × 7 = _____', '6 × 9 = _____']),
  )
  expect(questions).not.toContain('2 × 4 = _____')
  for (const { question, answer } of sheet.exercises)
    expect(Number(answer)).toBe(question.split(' ')[0] * question.split(' ')[2])
  expect(worksheetFor('ana', results, subject)).toEqual(sheet)
})

test('a game with no subject, and answers that name nothing, are still reported', () => {
  const results = [
    match('ana', [
      ['constructor', '__proto__', 'x', 'f', 1],
      ['multiplication', '99x0', '1', 'ft', 1],
    ]),
  ]
  for (const known of [subject, undefined]) {
    expect(reportOn(PUPILS, results, known).mistakes.map(({ question }) => question)).toEqual([
      '99x0',
      '__proto__',
    ])
    expect(reportOn(PUPILS, results, known).skills[1]).toEqual({
      title: 'constructor',
      tries: 1,
      right: 0,
    })
  }
})

test('a spreadsheet is for Brazilian Excel, and text stays text', () => {
  expect(
    csvOf({
      columns: ['Nome', 'Tempo'],
      rows: [
        ['João; "Jo"', 2.5],
        [undefined, -4000],
      ],
    }),
  ).toBe('\ufeffNome;Tempo\r\n"João; ""Jo""";2,5\r\n;-4000\r\n')
  const texts = ['=1+1', '+a', '-a', '@a', '\ta', '\ra', '\na', '7/10', '3-4', '1e5', '007']
  const { data } = Papa.parse(csvOf({ columns: texts, rows: [] }).slice(1), {
    delimiter: ';',
    newline: '\r\n',
  })
  expect(data[0]).toEqual(texts.map((cell) => `'${cell}`))
})
