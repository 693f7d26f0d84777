import { rmSync } from 'node:fs'
import { join, posix } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import config from '../.dependency-cruiser.cjs'
import { copyWorkspace } from './workspace-copy.js'

// Each tool can pass by reading nothing, so each rule is shown a violation and must answer by name.
// Many are planted in a new game, which proves that a new game needs no change to the configuration.

const copy = copyWorkspace()
afterAll(copy.remove)

/** `cabinet/device.ts` is `packages/cabinet/src/device.ts`. */
const pathOf = (short) =>
  short.replace(/^[^/]+/, (name) =>
    ['launcher', 'class-server'].includes(name) ? `apps/${name}/src` : `packages/${name}/src`,
  )

describe('imports', () => {
  // The rules that must object, the importer, and a library or a file. `*` is a name of its own.
  const cases = [
    ['game-loop-stands-alone', 'game-loop/*', 'node:fs'],
    ['game-loop-stands-alone', 'game-loop/*', 'cabinet/index.ts'],
    ['curriculum-is-pure', 'curriculum/*', 'node:fs'],
    ['curriculum-is-pure', 'curriculum/*', 'classroom/index.ts'],
    ['classroom-is-pure', 'classroom/*', 'node:fs'],
    ['classroom-is-pure', 'classroom/*', 'genius/index.ts'],
    ['ui-stands-alone', 'ui/*', 'game-loop/index.ts'],
    ['ui-takes-only-types', 'ui/*', 'curriculum/index.ts'],
    ['cabinet-knows-no-game', 'cabinet/*', 'genius/index.ts'],
    ['cabinet-knows-no-game', 'cabinet/*', 'classroom/index.ts'],
    ['hosts-know-no-game', 'hosts/*', 'catalog/index.ts'],
    ['hosts-know-no-game', 'hosts/*', 'teacher/index.ts'],
    ['hosts-know-no-game', 'hosts/*', 'launcher/text.ts'],
    ['teacher-uses-public-entries', 'teacher/*', 'cabinet/device.ts'],
    ['teacher-uses-public-entries', 'teacher/*', 'genius/index.ts'],
    ['teacher-uses-public-entries', 'teacher/*', 'launcher/text.ts'],
    ['catalog-lists-entries', 'catalog/*', 'genius/rules/classic.ts'],
    ['catalog-runs-in-node', 'catalog/*', 'cabinet/index.ts'],
    ['rules-are-pure', 'trecos/rules/*', 'react'],
    ['rules-are-pure', 'new/rules/*', 'new/view/empty.ts'],
    ['rules-are-pure', 'new/rules/*', 'cabinet/index.ts'],
    ['teaching-draws-nothing', 'new/teaching/*', 'new/view/empty.ts'],
    ['teaching-draws-nothing', 'new/teaching/*', 'ui/index.ts'],
    ['teaching-draws-nothing', 'new/form.ts', 'cabinet/index.ts'],
    ['teaching-draws-nothing', 'trecos/form/*', 'pixi.js'],
    ['games-keep-to-themselves', 'new/view/*', 'genius/index.ts'],
    ['games-keep-to-themselves', 'new/view/*', 'cabinet/device.ts'],
    ['games-keep-to-themselves', 'new/view/*', 'hosts/index.ts'],
    ['standalone-pages-only-start', 'new/main.tsx', 'catalog/index.ts'],
    ['entries-load-lazily', 'new/index.ts', 'new/view/empty.ts'],
    ['entries-load-lazily', 'new/text.ts', 'cabinet/index.ts'],
    ['launcher-uses-public-entries', 'launcher/*', 'cabinet/device.ts'],
    ['launcher-uses-public-entries', 'launcher/*', 'genius/index.ts'],
    ['server-shows-no-game', 'class-server/*', '@fliperama/catalog'],
    ['server-shows-no-game', 'class-server/*', 'cabinet/index.ts'],
    ['server-shows-no-game', 'class-server/*', 'classroom/schemas.ts'],
    ['bots-are-for-tests', 'game-loop/*', 'game-loop/tally.bot.ts'],
    ['declared-dependencies', 'trecos/view/*', 'three'],
    ['no-cycles', 'new/view/a.ts', 'new/view/b.ts'],
    ['nothing', 'other/index.ts', 'game-loop/index.ts'],
    ['nothing', 'other/main.tsx', 'hosts/index.ts'],
    ['nothing', 'class-server/*', '@fliperama/catalog/rules'],
  ].map(([rule, from, to], index) => ({ rule, from: from.replace('*', `planted-${index}.ts`), to }))
  let violations = []

  beforeAll(async () => {
    for (const { from, to } of cases) {
      const file = `./${posix.relative(posix.dirname(pathOf(from)), pathOf(to))}`
      copy.write(pathOf(from), `import '${to.endsWith('.ts') ? file : to}'`)
    }
    copy.write(pathOf('new/view/empty.ts'), '')
    // A circle counts even when only a type closes it.
    copy.write(pathOf('new/view/b.ts'), "import type { A } from './a.ts'")
    const files = [...cases.map(({ from }) => from), 'new/view/b.ts'].map(pathOf)
    const options = ['--do-not-follow=^(?!.*planted|packages/(new|other)/)', '--output-type=json']
    const { output } = await copy.run('depcruise', ...files, ...options)
    violations = JSON.parse(output).summary.violations
    // What they import would bring its types to the checks below.
    for (const file of files) rmSync(join(copy.root, file))
  }, 120_000)

  test.each(cases)('$rule objects when $from imports $to', ({ rule, from }) => {
    const objections = violations
      .filter((violation) => violation.from === pathOf(from))
      .map((violation) => violation.rule)
    expect(objections).toEqual(rule === 'nothing' ? [] : [{ name: rule, severity: 'error' }])
  })

  test('every rule has a case', () => {
    const names = config.forbidden.map(({ name }) => name)
    expect(names.filter((name) => !cases.some(({ rule }) => rule === name))).toEqual([])
  })
})

