import { readFileSync } from 'node:fs'
import { itemOf } from '@fliperama/curriculum/sets'
import { expect, test } from 'vitest'
import { createGradebook, inMemory, readBackup, stampOf, writeBackup } from './index.ts'

const setId = 'set-capitais'
const pair = (text, more) => ({ kind: 'one', text, right: [`de ${text}`], wrong: [], ...more })
const [ACRE, BAHIA, CEARA, PARA] = ['Acre', 'Bahia', 'Ceará', 'Pará'].map((text) => pair(text))

async function gradebookWith(...questions) {
  const gradebook = createGradebook(inMemory())
  const change = (type, more) => gradebook.changeSet({ type, setId, ...more })
  await change('create', { title: ' Capitais ', questions })
  return {
    ...gradebook,
    change,
    changeClasses: gradebook.change,
    stored: async () => (await gradebook.set(setId)).set,
  }
}
const editOf = (old, question) => ({ item: itemOf(old), seen: stampOf(old), question })
const restore = async (into, from) => into.restore(await readBackup(await writeBackup(from, 1)))

test('a list of sets has no questions, and a repeated question is kept once', async () => {
  const book = await gradebookWith(ACRE, BAHIA, ACRE)
  await book.change('add', { questions: [BAHIA, CEARA] })
  expect(await book.sets()).toEqual([{ id: setId, title: 'Capitais', questions: 3, revision: 2 }])
  await expect(book.change('edit', editOf(ACRE, CEARA))).rejects.toThrow('pergunta 3 já é igual')
})

test('an edited or removed question is retired, and comes back to its place', async () => {
  const book = await gradebookWith(ACRE, BAHIA, CEARA)
  await book.change('edit', editOf(ACRE, PARA))
  await book.change('remove', { item: itemOf(BAHIA) })
  expect(await book.stored()).toMatchObject({ questions: [PARA, CEARA], retired: [ACRE, BAHIA] })
  await book.change('add', { questions: [BAHIA], at: 1 })
  expect(await book.stored()).toMatchObject({ questions: [PARA, BAHIA, CEARA], retired: [ACRE] })
})

test.each([
  ['words', pair('Amapá'), [pair('Amapá'), BAHIA, pair('Acre', { explanation: 'Minha' })]],
  [
    'explanation',
    pair('Acre', { explanation: 'Dela' }),
    [pair('Acre', { explanation: 'Minha' }), BAHIA],
  ],
])('a tab is told when another has changed the %s under it', async (_, theirs, insisted) => {
  const book = await gradebookWith(ACRE, BAHIA)
  await book.change('edit', editOf(ACRE, theirs))
  const mine = editOf(ACRE, pair('Acre', { explanation: 'Minha' }))
  await expect(book.change('edit', mine)).rejects.toMatchObject({ code: 'changed' })
  await book.change('edit', { ...mine, seen: undefined })
  expect((await book.stored()).questions).toEqual(insisted)
})

test('a change past a limit names it, and changes nothing', async () => {
  const book = await gradebookWith(ACRE)
  const questions = Array.from({ length: 500 }, (_, index) => pair(`${index}`))
  await expect(book.change('add', { questions })).rejects.toThrow('500 perguntas')
  await expect(book.change('rename', { title: 'a'.repeat(81) })).rejects.toThrow('80 letras')
  expect(await book.sets()).toMatchObject([{ questions: 1, revision: 1 }])
})

test('an erased set keeps its questions, also through a backup, until it is brought back', async () => {
  const [book, other] = [await gradebookWith(ACRE, pair('\ufeffPará')), createGradebook(inMemory())]
  await book.change('erase', { erased: true })
  await restore(other, book)
  expect(await other.set(setId)).toEqual(await book.set(setId))
  expect(await other.sets()).toMatchObject([{ erased: true, questions: 2 }])
  await book.change('erase', { erased: false })
  await restore(other, book)
  expect((await other.sets())[0].erased).toBeUndefined()
})

test('a set goes for good only once it is erased and no result names it', async () => {
  const book = await gradebookWith(ACRE)
  await book.purgeSet(setId)
  await book.change('erase', { erased: true })
  const answers = [[setId, itemOf(ACRE), 'x', 'f', 1]]
  const result = { id: 'r', day: 1, game: 'g', mode: 'm', score: 1, answers, pupilId: null }
  await book.restore({
    desk: {},
    classes: [{ id: 'c', name: '4º B', pupils: [], senders: [] }],
    results: [{ ...result, classId: 'c' }],
  })
  await expect(book.purgeSet(setId)).rejects.toThrow('4º B')
  expect((await book.stored()).questions).toEqual([ACRE])
  await book.changeClasses({ type: 'eraseClass', classId: 'c' })
  await book.purgeSet(setId)
  expect([await book.sets(), await book.set(setId)]).toEqual([[], undefined])
})

test('a restore takes the later edits, keeps what either side added, and twice changes nothing', async () => {
  const [school, home] = [await gradebookWith(ACRE, BAHIA), await gradebookWith(ACRE, BAHIA)]
  await school.change('add', { questions: [CEARA] })
  await home.change('edit', editOf(ACRE, PARA))
  await home.change('rename', { title: 'Estados' })
  await restore(school, home)
  const joined = await school.set(setId)
  expect(joined.set).toMatchObject({
    title: 'Estados',
    questions: [PARA, BAHIA, CEARA],
    retired: [ACRE],
  })
  await restore(school, home)
  expect(await school.set(setId)).toEqual(joined)
  await restore(home, school)
  expect(await home.stored()).toEqual(joined.set)
})

test('a restore keeps an explanation or a description that only the earlier copy has', async () => {
  const picture = { src: 'data:image/png;base64,AAAA', width: 1, height: 1, alt: '' }
  const bare = pair('Acre', { picture })
  const told = { ...bare, explanation: 'Fica no Norte.', picture: { ...picture, alt: 'Um mapa' } }
  const [school, home] = [await gradebookWith(bare), await gradebookWith(bare)]
  await school.change('edit', editOf(bare, told))
  await home.change('add', { questions: [BAHIA] })
  await home.change('add', { questions: [CEARA] })
  await restore(school, home)
  expect((await school.stored()).questions).toEqual([told, BAHIA, CEARA])
})

test('two copies that would pass the limit together become two sets', async () => {
  const many = (name) => Array.from({ length: 300 }, (_, index) => pair(`${name}${index}`))
  const [school, home] = [await gradebookWith(...many('a')), await gradebookWith(...many('b'))]
  await restore(school, home)
  await restore(school, home)
  const sets = await school.sets()
  expect(sets.map(({ title }) => title)).toEqual(['Capitais', 'Capitais (2)'])
  expect((await school.set(sets[1].id)).set.questions).toEqual(many('b'))
  expect(await school.stored()).toMatchObject({ questions: many('a'), retired: many('b') })
})

test('backup.v2.json', async () => {
  const content = readFileSync(new URL('../fixtures/backup.v2.json', import.meta.url))
  const book = createGradebook(inMemory())
  await book.restore(await readBackup(new Blob([content])))
  const sets = await Promise.all((await book.sets()).map(({ id }) => book.set(id)))
  const results = await book.resultsAfter('')
  expect(sets).toHaveLength(2)
  expect({ ...(await book.read()), sets, results }).toEqual(JSON.parse(content).data)
})
