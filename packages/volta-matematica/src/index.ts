import type { View } from '@fliperama/cabinet'
import { type Game, rulesByVersion } from '@fliperama/game-loop'
import { card, modeTitles } from './card.ts'

const versionsOf = (race: 'training' | 'together' | 'relay') =>
  rulesByVersion(
    async () => ({ rules: (await import('./training-v1.ts'))[race] }),
    async () => ({ rules: (await import('./training.ts'))[race] }),
  )

export const game: Game<View> = {
  id: 'volta-matematica',
  ...card,
  cover: new URL('./cover.svg', import.meta.url).href,
  schoolYears: { from: 1, to: 6 },
  minutesPerMatch: 1,
  modes: [
    {
      id: 'classico',
      title: modeTitles.classic,
      asks: true,
      loadRules: rulesByVersion(() => import('./rules/classic.ts')),
      loadView: async () => (await import('./view/classic.tsx')).view,
    },
    {
      id: 'treino',
      title: modeTitles.training,
      asks: true,
      minutes: 4,
      takesSkills: true,
      loadRules: versionsOf('training'),
      loadForm: async () => (await import('./form.ts')).training,
      loadView: async () => (await import('./view/training.tsx')).view,
    },
    {
      id: 'turma',
      title: modeTitles.together,
      asks: true,
      lesson: 'together',
      takesSkills: true,
      loadRules: versionsOf('together'),
      loadForm: async () => (await import('./form.ts')).together,
      loadView: async () => (await import('./view/projector.tsx')).together,
    },
    {
      id: 'revezamento',
      title: modeTitles.relay,
      asks: true,
      lesson: 'turns',
      takesSkills: true,
      loadRules: versionsOf('relay'),
      loadForm: async () => (await import('./form.ts')).relay,
      loadView: async () => (await import('./view/projector.tsx')).relay,
    },
  ],
  loadTeaching: async () => (await import('./teaching/teaching.ts')).teaching,
}
