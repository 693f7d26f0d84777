import type { Skill } from '../../skill.ts'

// biome-ignore format: one skill a line reads as a table
export const skills: Skill[] = [
  { id: 'column-subtraction', title: 'Subtração com troca', years: [3, 3], bncc: ['EF03MA05'], needs: [], levels: 3, load: () => import('./column-subtraction.ts') },
]
