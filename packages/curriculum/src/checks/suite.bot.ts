import { createRandom } from '@fliperama/game-loop'
import { beforeAll, describe, expect, test } from 'vitest'
import { keysTo } from '../boards/pressing.bot.ts'
import type { Figure } from '../figures/drawing.ts'
import { textFaults } from '../figures/laid-out.bot.ts'
import { loadSkills } from '../library.ts'
import { mark } from '../marking.ts'
import { optionSets } from '../options/balance.ts'
import { balanceOf } from '../options/options.ts'
import { hasOptions, isTyped, type Question, THEN } from '../question.ts'
import { type Level, levelOf, type Questions, type Skill } from '../skill.ts'
import { about, holds, statementsIn } from './arithmetic.bot.ts'
import { FEWER_EXIST } from './fewer.bot.ts'
import { bestGuess } from './guessing.bot.ts'

/** What a pupil has before her, and the item, whose letter tells one form from another. */
export type Shown = Pick<Question, 'text' | 'sum' | 'figure' | 'pictures'> & {
  item: string
  /** Sorted, so that their order tells nothing. */
  options: string[]
}

/**
 * Whether an option answers the question, worked out from what is shown and in another way than
 * the skill does. A `sum` that is a true or false sentence once it is filled in needs none.
 */
export type Solver = (shown: Shown, option: string) => boolean

