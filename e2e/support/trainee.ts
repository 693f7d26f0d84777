import { expect } from './arcade.ts'
import { answerPanel, currentAsk } from './panel.ts'

/** For a fact of the tables. */
function solve(question) {
  const [first, sign, second, , result] = question.split(' ')
  if (sign === '÷') return first / second
  return second === '?' ? result / first : first * second
}

/** Runs in the page: drives on until there is something to read, and reads it. */
async function driveAndRead() {
  const MOVING = ['driving', 'waiting', 'sprinting', 'refuelling', 'celebrating']
  const phaseNow = () => document.querySelector('.track').dataset.phase
  const answered = () => document.querySelector('.driving-buttons-pedal[data-active="true"]')
  for (let frames = 0; answered() || MOVING.includes(phaseNow()); frames++) {
    if (frames > 200) throw new Error(`Stuck in ${phaseNow()}`)
    // A skill may be on its way, and React draws in a microtask.
    if (phaseNow() === 'waiting') await new Promise((resolve) => setTimeout(resolve, 20))
    window.runFrame(250)
    await Promise.resolve()
  }
  const lanes = document.querySelector('.gates-answers')?.children ?? []
  return {
    phase: phaseNow(),
    question: document.querySelector('.track .question-sum')?.textContent ?? '',
    options: [...lanes].map(({ dataset }) => dataset.option),
  }
}

export const nextPrompt = async (page) => {
  const prompt = await page.evaluate(driveAndRead)
  return { ...prompt, solution: solve(prompt.question) }
}

export const keyboardHands = (page) => ({
  async choose(lane) {
    const steps = [
      ['a', 'ArrowLeft'],
      ['a', 'ArrowLeft', 'd'],
      ['d', 'ArrowRight'],
    ][lane]
    for (const key of [...steps, 'ArrowUp']) await page.keyboard.press(key)
  },
  type: (value) => page.keyboard.type(`${value}\n`),
  goOn: () => page.keyboard.press('Enter'),
})

export const touchHands = (page, arcade) => ({
  async choose(lane) {
    await page.locator('.gates-answers > *').nth(lane).tap()
    await arcade.button('Acelerar').tap()
  },
  async type(value) {
    for (const key of [...String(value), 'OK']) await arcade.button(key).tap()
  },
  goOn: () => arcade.button('Seguir').tap(),
})

async function race(page, arcade, hands, { misses = [], count } = {}, answer) {
  const asked = []
  while (asked.length !== count) {
    const prompt = await nextPrompt(page)
    if (prompt.phase === 'finished') break
    if (prompt.phase === 'lesson') {
      // A teacher's own question may have only its answer to show.
      const taught = asked.at(-1)?.question?.own ? '.lesson-panel-answer' : '.lesson-panel li'
      await expect(page.locator(taught).first()).toBeVisible()
      await arcade.run(90)
      await hands.goOn()
      continue
    }
    await arcade.run(30)
    asked.push(await answer(prompt, !misses.includes(asked.length)))
  }
  return asked
}

/** Plays the tables from the screen alone, to the end or for `count` questions. Returns the questions. */
export const train = (page, arcade, hands, plan) =>
  race(page, arcade, hands, plan, async ({ phase, question, options, solution }, right) => {
    const slip = Number(!right)
    if (phase === 'typing') await hands.type(solution + slip)
    else await hands.choose((options.indexOf(String(solution)) + slip) % 3)
    return question
  })

/** The same for any skill. `how` is 'keyboard' or 'touch'. Returns what `currentAsk` gave for each question. */
export function trainSkills(page, arcade, how, plan) {
  const hands = (how === 'touch' ? touchHands : keyboardHands)(page, arcade)
  return race(page, arcade, hands, plan, async ({ phase, options }, right) => {
    if (phase === 'typing') return answerPanel(page, how, { right })
    const asked = await currentAsk(page)
    const isWanted = (option) => option && (option === asked.question.answer) === right
    await hands.choose(options.findIndex(isWanted))
    return asked
  })
}
