import { readFileSync } from 'node:fs'
import { replay, toRow } from '@fliperama/game-loop'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { games } from '../../../catalog/src/index.ts'
import {
  bundlesOf,
  changesFor,
  checksum,
  createGradebook,
  inMemory,
  RESULTS_IN_A_PAGE,
  readBackup,
  readLinks,
  readResults,
  resultLink,
  unpackRecording,
  writeBackup,
  writeResults,
} from '../index.ts'

const ABOUT = {
  activity: { id: 'mode=treino&tables=7', title: 'Tabuada do 7 "results":[ ✓' },
  settings: { tables: '7', gates: false },
  grade: 80,
}
const played = (id, more) => ({
  id,
  day: 20_000,
  game: 'g',
  mode: 'm',
  score: 10,
  answers: [['multiplication', '7x8', '56', 'rft', 100]],
  recording: `rec-${id}`,
  ...ABOUT,
  ...more,
})
const sent = (id, name) => played(id, { name, device: 'lab1' })
const blob = (content) => new Blob([content])
const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url))
const refusal = (code, words) => ({ code, message: expect.stringContaining(words) })

async function gradebookWith(...results) {
  const gradebook = createGradebook(inMemory())
  await gradebook.change(
    { type: 'createClass', classId: 'c', name: '4º B' },
    { type: 'addPupil', classId: 'c', pupil: { id: 'joao', name: 'João Dias', roll: 3 } },
    { type: 'recognise', classId: 'c', sender: { device: 'd', name: '=Jo"ão\\' }, pupilId: 'joao' },
    { type: 'setDesk', desk: { address: 'https://a.example/', pin: 'x', backedUpAt: 5 } },
    { type: 'file', classId: 'c', results },
  )
  return gradebook
}
const contentsOf = async (gradebook) => ({
  ...(await gradebook.read()),
  results: await gradebook.resultsAfter(''),
})
const backupOf = async (gradebook) => (await writeBackup(gradebook, 5)).text()
async function restored(content) {
  const gradebook = createGradebook(inMemory())
  await gradebook.restore(await readBackup(blob(content)))
  return contentsOf(gradebook)
}

describe('a backup', async () => {
  const gradebook = await gradebookWith(
    played('r1', { pupilId: 'joao' }),
    played('r2', { pupilId: null, recording: undefined }),
  )
  const [content, contents] = [await backupOf(gradebook), await contentsOf(gradebook)]
  const indented = JSON.stringify(JSON.parse(content), null, 2).replaceAll('\n', '\r\n')

  test('restores whole, and twice doubles nothing', async () => {
    const backup = await readBackup(blob(content))
    const other = createGradebook(inMemory())
    expect([backup.count, await other.restore(backup), await other.restore(backup)]).toEqual([
      2, 2, 0,
    ])
    expect(await contentsOf(other)).toEqual(contents)
  })

  test('is whole across pages of results and slices of the file', async () => {
    const title = 'çã✓😀'.repeat(400)
    const results = Array.from({ length: RESULTS_IN_A_PAGE * 2 + 1 }, (_, index) =>
      played(`r${1000 + index}`, { classId: 'c', pupilId: 'joao', activity: { id: 'a', title } }),
    )
    const file = await writeBackup(await gradebookWith(...results), 5)
    expect(file.size).toBeGreaterThan(1024 * 1024)
    expect([...(await readBackup(file)).results]).toEqual(results)
  })

  test('keeps any text, apart from a byte order mark pasted into it', async () => {
    const unit = fc.constantFrom(...'a"\\\n\0\ufeff\u2028é😀', '\ud83d', '\ude00')
    await fc.assert(
      fc.asyncProperty(fc.string({ unit }), async (title) => {
        const activity = { id: 'a', title }
        const one = await gradebookWith(played('r', { pupilId: null, activity }))
        expect((await restored(await backupOf(one))).results[0].activity.title).toBe(
          title.replaceAll('\ufeff', ''),
        )
      }),
      { seed: 2026 },
    )
  })

  test('with any one letter changed or the end cut off, it is refused', async () => {
    for (let at = 0; at < content.trim().length; at++) {
      const changed =
        content.slice(0, at) + (content[at] === '0' ? '2' : '0') + content.slice(at + 1)
      await expect(readBackup(blob(changed)), changed).rejects.toThrow(/danificado|não é uma cópia/)
      await expect(readBackup(blob(content.slice(0, at)))).rejects.toThrow(
        /danificado|não é uma cópia|vazio/,
      )
    }
  })

  test('survives Notepad’s byte order mark, spaces and line endings', async () => {
    expect(await restored(`\ufeff${indented}`)).toEqual(contents)
  })

  const data = JSON.stringify({ ...contents, classes: [] })
  const ownerless = `{"fliperama":"backup","version":1,"check":"${checksum(data)}","data":${data}}`
  test.each([
    ['empty', '\ufeff', refusal('empty', 'vazio')],
    ['cut short', content.slice(0, -40), refusal('damaged', 'cortado')],
    [
      'with a score edited',
      content.replace('"score":10', '"score":99'),
      refusal('damaged', 'alterado'),
    ],
    ['with results of no class', ownerless, refusal('damaged', 'danificado')],
    [
      'from a newer release',
      content.replace('"version":2', '"version":3'),
      refusal('newer', 'mais nova'),
    ],
    [
      'newer, in another shape',
      '{"fliperama":"backup","version":3}',
      refusal('newer', 'mais nova'),
    ],
    [
      'saved as UTF-16',
      Buffer.from(`\ufeff${indented}`, 'utf16le'),
      refusal('wrong-kind', 'UTF-8'),
    ],
    ['that is a results file', await writeResults([]), refusal('wrong-kind', 'Receber resultados')],
  ])('%s is refused, with the cause', async (_, file, cause) => {
    await expect(readBackup(blob(file))).rejects.toMatchObject(cause)
  })

  test('is told apart from a results file', async () => {
    await expect(readResults(blob(`\ufeff${indented}`))).rejects.toThrow('Meus dados')
  })
})

