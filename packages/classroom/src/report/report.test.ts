import { loadSkills, skillById } from '@fliperama/curriculum'
import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import {
  adviceFor,
  byCause,
  csvOf,
  mistakesOf,
  mistakesTable,
  needText,
  pupilsTable,
  reportOn,
  skillsTable,
  standingsTable,
  whoMade,
  worksheetFor,
} from '../index.ts'
import { answersIn, GAMES, match, PUPILS, times } from './answers.bot.ts'

await loadSkills(
  'counting addition subtraction multiplication missing-factor division column-subtraction multiples fractions'.split(
    ' ',
  ),
)

const product = (item) => item.split('x').reduce((one, other) => one * other)
const right = (item, ticks = 120) => ['multiplication', item, String(product(item)), 'rft', ticks]
const wrong = (item, given) => ['multiplication', item, given && String(given), 'ft', 600]
const knows = (skill, count = 20, ticks) => answersIn(skill, count, true, ticks)
const misses = (skill, count = 8) => answersIn(skill, count, false)
const titleOf = (skill) => skillById(skill).title

const report = (...results) => reportOn(PUPILS, results, GAMES)
const mistakesIn = (one) => mistakesOf(one.misses, GAMES)
const ana = (...answers) => report(match('ana', answers.flat())).lines[0]

test('only first tries count, "Não sei" is a miss, and a gate passed with no choice is nothing', () => {
  const answers = [
    right('7x8'),
    wrong('7x8', null),
    ['multiplication', '7x8', null, 'f', 400],
    ['multiplication', '7x8', '56', 'r', 50],
    ['multiplication', '6x7', '48', 'f', 90],
  ]
  const one = report(match('ana', answers))
  const [{ cells }] = one.maps
  expect([one.tries, one.right, one.typed]).toEqual([3, 1, { tries: 2, right: 1 }])
  expect([cells[7][8], cells[6][7], cells[8]]).toEqual([
    { tries: 2, right: 1, item: '7x8' },
    { tries: 1, right: 0, item: '6x7' },
    undefined,
  ])
  expect(mistakesIn(one).map(({ question, given }) => `${question} ${given}`)).toEqual([
    '7 × 8 = ? Não sei',
    '6 × 7 = ? 48',
  ])
})

test('sums have a map of their own, and a skill that is not made of facts has none', () => {
  const answers = [right('7x8'), ['addition', '7+8', '14', 'ft', 9], ...knows('counting', 1)]
  expect(report(match('ana', answers)).maps.map(({ sign, cells }) => [sign, cells[7][8]])).toEqual([
    ['+', { tries: 1, right: 0, item: '7+8' }],
    ['×', { tries: 1, right: 1, item: '7x8' }],
  ])
})

test('accuracy, speed and score are apart, and too little evidence is said', () => {
  const gates = times(9, ['multiplication', '2x2', '4', 'rf', 999])
  const typed = [60, 90, 150, 180, 6000, null].map((ticks) => right('2x3', ticks))
  const results = [
    match('ana', [...typed, wrong('2x3', 5), ...gates], { score: -4000 }),
    match('bia', [right('2x3')], { score: null }),
  ]
  expect(pupilsTable(report(...results)).rows).toEqual([
    [1, 'Ana', 1, 16, 15, 94, 2.5, -4000, 'Continuar: Tabuada de multiplicação'],
    [2, 'Bia', 1, 1, 1, 'poucos dados', undefined, undefined, 'Ainda não dá para saber'],
  ])
  expect(
    report(...results, match('bia', [], { game: 'genius' })).lines[0].bestScore,
  ).toBeUndefined()
})

test('what the whole class played is the class’s alone, and is not timed', () => {
  const one = report(match(null, [...times(10, right('7x8')), wrong('7x8', 54)]))
  expect(one.lines.map((line) => [line.label, line.tries])).toEqual([
    ['Ana', 0],
    ['Bia', 0],
    ['Turma toda (projetor)', 11],
  ])
  expect([one.tries, one.ticks, whoMade(mistakesIn(one)[0], one)]).toEqual([
    11,
    undefined,
    ['Turma toda (projetor)'],
  ])
})

