import { defineFigure } from './drawing.ts'

export interface Tree {
  /** Two or three choices in turn, each with its options. */
  choices: string[][]
  /** Only the first option's branches are drawn in full. */
  begun?: boolean
}

export const tree = defineFigure<Tree>(
  'tree',
  (shows) => JSON.stringify(shows),
  () => ({ width: 100, height: 40, shapes: [] }),
)
