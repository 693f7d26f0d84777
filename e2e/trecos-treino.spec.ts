import { expect, PHONE, test } from './support/arcade.ts'
import { TRECOS_TREINO, trainInTrecos } from './support/trecos-trainee.ts'

const SKILLS = ['equivalent-fractions', 'counting', 'comparing-stories']

for (const [how, device] of [
  ['keyboard', {}],
  ['touch', PHONE],
]) {
  test.describe(`by ${how}`, () => {
    test.use(device)
    test('fractions, counting and word problems are played to the end, with no aim', async ({
      page,
      arcade,
    }) => {
      for (const [place, skill] of SKILLS.entries()) {
        await arcade.play(TRECOS_TREINO, `&skills=${skill}&questions=5`)
        await trainInTrecos(page, arcade, how, { misses: [place] })
        await expect(page.getByRole('dialog')).toContainText('Acertos 4/5')
      }
      const { replayed } = await arcade.save()
      await expect(page.getByRole('dialog')).toContainText(`Piscina limpa! ${replayed.score}`)
    })
  })
}
