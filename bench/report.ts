import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { games } from '../packages/catalog/src/index.ts'
import { loadSkills, questionOf, questionsOf, SKILLS } from '../packages/curriculum/src/index.ts'
import { createRandom, type MatchRecord, toRow } from '../packages/game-loop/src/index.ts'
import { serve } from '../scripts/serve.js'
import { median } from './median.ts'
import { newProfile, PUPILS, raceOf, restore, writeClass } from './stored.ts'

const RUNS = 5
const MATCHES = 200
const RIGHT_SHARE = 0.8

const skills = SKILLS.filter(({ years }) => years[0] <= 4)
  .slice(-28)
  .map(({ id }) => id)
const ids = [...new Set(['addition', 'multiplication', ...skills])]
await loadSkills(ids)

/** Thirty fresh questions on three of the skills, in any game. A wrong answer is one of the known mistakes. */
function matchOf(index: number, total: number): MatchRecord {
  const random = createRandom(index)
  const chosen = random.shuffle(ids).slice(0, 3)
  const answers = Array.from({ length: 30 }, () => {
    const skill = random.pick(chosen)
    const item = random.pick(questionsOf(skill)?.levels ?? []).draw(random)
    const { answer, mistakes = [] } = questionOf({ skill, item }) ?? {}
    const right = random.between(0, 1) < RIGHT_SHARE
    const given = right ? answer : random.pick(mistakes).value
    const typed = random.integer(0, 2) === 0
    return toRow({
      skill,
      item,
      given,
      right,
      firstTry: true,
      typed,
      ticks: random.integer(90, 900),
    })
  })
  return { ...raceOf(index, total), game: random.pick(games).id, answers }
}

/**
 * From the click on the class, with nothing in memory: to the painted groups and table, and then to
 * the mistakes, which wait for every missed skill's questions.
 */
async function timeReport(page: Page, url: string): Promise<{ table: number; whole: number }> {
  await page.goto('about:blank')
  await page.goto(`${url}#/professor/turmas`)
  return page
    .getByRole('link', { name: 'Relatório de Turma' })
    .evaluate(async (link: HTMLElement) => {
      const start = performance.now()
      link.click()
      async function painted(label: string): Promise<number> {
        while (!document.querySelector(`table[aria-label="${label}"]`))
          await new Promise(requestAnimationFrame)
        await new Promise(requestAnimationFrame)
        return performance.now() - start
      }
      const table = await painted('Alunos por habilidade')
      return { table, whole: await painted('Erros mais comuns') }
    })
}

async function measure(url: string, times: number): Promise<number> {
  const profile = newProfile()
  const { browser, page } = await profile.open()
  for (let part = 0; part < times; part++) {
    const file = join(profile.folder, 'backup.json')
    await writeClass(file, PUPILS * MATCHES * times, { part, parts: times, matchOf })
    await restore(page, url, file)
  }
  const runs: { table: number; whole: number }[] = []
  while (runs.length < RUNS) runs.push(await timeReport(page, url))
  await browser.close()
  profile.remove()
  const [table, whole] = [
    median(runs.map((run) => run.table)),
    median(runs.map((run) => run.whole)),
  ]
  console.log(
    `${PUPILS} pupils × ${MATCHES * times} matches of 30 answers, over ${ids.length} skills: ${Math.round(table)} ms to the table, ${Math.round(whole)} ms with the mistakes`,
  )
  return whole
}

console.log(
  `The class report, median of ${RUNS}. Targets: 1,000 ms, and about 10 times that for 10 times the matches.`,
)
const site = await serve(0)
const [usual, tenfold] = [await measure(site.url, 1), await measure(site.url, 10)]
console.log(`Ten times the matches: ${(tenfold / usual).toFixed(1)} times as long`)
await site.close()
