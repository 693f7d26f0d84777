import { expect, test } from './support/arcade.ts'
import {
  answerOnPads,
  GENIUS_TREINO,
  pressPad,
  runUntil,
  trainInGenius,
} from './support/genius-trainee.ts'

test('a right answer is the new note, a forgotten tune is no wrong answer, and the circuit is not offered', async ({
  page,
  arcade,
}) => {
  await arcade.play(GENIUS_TREINO, '&tables=7&questions=5&view=circuito')
  await expect(arcade.button('Brinquedo')).toHaveCount(0)
  await expect(page.locator('.toy-training [aria-live="polite"]')).toHaveText(
    /×.* Tecla Q: \d+\. Tecla W: \d+\. Tecla A: \d+\. Tecla S: \d+\.$/,
  )
  await answerOnPads(page, arcade, 'keyboard')
  const pressed = await page.locator('[data-pressed="true"]').getAttribute('data-colour')
  const { notes } = await runUntil(page, 'repeating')
  expect(notes).toEqual([expect.any(String), pressed])

  await page.keyboard.press('p')
  await pressPad(page, 'keyboard', notes[0])
  await page.keyboard.press('p')
  await page.keyboard.press('r')
  expect(await runUntil(page, 'repeating')).toEqual({ phase: 'repeating', notes })
  for (const colour of notes) await pressPad(page, 'keyboard', colour)
  await expect(page.locator('.toy-training [role="status"]')).toHaveText('Afinado! +20')

  await trainInGenius(page, arcade, 'keyboard', { forgets: true })
  await expect(page.getByRole('dialog')).toContainText('Acertos: 5 de 5')
  const { replayed } = await arcade.save()
  await arcade.button('Ver de novo').click()
  await runUntil(page, 'over')
  await expect(page.getByRole('dialog')).toContainText(`Show perfeito! ${replayed.score}`)
})
