import type { Skill } from '../../skill.ts'

// biome-ignore format: one skill a line reads as a table
export const skills: Skill[] = [
  { id: 'common-percentages', title: 'Porcentagens: 10%, 25%, 50%, 75% e 100%', years: [5, 5], bncc: ['EF05MA06'], needs: ['equal-parts', 'fractions'], levels: 4, load: () => import('./common-percentages.ts') },
  { id: 'proportion', title: 'Proporção em preços, receitas e mapas', years: [5, 5], bncc: ['EF05MA12'], needs: ['multiplication-stories', 'division-stories'], levels: 4, load: () => import('./proportion.ts') },
  { id: 'unequal-shares', title: 'Repartir em partes desiguais', years: [5, 5], bncc: ['EF05MA13'], needs: ['division-stories', 'equal-parts'], levels: 4, load: () => import('./unequal-shares.ts') },
  { id: 'percentages', title: 'Porcentagens, descontos e aumentos', years: [6, 6], bncc: ['EF06MA13'], needs: ['common-percentages', 'fraction-of-amount'], levels: 4, load: () => import('./percentages.ts') },
  { id: 'ratio-shares', title: 'Repartir por razão ou por diferença', years: [6, 6], bncc: ['EF06MA15'], needs: ['unequal-shares', 'proportion'], levels: 4, load: () => import('./ratio-shares.ts') },
]
