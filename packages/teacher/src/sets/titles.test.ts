import { expect, test } from 'vitest'
import { freeTitle, shortened } from './titles.ts'

const LONG = 'Ciências do 4º ano: revisão para a prova do terceiro bimestre, da tarde, turma'

test('a name that is taken gets the next number', () => {
  const sets = [{ title: 'Capitais' }, { title: 'Capitais (2)' }]
  expect(['Rios', 'Capitais'].map((one) => freeTitle(one, sets))).toEqual(['Rios', 'Capitais (3)'])
})

test('copies of two long names that are alike fit the limit, and keep what tells them apart', () => {
  const sets = []
  for (const letter of 'ABA') sets.push({ title: freeTitle(`${LONG} ${letter} (cópia)`, sets) })
  expect(sets.map(({ title }) => [title.length, title.split(', ').at(-1)])).toEqual([
    [80, 'turma A (cópia)'],
    [80, 'turma B (cópia)'],
    [80, 'turma A (cópia) (2)'],
  ])
})

test('a cut splits no emoji', () => {
  expect(shortened('🐸'.repeat(9), 9)).toBe('🐸🐸…🐸')
})
