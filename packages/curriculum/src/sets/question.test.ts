import { createRandom, THEN } from '@fliperama/game-loop'
import { expect, test } from 'vitest'
import { causeOf, mark } from '../marking.ts'
import { wordsOf } from '../question.ts'
import {
  asQuestion,
  checkSet,
  edited,
  itemOf,
  merged,
  problemOf,
  setFormat,
  withoutPictures,
} from './index.ts'
import { pair, pairsSet, SAMPLE, setOf } from './sets.bot.ts'

const SEEDS = Array.from({ length: 30 }, (_, seed) => createRandom(seed))
const GATES = { options: 3, optionLetters: 10, textLetters: 70 }

const written = (kind, right, wrong = [], more = {}) => ({
  kind,
  text: 'Qual?',
  right,
  wrong,
  ...more,
})
const ask = (...parts) => asQuestion(written(...parts), [])
const marks = (question, entries) => entries.map((entry) => mark(question, entry)[0]).join('')
const shown = (question, random, room) =>
  question.own.options(random, room).options.map((name) => wordsOf(question, name))

test('the sample of version 1 opens whole, and its items never change', () => {
  expect(setFormat.read(SAMPLE, 1)).toEqual({ found: 'data', data: SAMPLE })
  expect(SAMPLE.questions.map(itemOf).join(' ')).toMatchInlineSnapshot(
    `"e405b5lhtx 6caxokkyr4 dpvcmx7rkg br23pw52az isk0lli23c ejwkc2r7hl e9kuz74z7x tqq91xizqp rbnvqeomuu"`,
  )
  expect(withoutPictures(SAMPLE).questions.map(itemOf)).toEqual(SAMPLE.questions.map(itemOf))
  expect(JSON.stringify(withoutPictures(SAMPLE))).not.toContain('data:')
})

test('an edit retires the question, unless it changes only how it is explained', () => {
  const [first, ...rest] = SAMPLE.questions
  const explained = edited(SAMPLE, [{ ...first, explanation: 'Azul, branco e vermelho.' }, ...rest])
  expect(explained.retired).toEqual(SAMPLE.retired)
  const changed = edited(SAMPLE, [{ ...first, right: ['Holanda'] }, ...rest])
  expect(changed.retired).toEqual([...SAMPLE.retired, first])
  expect(edited(changed, SAMPLE.questions).retired).not.toContain(first)
  expect(merged(SAMPLE, { ...changed, retired: [] })).toEqual(changed)
})

test('questions that differ in one letter have items of their own', () => {
  expect(new Set(pairsSet(20_000).questions.map(itemOf)).size).toBe(20_000)
})

test.each([
  [written('one', []), 'Falta a resposta certa'],
  [written('one', ['a'], ['a']), '“a” aparece duas vezes'],
  [written('one', ['a'.repeat(201)]), '200 letras'],
  [written('several', ['a']), 'duas alternativas'],
  [written('order', [...'abcdefghi']), '8 respostas'],
  [written('number', ['dez']), '“dez” não é um número'],
  [written('number', ['1'], [], { tolerance: 'x' }), '“x” não é um número'],
  [
    written('word', ['a'], [], {
      picture: { src: 'data:image/svg+xml;base64,AA', width: 1, height: 1, alt: '' },
    }),
    'JPEG',
  ],
])('a question that cannot be asked says why: %#', (question, problem) => {
  expect(problemOf(question)).toContain(problem)
  expect(() => checkSet(setOf([pair('a', 'b'), question]))).toThrow(
    `Pergunta 2: ${problemOf(question)}`,
  )
})

test('a set past a limit is refused by its name', () => {
  checkSet(pairsSet(500))
  expect(() => checkSet(pairsSet(501))).toThrow('500 perguntas')
  const picture = {
    ...SAMPLE.questions[0].picture,
    src: `data:image/png;base64,${'A'.repeat(2e7)}`,
  }
  expect(() => checkSet(setOf([{ ...pair('a', 'b'), picture }]))).toThrow('20 MB')
})

test('options that a skill would take for one are told apart', () => {
  for (const [right, wrong] of [
    ['2,5', '2,50'],
    ['1/2', '2/4'],
    ['porque', 'por que'],
    ['Brasil', 'brasil'],
  ])
    expect(marks(ask('one', [right], [wrong]), [right, wrong, 'outra'])).toBe('rwu')
})

