import { createRandom } from '@fliperama/game-loop'
import fc from 'fast-check'
import { parse, safeParse } from 'valibot'
import { describe, expect, test } from 'vitest'
import { rules } from './numbers.ts'
import { drawWave } from './wave.ts'
import { describeRule, explain } from './wording.ts'

// The arithmetic again, by counting and listing, with no remainders and nothing from the rules.
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1)
const tableOf = (n) => upTo(200).map((times) => times * n)
const PRIMES = upTo(200).filter((x) => upTo(x).filter((d) => tableOf(d).includes(x)).length === 2)
const ORACLE = {
  multiplos: (x, n) => tableOf(n).includes(x),
  divisores: (x, n) => tableOf(x).includes(n),
  pares: (x) => /[02468]$/.test(x),
  impares: (x) => /[13579]$/.test(x),
  primos: (x) => PRIMES.includes(x),
  maiores: (x, n) => !upTo(n).includes(x),
  menores: (x, n) => upTo(n - 1).includes(x),
}

function oracle(x, { rule, n, not, join, rule2, n2, not2 }) {
  const first = not ? !ORACLE[rule](x, n) : ORACLE[rule](x, n)
  const second = not2 ? !ORACLE[rule2](x, n2) : ORACLE[rule2](x, n2)
  return { nenhum: first, e: first && second, ou: first || second }[join]
}

const kinds = fc.constantFrom(...Object.keys(ORACLE))
const ns = fc.oneof(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 200 }))
const anySettings = fc.record({
  rule: kinds,
  n: ns,
  not: fc.boolean(),
  join: fc.constantFrom('nenhum', 'e', 'ou'),
  rule2: kinds,
  n2: ns,
  not2: fc.boolean(),
  max: fc.integer({ min: 10, max: 200 }),
  waves: fc.integer({ min: 1, max: 10 }),
})
const check = (...property) => fc.assert(fc.property(...property), { seed: 2026, numRuns: 600 })

function wavesOf(chosen, seed) {
  const settings = parse(rules.settings, chosen)
  const random = createRandom(seed)
  return upTo(settings.waves).map((wave) => drawWave(wave, settings, random))
}

const overSeeds = (chosen) => upTo(200).map((seed) => wavesOf(chosen, seed))
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length

test('a rule is accepted exactly when it gives both kinds, and then every wave has both', () => {
  check(anySettings, fc.nat(), (chosen, seed) => {
    const playable = new Set(upTo(chosen.max).map((x) => oracle(x, chosen))).size === 2
    expect(safeParse(rules.settings, chosen).success).toBe(playable)
    for (const { tags, trecos } of playable ? wavesOf(chosen, seed) : []) {
      const numbers = tags.map(({ number }) => number)
      expect(tags.map(({ pollutes }) => pollutes)).toEqual(numbers.map((x) => oracle(x, chosen)))
      expect(new Set(tags.map(({ pollutes }) => pollutes)).size).toBe(2)
      expect(new Set(numbers).size).toBe(trecos.length)
      expect(numbers.filter((x) => !upTo(chosen.max).includes(x))).toEqual([])
    }
  })
})

test.each([
  [
    { rule: 'pares', join: 'e', rule2: 'impares' },
    'nenhum treco poluiria: de 1 a 60, não há números que sejam pares e sejam ímpares.',
  ],
  [{ rule: 'maiores', n: 60 }, 'de 1 a 60, não há números que sejam maiores que 60.'],
  [{ n: 1 }, 'todos os trecos poluiriam: os números de 1 a 60 são múltiplos de 1.'],
  [{ max: 1e12 }, 'Use um número inteiro de 10 a 200.'],
])('%j is refused with the reason', (chosen, reason) => {
  expect(() => parse(rules.settings, chosen)).toThrow(reason)
})

test.each([
  [{ n: 6 }, (x) => ORACLE.multiplos(x + 1, 6) || ORACLE.multiplos(x - 1, 6) || /6$/.test(x)],
  [{ rule: 'divisores', n: 24 }, (x) => [5, 7, 9, 10, 11, 48].includes(x)],
  [{ rule: 'pares' }, (x) => /^[246][13579]$/.test(x)],
  [{ rule: 'impares' }, (x) => /^[135][02468]$/.test(x)],
  [{ rule: 'primos' }, (x) => ORACLE.impares(x)],
  [{ rule: 'maiores', n: 50 }, (x) => x >= 47],
  [{ rule: 'menores', n: 20 }, (x) => x <= 23],
  [
    { n: 3, join: 'e', rule2: 'pares', not2: true },
    (x) => ORACLE.multiplos(x, 3) || ORACLE.impares(x),
  ],
])(
  'with %j every wave has at least two tempting near misses, and the last at least four',
  (chosen, tempts) => {
    const counts = overSeeds(chosen)
      .flat()
      .map(({ tags }) => tags.filter(({ number, pollutes }) => !pollutes && tempts(number)).length)
    expect(Math.min(...counts)).toBeGreaterThanOrEqual(2)
    expect(Math.min(...counts.filter((_, index) => index % 5 === 4))).toBeGreaterThanOrEqual(4)
  },
)

