import type { Skill } from '../../skill.ts'

// biome-ignore format: one skill a line reads as a table
export const skills: Skill[] = [
  { id: 'counting', title: 'Contar até 20', years: [1, 1], bncc: ['EF01MA02'], needs: [], levels: 4, load: () => import('./counting.ts') },
]
