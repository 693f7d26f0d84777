import type { Skill } from '../../skill.ts'

// biome-ignore format: one skill a line reads as a table
export const skills: Skill[] = [
  { id: 'same-sum', title: 'Somas que formam um número', years: [1, 2], bncc: ['EF01MA06', 'EF01MA07'], needs: ['counting'], levels: 3, load: () => import('./same-sum.ts') },
  { id: 'first-stories', title: 'Histórias de juntar e tirar', years: [1, 1], bncc: ['EF01MA08'], needs: ['counting', 'same-sum'], levels: 4, load: () => import('./first-stories.ts') },
  { id: 'mental-sums', title: 'Somar e subtrair de cabeça', years: [2, 2], bncc: ['EF02MA05'], needs: ['addition', 'subtraction', 'tens-and-ones'], levels: 4, load: () => import('./mental-sums.ts') },
  { id: 'stories-to-999', title: 'Problemas de somar e subtrair até 999', years: [2, 2], bncc: ['EF02MA06'], needs: ['first-stories', 'mental-sums', 'hundreds'], levels: 4, load: () => import('./stories-to-999.ts') },
  { id: 'column-addition', title: 'Adição: conta armada e de cabeça', years: [3, 3], bncc: ['EF03MA05'], needs: ['mental-sums', 'hundreds'], levels: 4, load: () => import('./column-addition.ts') },
  { id: 'column-subtraction', title: 'Subtração: conta armada e de cabeça', years: [3, 3], bncc: ['EF03MA05'], needs: ['mental-sums', 'hundreds', 'column-addition'], levels: 5, load: () => import('./column-subtraction.ts') },
  { id: 'comparing-stories', title: 'Problemas de comparar e completar', years: [3, 3], bncc: ['EF03MA06'], needs: ['stories-to-999', 'how-many-more'], levels: 4, load: () => import('./comparing-stories.ts') },
  { id: 'large-sum-stories', title: 'Problemas de somar e subtrair com milhares', years: [4, 4], bncc: ['EF04MA03'], needs: ['comparing-stories', 'column-subtraction', 'thousands'], levels: 4, load: () => import('./large-sum-stories.ts') },
]
