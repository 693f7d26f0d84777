import { createRandom } from '@fliperama/game-loop'
import { expect, test } from 'vitest'
import { ruleCode, ruleOf } from '../rules/numbers/rule.ts'
import { subject } from './subject.ts'

test.each(['pares', 'nao-primos', 'divisores-36', 'nao-multiplos-3-ou-maiores-150'])(
  'the code %s gives its rule back',
  (code) => {
    expect(ruleCode(ruleOf(code))).toBe(code)
  },
)

test('a weak rule becomes a link to the same rule', () => {
  expect(subject.topicOf({ item: 'multiplos-7-e-nao-menores-40' }).query).toBe(
    'mode=numeros&rule=multiplos&n=7&join=e&rule2=menores&n2=40&not2=true&max=80',
  )
})

test('a worksheet’s key has exactly the numbers that meet the rule', () => {
  for (const { question, answer } of subject.worksheet(
    [{ item: 'multiplos-7' }],
    subject.challenge,
    createRandom(3),
  ).exercises) {
    const numbers = question.split('\n')[1].split(/\s+/)
    expect(answer).toBe(numbers.filter((number) => number % 7 === 0).join(', '))
  }
})

test('no number that a tip writes is in an exercise, and each still has one to circle', () => {
  const topics = [...subject.course, subject.challenge]
  for (let seed = 0; seed < 400; seed++) {
    const random = createRandom(seed)
    const n = () => random.integer(2, 50)
    const items = random.shuffle([
      ...['multiplos', 'divisores', 'maiores', 'menores', 'nao-divisores'].map(
        (kind) => `${kind}-${n()}`,
      ),
      ...['pares', 'primos', `divisores-${n()}-e-impares`, `multiplos-${n()}-ou-primos`],
    ])
    const weak = items.slice(0, random.integer(0, 3)).map((item) => ({ item }))
    const { tips, exercises } = subject.worksheet(weak, topics[seed % topics.length], random)
    const shown = tips.join(' ').match(/\d+/g) ?? []
    const offered = exercises.flatMap(({ question }) => question.split('\n')[1].split(/\s+/))
    expect(
      offered.filter((number) => shown.includes(number)),
      `seed ${seed}`,
    ).toEqual([])
    expect(
      exercises.map(({ answer }) => answer),
      `seed ${seed}`,
    ).not.toContain('')
    if (weak.length === 0) expect(tips).toHaveLength(2)
  }
})

test.each([
  ['multiplos-3', 23, 'Olhou só o último algarismo.'],
  ['divisores-36', 72, 'Trocou divisor por múltiplo.'],
  ['pares', 25, 'Olhou a dezena'],
  ['primos', 9, 'Pode achar que todo ímpar'],
  ['maiores-50', 50, 'Contou também'],
  ['multiplos-3-e-pares', 9, 'Conferiu só uma'],
  ['multiplos-3-e-nao-pares', 6, 'Pode ter pulado'],
])('%s, marking %i: %s', (item, number, start) => {
  expect(subject.explain({ item, given: String(number) }).cause.slice(0, start.length)).toBe(start)
})

test('a number that suggests no cause is still explained', () => {
  expect(subject.explain({ item: 'multiplos-3', given: '8' })).toMatchObject({
    cause: '',
    answer: expect.stringContaining('8 não é múltiplo de 3'),
  })
})
