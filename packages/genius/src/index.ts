import type { View } from '@fliperama/cabinet'
import { type Game, rulesByVersion } from '@fliperama/game-loop'
import { card, modeTitles, viewTitles } from './card.ts'
import type { Toy } from './rules/state.ts'
import type { ModeUi } from './view/mode-ui.ts'

/** The classic game and Padrões can be seen in either view. */
async function loadView<State extends Toy, Action>(
  loadingUi: Promise<{ ui: ModeUi<State, Action> }>,
  id?: string,
) {
  const [{ ui }, { viewOf }] = await Promise.all([
    loadingUi,
    id === 'circuito' ? import('./view/circuit/circuit.tsx') : import('./view/toy.tsx'),
  ])
  return viewOf(ui)
}

export const game: Game<View> = {
  id: 'genius',
  ...card,
  cover: new URL('./cover.svg', import.meta.url).href,
  schoolYears: { from: 1, to: 6 },
  minutesPerMatch: 2,
  modes: [
    {
      id: 'classico',
      title: modeTitles.classic,
      loadRules: rulesByVersion(() => import('./rules/classic.ts')),
      loadForm: async () => (await import('./form.ts')).classicForm,
      loadView: (id) => loadView(import('./view/classic.tsx'), id),
    },
    {
      id: 'padroes',
      title: modeTitles.patterns,
      asks: true,
      loadRules: rulesByVersion(() => import('./rules/patterns.ts')),
      loadForm: async () => (await import('./form.ts')).patternsForm,
      loadView: (id) => loadView(import('./view/patterns.tsx'), id),
    },
    {
      id: 'treino',
      title: modeTitles.training,
      minutes: 5,
      asks: true,
      takesSkills: true,
      oneView: true,
      loadRules: rulesByVersion(() => import('./training.ts')),
      loadForm: async () => (await import('./training-form.ts')).form,
      loadView: async () => (await import('./view/training/training.tsx')).view,
    },
  ],
  views: [
    { id: 'brinquedo', title: viewTitles.toy, icon: 'pads' },
    { id: 'circuito', title: viewTitles.circuit, icon: 'chip' },
  ],
  loadTeaching: async () => (await import('./teaching/teaching.ts')).teaching,
}
