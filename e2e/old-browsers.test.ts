import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { inflateRawSync } from 'node:zlib'
import { parse } from 'acorn'
import { expect, test } from 'vitest'
import { ROOT } from '../scripts/shell.js'
import { compat, isTooNew } from './support/old-browsers.ts'

const DIST = join(ROOT, 'apps/launcher/dist')

function partOfSingleFile(id) {
  const inline = new RegExp(`<(script|style) id="${id}"[^>]*>(.*?)</\\1>`, 's')
  return inline.exec(readFileSync(join(DIST, 'fliperama.html'), 'utf8'))[2]
}

/** The site's files of one kind, and those parts of the single file. */
function built(extension, id) {
  const names = readdirSync(DIST, { recursive: true }).filter((name) => name.endsWith(extension))
  const program = () => String(inflateRawSync(Buffer.from(partOfSingleFile('program'), 'base64')))
  return [
    partOfSingleFile(id),
    ...(id === 'script' ? [program()] : []),
    ...names.map((name) => readFileSync(join(DIST, name), 'utf8')),
  ]
}

/** Safari 15 has all of ES2022's syntax but static blocks, and no lookbehind. */
function newSyntax(code) {
  const found = []
  let afterStatic = false
  function onToken({ type: { label }, value }) {
    if (label === 'regexp' && /\(\?<[=!]/.test(value.pattern)) found.push(value.pattern)
    if (afterStatic && label === '{') found.push('static block')
    afterStatic = label === 'name' && value === 'static'
  }
  parse(code, { ecmaVersion: 2022, sourceType: 'module', onToken })
  return found
}

function newStyles(css) {
  const { properties, selectors, types, 'at-rules': rules } = compat.css
  const functions = { ...types, ...types.color, ...types.image, ...types.gradient }
  const named = (pattern, features) =>
    [...css.matchAll(pattern)]
      .map(([, name]) => name)
      .filter((name) => isTooNew(features[name], true))
  return [
    ...named(/[{;]([a-z][a-z-]*):/g, properties),
    ...named(/:([a-z][a-z-]*)(?=[^;{}]*{)/g, selectors),
    ...named(/([a-z-]+)\((?=[^{}]*[;}])/g, functions),
    ...named(/@([a-z-]+)/g, rules),
    // Units, nesting and range queries, which the data does not list by a name to look for.
    ...(css.match(/\d([dsl]v[whib]|cq[whib]|r?lh)\b|&|@media[^{]*[<>]/g) ?? []),
  ]
}

/** Without these the page still works. */
const OPTIONAL_STYLES = {
  'accent-color': "before Safari 15.4, a ticked box has the browser's own colour",
  'focus-visible': "before Safari 15.4, the browser's own ring shows the focus",
  'forced-color-adjust': 'only Windows forces colours',
  page: "before Safari 18.2, a print takes the printer's own margins",
  size: "and the printer's own paper",
}

test('the scripts and styles use nothing that the oldest browsers lack', () => {
  expect(newSyntax('class A { static { /(?<=a)b/ } }')).toHaveLength(2)
  expect(() => newSyntax('/[a--b]/v')).toThrow()
  expect(
    newStyles('a:has(b){color:color-mix(in srgb,red,tan);text-wrap:balance;top:1dvh}@container{}'),
  ).toHaveLength(5)

  expect(built('.js', 'script').flatMap(newSyntax)).toEqual([])
  const styles = new Set(built('.css', 'style').flatMap(newStyles))
  expect([...styles].sort()).toEqual(Object.keys(OPTIONAL_STYLES).sort())
})
