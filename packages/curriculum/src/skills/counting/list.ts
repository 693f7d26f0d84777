import type { Skill } from '../../skill.ts'

// biome-ignore format: one skill a line reads as a table
export const skills: Skill[] = [
  { id: 'counting', title: 'Contar até 20', years: [1, 1], bncc: ['EF01MA02'], needs: [], levels: 4, load: () => import('./counting.ts') },
  { id: 'more-or-less', title: 'Tem mais, tem menos ou o mesmo tanto', years: [1, 1], bncc: ['EF01MA03'], needs: ['counting'], levels: 3, load: () => import('./more-or-less.ts') },
  { id: 'number-uses', title: 'Quantidade, ordem e código', years: [1, 1], bncc: ['EF01MA01'], needs: ['counting'], levels: 3, load: () => import('./number-uses.ts') },
  { id: 'counting-to-100', title: 'Contar até 100', years: [1, 1], bncc: ['EF01MA04', 'EF01MA02'], needs: ['counting'], levels: 4, load: () => import('./counting-to-100.ts') },
  { id: 'how-many-more', title: 'Quantos a mais, quantos a menos', years: [2, 2], bncc: ['EF02MA03'], needs: ['more-or-less', 'counting-to-100'], levels: 4, load: () => import('./how-many-more.ts') },
  { id: 'estimating-collections', title: 'Estimar e contar coleções', years: [2, 2], bncc: ['EF02MA02'], needs: ['counting-to-100'], levels: 3, load: () => import('./estimating-collections.ts') },
]