describe('lint', () => {
  const inexact = ['sin', 'cos', 'tan', 'pow', 'exp', 'log', 'atan2', 'hypot', 'random']
  const globals = `Date performance setTimeout setInterval requestAnimationFrame crypto Intl window
    document navigator location localStorage fetch globalThis process`.split(/\s+/)
  const cases = [
    ...inexact.map((name) => ['plugin', `Math.${name}(n)`]),
    ['plugin', 'n ** 2'],
    ['plugin', '[n].map((m) => { m **= 2; return m })'],
    ['plugin', 'Object.values(Math)[n]'],
    ...globals.map((name) => ['noRestrictedGlobals', `[${name}, n]`]),
    ['plugin', 'Math.sin(n)', 'game-loop'],
    ['noRestrictedGlobals', 'Date.now() + n', 'game-loop'],
    ['noRestrictedGlobals', '[process, n]', 'classroom'],
    ['noRestrictedGlobals', '[Buffer, n]', 'classroom'],
    ['nothing', 'Math.floor(Math.sqrt(n * n))'],
  ].map(([rule, code, folder = 'new/rules'], index) => ({
    rule,
    code,
    file: pathOf(`${folder}/linted-${index}.ts`),
  }))
  let errors = []

  beforeAll(async () => {
    for (const { file, code } of cases)
      copy.write(file, `export const rule = (n: number) => ${code}`)
    const options = ['--vcs-enabled=false', '--reporter=github', '--max-diagnostics=none']
    const { output } = await copy.run('biome', 'lint', ...options, ...cases.map(({ file }) => file))
    errors = [...output.matchAll(/::error title=[^,]*?(\w+),file=([^,]+)/g)]
  }, 120_000)

  test.each(cases)('$rule objects to $code in $file', ({ rule, file }) => {
    const names = errors.filter((error) => error[2].endsWith(posix.basename(file)))
    expect(names.map((error) => error[1])).toEqual(rule === 'nothing' ? [] : [rule])
  })
})

test.each([
  ['game-loop', ['document', 'process', 'findLast']],
  ['curriculum', ['document', 'process', 'findLast']],
  // A library's types bring Node's here, so lint keeps those globals out.
  ['classroom', ['document', 'findLast']],
  // A library's reference to the DOM's types would also bring `document` in.
  ['class-server', ['document']],
  // As every package that runs in a page. Safari 15 has no `findLast`, and gets no polyfills.
  ['ui', ['process', 'findLast']],
])('the type checker keeps from %s: %s', async (name, unknown) => {
  const file = pathOf(`${name}/typed.ts`)
  copy.write(file, 'export const used = [document, process, [1].findLast]')
  const { output } = await copy.run('tsc', '--project', posix.join(file, '../..'))
  const missing = [...output.matchAll(/typed\.ts.*?(?:Cannot find name|Property) '(\w+)'/g)]
  expect(missing.map((match) => match[1])).toEqual(unknown)
})
