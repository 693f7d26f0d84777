import { expect, test } from 'vitest'
import { createRandom, MAX_SEED } from './random.ts'

const draws = (random, count = 4) => Array.from({ length: count }, () => random.integer(0, 9999))

test('the sequences that recordings depend on never change', () => {
  expect(draws(createRandom(0))).toMatchInlineSnapshot(`
    [
      5733,
      2376,
      1057,
      2969,
    ]
  `)
  expect(draws(createRandom(MAX_SEED))).toMatchInlineSnapshot(`
    [
      8589,
      2670,
      575,
      1953,
    ]
  `)
  expect(draws(createRandom(42).stream('road'))).toMatchInlineSnapshot(`
    [
      2340,
      8833,
      7888,
      2664,
    ]
  `)
})

test('drawing from one stream does not disturb another', () => {
  const disturbed = createRandom(7)
  draws(disturbed)
  draws(disturbed.stream('questions'))
  expect(draws(disturbed.stream('road'))).toEqual(draws(createRandom(7).stream('road')))
  expect(draws(createRandom(7).stream('questions'))).not.toEqual(
    draws(createRandom(7).stream('road')),
  )
})

test('a stream goes on from where it stopped', () => {
  const random = createRandom(7)
  const inTwo = [...draws(random.stream('road'), 2), ...draws(random.stream('road'), 2)]
  expect(inTwo).toEqual(draws(createRandom(7).stream('road')))
})

test('the first draw is even over consecutive seeds, and includes both ends', () => {
  const counts = [0, 0, 0, 0]
  for (let seed = 0; seed < 8000; seed++) counts[createRandom(seed).integer(0, 3)]++
  expect(counts).toHaveLength(4)
  for (const count of counts) expect(Math.abs(count - 2000)).toBeLessThan(150)
})

test('shuffle gives every order evenly', () => {
  const random = createRandom(1)
  const counts = {}
  for (let round = 0; round < 6000; round++) {
    const order = random.shuffle(['a', 'b', 'c']).join('')
    counts[order] = (counts[order] ?? 0) + 1
  }
  expect(Object.keys(counts).sort()).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba'])
  for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(110)
})
