import { loadSkills, mark, SKILLS, skillById } from '@fliperama/curriculum'
import { expect, test } from 'vitest'
import { focusOn, reportOn, worksheetFor } from '../index.ts'
import { answersIn, GAMES, match, times } from './answers.bot.ts'
import { heightOf } from './room.ts'

await loadSkills(SKILLS.map(({ id }) => id))

function sheetAfter(answers, skill, id = 'ana') {
  const [line] = reportOn([{ id, name: id }], [match(id, answers)], GAMES).lines
  return worksheetFor(line, focusOn(skillById(skill)), GAMES)
}

const typed = (item, given, flags) => ['multiplication', item, given, flags, 99]
const sumsOf = ({ exercises }) => exercises.map(({ question }) => question)

test('a sheet has the facts that are still missed, a right key, and is the same every time', () => {
  const answers = [
    ...answersIn('multiplication', 30, true),
    typed('7x8', '54', 'ft'),
    typed('6x9', '56', 'ft'),
  ]
  const sheet = sheetAfter(answers, 'multiplication')
  expect(sumsOf(sheet)).toEqual(expect.arrayContaining(['7 × 8 = ?', '6 × 9 = ?']))
  for (const { question, answer } of sheet.exercises)
    expect(Number(answer)).toBe(question.split(' ')[0] * question.split(' ')[2])
  expect(sumsOf(sheetAfter(answers, 'multiplication'))).toEqual(sumsOf(sheet))
})

test('a pupil at the first level is spared the harder facts that she missed', () => {
  const answers = [...times(9, typed('2x6', '8', 'ft')), typed('7x8', '54', 'ft')]
  const sums = sumsOf(sheetAfter(answers, 'multiplication'))
  expect(sums).toContain('2 × 6 = ?')
  expect(sums).not.toContain('7 × 8 = ?')
})

test('neither the example nor another exercise works out a fact of the sheet', () => {
  const family = (...factors) => factors.sort((one, other) => one - other).join()
  /** Read from the printed words. */
  const familiesIn = (words) =>
    [...words.matchAll(/(\d+) ([×÷]) (\d+) = (\d+)/g)].map(([, one, sign, other, result]) =>
      sign === '×' ? family(one, other) : family(other, result),
    )
  for (const skill of ['multiplication', 'division', 'missing-factor'])
    for (let pupil = 0; pupil < 40; pupil++) {
      const answers = [...answersIn(skill, pupil, true), ...answersIn(skill, pupil % 5, false)]
      const { example, exercises } = sheetAfter(answers, skill, `p${pupil}`)
      const solved = ({ sum, answer }) => sum.replace('?', answer)
      const shown = familiesIn([solved(example), ...example.explanation].join(' '))
      const asked = exercises.flatMap(({ drawn }) => familiesIn(solved(drawn)))
      expect(asked.length).toBeGreaterThanOrEqual(6)
      expect(new Set(asked).size).toBe(exercises.length)
      expect(asked.filter((one) => shown.includes(one))).toEqual([])
    }
})

test('no exercise asks for a colour that printing in black would lose', () => {
  const texts = ['ana', 'bia', 'caio', 'duda']
    .flatMap((id) => sheetAfter(answersIn('sorting', 12, false), 'sorting', id).exercises)
    .map(({ drawn }) => drawn.text)
  expect(texts.join()).toMatch(/listras|bolinhas/)
  expect(texts.join()).not.toMatch(/vermelh|amarel/)
})

const ON_A_SCREEN = /\b(toque|arraste|clique|digite|aperte|puxe|use as setas)\b/i
const WITH_A_PENCIL = /desenh|pint|marque|trace|faça um retângulo/i

test.each(SKILLS.map(({ id }) => id))(
  '%s fills a sheet for a weak and a strong pupil, with a key that is right',
  (skill) => {
    for (const right of [false, true]) {
      const { example, exercises } = sheetAfter(answersIn(skill, 12, right), skill)
      expect(example.explanation.length).toBeGreaterThan(0)
      // Six would run over the page, each with a figure large enough to read and to draw on.
      const isTall = ({ drawn }) => (drawn.figure || drawn.pictures) && heightOf(drawn) > 10
      expect(exercises.length).toBeGreaterThanOrEqual(exercises.some(isTall) ? 4 : 6)
      for (const { answer, drawn, solved } of exercises) {
        const named = (name) => drawn.options.find(({ letter }) => letter === name)?.value ?? name
        const given = answer.split('; ').map(named).join('; ')
        expect(mark(drawn, given)).toBe('right')
        const { text, board } = drawn
        expect(`${text} ${board?.withPencil}`).not.toMatch(ON_A_SCREEN)
        expect(solved?.figures[0].alt).toBe(board?.figure(answer).alt)
        if (board) expect(`${text} ${board.withPencil}`).toMatch(WITH_A_PENCIL)
      }
      expect([example.text, ...example.explanation].join(' ')).not.toMatch(ON_A_SCREEN)
      if (example.board) expect(example.figure.alt).toBe(example.board.figure(example.answer).alt)
    }
  },
)