test('the class’s typed answer does not hide the times of pupils who only chose', () => {
  const chosen = times(5, ['multiplication', '2x2', '4', 'rf', 120])
  expect(report(match('ana', chosen), match(null, [right('7x8')])).lines[0].ticks).toBe(120)
})

describe('the table of pupils by skills', () => {
  test('has one column for a skill, in teaching order, whatever game asked it', () => {
    const one = report(
      match('ana', [...knows('multiplication'), ...misses('counting', 2)]),
      match('ana', knows('multiplication', 5), { game: 'trecos' }),
      match('bia', misses('multiplication'), { game: 'genius' }),
    )
    expect(standingsTable(one).rows.map((row) => row.slice(1, 8).join('|'))).toEqual([
      `Ana|${titleOf('counting')}|EF01MA02|Poucas respostas|${one.lines[0].standings.get('counting').level}|2|0`,
      'Ana|Tabuada de multiplicação|EF03MA03|Domina|3|25|25',
      'Bia|Tabuada de multiplicação|EF03MA03|Com dificuldade|1|8|0',
    ])
    expect(
      skillsTable(one)
        .rows.slice(1)
        .map((row) => [row[0], row[2]]),
    ).toEqual([
      ['Volta Matemática', 20],
      ['Trecos', 5],
      ['Genius', 8],
    ])
  })

  test.each([{ from: 20_001 }, { game: 'genius' }])(
    'counts what %o lets through, and judges by all',
    (filter) => {
      const results = [
        match('ana', [...misses('multiplication'), ...knows('counting')]),
        match('ana', misses('multiplication', 1), { day: 20_001, game: 'genius' }),
      ]
      const { lines, skills, matches } = reportOn(PUPILS, results, GAMES, filter)
      expect([matches, skills.map(({ id }) => id)]).toEqual([1, ['multiplication']])
      expect(lines[0].standings.get('multiplication')).toMatchObject({
        standing: 'struggling',
        tries: 1,
      })
    },
  )

  test('cut to one skill, has only its matches, mistakes and needs', () => {
    const results = [
      match('ana', misses('counting')),
      match('ana', [...misses('counting'), ...knows('fractions', 4)]),
    ]
    const one = reportOn(PUPILS, results, GAMES, { skill: 'fractions' })
    expect([one.matches, one.tries, one.misses, one.answered.length]).toEqual([1, 4, [], 2])
    expect(one.lines[0].need.focus.skill).toBe('fractions')
  })
})

test('mistakes are counted by skill and cause, with the commonest as the example, and a spreadsheet has each', () => {
  const one = report(
    match('ana', [wrong('7x8', 49), wrong('3x4', 7), wrong('6x7', 999), wrong('6x8', 999)]),
    match('bia', times(2, wrong('6x9', 15)), { game: 'trecos' }),
  )
  const causes = byCause(mistakesIn(one))
  expect(
    causes.map((cause) => [cause.question, cause.misses.length, ...whoMade(cause, one)]),
  ).toEqual([
    ['6 × 9 = ?', 3, 'Bia', 'Ana'],
    ['7 × 8 = ?', 1, 'Ana'],
    ['6 × 7 = ?', 1, 'Ana'],
    ['6 × 8 = ?', 1, 'Ana'],
  ])
  const { rows } = mistakesTable(mistakesIn(one), one)
  expect(rows).toHaveLength(5)
  expect(rows[0]).toEqual([
    '6 × 9 = ?',
    15,
    2,
    'Bia',
    'Somou em vez de multiplicar.',
    'Tabuada de multiplicação',
    54,
  ])
})

