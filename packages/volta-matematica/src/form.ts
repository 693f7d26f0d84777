import { type Choice, rowsFor, summaryOf } from '@fliperama/curriculum'
import { type Form, rowsOf } from '@fliperama/game-loop'
import { together as stops } from './rules/together.ts'
import { FIELDS, type Settings, TURN_SECONDS } from './rules/training/tuning.ts'
import { CLASS_TABLES } from './training.ts'

const driven = ({ gates }: Settings): boolean => gates

const words = {
  gates: { label: 'Portais na pista', unit: 'desligado: só postos, sem dirigir' },
  pace: {
    label: 'Tempo no portal',
    unit: 'só nas contas rápidas',
    optionLabels: { normal: '6 segundos', calmo: '12 segundos', livre: 'Sem limite' },
    applies: driven,
  },
  obstacles: { label: 'Obstáculos', applies: driven },
}
const PACES = { normal: '', calmo: '12 s por portal', livre: 'sem limite de tempo' }
const QUESTIONS = 'Perguntas'

const presets = (usual: string, beginner?: Partial<Settings>): Form<Choice>['presets'] => [
  { label: usual, values: {} },
  { label: '1, 2, 5 e 10', values: { tables: '1,2,5,10', ...beginner } },
  { label: '6 a 9', values: { tables: '6,7,8,9' } },
  { label: 'Divisão', values: { kinds: 'divisao' } },
]

export const training: Form<Choice & Settings> = {
  presets: presets('Todas', { pace: 'calmo' }),
  groups: [
    { title: QUESTIONS, rows: rowsFor(['tables', 'kinds', 'questions', 'adaptive'], FIELDS) },
    { title: 'Corrida', rows: rowsOf(['gates', 'pace', 'obstacles'], FIELDS, words) },
  ],
  summary: (settings) =>
    summaryOf(settings, settings.gates ? PACES[settings.pace] : 'só nos postos'),
}

export const together: Form<Choice> = {
  presets: presets('2 a 9'),
  groups: [
    {
      title: QUESTIONS,
      rows: rowsFor(['tables', 'kinds', 'questions'], { ...stops.fields, ...CLASS_TABLES }),
    },
  ],
  summary: (settings) => summaryOf(settings),
}

export const relay: Form<Choice> = {
  presets: presets('2 a 9'),
  groups: [{ title: QUESTIONS, rows: rowsFor(['tables', 'kinds'], CLASS_TABLES) }],
  summary: (settings) => `${TURN_SECONDS} s por aluno · ${summaryOf(settings)}`,
}
