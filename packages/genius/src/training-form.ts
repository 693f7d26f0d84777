import { type Choice, rowsFor, summaryOf } from '@fliperama/curriculum'
import { type Form, rowsOf } from '@fliperama/game-loop'
import { SPEEDS, words } from './form.ts'
import { type Settings, TRAINING_FIELDS } from './rules/training/tuning.ts'

// Apart from form.ts, whose modes must not download the curriculum.

export const form: Form<Settings & Choice> = {
  presets: [
    { label: 'Todas', values: {} },
    { label: 'Do 2 ao 5', values: { tables: '2,3,4,5' } },
    { label: 'Do 6 ao 9', values: { tables: '6,7,8,9' } },
    { label: 'Com divisão', values: { kinds: 'produto,fator,divisao' } },
  ],
  groups: [
    {
      title: 'Perguntas',
      rows: rowsFor(['tables', 'kinds', 'questions', 'adaptive'], TRAINING_FIELDS),
    },
    { title: 'Música', rows: rowsOf(['speed'], TRAINING_FIELDS, words) },
  ],
  summary: (settings) =>
    summaryOf(settings, settings.speed !== 'normal' && `toca ${SPEEDS[settings.speed]}`),
}
