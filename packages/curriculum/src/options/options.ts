import type { Asked, Random } from '@fliperama/game-loop'
import { questionOf, questionsOf } from '../library.ts'
import { type Options, type Question, THEN } from '../question.ts'
import { levelOf, type Skill } from '../skill.ts'
import { skillById } from '../skills/index.ts'
import { type Balance, optionSets, rehearse } from './balance.ts'

const balances = new Map<string, Balance>()

export function balanceOf(skill: string, level: number, count: number): Balance {
  const key = [skill, level, count].join()
  const draw = (random: Random): Question => {
    const item = questionsOf(skill)?.levels[level - 1]?.draw(random) ?? ''
    return questionOf({ skill, item }) as Question
  }
  const balance = balances.get(key) ?? rehearse(draw, count)
  balances.set(key, balance)
  return balance
}

/** A pupil expects these in one order, and after any other option. */
export const IN_TURN = [
  ...['A', 'B', 'C', 'D'],
  ...['<', '=', '>'],
  ...['Sim', 'Não'],
  ...['par', 'ímpar'],
  ...['primo', 'composto'],
  ...['é múltiplo', 'é divisor', 'nenhum'],
  'Empate',
]

export const arranged = (options: string[], random: Random): string[] =>
  random.shuffle(options).sort((one, other) => IN_TURN.indexOf(one) - IN_TURN.indexOf(other))

const offering = (options: string[], right: string[]): Options => ({
  options,
  right: right.map((value) => options.indexOf(value)),
})

/**
 * Up to `count` options for a question of a loaded skill, or an order's pieces. A board has none,
 * and a teacher's own question has all that she wrote.
 * With `several`, up to half of them are right, where the question has more right ones.
 */
export function optionsOf(asked: Asked, count: number, random: Random, several = false): Options {
  const question = questionOf(asked) as Question
  const { input, answer, alike, own } = question
  if (own) return own.options(random)
  if (input === 'board') return { options: [], right: [] }
  if (input === 'order') return offering(random.shuffle(answer.split(THEN)), answer.split(THEN))
  const more = several && alike ? random.integer(1, Math.max(1, Math.floor(count / 2) - 1)) : 0
  const right = [answer, ...random.shuffle(alike?.values ?? []).slice(0, more)]
  const level = levelOf(skillById(asked.skill) as Skill, asked.item)
  const sets = optionSets(question, balanceOf(asked.skill, level, count - right.length + 1), random)
  let lot = random.between(0, 1)
  const drawn = sets.find(({ chance }) => {
    lot -= chance
    return lot < 0
  })
  const wrong = (drawn ?? sets[0])?.options.slice(1).map(({ text }) => text) ?? []
  return offering(arranged([...right, ...wrong], random), right)
}
