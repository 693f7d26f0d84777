import { createGradebook, EXAMPLE_CLASS, inMemory } from '@fliperama/classroom'
import { expect, test } from 'vitest'
import { moveClasses, moveSets, readMovable } from './move.ts'

const classOf = (id) => ({ id, name: id, pupils: [{ id: 'ana', name: 'Ana' }], senders: [] })
const resultOf = (classId, id, more) => ({
  id,
  classId,
  pupilId: 'ana',
  day: 1,
  game: 'g',
  mode: 'm',
  score: 1,
  answers: [],
  recording: `gravação ${id}`,
  ...more,
})
const RESULTS = [
  ...Array.from({ length: 450 }, (_, index) => resultOf('a', `a-${100 + index}`)),
  resultOf('b', 'b-1', { score: null }),
]

async function open() {
  const tables = inMemory()
  const [browser, account] = [createGradebook(tables), createGradebook(inMemory())]
  await browser.restore({
    desk: { address: 'https://escola.test/', pin: 'x' },
    classes: [classOf('a'), classOf('b'), EXAMPLE_CLASS],
    results: [...RESULTS, resultOf(EXAMPLE_CLASS.id, 'robô', { pupilId: 'robo-1' })],
  })
  return { tables, browser, account }
}

async function resultsIn(gradebook, after = '') {
  const page = await gradebook.resultsAfter(after)
  return page.length > 0 ? [...page, ...(await resultsIn(gradebook, page.at(-1).id))] : []
}

/** The account, with something that happens before each of its restores. */
function watched(account, before) {
  let calls = 0
  return {
    ...account,
    async restore(backup) {
      await before(calls++, backup)
      return account.restore(backup)
    },
  }
}

test('classes move with their results and recordings, and the robots and the PIN stay behind', async () => {
  const { tables, browser, account } = await open()
  const classes = [classOf('a'), classOf('b')]
  expect(await moveClasses(tables, account)).toEqual({ classes, results: 451 })
  expect(await account.read()).toEqual({ desk: { address: 'https://escola.test/' }, classes })
  expect(await resultsIn(account)).toEqual(RESULTS)
  expect((await readMovable(tables)).classes).toEqual([])
  expect(await resultsIn(browser)).toMatchObject([{ id: 'robô' }])
})

test.each([0, 1, 2, 3, 4, 5, 6])(
  'a move that is cut at request %i is offered again, and sends only the rest',
  async (cutAt) => {
    const { tables, browser, account } = await open()
    const cut = watched(account, (call) => call === cutAt && Promise.reject(new Error('cut')))
    await expect(moveClasses(tables, cut)).rejects.toThrow('cut')
    const left = cutAt < 5 ? ['a', 'b'] : ['b']
    expect((await readMovable(tables)).classes).toEqual(left.map(classOf))
    expect((await resultsIn(browser)).slice(0, -1)).toEqual(
      RESULTS.filter(({ classId }) => left.includes(classId)),
    )

    let sent = (await resultsIn(account)).length
    await moveClasses(
      tables,
      watched(account, (_, { results }) => {
        sent += results.length
      }),
    )
    expect(await resultsIn(account)).toEqual(RESULTS)
    expect(sent).toBe(RESULTS.length)
  },
)

test('what another tab adds or finishes during the move reaches the account too', async () => {
  const { tables, browser, account } = await open()
  const bia = { id: 'bia', name: 'Bia' }
  const [early, finished] = [resultOf('a', 'a-0', { pupilId: 'bia' }), resultOf('b', 'b-1')]
  const busy = watched(account, async (call, { results }) => {
    if (call === 4)
      await browser.change(
        { type: 'addPupil', classId: 'a', pupil: bia },
        { type: 'file', classId: 'a', results: [early] },
      )
    if (results[0]?.score === null)
      await browser.change({ type: 'file', classId: 'b', results: [finished] })
  })
  expect((await moveClasses(tables, busy)).results).toBe(452)
  expect(await resultsIn(account)).toEqual([early, ...RESULTS.slice(0, -1), finished])
  expect((await readMovable(tables)).classes).toEqual([])
})

test('a class that the account already has brings its newer results and missing recordings', async () => {
  const { tables, account } = await open()
  const results = [{ ...RESULTS[0], recording: undefined }]
  await account.restore({ desk: {}, classes: [classOf('a'), classOf('b')], results })
  await moveClasses(tables, account)
  expect(await resultsIn(account)).toEqual(RESULTS)
})

test('a class that was retyped in the account takes the results, also after a cut', async () => {
  const { tables, account } = await open()
  const retyped = { ...classOf('a'), id: 'nova', pupils: [{ id: 'outra', name: 'Ana' }] }
  await account.restore({ desk: {}, classes: [retyped], results: [] })
  const cut = watched(account, (call) => call === 3 && Promise.reject(new Error('cut')))
  await expect(moveClasses(tables, cut)).rejects.toThrow('cut')
  await moveClasses(tables, account)
  expect((await account.read()).classes.map(({ id }) => id)).toEqual(['nova', 'b'])
  const owners = (await account.results('nova')).map(({ pupilId }) => pupilId)
  expect(owners).toEqual(Array(450).fill('outra'))
  expect((await readMovable(tables)).classes).toEqual([])
})

test('sets move whole, with the erased ones and with what another tab adds meanwhile', async () => {
  const { tables, browser, account } = await open()
  const word = (text) => ({ kind: 'word', text, right: [text], wrong: [] })
  for (const setId of ['set-aaaaaa', 'set-bbbbbb'])
    await browser.changeSet({ type: 'create', setId, title: setId, questions: [word('um')] })
  await browser.changeSet({ type: 'erase', setId: 'set-bbbbbb', erased: true })
  const added = { type: 'add', setId: 'set-aaaaaa', questions: [word('dois')] }
  const busy = watched(account, (call) => call === 0 && browser.changeSet(added))
  expect(await moveSets(tables, busy)).toBe(1)
  expect(await account.sets()).toMatchObject([{ questions: 2 }, { questions: 1, erased: true }])
  expect([await browser.sets(), await browser.set('set-aaaaaa')]).toEqual([[], undefined])
})