test('the longest options, with any sign in them, make an answer of at most 200 letters', () => {
  const lists = [200, 22].map((length) => [...'abcdefgh'].map((letter) => letter.repeat(length)))
  for (const pieces of [...lists, ['a; b', 'a', 'b', '#a', ';', 'constructor']])
    for (const kind of ['order', 'several']) {
      const question = ask(kind, pieces)
      const { options, right } = question.own.options(SEEDS[0])
      const given = right.map((place) => options[place]).join(THEN)
      expect([given.length <= 200, mark(question, given)]).toEqual([true, 'right'])
      expect(options.map((name) => wordsOf(question, name)).sort()).toEqual([...pieces].sort())
    }
})

test('several are right only all together, in any order', () => {
  const question = ask('several', ['a', 'b'], ['c'])
  expect(marks(question, ['a; b', 'b; a', 'a', 'a; a', 'a; b; c', 'd'])).toBe('rrwwwu')
  expect(causeOf(question, 'a')).toContain('Deixou de marcar')
})

test('an order never comes solved, and equal pieces stand for each other', () => {
  const question = ask('order', [...'ARARA'])
  for (const random of SEEDS) expect(shown(question, random).join('')).not.toBe('ARARA')
  expect(marks(question, ['A; R; A; R; A', 'A; A; R; R; A', 'A; R'])).toBe('rwu')
  expect(shown(question, SEEDS[0], { ...GATES, options: 5, order: true })).toEqual([])
})

test('a number is exact, within its tolerance, and may be negative', () => {
  const cold = ask('number', ['-2,5'], [], { tolerance: '0,1' })
  expect(marks(cold, ['−2,5', '-2.6', '-2,4', '-5/2', '-2,61', '2,5', '−', 'frio'])).toBe(
    'rrrrwwuu',
  )
  expect(causeOf(cold, '2,5')).toBe('Errou só o sinal.')
  expect(marks(ask('number', ['1.250', '0,3']), ['1250', '1.250', '0,30', '1,25'])).toBe('rrrw')
})

test('a word keeps its accents and spaces, and its case only where she asks for it', () => {
  const granny = ask('word', ['avó', 'vovó'])
  expect(marks(granny, ['avó', ' AVÓ ', 'avo\u0301', 'Vovó.', 'avô', 'avo', ' '])).toBe('rrrrwwu')
  expect(causeOf(granny, 'avô')).toContain('acento')
  expect(marks(ask('word', ['por que']), ['por  que', 'porque', 'por quê'])).toBe('rww')
  expect(marks(ask('word', ["d'água"]), ['d’água'])).toBe('r')
  expect(marks(ask('word', ['Brasil'], ['brasil']), ['Brasil', 'brasil', 'BRASIL'])).toBe('rww')
})

test('a pair borrows no answer that is also right, and none twice', () => {
  const rows = [
    pair('manga', 'fruta'),
    pair('Manga', 'parte da camisa'),
    pair('caju', 'Fruta'),
    pair('tatu', 'bicho'),
    pair('anta', 'bicho'),
    pair('ipê', 'árvore'),
  ]
  for (const random of SEEDS)
    expect(shown(asQuestion(rows[0], rows), random).sort()).toEqual(['bicho', 'fruta', 'árvore'])
})

test('a pair with nothing to borrow is typed, and an option that it once borrowed keeps its words', () => {
  const rows = [
    pair('efêmero', 'que dura muito pouco tempo'),
    pair('perene', 'que dura por muito tempo'),
  ]
  const before = asQuestion(rows[0], rows)
  const lent = before.own.options(SEEDS[0]).options.find((name) => name !== before.answer)
  const alone = asQuestion(rows[0], [rows[0]], [rows[1]])
  expect(alone.input).toBe('word')
  expect(marks(alone, [before.answer, 'Que dura muito pouco tempo', lent])).toBe('rrw')
  expect(wordsOf(alone, lent)).toBe('que dura por muito tempo')
})

test('a game with few lanes leaves out a wrong option, unless one option speaks of the others', () => {
  const [plain, all] = [ask('one', ['a'], ['b', 'c', 'd']), ask('one', ['N.D.A.'], ['b', 'c', 'd'])]
  for (const random of SEEDS) {
    expect(shown(plain, random)).toHaveLength(4)
    expect(shown(plain, random, GATES)).toEqual(expect.objectContaining({ length: 3 }))
    expect(shown(plain, random, GATES)).toContain('a')
    expect(shown(all, random, GATES)[3]).toBe('N.D.A.')
    expect(shown(ask('true-false', ['Falso'], ['Verdadeiro']), random)).toEqual([
      'Verdadeiro',
      'Falso',
    ])
  }
})
