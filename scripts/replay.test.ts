import { spawnSync } from 'node:child_process'
import { mkdtempSync, readdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { ROOT } from './shell.js'

const FIXTURES = join(ROOT, 'packages/catalog/fixtures')
const scratch = mkdtempSync(join(tmpdir(), 'fliperama-'))
writeFileSync(join(scratch, 'cut.json'), '{"format":1,"game":"gen')
writeFileSync(join(scratch, 'huge.json'), '')
truncateSync(join(scratch, 'huge.json'), 50_000_000)
afterAll(() => rmSync(scratch, { recursive: true }))

const replay = (folder, ...args) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'scripts/replay.ts', ...args], {
    cwd: ROOT,
    env: { ...process.env, INIT_CWD: folder },
    encoding: 'utf8',
  })

test('it prints the outcome as JSON, for a name relative to where it was typed', () => {
  const name = readdirSync(FIXTURES).find((file) => file.startsWith('genius.classico.v1.'))
  const { status, stdout } = replay(FIXTURES, name)
  expect(status).toBe(0)
  expect(JSON.parse(stdout)).toMatchObject({ game: 'genius', score: 7, ending: 'mistake' })
})

test.each([
  [[], 'Uso: pnpm -s replay ARQUIVO'],
  [['missing.json'], '“missing.json” não existe'],
  [['.'], 'não é um arquivo'],
  [['cut.json'], 'danificada'],
  [['huge.json'], 'grande demais'],
])('given %j it fails with a message and no stack trace', (args, message) => {
  const { status, stdout, stderr } = replay(scratch, ...args)
  expect([status, stdout]).toEqual([1, ''])
  expect(stderr).toContain(message)
  expect(stderr).not.toContain('    at ')
})
