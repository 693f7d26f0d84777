import { keysTo } from '../../packages/curriculum/src/boards/pressing.bot.ts'
import { isTyped, loadSkills, questionOf, THEN } from '../../packages/curriculum/src/index.ts'
import { expect } from './arcade.ts'

const KEY_NAMES = {
  ',': 'Vírgula',
  '/': 'Traço de fração',
  ':': 'Dois-pontos',
  '-': 'Sinal de menos',
}
const SHORTCUTS = {
  arrowleft: 'ArrowLeft',
  arrowright: 'ArrowRight',
  arrowup: 'ArrowUp',
  arrowdown: 'ArrowDown',
  backspace: 'Backspace',
  ' ': 'Space',
}

/** The question on screen, from the first element with `data-skill` and `data-item`, which each game's question has. */
export async function currentAsk(page) {
  const { skill, item } = await page
    .locator('[data-item]')
    .last()
    .evaluate(({ dataset }) => ({ ...dataset }))
  await loadSkills([skill])
  return { skill, item, question: questionOf({ skill, item }) }
}

/** As a keypad takes it: with no unit, no thousands' points and no mixed number. */
const keysOf = (value) =>
  value
    .replace(
      /^(\d+) (\d+)\/(\d+)$/,
      (_, units, top, bottom) => `${units * bottom + Number(top)}/${bottom}`,
    )
    .replace(/[^\d,/:-]/g, '')

/** Answers the shared panel. `how` is 'keyboard' or 'touch'. Returns what was asked. */
export async function answerPanel(page, how, { right = true } = {}) {
  const panel = page.locator('.answer-panel')
  await expect(panel).toHaveAttribute('data-opening', 'false')
  const asked = await currentAsk(page)
  const { question } = asked
  const tap = (name) => panel.getByRole('button', { name, exact: true }).tap()
  const submit = () => (how === 'touch' ? tap('OK') : page.keyboard.press('Enter'))

  async function press(button) {
    if (how === 'touch') return button.tap()
    while (!(await button.evaluate((one) => one === document.activeElement)))
      await page.keyboard.press('ArrowRight')
    await page.keyboard.press('Enter')
  }

  async function pick(option) {
    await panel.locator('[data-option]').first().waitFor()
    const options = await panel
      .locator('[data-option]')
      .evaluateAll((all) => all.map(({ dataset }) => dataset.option))
    const button = panel
      .locator('[data-option]')
      .nth(
        options.indexOf(
          option ?? options.find((one) => !question.answer.split(THEN).includes(one)),
        ),
      )
    await press(button)
  }

  if (question.input === 'choice') await pick(right ? question.answer : undefined)
  else if (question.input === 'several') {
    for (const option of right ? question.answer.split(THEN) : [undefined]) await pick(option)
    await press(panel.getByRole('button', { name: 'OK', exact: true }))
  } else if (question.input === 'word') {
    await expect(panel.getByRole('textbox')).toBeFocused()
    await page.keyboard.type(right ? question.answer : 'sei lá, pq')
    await submit()
  } else if (question.board) {
    const keys = keysTo(question.board, right ? question.answer : question.mistakes[0].value)
    const named = (name) => panel.getByRole('button', { name, exact: true })
    for (const { name, shortcut } of keys)
      await (shortcut && how !== 'touch'
        ? page.keyboard.press(SHORTCUTS[shortcut])
        : press(named(name)))
    await (keys.at(-1).shortcut ? submit() : press(named('OK')))
  } else if (isTyped(question)) {
    const keys = keysOf(right ? question.answer : (question.mistakes[0]?.value ?? '999'))
    if (how === 'touch') for (const key of keys) await tap(KEY_NAMES[key] ?? key)
    else await page.keyboard.type(keys)
    await submit()
  } else {
    const pieces = question.answer.split(THEN)
    for (const piece of right ? pieces : pieces.reverse()) await pick(piece)
    await submit()
  }
  return asked
}
