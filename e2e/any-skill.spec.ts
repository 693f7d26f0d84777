import { skillById } from '../packages/curriculum/src/index.ts'
import { expect, PHONE, TREINO, test } from './support/arcade.ts'
import { GENIUS_TREINO, trainInGenius } from './support/genius-trainee.ts'
import { teacherAt } from './support/teacher.ts'
import { trainSkills } from './support/trainee.ts'
import { TRECOS_TREINO, trainInTrecos } from './support/trecos-trainee.ts'

const SKILLS = ['equivalent-fractions', 'counting', 'comparing-stories']
const TREINOS = [
  [TREINO, trainSkills],
  [TRECOS_TREINO, trainInTrecos],
  [GENIUS_TREINO, trainInGenius],
]

for (const [how, device] of [
  ['keyboard', {}],
  ['touch', PHONE],
]) {
  test.describe(`by ${how}`, () => {
    test.use(device)

    test('fractions, counting and word problems are played in each game, and reach the report', async ({
      page,
      arcade,
    }) => {
      test.slow()
      await page.goto(`./#/jogar/${GENIUS_TREINO.id}`)
      await page.getByRole('button', { name: 'Quem vai jogar?' }).click()
      await page.getByRole('textbox').fill('Ana')
      await arcade.button('Entrar').click()
      await expect(page.getByRole('button', { name: 'Quem vai jogar?' })).toContainText('Ana')

      for (const [game, train] of TREINOS) {
        for (const [place, skill] of SKILLS.entries()) {
          await arcade.play(game, `&skills=${skill}&level=${place + 1}&questions=5&quality=2d`)
          const asked = await train(page, arcade, how, { misses: [place] })
          expect(asked.map((one) => one.skill)).toEqual(Array(5).fill(skill))
          await expect(page.getByRole('dialog')).toContainText(/4( de |\/)5/)
        }
        const { replayed } = await arcade.save()
        await expect(page.getByRole('dialog')).toContainText(`${replayed.score} pontos`)
      }

      const teacher = teacherAt(page)
      await page.goto('./#/professor')
      await teacher.createClass('5º A', ['Ana Teixeira'])
      await teacher.link('Receber resultados').click()
      await teacher.button('Vincular perfis a alunos').click()
      await teacher.button('Guardar 9 partidas').click()
      await teacher.link('Ver o relatório').click()
      const table = page.getByRole('table', { name: 'Alunos por habilidade' })
      for (const { title, bncc } of SKILLS.map(skillById)) {
        await expect(table.getByRole('columnheader', { name: title })).toContainText(bncc[0])
        await expect(table.getByTitle(`Ana Teixeira · ${title}`)).toHaveAccessibleName(/12 de 15/)
      }
    })
  })
}

test.describe('with hasty input', () => {
  test.use({ fades: true })

  test('a child says her year once, and one button then plays it in each game in turn', async ({
    page,
    arcade,
  }) => {
    await page.goto('./')
    await arcade.button('2º ano').dblclick()
    for (const [game] of TREINOS) {
      await page.getByRole('link', { name: 'Jogar meu treino' }).press('Enter')
      await expect(page).toHaveURL(new RegExp(`${game.id.replace('?', '\\?')}&year=2$`))
      await arcade.button(game.start).waitFor()
      await page.goto('./')
      await page.reload()
    }
  })
})

test('a link names the skill or the level that does not exist', async ({ page }) => {
  for (const [address, named] of [
    ['jogar/genius?mode=treino&skills=counting,fracoes', 'fracoes'],
    ['treino?skills=counting&level=9', 'nível 9'],
  ]) {
    await page.goto(`./#/${address}`)
    await expect(page.getByRole('alert')).toContainText(named)
  }
})