test.each([
  ['more trecos', ({ trecos }) => trecos.length],
  ['bigger numbers', ({ tags }) => mean(tags.map(({ number }) => number))],
  ['faster trecos', ({ trecos }) => mean(trecos.map(({ vx }) => Math.abs(vx)))],
  ['deeper trecos', ({ trecos }) => mean(trecos.map(({ level }) => level))],
])('each wave has %s than the one before', (_what, measure) => {
  const matches = overSeeds({})
  const byWave = [0, 1, 2, 3, 4].map((wave) => mean(matches.map((waves) => measure(waves[wave]))))
  for (const wave of [1, 2, 3, 4]) expect(byWave[wave]).toBeGreaterThan(byWave[wave - 1])
})

test("a treco's level says nothing of whether it pollutes", () => {
  const trecos = overSeeds({}).flatMap((waves) =>
    waves[4].trecos.map(({ id, level }) => ({ level, ...waves[4].tags[id] })),
  )
  for (const depth of [0, 1, 2, 3, 4]) {
    const share = mean(
      trecos.filter(({ level }) => level === depth).map(({ pollutes }) => Number(pollutes)),
    )
    expect(Math.abs(share - 0.5)).toBeLessThan(0.07)
  }
})

describe('explanations', () => {
  test.each([
    [27, { n: 6 }, ['27 não é múltiplo de 6: 6 × 4 = 24 e 6 × 5 = 30']],
    [24, { n: 6, not: true }, ['24 é múltiplo de 6: 6 × 4 = 24']],
    [5, { rule: 'divisores', n: 24 }, ['5 não é divisor de 24: 5 × 4 = 20 e 5 × 5 = 25']],
    [48, { rule: 'divisores', n: 24 }, ['48 não é divisor de 24: 48 é maior que 24']],
    [21, { rule: 'pares' }, ['21 não é par: 2 × 10 = 20 e sobra 1']],
    [14, { rule: 'impares' }, ['14 não é ímpar: 2 × 7 = 14, sem sobrar nada']],
    [51, { rule: 'primos' }, ['51 não é primo: 3 × 17 = 51']],
    [1, { rule: 'primos' }, ['1 não é primo: um primo tem dois divisores, e o 1 só tem um']],
    [50, { rule: 'maiores', n: 50 }, ['50 não é maior que 50: os dois são iguais']],
    [22, { rule: 'menores', n: 20 }, ['22 não é menor que 20: ele vem depois, pois 20 + 2 = 22']],
    [12, { join: 'e', not2: true }, ['12 é par: 2 × 6 = 12, sem sobrar nada']],
    [
      7,
      { join: 'ou' },
      ['7 não é múltiplo de 3: 3 × 2 = 6 e 3 × 3 = 9', '7 não é par: 2 × 3 = 6 e sobra 1'],
    ],
  ])('%i under %j', (number, chosen, sentences) => {
    expect(explain(number, parse(rules.settings, chosen))).toEqual(sentences)
  })

  test('there is always one, and every claim and sum in it is true', () => {
    const KIND_OF = {
      múltiplo: 'multiplos',
      divisor: 'divisores',
      par: 'pares',
      ímpar: 'impares',
      primo: 'primos',
      maior: 'maiores',
      menor: 'menores',
    }
    check(anySettings, fc.integer({ min: 1, max: 200 }), (chosen, x) => {
      const sentences = explain(x, chosen)
      expect(sentences).not.toEqual([])
      for (const sentence of sentences) {
        const [, subject, denied, word, n] = /^(\d+) (não )?é (\p{L}+)(?: \w+ (\d+))?:/u.exec(
          sentence,
        )
        expect([Number(subject), ORACLE[KIND_OF[word]](x, Number(n))]).toEqual([x, !denied])
        for (const [, a, sign, b, result] of sentence.matchAll(/(\d+) ([×+]) (\d+) = (\d+)/g)) {
          expect(sign === '×' ? a * b : Number(a) + Number(b)).toBe(Number(result))
        }
      }
    })
  })

  test('a rule reads as a sentence', () => {
    expect(describeRule(parse(rules.settings, { join: 'e', not2: true }))).toBe(
      'são múltiplos de 3 e não são pares',
    )
  })
})
