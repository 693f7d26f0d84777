import { readFileSync } from 'node:fs'
import { editionOf } from '@fliperama/curriculum/sets'
import { createRandom } from '@fliperama/game-loop'
import { expect, test } from 'vitest'
import { pair, SAMPLE, setOf } from '../../../curriculum/src/sets/sets.bot.ts'
import { checksum, pack } from './packing.ts'
import { writeResults } from './results.ts'
import { readSet, readSetInLink, readSetsInPage, setForLink, setsForPage, writeSet } from './set.ts'

const CURRENT = { ...SAMPLE, retired: [] }
const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8')
const sealed = (body) => `${body}.${checksum(body)}`

function wordsSet(count) {
  const random = createRandom(1)
  const word = () =>
    random
      .shuffle([...'aeioubcdlmrst'])
      .slice(5)
      .join('')
  return setOf(Array.from({ length: count }, () => pair(word(), `${word()} ${word()}`)))
}

test('the samples of version 1 open whole, and are what is written today', async () => {
  const [link, file] = [fixture('set-link.v1.txt').trim(), fixture('set-file.v1.json')]
  for (const value of [link, setForLink(SAMPLE).value])
    expect(readSetInLink(value).set).toEqual(CURRENT)
  for (const blob of [new Blob([file]), await writeSet(SAMPLE)])
    expect(await readSet(blob)).toEqual(CURRENT)
})

test('a set goes in a QR, a link or a file by its size, and the link of a file stays short', () => {
  const sets = [20, 100, 500].map(wordsSet)
  const links = sets.map(setForLink)
  expect(links.map(({ travels }) => travels)).toEqual(['qr', 'link', 'file'])
  const { id, title } = sets[2]
  expect(readSetInLink(links[2].value)).toEqual({ id, title, edition: editionOf(sets[2]) })
  expect(links[2].value).toMatch(/^[\w.-]{1,100}$/)
})

test('a link that is cut, newer or inflates is refused with its cause', () => {
  const { value } = setForLink(SAMPLE)
  for (const length of [0, 1, 40, value.length - 1])
    expect(() => readSetInLink(value.slice(0, length))).toThrow('cortado')
  expect(() => readSetInLink(sealed(`2.${pack([])}`))).toThrow('mais nova')
  expect(() => readSetInLink(sealed(`1.${pack(['a'.repeat(3e6)])}`))).toThrow('200 kB')
  expect(() => readSetInLink(sealed(`1.${pack([SAMPLE.id, 'A', [[1, 2, 3, 4, {}]]])}`))).toThrow(
    'cortado',
  )
})

test('a file that was altered, or is of another kind, is refused', async () => {
  const file = fixture('set-file.v1.json')
  await expect(readSet(new Blob([file.replace('Belém', 'Belem')]))).rejects.toThrow('danificado')
  await expect(readSet(await writeResults([]))).rejects.toThrow('arquivo de resultados')
})

test('a page holds a set with nothing that markup would change', () => {
  const set = setOf([pair('a\u0085b\n</script>', 'c\uffff')])
  const content = setsForPage([set])
  expect(content).toMatch(/^[ -~á]+$/)
  expect(readSetsInPage(content)).toEqual([set])
})
