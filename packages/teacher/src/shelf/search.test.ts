import { SKILLS, skillsOfYear } from '@fliperama/curriculum'
import { expect, test } from 'vitest'
import { awayInYear, search, unitsOfYear } from './search.ts'
import { TOPICS } from './topics.ts'

const idsFor = (typed) => search(typed).skills.map(({ id }) => id)

test.each([
  ['fracao', 'equivalent-fractions'],
  ['FRAÇÕES', 'fraction-of-amount'],
  ['fraco', 'fractions'],
  ['  equiv   fra ', 'equivalent-fractions'],
  ['decimal', 'adding-decimals'],
  ['soma', 'addition'],
  ['dinheiro', 'money'],
  ['álgebra', 'balance'],
  ['ef05 ma04', 'equivalent-fractions'],
  ['(EF05MA04)', 'equivalent-fractions'],
  ['5ma0', 'fractions'],
  ['ef06 fração', 'adding-fractions'],
  ['situações-problema', 'first-stories'],
  ['valor posicional', 'hundreds'],
  ['cálculo mental', 'mental-sums'],
  ['números decimais', 'decimals'],
  ['sistema monetário', 'money'],
  ['%', 'percentages'],
  ['perímetro', 'perimeter'],
  ['termômetro', 'temperatures'],
  ['tratamento da informação', 'pictograms'],
])('"%s" finds %s, and leaves most skills out', (typed, id) => {
  expect(idsFor(typed)).toContain(id)
  expect(idsFor(typed).length).toBeLessThan(SKILLS.length / 3)
})

test.each([
  ['soma de frações', 'adding-fractions'],
  ['subtração com reagrupamento', 'column-subtraction'],
  ['algoritmo da divisão', 'long-division'],
  ['proporcionalidade', 'proportion'],
  ['porcentagem 6º ano', 'percentages'],
  ['(EF05MA04) Identificar frações. (EF05MA03) Representar', 'fractions equivalent-fractions'],
])('"%s" finds just %s', (typed, ids) => {
  expect([idsFor(typed).join(' '), search(typed).isNear]).toEqual([ids, false])
})

test('where no skill has all the words, it gives those with the most, and says so', () => {
  expect(idsFor('tabuada do 7')).toEqual(['multiplication', 'missing-factor', 'division'])
  expect(search('tabuada do 7').isNear).toBe(true)
})

test('each topic names codes that a skill practises', () => {
  const practised = SKILLS.flatMap(({ bncc }) => bncc)
  for (const code of Object.values(TOPICS).join(' ').split(' ')) expect(practised).toContain(code)
})

test('every skill is found by its title and by each of its codes', () => {
  for (const { id, title, bncc } of SKILLS)
    for (const typed of [title, ...bncc]) expect(idsFor(typed), typed).toContain(id)
})

test('a code with no skill says why, and anything else finds nothing', () => {
  expect(search('ef06ma04')).toMatchObject({ skills: [], away: ['EF06MA04'] })
  expect(awayInYear(2)).toEqual(['EF02MA13', 'EF02MA23'])
  expect([1, 2, 3, 4, 5, 6].map((year) => awayInYear(year).length)).toEqual([1, 2, 1, 2, 1, 5])
  for (const typed of ['EF07MA01', 'EF05LP01', 'xilofone', '((', '.*'])
    expect(search(typed), typed).toMatchObject({ skills: [], away: [] })
})

test('a year shows each of its skills once, with the reviews last', () => {
  for (const year of [1, 2, 3, 4, 5, 6]) {
    const shown = unitsOfYear(year).flatMap(({ skills }) => skills.map(({ id }) => id))
    const all = skillsOfYear(year).map(({ id }) => id)
    expect(shown.sort()).toEqual(all.sort())
  }
  const [numbers, algebra] = unitsOfYear(5).map(({ skills }) => skills.map(({ id }) => id))
  expect(numbers.indexOf('fractions')).toBeLessThan(numbers.indexOf('multiplication'))
  expect(algebra).toContain('keeping-equality')
})
