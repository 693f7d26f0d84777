import { expect, test } from 'vitest'
import { cash } from '../figures/cash.ts'
import { textFaults, textsOf } from '../figures/laid-out.bot.ts'
import { handfulOf } from '../figures/shopping/pieces.ts'
import { MOST_PIECES } from '../figures/shopping/tray.ts'
import { payBoard } from './pay.ts'

const board = payBoard(cash({ pieces: [10000] }), [2000, 500, 200, 50])
const pressed = (entry, ...names) =>
  names.reduce((now, name) => board.keys(now).find((key) => key.name.includes(name)).entry, entry)
const onTray = (entry) => textsOf(board.figure(entry)).slice(2)

test('the tray keeps the pieces that she put, and any handful reads as its amount', () => {
  const entry = pressed(board.start, ' 2 reais', '50 centavos', '50 centavos', ' 2 reais')
  expect(board.figure(entry).alt).toContain('2 notas de 2 reais e 2 moedas de 50 centavos')
  expect([entry, pressed(board.start, ' 5 reais'), 'R$ 5,00'].map(board.read)).toEqual(
    Array(3).fill('R$ 5,00'),
  )
})

test('an empty tray, or text that is no money, gives no answer', () => {
  for (const entry of ['', '0', 'dez', '5+', '-5', '999999999']) {
    expect(board.read(entry), entry).toBeUndefined()
    expect(onTray(entry)).toEqual([])
  }
})

test('a key takes the last piece back, and a touch takes the one under the finger', () => {
  const entry = pressed(board.start, '20 reais', ' 5 reais', ' 2 reais')
  expect(board.read(pressed(entry, 'Tirar'))).toBe('R$ 25,00')
  const { x, y } = onTray(entry).find(({ text }) => text === '5')
  expect(board.read(board.drag(entry, [x, y], [x, y]))).toBe('R$ 22,00')
  expect(board.drag(entry, [160, 10], [160, 10])).toBe(entry)
})

test('a full tray takes no more, keeps its size and shows every piece', () => {
  const entry = pressed(board.start, ...Array(MOST_PIECES + 2).fill('20 reais'))
  expect(board.read(entry)).toBe('R$ 600,00')
  expect(board.figure(entry).draw().height).toBe(board.figure('').draw().height)
  expect(onTray(entry)).toHaveLength(2 * MOST_PIECES)
  expect(textFaults(board.figure(entry))).toEqual([])
})

test('a handful gives a large piece back when the rest cannot be made', () => {
  expect([700, 600, 300].map((cents) => handfulOf(cents, [500, 200]))).toEqual([
    [500, 200],
    [200, 200, 200],
    undefined,
  ])
})
