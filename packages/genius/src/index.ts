import type { Game, Mode } from '@fliperama/cabinet'
import type { Action } from './rules/classic.ts'
import type { Event, State } from './rules/state.ts'
import { card, modeTitles } from './text.ts'

const classic: Mode<State, Action, Event> = {
  id: 'classico',
  title: modeTitles.classic,
  loadRules: async () => (await import('./rules/classic.ts')).rules,
  loadView: async () => (await import('./view/classic.tsx')).view,
}

export const game: Game = {
  id: 'genius',
  ...card,
  cover: new URL('./cover.svg', import.meta.url).href,
  schoolYears: { from: 2, to: 6 },
  minutesPerMatch: 2,
  modes: [classic],
}