const linkOf = (one) => resultLink('https://a.example/', one)

describe('a result link', () => {
  const result = sent('r1', 'Ana <b>"&#?')

  test('is read back from a whole chat, where a cut one spoils no other', async () => {
    const link = linkOf(result)
    expect(new URL(link).search).toBe('')
    expect(
      readLinks(`[10:02] Mãe: oi, prof! ${link.slice(0, -9)}\n[10:03] (${link}). Obrigada`),
    ).toEqual({
      results: [result],
      problems: [
        expect.stringContaining(
          'Link 1 de 2, depois de “[10:02] Mãe: oi, prof!”: O link está cortado',
        ),
      ],
    })
    expect((await readResults(blob(link))).results).toEqual([result])
    expect(readLinks('https://a.example/#/jogar/genius').problems).toEqual([
      expect.stringContaining('nenhum link'),
    ])
  })

  test('drops the recording to fit in a message, and gives up if the answers do not fit', () => {
    const link = linkOf({ ...result, recording: 'x'.repeat(3000) })
    expect(link.length).toBeLessThanOrEqual(2000)
    expect(readLinks(link).results).toEqual([{ ...result, recording: undefined }])
    const answers = Array.from({ length: 2000 }, (_, index) => [
      's',
      `${index}`,
      `${index ** 2}`,
      'f',
      index,
    ])
    expect(linkOf({ ...result, answers })).toBeUndefined()
  })
})

test('a record keeps its activity, settings and grade through a file, a link, the gradebook and a backup', async () => {
  const results = [
    ...(await readResults(await writeResults([sent('r1', 'João')]))).results,
    ...readLinks(linkOf(sent('r2', 'João'))).results,
  ]
  const gradebook = await gradebookWith()
  const [bundle] = bundlesOf(results, [], (await gradebook.read()).classes[0])
  await gradebook.change(...changesFor('c', [{ bundle, choice: 'joao' }]))
  expect(await gradebook.results('c')).toMatchObject([ABOUT, ABOUT])
  expect((await restored(await backupOf(gradebook))).results).toEqual(
    ['r1', 'r2'].map((id) => played(id, { classId: 'c', pupilId: 'joao' })),
  )
})

describe('what earlier releases saved', () => {
  async function expectWhole({ recording: packed, answers, score }) {
    const recording = unpackRecording(packed)
    const mode = games
      .find(({ id }) => id === recording.game)
      .modes.find(({ id }) => id === recording.mode)
    const match = replay(await mode.loadRules(recording.rulesVersion), recording)
    expect([match.answers().map(toRow), match.outcome()?.score ?? null]).toEqual([answers, score])
  }

  test.each(['results.v1.json', 'link.v1.txt'])('%s', async (name) => {
    const { results, problems } = await readResults(blob(fixture(name)))
    expect([problems, results[0].name]).toEqual([[], 'João D’Ávila'])
    for (const result of results) await expectWhole(result)
  })

  test('backup.v1.json', async () => {
    const contents = await restored(fixture('backup.v1.json'))
    expect(contents.results).toHaveLength(3)
    expect(contents).toEqual(JSON.parse(fixture('backup.v1.json')).data)
    for (const result of contents.results) await expectWhole(result)
  })
})
