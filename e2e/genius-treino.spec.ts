import { expect, PHONE, test } from './support/arcade.ts'
import { GENIUS_TREINO, trainInGenius } from './support/genius-trainee.ts'

const SKILLS = ['equivalent-fractions', 'counting', 'comparing-stories']

for (const [how, device] of [
  ['keyboard', {}],
  ['touch', PHONE],
]) {
  test.describe(`by ${how}`, () => {
    test.use(device)
    test('fractions, counting and word problems are played to the end, with or without the tune', async ({
      page,
      arcade,
    }) => {
      for (const [place, skill] of SKILLS.entries()) {
        await arcade.play(GENIUS_TREINO, `&skills=${skill}&questions=5&view=circuito`)
        await expect(arcade.button('Brinquedo')).toHaveCount(0)
        await trainInGenius(page, arcade, how, { misses: [place], forgets: skill === 'counting' })
        await expect(page.getByRole('dialog')).toContainText('Acertos: 4 de 5')
      }
      const { replayed } = await arcade.save()
      await expect(page.getByRole('dialog')).toContainText(`Que show! ${replayed.score}`)
    })
  })
}
