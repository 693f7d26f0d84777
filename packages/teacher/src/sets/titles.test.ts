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
  const start = 'Ciências do 4º ano: revisão para a prova do…'
  expect(sets.map(({ title }) => title)).toEqual([
    `${start} da tarde, turma A (cópia)`,
    `${start} da tarde, turma B (cópia)`,
    `${start} turma A (cópia) (2)`,
  ])
})

test('a cut splits no emoji', () => {
  expect(shortened('🐸'.repeat(9), 10)).toBe('🐸🐸… 🐸')
})
