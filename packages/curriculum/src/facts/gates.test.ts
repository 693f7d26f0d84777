import { createRandom } from '@fliperama/game-loop'
import { expect, test } from 'vitest'
import { oneTo } from '../writing.ts'
import { gateQuestion, newFactCoach } from './coach.ts'
import { solutionOf, TABLES } from './facts.ts'
import { blankOf } from './memory.ts'
import { simulateTerm } from './school-term.bot.ts'

test('for every fact and kind, the gates offer three distinct facts of its table, one of them right', () => {
  const random = createRandom(1)
  const seen = new Set()
  const coach = newFactCoach(
    { tables: oneTo(12).join(), kinds: 'produto,fator,divisao', adaptive: false },
    blankOf(TABLES),
    0,
  )
  while (seen.size < 12 * 12 * 3) {
    const { question, options } = gateQuestion(coach, random)
    const table = oneTo(12).map((other) => solutionOf({ ...question, other }))
    expect(options).toContain(solutionOf(question))
    expect(new Set(options.filter((option) => table.includes(option))).size).toBe(3)
    seen.add(JSON.stringify(question))
  }
})

const bySize = (options) => options.toSorted((one, other) => one - other)

/** Learns, for each set of options, which one was right most often. */
function trainedOn(gates) {
  const wins = new Map()
  const keyOf = (options, option) => `${bySize(options)} ${option}`
  for (const { options, solution } of gates)
    wins.set(keyOf(options, solution), (wins.get(keyOf(options, solution)) ?? 0) + 1)
  const winsOf = (options, option) => wins.get(keyOf(options, option)) ?? 0
  return (options) =>
    options.toSorted((one, other) => winsOf(options, other) - winsOf(options, one))[0]
}

// The coach favours some facts, which is just what a blind rule could feed on.
test.each([
  ['beginner', 1, {}],
  ['guesser', 1, { kinds: 'divisao' }],
  ['half-way', 20, { kinds: 'produto,fator' }],
  ['fluent', 1, { adaptive: false }],
])(
  'with a %s, over %i races of %j, no rule that sees only the options beats chance by 10 points',
  (pupil, races, chosen) => {
    const gatesFrom = (first) =>
      oneTo(100 / races).flatMap(
        (seed) => simulateTerm(pupil, 'forgetting', first + seed, { chosen, races }).gates,
      )
    const blindRules = [
      trainedOn(gatesFrom(1000)),
      (options) => options.find((option) => option % 5 === 0) ?? options[0],
      ...[0, 1, 2].flatMap((place) => [
        (options) => options[place],
        (options) => bySize(options)[place],
      ]),
    ]
    const gates = gatesFrom(0)
    const scores = blindRules.map(
      (rule) =>
        gates.filter(({ options, solution }) => rule(options) === solution).length / gates.length,
    )
    console.log(
      `${pupil}: the best blind rule is right at ${(Math.max(...scores) * 100).toFixed(1)}% of ${gates.length} gates`,
    )
    expect(Math.max(...scores)).toBeLessThan(1 / 3 + 0.1)
  },
)
