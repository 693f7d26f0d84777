import type { View } from '@fliperama/cabinet'
import { type Game, rulesByVersion } from '@fliperama/game-loop'
import { card, modeTitles } from './card.ts'

export const game: Game<View> = {
  id: 'trecos',
  ...card,
  cover: new URL('./cover.svg', import.meta.url).href,
  schoolYears: { from: 1, to: 6 },
  minutesPerMatch: 2,
  modes: [
    {
      id: 'classico',
      title: modeTitles.classic,
      loadRules: rulesByVersion(() => import('./rules/classic.ts')),
      loadForm: async () => (await import('./form/classic.ts')).form,
      loadView: async () => (await import('./view/classic.tsx')).view,
    },
    {
      id: 'numeros',
      title: modeTitles.numbers,
      asks: true,
      loadRules: rulesByVersion(() => import('./rules/numbers/numbers.ts')),
      loadForm: async () => (await import('./form/numbers.ts')).form,
      loadView: async () => (await import('./view/numbers/numbers.tsx')).view,
    },
    {
      id: 'treino',
      title: modeTitles.training,
      minutes: 5,
      asks: true,
      takesSkills: true,
      loadRules: rulesByVersion(() => import('./training.ts')),
      loadForm: async () => (await import('./form/training.ts')).form,
      loadView: async () => (await import('./view/training/training.tsx')).view,
    },
  ],
  loadTeaching: async () => (await import('./teaching/teaching.ts')).teaching,
}
