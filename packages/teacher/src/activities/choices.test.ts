import { games } from '@fliperama/catalog'
import * as v from 'valibot'
import { expect, test, vi } from 'vitest'
import { isSame, withMode, withPreset, withSame } from './choices.ts'
import { hrefOf, queryIn, queryOf, readPlan } from './plan.ts'
import { sheetOf } from './sheet.ts'
import { TRAININGS, withTaken } from './training.ts'

// The hosts look at their page as they load.
vi.hoisted(() => {
  vi.stubGlobal('window', new EventTarget())
  vi.stubGlobal('document', Object.assign(new EventTarget(), { querySelector: () => null }))
})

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

test('other skills keep what the teacher set and still fits, and a length that she left alone follows them', async () => {
  const tables = await planOf('volta-matematica', 'treino', { tables: '7', gates: false })
  const fractions = withTaken(tables, { skills: 'fractions' })
  expect(queryOf(fractions)).toBe('mode=treino&skills=fractions&gates=false')

  const set = read({ ...fractions, settings: { ...fractions.settings, level: 4, questions: 10 } })
  expect(withTaken(set, { skills: 'decimals' }).settings).toMatchObject({ level: 4, questions: 10 })
  // This one has three levels.
  expect(withTaken(set, { skills: 'balance' }).settings).toMatchObject({ level: 0, questions: 10 })

  const same = read({ ...fractions, settings: { ...fractions.settings, adaptive: false } })
  const placement = withTaken(same, { year: 5, placement: true })
  expect(queryOf(placement)).toBe('mode=treino&year=5&placement=true&gates=false')
  expect(queryOf(withTaken(placement, { skills: 'fractions' }))).toBe(queryOf(fractions))
})

test('a Treino goes to another game, or to the pupil’s choice, without its game’s own settings', async () => {
  const given = { skills: 'fractions,decimals', level: 2, gates: false }
  const plan = { ...(await planOf('volta-matematica', 'treino', given)), seed: 7, place: 'lab' }
  const shared = 'skills=decimals,fractions&level=2&seed=7&place=lab&questions=15'
  expect(hrefOf({ ...plan, anyGame: true })).toBe(`#/treino?${shared}`)
  for (const { game, mode } of TRAININGS) {
    const there = readPlan(await planOf(game.id, mode.id), queryIn(mode, plan)).plan
    expect(hrefOf({ ...there, anyGame: true })).toBe(`#/treino?${shared}`)
  }
})

test.each([
  ['mode=treino', 'EF03MA03', 'contas escolhidas'],
  ['mode=treino&kinds=fator,divisao', 'EF04MA04 EF04MA15', 'contas escolhidas'],
  ['mode=treino&skills=decimals,fractions', 'EF05MA02 EF05MA03 EF06MA01', 'habilidades'],
  ['mode=treino&skills=fractions&level=2', 'EF05MA03', 'acertou'],
])('the sheet of %s has %s, and a grade about "%s"', async (query, codes, grade) => {
  for (const { game, mode } of TRAININGS) {
    const { sheet, settings } = readPlan(await planOf(game.id, mode.id), query).plan
    expect(sheet.bncc(settings).map(({ code }) => code)).toEqual(codes.split(' '))
    expect(sheet.grade(settings)).toContain(grade)
  }
})
