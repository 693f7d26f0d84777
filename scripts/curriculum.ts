import { appendFileSync, readFileSync, writeFileSync } from 'node:fs'
import {
  levelOf,
  loadSkills,
  questionOf,
  questionsOf,
  SKILLS,
  type Skill,
} from '../packages/curriculum/src/index.ts'
import { createRandom } from '../packages/game-loop/src/index.ts'
import { BNCC_PAGE, bnccPage } from './bncc-table.ts'

// Run after adding a skill, a level or a form: writes the table of codes, and freezes the new items.

const FROZEN = new URL('../packages/curriculum/fixtures/items.jsonl', import.meta.url)
const DRAWS = 200
const FROZEN_PER_FORM = 3

/** Such as `2a`. An item that names no form is told apart by its level. */
const formOf = (skill: Skill, item: string): string =>
  `${skill.id} ${/^\d[a-z]:/.exec(item)?.[0] ?? levelOf(skill, item)}`

const lines = readFileSync(FROZEN, 'utf8').split('\n').filter(Boolean)
const frozen = lines.map((line) => JSON.parse(line) as [skill: string, item: string])
await loadSkills(SKILLS.map(({ id }) => id))

for (const skill of SKILLS) {
  const random = createRandom(0)
  const items = frozen.filter(([id]) => id === skill.id).map(([, item]) => item)
  const drawn = questionsOf(skill.id)?.levels.flatMap((level) =>
    Array.from({ length: DRAWS }, () => level.draw(random)),
  )
  for (const item of new Set(drawn)) {
    const alike = items.filter((other) => formOf(skill, other) === formOf(skill, item))
    if (alike.length >= FROZEN_PER_FORM || alike.includes(item)) continue
    items.push(item)
    const answer = questionOf({ skill: skill.id, item })?.answer
    appendFileSync(FROZEN, `${JSON.stringify([skill.id, item, answer])}\n`)
  }
}
writeFileSync(BNCC_PAGE, bnccPage())
