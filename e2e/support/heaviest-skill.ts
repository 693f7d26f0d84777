import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'

const FOLDER = 'apps/launcher/dist/assets/skills'

/** The id of the skill that brings the most code with it. */
export function heaviestSkill() {
  const skills = readdirSync(FOLDER).map((name) => ({
    id: name.replace(/-.{8}\.js$/, ''),
    bytes: gzipSync(readFileSync(join(FOLDER, name))).length,
  }))
  return skills.sort((one, other) => other.bytes - one.bytes)[0].id
}
