import { spawnSync } from 'node:child_process'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { ROOT } from './shell.js'

// Both tools can pass by reading nothing, so each rule is shown a violation. Most are planted in a
// new game, which also proves that a new game is covered with no change to the configuration.
const GAME = 'packages/planted'

function runWith(files, program, ...args) {
  try {
    for (const [path, content] of files) {
      mkdirSync(dirname(join(ROOT, path)), { recursive: true })
      writeFileSync(join(ROOT, path), `${content}\n`)
    }
    return spawnSync(process.execPath, [join(ROOT, 'node_modules', program), ...args], {
      cwd: ROOT,
      encoding: 'utf8',
    })
  } finally {
    for (const [path] of files) rmSync(join(ROOT, path), { force: true })
    rmSync(join(ROOT, GAME), { recursive: true, force: true })
  }
}

describe('import rules', () => {
  const violations = [
    ['game-loop-stands-alone', 'packages/game-loop/src/planted-a.ts', 'node:fs'],
    ['game-loop-stands-alone', 'packages/game-loop/src/planted-b.ts', '../../cabinet/src/index.ts'],
    ['rules-are-pure', 'packages/trecos/src/rules/planted-a.ts', 'react'],
    ['rules-are-pure', 'packages/trecos/src/rules/planted-b.ts', '../view/figures.ts'],
    ['rules-are-pure', `${GAME}/src/rules/a.ts`, '../../../cabinet/src/index.ts'],
    ['cabinet-knows-no-game', 'packages/cabinet/src/planted.ts', '../../genius/src/index.ts'],
    ['classroom-knows-no-game', 'packages/classroom/src/planted.ts', '../../genius/src/index.ts'],
    ['games-keep-to-themselves', `${GAME}/src/view/a.ts`, '../../../genius/src/index.ts'],
    ['games-keep-to-themselves', `${GAME}/src/view/b.ts`, '../../../cabinet/src/device.ts'],
    ['declared-dependencies', 'packages/trecos/src/view/planted.ts', 'three'],
    ['entries-load-lazily', `${GAME}/src/index.ts`, './view/a.ts'],
    [
      'catalog-lists-entries',
      'packages/catalog/src/planted-a.ts',
      '../../genius/src/rules/classic.ts',
    ],
    ['catalog-lists-entries', 'packages/catalog/src/planted-b.ts', '../../cabinet/src/index.ts'],
    [
      'apps-use-public-entries',
      'apps/launcher/src/planted.ts',
      '../../../packages/cabinet/src/device.ts',
    ],
    ['bots-are-for-tests', 'packages/trecos/src/rules/planted-c.ts', './planner.bot.ts'],
    ['no-cycles', `${GAME}/src/view/c.ts`, './c.ts'],
  ]
  const files = violations.map(([, path, target]) => [path, `import '${target}'`])
  const { status, stdout } = runWith(
    files,
    'dependency-cruiser/bin/dependency-cruise.mjs',
    'apps',
    'packages',
    '--output-type=err',
  )

  test.each(violations)('%s fails %s for importing %s', (rule, path) => {
    expect(status).not.toBe(0)
    expect(stdout.replaceAll(/\s+/g, ' ')).toContain(`${rule}: ${path}`)
  })
})

describe('lint in rules', () => {
  const banned = [
    ...['sin', 'cos', 'tan', 'pow', 'exp', 'log', 'atan2', 'hypot', 'random'].map(
      (name) => `Math.${name}(n)`,
    ),
    'n ** 2',
    '[n].map((m) => { m **= 2; return m })',
    'Object.values(Math)[n]',
    'Date.now() + n',
    'Intl.NumberFormat().format(n)',
    'setTimeout(() => n)',
    'document.title + n',
  ]
  const allowed = 'Math.floor(Math.sqrt(n * n))'
  const files = [...banned, allowed].map((code, index) => [
    `${GAME}/src/rules/case-${index}-.ts`,
    `export const rule = (n: number) => ${code}`,
  ])
  const { stdout } = runWith(
    files,
    '@biomejs/biome/bin/biome',
    'lint',
    '--reporter=github',
    '--max-diagnostics=none',
    GAME,
  )
  const isFlagged = (index) =>
    new RegExp(`::error title=(plugin|.*noRestrictedGlobals),.*case-${index}-`).test(stdout)

  test.each(banned)('%s is banned', (code) => {
    expect(isFlagged(banned.indexOf(code))).toBe(true)
  })

  test('exact arithmetic is allowed', () => {
    expect(isFlagged(banned.length)).toBe(false)
  })
})
