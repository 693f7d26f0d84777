import type { Skill } from '../../skill.ts'

// biome-ignore format: one skill a line reads as a table
export const skills: Skill[] = [
  { id: 'fractions', title: 'Frações: ler e representar', years: [5, 5], bncc: ['EF05MA03'], needs: ['unit-fractions'], levels: 4, load: () => import('./fractions.ts') },
  { id: 'equivalent-fractions', title: 'Frações equivalentes', years: [5, 6], bncc: ['EF05MA04'], needs: ['fractions', 'multiplication'], levels: 4, load: () => import('./equivalent-fractions.ts') },
]
