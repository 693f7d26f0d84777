import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { ROOT } from './shell.js'

const folder = mkdtempSync(join(tmpdir(), 'quiz-'))
afterAll(() => rmSync(folder, { recursive: true }))

function quiz(content) {
  const file = join(folder, 'perguntas.csv')
  writeFileSync(file, content)
  return spawnSync(process.execPath, ['--import', 'tsx', 'scripts/quiz.ts', file], {
    cwd: ROOT,
    encoding: 'utf8',
  })
}

test('a pair is printed with wrong options from the other rows, and what was left out apart', () => {
  const { status, stdout, stderr } = quiz('veloz;rápido\nligeiro;rápido\nlento;devagar\ncalmo;\n')
  expect(status).toBe(0)
  expect(stdout.trim().split('\n').map(JSON.parse)).toEqual([
    { text: 'veloz', right: ['rápido'], wrong: ['devagar'] },
    { text: 'ligeiro', right: ['rápido'], wrong: ['devagar'] },
    { text: 'lento', right: ['devagar'], wrong: ['rápido'] },
  ])
  expect(stderr).toBe('Linha 4 ficou de fora (“calmo”): Falta a resposta certa.\n')
})

test('a file with no question fails', () => {
  expect(quiz('Bom dia')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('Nenhuma pergunta'),
  })
})
