import type { Session } from '@fliperama/cabinet'
import { masteredTables, memoryAfter } from '@fliperama/curriculum'
import type { State } from '../../rules/training/state.ts'
import { CYAN, type Paint } from '../world/scene-state.ts'

/** Every pupil has paint 0. Each other paint is earned by mastering the table of its number. */
export const PAINTS: (Paint & { name: string })[] = [
  { name: 'Ciano', ...CYAN },
  { name: 'Branco', body: '#f4f8ff', trim: '#b9c9ee' },
  { name: 'Verde', body: '#2fe070', trim: '#12a34a' },
  { name: 'Laranja', body: '#ff8a1f', trim: '#d9600a' },
  { name: 'Rosa', body: '#ff6fc4', trim: '#d63c9a' },
  { name: 'Amarelo', body: '#ffe62e', trim: '#d9b800' },
  { name: 'Roxo', body: '#9b4dff', trim: '#6d25d1' },
  { name: 'Dourado', body: '#d9a226', trim: '#fff0b3' },
  { name: 'Vermelho', body: '#ff2f45', trim: '#b81228' },
  { name: 'Azul', body: '#2f6bff', trim: '#1a45c2' },
  { name: 'Limão', body: '#b8ff2e', trim: '#7ec70c' },
  { name: 'Lilás', body: '#d9b8ff', trim: '#a67de0' },
  { name: 'Grafite', body: '#4a5266', trim: '#ff8a1f' },
]

/** The scene asks on every frame. Each match has `legs` of its own. */
let last: (Pick<State, 'legs' | 'answered'> & { tables: number[] }) | undefined

/** The tables that the pupil has mastered, in this race too. */
export function masteredIn(
  session: Pick<Session<State>, 'store' | 'memory' | 'answers'>,
): number[] {
  const { legs, answered } = session.store.getState().state
  if (last?.legs !== legs || last.answered !== answered)
    last = {
      legs,
      answered,
      tables: masteredTables(memoryAfter(session.memory(), session.answers())),
    }
  return last.tables
}

/** The number of the paint that the pupil chose, if it is theirs. */
export const chosenPaint = (outfit: string | undefined, mastered: number[]): number =>
  mastered.find((table) => String(table) === outfit) ?? 0