describe('what a pupil needs', () => {
  test.each([
    ['unknown', undefined, [knows('multiplication', 2)]],
    ['check', 'multiplication', [knows('counting', 2), misses('multiplication', 2)]],
    ['reinforce', 'multiplication', [knows('addition'), misses('multiplication')]],
    ['gap', 'addition', [misses('multiplication'), misses('addition'), knows('counting')]],
    ['speed', 'multiplication', [knows('multiplication', 20, 300)]],
    ['continue', 'column-subtraction', [knows('column-subtraction', 3, 3000)]],
    [
      'continue',
      'fractions',
      ['counting', 'addition', 'subtraction', 'division', 'fractions'].map((id) => knows(id, 2)),
    ],
  ])('%s %s', (kind, skill, answers) => {
    const { need } = ana(...answers)
    expect([need.kind, need.focus?.query]).toEqual([kind, skill && `mode=treino&skills=${skill}`])
    expect(adviceFor(need)).not.toBe('')
  })

  test('a last day of two answers does not hide what she did before', () => {
    const { lines } = report(
      match('ana', knows('column-subtraction', 3)),
      match('ana', knows('fractions', 2), { day: 20_001 }),
    )
    expect([lines[0].need.kind, lines[0].need.focus.id]).toEqual(['continue', 'column-subtraction'])
  })

  test('a skill that she gets right has no gap behind it, however badly the earlier ones go', () => {
    const earlier = ['counting', 'addition', 'subtraction', 'multiplication'].map((id) =>
      misses(id, 20),
    )
    const numbers = times(12, ['multiples', 'multiplos-3', '6', 'rf', 9])
    const { standings } = ana(...earlier, numbers, knows('division', 1))
    expect([standings.get('multiples').gap, standings.get('division').gap]).toEqual([
      undefined,
      undefined,
    ])
  })

  test('a gap is named beside the skill that it holds back', () => {
    const one = report(match('ana', [...misses('multiplication'), ...misses('addition')]))
    expect(one.lines[0].standings.get('multiplication').gap.id).toBe('addition')
    expect(pupilsTable(one).rows[0][8]).toBe(
      'Retomar a base: Adição até 20 (lacuna por trás de “Tabuada de multiplicação”)',
    )
  })

  test('a skill that she has come to master leads on to one that needs it', () => {
    const { need } = ana(misses('multiplication'), knows('multiplication', 40))
    expect(need.kind).toBe('advance')
    expect(skillById(need.focus.skill).needs).toContain('multiplication')
  })

  test('pupils with one need are one group, the most urgent first', () => {
    const pupils = [...PUPILS, { id: 'caio', name: 'Caio' }, { id: 'duda', name: 'Duda' }]
    const results = [
      match('ana', knows('multiplication')),
      match('bia', misses('counting')),
      match('duda', misses('counting', 9), { game: 'genius' }),
    ]
    const { groups } = reportOn(pupils, results, GAMES)
    expect(groups.map(({ kind, lines }) => [kind, ...lines.map(({ label }) => label)])).toEqual([
      ['reinforce', 'Bia', 'Duda'],
      ['advance', 'Ana'],
      ['unknown', 'Caio'],
    ])
  })
})

