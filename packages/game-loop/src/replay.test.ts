import { expect, test } from 'vitest'
import { serializeRecording } from './recording.ts'
import { Refusal } from './refusal.ts'
import { createPlayback, openRecording, resume } from './replay.ts'
import { setup, tally } from './tally.bot.ts'

const games = [{ id: 'tally', modes: [{ id: 'classico', loadRules: async () => tally }] }]
const good = {
  ...setup,
  format: 1,
  rulesVersion: 1,
  ticks: 9,
  pauses: [],
  actions: [
    [0, { add: 4 }],
    [9, { add: 7 }],
  ],
}
const file = (change = {}) => JSON.stringify({ ...good, ...change })
const manyActions = Array.from({ length: 20_001 }, () => [0, { add: 1 }])

test.each([
  ['as written', serializeRecording(good)],
  ['saved again by Notepad', `\uFEFF${JSON.stringify(good, null, 2).replaceAll('\n', '\r\n')}`],
])('a recording opens %s', async (_how, content) => {
  expect((await openRecording(content, games)).outcome).toEqual({ score: 11, ending: 'goal' })
})

test.each([
  ['empty', ' \n', 'está vazio'],
  ['not JSON', 'nome;nota', 'não é uma gravação'],
  ['some other JSON', '{"name":"x"}', 'não é uma gravação'],
  ['null', 'null', 'não é uma gravação'],
  ['cut short', file().slice(0, -9), 'danificada: o arquivo foi cortado'],
  ['oversized', ' '.repeat(2 * 1024 * 1024) + file(), 'grande demais: o limite é de 2 MB'],
  ['endless', file({ ticks: 1e12 }), 'longa demais: o limite é de 4 horas'],
  ['too busy', file({ actions: manyActions }), 'jogadas demais: o limite é de 20000'],
  ['in a newer format', '{"format":2}', 'mais nova do Fliperama (formato 2)'],
  ['of newer rules', file({ rulesVersion: 2 }), 'mais nova do Fliperama (regras na versão 2)'],
  [
    'with a newer setting',
    file({ settings: { wind: 1 } }),
    'mais nova do Fliperama (ajuste “wind”)',
  ],
  ['of an unknown game', file({ game: 'xadrez' }), '“xadrez”'],
  ['of an unknown mode', file({ mode: 'treino' }), '“treino”'],
  ['without a seed', file({ seed: undefined }), 'campo “seed”'],
  ['with a fractional seed', file({ seed: 0.5 }), 'campo “seed”'],
  ['with negative ticks', file({ ticks: -1 }), 'campo “ticks”'],
  ['with bad settings', file({ settings: { goal: 0 } }), 'campo “settings”'],
  ['with a list for settings', file({ settings: [1] }), 'campo “settings”'],
  ['with no settings', file({ settings: null }), 'campo “settings”'],
  ['out of order', file({ actions: [...good.actions].reverse() }), 'fora de ordem'],
  ['with an action past its end', file({ ticks: 8 }), 'fora de ordem'],
  ['with a junk action', file({ actions: [[1, { add: 'x' }]] }), 'jogada nº 1 não vale'],
  ['acting after the end', file({ actions: [...good.actions, [9, { add: 1 }]] }), 'jogada nº 3'],
  ['longer than its match', file({ ticks: 10 }), 'termina antes do tempo gravado'],
  ['that lost an action', file({ actions: good.actions.slice(1) }), 'não chega ao fim'],
])('a file that is %s is refused with the cause', async (_what, content, cause) => {
  const error = await openRecording(content, games).catch((refusal) => refusal)
  expect(error).toBeInstanceOf(Refusal)
  expect(error.message).toContain(cause)
})

test('an old recording is played by the rules of its own version, never by newer ones', async () => {
  const newer = { ...tally, version: 2 }
  const openWith = (loadRules) =>
    openRecording(file(), [{ id: 'tally', modes: [{ id: 'classico', loadRules }] }])
  expect((await openWith(async (version) => (version === 1 ? tally : newer))).outcome.score).toBe(
    11,
  )
  await expect(openWith(async () => newer)).rejects.toThrow('regras desta gravação (versão 1)')
})

test('a file that could not be read back is never written', () => {
  expect(() => serializeRecording({ ...good, actions: manyActions })).toThrow('jogadas demais')
})

test('a playback takes no live input, and stops where an unfinished recording does', () => {
  const playback = createPlayback(tally, { ...good, actions: good.actions.slice(0, 1) })
  expect(playback.act({ add: 50 })).toBe(false)
  for (let tick = 0; tick < 20; tick++) playback.tick()
  expect(playback.state()).toMatchObject({ tick: 9, total: 4 })
})

test('a resumed match goes on live, and only what is new is heard', () => {
  const heard = []
  const match = resume(tally, { ...good, ticks: 5, actions: [[2, { add: 4 }]] }, (event) =>
    heard.push(event),
  )
  match.tick()
  match.act({ add: 6 })
  expect([match.outcome().score, heard.length]).toEqual([10, 1])
  expect(match.recording()).toMatchObject({
    ticks: 6,
    actions: [
      [2, { add: 4 }],
      [6, { add: 6 }],
    ],
  })
  // The second answer spans the time that the page was closed.
  expect(match.answers().map(({ ticks }) => ticks)).toEqual([2, undefined])
})
