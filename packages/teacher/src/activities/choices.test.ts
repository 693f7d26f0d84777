import { games } from '@fliperama/catalog'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { isSame, withMode, withPreset, withSame } from './choices.ts'
import { sheetOf } from './sheet.ts'

/** As the page has it after reading its address. */
const read = (plan) => ({ ...plan, settings: v.parse(plan.rules.settings, plan.settings) })

async function planOf(gameId, modeId, settings = {}) {
  const game = games.find(({ id }) => id === gameId)
  const teaching = await game.loadTeaching()
  const modes = await Promise.all(
    game.modes.map(async (mode) => ({
      mode,
      rules: await mode.loadRules(),
      sheet: sheetOf(mode, teaching),
      form: await mode.loadForm?.(),
    })),
  )
  return read({ game, modes, ...modes.find(({ mode }) => mode.id === modeId), settings })
}

const preset = (plan, label) => {
  const { values } = plan.form.presets.find((other) => other.label === label)
  return read({ ...plan, settings: withPreset(plan, values) })
}
const inMode = (plan, id, chosen = new Map()) =>
  read(
    withMode(
      plan,
      plan.game.modes.find((mode) => mode.id === id),
      chosen,
    ),
  )

test.each(games.flatMap((game) => game.modes.map((mode) => [game.id, mode.id])))(
  'in %s, %s, no preset or change of mode ticks or unticks "Igual para todos"',
  async (gameId, modeId) => {
    for (const same of [true, false]) {
      const plan = read(withSame(await planOf(gameId, modeId), same))
      const after = [
        ...(plan.form?.presets ?? []).map(({ label }) => preset(plan, label)),
        ...plan.game.modes.map(({ id }) => inMode(plan, id)),
      ]
      for (const next of after) expect([isSame(next), next.seed]).toEqual([same, plan.seed])
    }
  },
)

test('a preset changes what is asked, and leaves how the teacher set the match', async () => {
  const own = { questions: 10, gates: false, pace: 'livre' }
  const treino = await planOf('volta-matematica', 'treino', { ...own, kinds: 'fator' })
  expect(preset(treino, '6 a 9').settings).toMatchObject({
    ...own,
    tables: '6,7,8,9',
    kinds: 'produto',
  })
  const numbers = await planOf('trecos', 'numeros', { waves: 3, speed: 0, not: true })
  expect(preset(numbers, 'Pares').settings).toMatchObject({
    waves: 3,
    speed: 0,
    rule: 'pares',
    not: false,
  })
})

test('a preset leaves nothing of the one before it', async () => {
  for (const game of games) {
    for (const { id } of game.modes) {
      const plan = await planOf(game.id, id)
      const labels = plan.form?.presets.map(({ label }) => label) ?? []
      for (const [first, next] of labels.flatMap((one) => labels.map((other) => [one, other])))
        expect(preset(preset(plan, first), next).settings).toEqual(preset(plan, next).settings)
    }
  }
})

test('another mode gets the settings that it shares, and coming back finds them all', async () => {
  const chosen = new Map()
  const together = await planOf('volta-matematica', 'turma', { tables: '7', questions: 5 })
  const turns = inMode(together, 'revezamento', chosen)
  expect(turns.settings).toMatchObject({ tables: '7' })
  expect(inMode(turns, 'turma', chosen).settings).toEqual(together.settings)

  const hard = preset(await planOf('trecos', 'classico'), 'Difícil')
  expect(inMode(hard, 'numeros').settings).toEqual((await planOf('trecos', 'numeros')).settings)
})
