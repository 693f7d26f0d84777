import { type Choice, rowsFor, summaryOf } from '@fliperama/curriculum'
import { type Form, rowsOf } from '@fliperama/game-loop'
import { type Settings, TRAINING_FIELDS } from '../rules/training/tuning.ts'
import { poolSettingsText } from '../text.ts'

const WORDS = {
  speed: { label: 'Velocidade dos trecos', unit: 'com 0, ficam parados' },
  aim: poolSettingsText.aim,
}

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
    { title: 'Piscina', rows: rowsOf(['speed', 'aim'], TRAINING_FIELDS, WORDS) },
  ],
  summary: (settings) =>
    summaryOf(settings, settings.speed === 0 && 'trecos parados', !settings.aim && 'sem alvo'),
}
