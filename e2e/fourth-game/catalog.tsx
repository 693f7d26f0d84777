import { rowsOf, useSession } from '@fliperama/cabinet'
import { settingsSchema } from '@fliperama/game-loop'
import * as v from 'valibot'
import { games as others } from '../../packages/catalog/src/index.ts'

// The catalog with one more entry: a tiny game, with no teaching of its own, that only tests see.

const FIELDS = { last: { kind: 'number', min: 1, max: 9, step: 1, initial: 5 } }

const rules = {
  version: 1,
  settings: settingsSchema(FIELDS),
  action: v.strictObject({ type: v.picklist(['par', 'ímpar']) }),
  start: ({ last }) => ({ last, number: 1, score: 0 }),
  act({ last, number, score }, { type: given }, { emit }) {
    const right = (given === 'par') === (number % 2 === 0)
    emit({
      type: 'answer',
      answer: {
        skill: 'Paridade',
        item: `O número ${number}`,
        given,
        right,
        firstTry: true,
        typed: false,
      },
    })
    return { last, number: number + 1, score: score + Number(right) }
  },
  tick: (state) => state,
  outcome: ({ last, number, score }) => (number > last ? { score, ending: 'done' } : undefined),
}

function Screen({ session }) {
  const number = useSession(session, ({ state }) => state.number)
  return ['par', 'ímpar'].map((type) => (
    <button key={type} type="button" className="button" onClick={() => session.act({ type })}>
      {`${number} é ${type}`}
    </button>
  ))
}

const view = {
  Screen,
  intro: null,
  startLabel: 'Começar',
  help: { goal: '', points: [], controls: [] },
  form: {
    presets: [{ label: 'Curto', values: { last: 2 } }],
    groups: [
      { title: 'Partida', rows: rowsOf(['last'], FIELDS, { last: { label: 'Até o número' } }) },
    ],
  },
  ending: ({ score }) => ({ headline: `${score} acertos`, againLabel: 'De novo' }),
  sounds: () => [],
}

const parOuImpar = {
  id: 'par-ou-impar',
  title: 'Par ou ímpar',
  tagline: 'Diga de que tipo é cada número.',
  cover: others[0].cover,
  practises: 'Números pares e ímpares',
  schoolYears: { from: 2, to: 3 },
  minutesPerMatch: 1,
  describeScore: (score) => `${score} acertos`,
  modes: [
    { id: 'classico', title: 'Clássico', loadRules: async () => rules, loadView: async () => view },
  ],
}

export const games = [...others, parOuImpar]
