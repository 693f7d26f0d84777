import { readdirSync, readFileSync } from 'node:fs'
import { mark, questionOf } from '@fliperama/curriculum'
import { createMatch, replay } from '@fliperama/game-loop'
import { expect, test } from 'vitest'
import * as current from './training.ts'
import * as first from './training-v1.ts'

const folder = new URL('../../catalog/fixtures/', import.meta.url)

function fixtureOf(mode) {
  const name = readdirSync(folder).find((one) => one.startsWith(`volta-matematica.${mode}.v1.`))
  return JSON.parse(readFileSync(new URL(name, folder), 'utf8'))
}

/** The same presses, as today's panel sends them. */
function playedToday(rules, recording) {
  const match = createMatch(rules, recording)
  for (const [at, action] of recording.actions) {
    while (match.ticks() < at) match.tick()
    if (action.type === 'skip') match.act({ type: 'answer', right: false })
    else if (action.type !== 'answer') match.act(action)
    else {
      const given = String(action.value)
      const right = mark(questionOf(match.state().asking.ask), given) === 'right'
      match.act({ type: 'answer', given, right })
    }
  }
  while (!match.outcome()) match.tick()
  return match
}

const resultOf = (match) => [match.ticks(), match.answers(), match.outcome(), match.grade()]

test.each([
  ['treino', first.training, current.training],
  ['turma', first.together, current.together],
  ['revezamento', first.relay, current.relay],
])(
  'a link to %s asks, scores and grades today as it did in version 1',
  async (mode, old, rules) => {
    const recording = { ...fixtureOf(mode), pauses: [] }
    await old.questions.load(recording)
    const then = replay(old, recording)
    expect(then.answers().length).toBeGreaterThan(2)
    expect(resultOf(playedToday(rules, recording))).toEqual(resultOf(then))
  },
)
