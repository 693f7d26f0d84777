import type { Skill } from '../../skill.ts'

// biome-ignore format: one skill a line reads as a table
export const skills: Skill[] = [
  { id: 'same-sum', title: 'Somas que formam um número', years: [1, 2], bncc: ['EF01MA06', 'EF01MA07'], needs: ['counting'], levels: 3, load: () => import('./same-sum.ts') },
  { id: 'column-subtraction', title: 'Subtração com troca', years: [3, 3], bncc: ['EF03MA05'], needs: [], levels: 3, load: () => import('./column-subtraction.ts') },
  { id: 'comparing-stories', title: 'Problemas de comparar e completar', years: [3, 3], bncc: ['EF03MA06'], needs: ['stories-to-999', 'how-many-more'], levels: 4, load: () => import('./comparing-stories.ts') },
]
