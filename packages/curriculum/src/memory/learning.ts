import type { Learning } from '@fliperama/game-loop'

export const learning: Learning = {
  id: 'skills',
  fold: (packed) => packed,
  isMemory: () => true,
}
