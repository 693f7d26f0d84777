import { createRandom } from '@fliperama/game-loop'
import { expect, test } from 'vitest'
import { PEGS, pegName } from '../figures/plane/geoboard.ts'
import { contourOf } from '../figures/plane/measuring.bot.ts'
import { mark } from '../marking.ts'
import { ALL_PEGS } from '../skills/shapes/completing.ts'
import { skills } from '../skills/shapes/list.ts'
import { solvers } from '../skills/shapes/solvers.bot.ts'

const fingerOn = (peg) => peg.map((value) => PEGS.margin + value * PEGS.gap + 9)
const tapped = (board, entry, peg) => board.drag(entry, fingerOn(peg), fingerOn(peg))

async function boardsOf(id, level, count) {
  const { questions } = await skills.find((skill) => skill.id === id).load()
  const random = createRandom(4)
  return Array.from({ length: count }, () =>
    questions.question(questions.levels[level - 1].draw(random)),
  )
}

test.each([
  ['comparing-shapes', 4],
  ['triangles', 4],
  ['building-quadrilaterals', 2],
])('in %s, every peg that makes the shape is right, and no other', async (id, level) => {
  for (const question of await boardsOf(id, level, 25)) {
    const { board, figure } = question
    expect(mark(question, board.start)).toBe('wrong')
    for (const peg of ALL_PEGS) {
      const isTaken =
        figure.shows.band.map(pegName).includes(pegName(peg)) && pegName(peg) !== board.start
      const wanted = isTaken
        ? 'unreadable'
        : solvers[id](question, pegName(peg))
          ? 'right'
          : 'wrong'
      expect(
        mark(question, tapped(board, board.start, peg)),
        `${question.text} ${figure.alt} ${peg}`,
      ).toBe(wanted)
    }
  }
})

test('any drawing with the right number of vertices is right, and its band never crosses itself', async () => {
  const random = createRandom(5)
  const marks = (await boardsOf('polygons', 4, 300)).map((question) => {
    const { board } = question
    const free = ALL_PEGS.filter(
      (peg) => !question.figure.shows.band.map(pegName).includes(pegName(peg)),
    )
    const pegs = random
      .shuffle(free)
      .slice(0, question.answer.split(' ').length + random.integer(0, 1))
    const entry = pegs.reduce((last, peg) => tapped(board, last, peg), board.start)
    const drawn = board.figure(entry)
    const vertices = contourOf(drawn).angles.filter((angle) => Math.abs(angle - 180) > 0.1).length
    const isRight = vertices === question.answer.split(' ').length + 2
    expect(contourOf(drawn).crosses, drawn.alt).toBe(false)
    expect(mark(question, entry), `${question.text} ${drawn.alt}`).toBe(isRight ? 'right' : 'wrong')
    return isRight
  })
  expect(new Set(marks).size).toBe(2)
})

test('a second tap takes a peg off, and what names no peg is no answer', async () => {
  const [question] = await boardsOf('polygons', 4, 1)
  const once = tapped(question.board, '', [3, 2])
  expect([once, tapped(question.board, once, [3, 2])].map(question.board.read)).toEqual([
    'D3',
    undefined,
  ])
  for (const entry of ['', 'H1', 'A6', '3,2', '__proto__'])
    expect(mark(question, entry)).toBe('unreadable')
})