const QUESTIONS = 150
const BOARDS_PLAYED = 10
/** A rule that comes this near the limit is tried again on more questions, where luck counts less. */
const GUESSING = { limit: 10, doubt: 7.5, again: 1200 }
const MOST = { item: 40, youngText: 80, text: 260, step: 140, option: 60 }
const DIFFERENT = 30
const BROKEN =
  /undefined|NaN|null|Infinity|\[object|\d\.\d{1,2}(?!\d)|\d ?- ?\d| {2}| [,.](?!\.)|^ | $/
/** A plural after 1, such as "1 figurinhas". */
const DISAGREES =
  /(?<![\d,./]|[+−×÷] |\d[,]? e |\d a |\d, )\b1 (?!lápis|ônibus|mês|mais|menos|vezes|depois|antes|nas?|nos?|das?|dos?|às|aos)\p{L}{3,}s\b/u

function drawn(questions: Questions, level: Level, count: number): [string, Question][] {
  const random = createRandom(1)
  return Array.from({ length: count }, () => {
    const item = level.draw(random)
    const question = questions.question(item)
    if (!question) throw new Error(`${item} names no question`)
    return [item, question]
  })
}

const figuresIn = ({ figure, hint, pictures = {} }: Question): Figure[] =>
  [figure, hint, ...Object.values(pictures)].flatMap((one) => one ?? [])

function keyFaults(item: string, question: Question, solver?: Solver): (string | false)[] {
  const { text, sum, figure, pictures, answer, alike, mistakes } = question
  const options = [answer, ...mistakes.map(({ value }) => value)].sort()
  const fits = (option: string): boolean | undefined =>
    holds(sum?.replace('?', option) ?? '') ??
    solver?.({ item, text, sum, figure, pictures, options }, option)
  const right = [answer, ...(alike?.values ?? [])]
  return [
    fits(answer) === undefined && 'nothing checks its key: write a solver',
    ...right.map((value) => !fits(value) && `the check refuses the key ${value}`),
    ...right.map((value) => mark(question, value) !== 'right' && `${value} is not marked right`),
    ...mistakes.map(({ value }) => Boolean(fits(value)) && `the wrong option ${value} is right`),
    ...mistakes.map(
      ({ value }) => mark(question, value) !== 'wrong' && `${value} is not marked wrong`,
    ),
  ]
}

function optionFaults(question: Question): (string | false)[] {
  const { input, answer, mistakes, alike, pictures } = question
  const options =
    input === 'order' ? answer.split(THEN) : [answer, ...mistakes.map(({ value }) => value)]
  // Options such as "3 + 4" and "4 + 3" are two sentences, whatever they come to.
  const values = options.map((text) =>
    /^[\d., R$%]+(\/[\d.]+)?$/.test(text) && !pictures ? about(text) : text,
  )
  const all = [...options, ...(alike?.values ?? [])]
  return [
    new Set(values).size < values.length && 'two options have one value',
    input === 'order' && (options.length < 3 || options.length > 4) && 'an order has 3 or 4 pieces',
    question.board?.read(answer) !== (question.board && answer) &&
      'its board writes the key otherwise',
    mistakes.length < (isTyped(question) ? 3 : 1) && 'too few mistakes',
    Boolean(alike) && input !== 'choice' && 'only a choice has several right options',
    all.some((text) => text.length > MOST.option) && 'an option is too long',
    Boolean(pictures) && all.some((text) => !pictures?.[text]) && 'an option has no picture',
    ...mistakes.map(
      ({ cause }) => !/^\p{Lu}.*\.$/u.test(cause) && `a cause is no sentence: ${cause}`,
    ),
  ]
}

function wordingFaults(skill: Skill, item: string, question: Question): (string | false)[] {
  const { text, sum, explanation, answer, mistakes } = question
  const alts = figuresIn(question).map(({ alt }) => alt)
  const lines = [
    text,
    sum ?? '',
    answer,
    ...mistakes.map(({ value }) => value),
    ...explanation,
    ...alts,
  ]
  return [
    item.length > MOST.item && 'the item is too long',
    !text && !sum && 'it asks nothing',
    sum !== undefined && sum.split('?').length !== 2 && 'a sum has one "?"',
    text.length > (skill.years[0] <= 2 ? MOST.youngText : MOST.text) && 'too much to read',
    (explanation.length < 2 || explanation.length > 4) && 'an explanation has 2 to 4 steps',
    explanation.some((step) => step.length > MOST.step) && 'a step is too long',
    ...explanation.flatMap(statementsIn).map((said) => !holds(said) && `${said} is false`),
    ...lines.map((line) => (BROKEN.test(line) || DISAGREES.test(line)) && `badly written: ${line}`),
  ]
}

const looksOf = (question: Question): string =>
  JSON.stringify([question.text, question.sum, question.figure?.shows, question.answer])

function checkLevel(skill: Skill, questions: Questions, number: number, solver?: Solver): void {
  const level = questions.levels[number - 1] as Level
  const sample = drawn(questions, level, QUESTIONS)
  const faults = sample.flatMap(([item, question]) =>
    [
      levelOf(skill, item) !== number && 'the item is of another level',
      JSON.stringify(questions.question(item)) !== JSON.stringify(question) &&
        'it is rebuilt otherwise',
      ...keyFaults(item, question, solver),
      ...optionFaults(question),
      ...wordingFaults(skill, item, question),
    ].flatMap((fault) =>
      fault ? `${item} "${question.text} ${question.sum ?? ''}": ${fault}` : [],
    ),
  )
  expect(faults.slice(0, 4)).toEqual([])

  for (const figure of sample.slice(0, 20).flatMap(([, question]) => figuresIn(question))) {
    expect(JSON.stringify(figure.draw()), figure.alt).not.toMatch(/NaN|undefined|null|Infinity/)
    expect(textFaults(figure), figure.alt).toEqual([])
  }

  const boards = sample.flatMap(([item, { board, answer }]) =>
    board ? { item, board, answer } : [],
  )
  for (const { item, board, answer } of boards.slice(0, BOARDS_PLAYED))
    expect(keysTo(board, answer)?.length, `keys that answer ${item}`).toBeGreaterThan(0)

  const countIn = (some: [string, Question][]) => new Set(some.map(([, one]) => looksOf(one))).size
  // A small level may not have shown all of its questions yet.
  const different = countIn(countIn(sample) < DIFFERENT ? drawn(questions, level, 600) : sample)
  if (different < DIFFERENT)
    expect(FEWER_EXIST[`${skill.id} ${number}`], 'different questions').toBe(different)

  for (const options of [3, 4]) {
    const [balance, random] = [balanceOf(skill.id, number, options), createRandom(2)]
    const guess = (some: [string, Question][]) =>
      bestGuess(
        some.flatMap(([, one]) => (hasOptions(one) ? [optionSets(one, balance, random)] : [])),
      )
    const first = guess(sample)
    const { rule, points } =
      first.points > GUESSING.doubt ? guess(drawn(questions, level, GUESSING.again)) : first
    expect(points, `"${rule}" among ${options} options`).toBeLessThanOrEqual(GUESSING.limit)
  }
}

/** The one suite that every skill passes. Each family runs it, so that the cores share the work. */
export function checkSkills(skills: Skill[], solvers: Record<string, Solver>): void {
  describe.each(skills)('$id', (skill) => {
    beforeAll(() => loadSkills([skill.id]))
    test('has its levels, and no question for an item that it never drew', async () => {
      const { questions } = await skill.load()
      expect(questions.levels.length).toBe(skill.levels)
      expect(skill.levels).toBeGreaterThanOrEqual(3)
      for (const item of ['', '1a:', '9z:1', '1a:999999999999-1', '99x99', '__proto__'])
        expect(questions.question(item), item).toBeUndefined()
    })
    for (let level = 1; level <= skill.levels; level += 1)
      test(`level ${level} is right, well written and cannot be guessed`, async () =>
        checkLevel(skill, (await skill.load()).questions, level, solvers[skill.id]))
  })
}
