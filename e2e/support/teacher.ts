import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../../scripts/shell.js'
import { expect } from './arcade.ts'
import { keyboardHands, nextPrompt, train } from './trainee.ts'

export const fixture = (name) => join(ROOT, 'packages/classroom/fixtures', name)

export const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length
export const fileOf = (name, content) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(content),
})

export function teacherAt(page) {
  const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' })
  const link = (name) => page.getByRole('link', { name, exact: typeof name === 'string' })
  const open = (...files) => page.locator('input[type="file"]').setInputFiles(files)

  return {
    button,
    link,
    open,
    async createClass(name, names) {
      await link('Turmas e relatórios').click()
      await page.getByLabel('Nome da turma').fill(name)
      await page.getByLabel('Cole os nomes').fill(names.join('\n'))
      await button(/^Criar turma( com.*)?$/).click()
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(name)
    },
    async openReport(name) {
      await link('Turmas e relatórios').click()
      await link(`Relatório de ${name}`).click()
    },
    async restore(file) {
      await link('Meus dados').click()
      await button('Restaurar uma cópia').waitFor()
      await open(file)
    },
    async download(name) {
      const [download] = await Promise.all([page.waitForEvent('download'), button(name).click()])
      const buffer = readFileSync(await download.path())
      return { name: download.suggestedFilename(), mimeType: 'text/plain', buffer }
    },
    /** A table's cells, with its header. */
    async table(name) {
      const table = page.getByRole('table', { name, exact: true })
      await table.waitFor()
      return table.evaluate(({ rows }) =>
        [...rows].map(({ cells }) => [...cells].map(({ textContent }) => textContent)),
      )
    },
  }
}

/** Answers the first gate and the first station, and lets the time run out. Returns the questions. */
export async function takeTurn(page, arcade, misses) {
  await arcade.start({ start: 'Começar' })
  const asked = await train(page, arcade, keyboardHands(page), { count: 4, misses })
  await page.evaluate(() => {
    for (let frame = 0; frame < 45 * 4; frame++) window.runFrame(250)
  })
  return asked
}

/** Drives to the class's next stop, and gives the answer that is `slip` too high. */
export async function answerTogether(page, slip) {
  const { question, solution } = await nextPrompt(page)
  await page.keyboard.type(`${solution + slip}\n`)
  return [question, String(solution + slip)]
}

/** What `train` gives at a station where it misses. */
export function slipAt(question) {
  const [first, , second] = question.split(' ')
  return [question, String(first * second + 1)]
}
