import { mark, THEN } from '../../packages/curriculum/src/index.ts'
import { expect, GENIUS } from './arcade.ts'
import { answerPanel, currentAsk } from './panel.ts'

export const GENIUS_TREINO = { ...GENIUS, id: 'genius?mode=treino' }

const KEYS = { green: 'q', red: 'w', yellow: 'a', blue: 's' }
/** Longer than new options wait for still hands. */
const A_MOMENT_TICKS = 32

/** Runs the match until it is in one of these phases. Gives that one, and the notes shown on the way. */
export const runUntil = (page, ...phases) =>
  page.evaluate(async (phases) => {
    const screen = document.querySelector('.toy-training')
    const notes = []
    for (let frames = 0; !phases.includes(screen.dataset.phase); frames++) {
      if (frames > 400) throw new Error(`Stuck in "${screen.dataset.phase}"`)
      await window.runFrame(250)
      const lit = screen.querySelector('[data-lit="true"]')
      const beads = [...screen.querySelectorAll('li[aria-current]')]
      if (screen.dataset.phase === 'showing' && lit)
        notes[beads.findIndex((bead) => bead.getAttribute('aria-current') === 'true')] =
          lit.dataset.colour
    }
    return { phase: screen.dataset.phase, notes }
  }, phases)

/** `how` is 'keyboard' or 'touch'. */
export const pressPad = (page, how, colour) =>
  how === 'touch'
    ? page.locator(`[data-colour="${colour}"]`).tap()
    : page.keyboard.press(KEYS[colour])

export async function answerOnPads(page, arcade, how, { right = true } = {}) {
  await arcade.run(A_MOMENT_TICKS)
  const asked = await currentAsk(page)
  const { question } = asked
  const pads = await page
    .locator('[data-colour][data-option]')
    .evaluateAll((all) => all.map(({ dataset }) => ({ ...dataset })))
  const inOrder = question.answer
    .split(THEN)
    .map((piece) => pads.find(({ option }) => option === piece))
  if (!right) inOrder.reverse()
  const chosen = pads.find(({ option }) => (mark(question, option) === 'right') === right)
  for (const { colour } of question.input === 'order' ? inOrder : [chosen])
    await pressPad(page, how, colour)
  await arcade.run(1)
  return asked
}

/**
 * Plays a Treino that has begun to its end, missing the questions whose places, from 0, are in
 * `misses`. A pupil who `forgets` plays a wrong note whenever it is her turn.
 */
export async function trainInGenius(page, arcade, how, { misses = [], forgets = false } = {}) {
  const asked = []
  for (;;) {
    const { phase, notes } = await runUntil(
      page,
      'choosing',
      'panel',
      'lesson',
      'repeating',
      'over',
    )
    const right = !misses.includes(asked.length)
    if (phase === 'over') return asked
    if (phase === 'choosing') asked.push(await answerOnPads(page, arcade, how, { right }))
    if (phase === 'panel') asked.push(await answerPanel(page, how, { right }))
    if (phase === 'repeating') {
      for (const colour of forgets ? [notes[0] === 'red' ? 'blue' : 'red'] : notes)
        await pressPad(page, how, colour)
    }
    if (phase === 'lesson') {
      await arcade.run(90)
      const goOn = page.locator('.lesson-panel [data-focus]')
      await expect(goOn).toBeEnabled()
      await (how === 'touch' ? goOn.tap() : page.keyboard.press('Enter'))
    }
  }
}
