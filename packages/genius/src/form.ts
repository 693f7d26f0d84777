import { type Form, rowsOf } from '@fliperama/game-loop'
import type * as Classic from './rules/classic.ts'
import type * as Patterns from './rules/patterns.ts'
import { CLASSIC_FIELDS, PATTERNS_FIELDS } from './rules/tuning.ts'

export const words = {
  speed: {
    label: 'Velocidade',
    optionLabels: {
      'muito-lenta': 'Muito lenta',
      lenta: 'Lenta',
      normal: 'Normal',
      rapida: 'Rápida',
    },
  },
  goal: {
    label: 'Meta',
    optionLabels: {
      nenhuma: 'Sem fim',
      8: '8 cores',
      14: '14 cores',
      20: '20 cores',
      31: '31 cores',
    },
  },
  lives: { label: 'Vidas' },
  reverse: { label: 'Repetir de trás para frente' },
  timeLimit: { label: 'Tempo para cada cor', unit: 'segundos (0 = sem limite)' },
  level: {
    label: 'Nível',
    optionLabels: {
      crescente: 'Crescente',
      facil: 'Fácil (falta 1)',
      medio: 'Médio (faltam 2)',
      dificil: 'Difícil (faltam 3)',
    },
  },
  rounds: { label: 'Padrões na partida' },
}

export const SPEEDS = {
  'muito-lenta': 'bem devagar',
  lenta: 'devagar',
  normal: '',
  rapida: 'bem rápido',
}
const LEVELS = {
  crescente: 'do fácil ao difícil',
  facil: 'como AB e AAB',
  medio: 'como ABC e AABB',
  dificil: 'como ABBA e ABAC',
}

const sentence = (...parts: (string | false)[]): string => `${parts.filter(Boolean).join(', ')}.`

export const classicForm: Form<Classic.Settings> = {
  presets: [
    { label: 'Fácil', values: { goal: '8', speed: 'lenta', lives: 3 } },
    { label: 'Sem fim', values: {} },
    { label: 'Relógio', values: { goal: '14', timeLimit: 3 } },
    { label: 'Inverso', values: { goal: '8', lives: 2, reverse: true } },
  ],
  groups: [
    { title: 'Partida', rows: rowsOf(['goal', 'lives', 'reverse'], CLASSIC_FIELDS, words) },
    { title: 'Ritmo', rows: rowsOf(['speed', 'timeLimit'], CLASSIC_FIELDS, words) },
  ],
  summary: ({ goal, reverse, speed, lives, timeLimit }) =>
    sentence(
      goal === 'nenhuma' ? 'Vá o mais longe que puder' : `Chegue a ${goal} cores`,
      reverse && 'de trás para frente',
      SPEEDS[speed],
      lives > 1 && `com ${lives} vidas`,
      timeLimit > 0 && `em até ${timeLimit} s por cor`,
    ),
}

export const patternsForm: Form<Patterns.Settings> = {
  presets: [
    { label: 'Fácil', values: { level: 'facil', rounds: 6, speed: 'lenta' } },
    { label: 'Crescente', values: {} },
    { label: 'Difícil', values: { level: 'dificil' } },
  ],
  groups: [
    { title: 'Partida', rows: rowsOf(['level', 'rounds', 'speed'], PATTERNS_FIELDS, words) },
  ],
  summary: ({ rounds, level, speed }) =>
    sentence(`${rounds} padrões`, LEVELS[level], SPEEDS[speed]),
}