describe('a game that writes its own questions', () => {
  test('Números shares its skill’s column with Treino, and explains and practises its own items', () => {
    const one = report(
      match('ana', times(10, ['multiples', 'multiplos-3', '23', 'f', 9]), { game: 'trecos' }),
      match('bia', misses('multiples')),
    )
    expect(one.skills.map(({ id, tries }) => [id, tries])).toEqual([['multiples', 18]])
    expect(one.lines.map(({ need }) => [need.kind, need.focus.game, need.focus.query])).toEqual([
      ['reinforce', 'trecos', 'mode=numeros&rule=multiplos&n=3&max=60'],
      ['reinforce', undefined, 'mode=treino&skills=multiples'],
    ])
    expect(mistakesIn(one)[0]).toMatchObject({
      question: 'Números que são múltiplos de 3',
      cause: 'Olhou só o último algarismo.',
    })
  })

  test('after a rule of Números that is not in its course comes the next step, and not the last', () => {
    const [{ need }] = report(
      match('ana', times(10, ['parity', 'impares', '3', 'rf', 9]), { game: 'trecos' }),
    ).lines
    expect(needText(need)).toBe('Avançar: Números que são maiores que 50')
  })

  // As the first release's guide has it: no ids, and a skill that the curriculum lacks.
  const topic = (title) => ({ title, advice: `Treine ${title}.`, query: `set=${title}` })
  const subject = {
    skills: new Map([['capitals', 'Capitais']]),
    course: [topic('Sul'), topic('Norte')],
    challenge: topic('Mundo'),
    fluency: { ticks: 100, practice: (one) => ({ ...one, query: `${one.query}&fast` }) },
    topicOf: ({ item }) => topic(item),
    explain: ({ item, given }) => ({ question: `Capital: ${item}`, given, cause: 'Trocou.' }),
    worksheet: (weak, { title }) => ({
      tips: [title],
      exercises: weak.map(({ item }) => ({ question: item, answer: '' })),
    }),
  }
  const games = new Map([['mapa', { title: 'Mapa', subject }]])
  const played = (item, flags, ticks = 9) =>
    reportOn(
      PUPILS,
      [match('ana', times(20, ['capitals', item, 'x', flags, ticks]), { game: 'mapa' })],
      games,
    )

  test.each([
    ['Reforçar: Norte', 'set=Norte', ['Norte', 'f']],
    ['Ganhar agilidade: Sul', 'set=Sul&fast', ['Sul', 'rft', 200]],
    ['Avançar: Norte', 'set=Norte', ['Sul', 'rf']],
    ['Já domina: Mundo', 'set=Mundo', ['Mundo', 'rf']],
  ])('with skills of its own gets groups: %s', (title, query, answer) => {
    const [group] = played(...answer).groups
    expect([needText(group), group.focus.game, group.focus.query]).toEqual([title, 'mapa', query])
  })

  test('with skills of its own gets titles, causes, advice and worksheets', () => {
    const {
      skills,
      misses: missed,
      lines: [line],
    } = played('Norte', 'f')
    expect([skills[0].title, mistakesOf(missed, games)[0].cause, adviceFor(line.need)]).toEqual([
      'Capitais',
      'Trocou.',
      'Treine Norte.',
    ])
    expect(worksheetFor(line, line.need.focus, games)).toEqual({
      tips: ['Norte'],
      exercises: [{ question: 'Norte', answer: '' }],
    })
  })
})

test('what each mode of the first release stored names the same question, under a skill of the curriculum', () => {
  const stored = [
    ['volta-matematica', 'multiplication', '6x10', '61'],
    ['volta-matematica', 'missing-factor', '7x4', '5'],
    ['volta-matematica', 'division', '7x4', '5'],
    ['trecos', 'parity', 'pares', '21'],
    ['trecos', 'comparison', 'maiores-50', '50'],
    ['trecos', 'multiples', 'multiplos-3', '23'],
    ['trecos', 'divisors', 'divisores-36', '72'],
    ['trecos', 'primes', 'primos', '9'],
    ['trecos', 'logic', 'multiplos-3-e-nao-pares', '6'],
    ['genius', 'patterns', 'AAB', 'red'],
  ]
  const one = report(...stored.map(([game, ...row]) => match('ana', [[...row, 'f', 9]], { game })))
  expect(mistakesIn(one).map(({ question }) => question)).toEqual([
    '6 × 10 = ?',
    '7 × ? = 28',
    '28 ÷ 7 = ?',
    'Números que são pares',
    'Números que são maiores que 50',
    'Números que são múltiplos de 3',
    'Números que são divisores de 36',
    'Números que são primos',
    'Números que são múltiplos de 3 e não são pares',
    'Padrão AAB',
  ])
  expect(one.skills.filter(({ bncc }) => bncc.length > 0)).toHaveLength(stored.length)
})

test('a skill that this release lacks, and an item that names nothing, are counted and shown as unknown', () => {
  const answers = [
    ...times(9, ['constructor', '__proto__', 'x', 'f', 1]),
    ['multiplication', '99x0', '1', 'ft', 1],
  ]
  for (const game of ['volta-matematica', 'gone']) {
    const one = report(match('ana', answers, { game }))
    expect(mistakesIn(one).map(({ question }) => question)).toEqual([
      'Pergunta desconhecida: __proto__',
      'Pergunta desconhecida: 99x0',
    ])
    expect(one.skills[1]).toMatchObject({ title: 'Habilidade desconhecida: constructor', tries: 9 })
    expect(one.lines[0].need.focus.skill).toBe('multiplication')
  }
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
