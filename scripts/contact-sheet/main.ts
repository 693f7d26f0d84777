import { existsSync } from 'node:fs'
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import {
  optionsOf,
  type Question,
  questionOf,
  SKILLS,
  type Skill,
  skillById,
} from '../../packages/curriculum/src/index.ts'
import { createRandom, MAX_SEED, Refusal } from '../../packages/game-loop/src/index.ts'
import { readWords, runCommand, wholeNumber } from '../command.ts'
import { loadNamed } from '../named-skill.ts'
import { ROOT } from '../shell.js'
import { type Card, cardOf } from './card.ts'
import { loadUi, photograph } from './pages.ts'

const USAGE = `Uso: pnpm -s contact-sheet [HABILIDADE ou FAMÍLIA…] [--count N] [--seed N] [--key] [--grey] [--out PASTA]
Desenha em páginas PNG N perguntas de cada nível (4, se não disser), como a criança as vê.
As respostas ficam em key.jsonl. Com --key, aparecem também nos cartões, com a explicação.
Com --grey, as páginas saem sem cor, como em uma impressora comum.`
const [TEXT, FLAG] = [{ type: 'string' }, { type: 'boolean' }] as const
const FLAGS = { count: TEXT, seed: TEXT, out: TEXT, key: FLAG, grey: FLAG }
const [USUAL_COUNT, MOST_COUNT] = [4, 100]
const OPTIONS = 4
const PAGE = /^page-\d+\.png$/

/** A family is a folder of skills. Where a skill has its family's name, the skill is meant. */
async function idsOf(name: string): Promise<string[]> {
  const family = new URL(
    `../../packages/curriculum/src/skills/${encodeURIComponent(name.replace(/\/$/, ''))}/list.ts`,
    import.meta.url,
  )
  if (skillById(name) || !existsSync(family)) return [name]
  const { skills }: { skills: Skill[] } = await import(family.href)
  return skills.map(({ id }) => id)
}

async function cardsOf(skill: string, count: number, seed: number): Promise<Card[]> {
  const { levels } = await loadNamed(skill)
  const random = createRandom(seed).stream(skill)
  return levels.flatMap((level, index) =>
    Array.from({ length: count }, () => {
      const asked = { skill, item: level.draw(random) }
      const { options } = optionsOf(asked, OPTIONS, random.stream('options'))
      return { ...asked, level: index + 1, question: questionOf(asked) as Question, options }
    }),
  )
}

await runCommand(USAGE, async (words) => {
  const { values, positionals } = readWords(words, FLAGS, USAGE)
  const count = wholeNumber('count', values.count, 1, MOST_COUNT) ?? USUAL_COUNT
  const seed = wholeNumber('seed', values.seed, 0, MAX_SEED) ?? 0
  const named = (await Promise.all(positionals.map(idsOf))).flat()
  const ids = positionals.length > 0 ? named : SKILLS.map(({ id }) => id)
  const cards = (await Promise.all(ids.map((id) => cardsOf(id, count, seed)))).flat()

  const folder = values.out
    ? resolve(process.env.INIT_CWD ?? '.', values.out)
    : join(ROOT, 'contact-sheets')
  await mkdir(folder, { recursive: true }).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Refusal(`Não deu para criar a pasta “${folder}” (${code}).`)
  })
  // An earlier run's pages would not match the new key.
  for (const name of await readdir(folder)) if (PAGE.test(name)) await rm(join(folder, name))
  const key = cards.map(({ skill, item, question: { answer } }, index) =>
    JSON.stringify({ card: index + 1, skill, item, answer }),
  )
  await writeFile(join(folder, 'key.jsonl'), `${key.join('\n')}\n`)

  const ui = await loadUi()
  const drawn = cards.map((card, index) => cardOf(ui, card, index + 1, values.key ?? false))
  await photograph(ui, drawn, { folder, perPage: values.key ? 8 : 12, grey: values.grey })
})
