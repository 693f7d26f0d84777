import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { gzipSync } from 'node:zlib'

const FOLDER = 'apps/launcher/dist/assets/skills'

function withImports(file, files = new Set()) {
  if (files.has(file)) return files
  files.add(file)
  for (const [, path] of readFileSync(file, 'utf8').matchAll(/(?:from|import)"(\.[^"]+\.js)"/g))
    withImports(join(dirname(file), path), files)
  return files
}

/** The id of the skill that brings the most code with it. */
export function heaviestSkill() {
  const sizes = new Map()
  const sizeOf = (file) =>
    sizes.get(file) ?? sizes.set(file, gzipSync(readFileSync(file)).length).get(file)
  const skills = readdirSync(FOLDER).map((name) => ({
    id: name.replace(/-.{8}\.js$/, ''),
    bytes: [...withImports(join(FOLDER, name))].reduce((sum, file) => sum + sizeOf(file), 0),
  }))
  return skills.sort((one, other) => other.bytes - one.bytes)[0].id
}
