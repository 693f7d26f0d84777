import { writeBackup } from '../packages/classroom/src/index.ts'
import { expect, test } from './support/arcade.ts'
import { fileOf, pagesIn, teacherAt } from './support/teacher.ts'

test.use({ viewport: { width: 1200, height: 700 } })

/** Ana painted two squares of a mirror image, where six were wanted. */
async function restoreClass(page) {
  const answers = [['symmetry', '3a:3-6-757', 'F1 F2', 'ft', 100]]
  const played = { id: 'r', day: 20_300, game: 'genius', mode: 'treino', score: 0, answers }
  const classes = [{ id: 'c', name: '4º B', pupils: [{ id: 'ana', name: 'Ana' }], senders: [] }]
  const gradebook = {
    read: async () => ({ desk: {}, classes }),
    sets: async () => [],
    resultsAfter: async (id) => (id ? [] : [{ ...played, classId: 'c', pupilId: 'ana' }]),
  }
  await page.goto('./#/professor')
  await teacherAt(page).restore(fileOf('copia', await (await writeBackup(gradebook, 5)).text()))
  await page.getByText(/restaurad/i).waitFor()
}

test('a painted mistake is drawn in the report, and boards print on one page with a solved key', async ({
  page,
}) => {
  await restoreClass(page)
  await page.goto('./#/professor/turma/c')
  const mistakes = page.getByRole('table', { name: /^Erros/ })
  await expect(mistakes.getByRole('img')).toHaveCount(2)
  await expect(mistakes).not.toContainText('F2')
  expect(await mistakes.evaluate((table) => table.offsetWidth - table.parentNode.clientWidth)).toBe(
    0,
  )

  await page.goto('./#/professor/turma/c/folhas?skill=building-quadrilaterals')
  const sheet = page.getByRole('article', { name: 'Ana' })
  await expect(sheet).toContainText('A resposta está na figura.')
  await expect(sheet).not.toContainText(/Resposta:|Toque/)
  await expect(page.getByRole('article', { name: 'Gabarito' }).getByRole('img')).toHaveCount(
    await sheet.getByRole('listitem').count(),
  )
  // In a wider font, a figure's labels run into each other.
  await expect(sheet.locator('text').first()).toHaveCSS('font-family', /^Nunito/)
  expect(pagesIn(await page.pdf({ preferCSSPageSize: true }))).toBe(2)
})
