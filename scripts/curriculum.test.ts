import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { BNCC_PAGE, bnccPage } from './bncc-table.ts'
import { ROOT } from './shell.js'

const run = (command, ...args) =>
  spawnSync(process.execPath, ['--import', 'tsx', `scripts/${command}.ts`, ...args], {
    cwd: ROOT,
    encoding: 'utf8',
  })
const linesOf = (...words) =>
  run(...words)
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line))

test('the table of codes is what `pnpm curriculum` would write', () => {
  expect(readFileSync(BNCC_PAGE, 'utf8')).toBe(bnccPage())
})

test('a skill that is listed gives questions, whose answers are marked', () => {
  const skill = linesOf('skills').find(({ id }) => id === 'fractions')
  expect(Object.keys(skill)).toEqual(['id', 'title', 'years', 'bncc', 'levels'])
  const [first, ...rest] = linesOf(
    'questions',
    skill.id,
    '--level',
    '1',
    '--seed',
    '7',
    '--count',
    '3',
  )
  expect(rest).toHaveLength(2)
  expect(Object.keys(first)).toEqual(['item', 'text', 'figure', 'options', 'answer', 'explanation'])
  expect(first.options).toContain(first.answer)
  const entries = [first.answer, first.options.find((option) => option !== first.answer), 'x']
  expect(entries.map((given) => run('mark', skill.id, first.item, given).stdout)).toEqual([
    'right\n',
    'wrong\n',
    'unreadable\n',
  ])
})

test.each([
  [['questions', 'fracoes'], '“fracoes” não existe'],
  [['questions', 'fractions', '--level', '9'], '--level 9 não vale'],
  [['mark', 'fractions', '1a:0', '1'], 'não tem o item “1a:0”'],
])('%j is refused with the cause', (words, cause) => {
  expect(run(...words)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  })
})
