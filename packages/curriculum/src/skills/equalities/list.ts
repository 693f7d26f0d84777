import type { Skill } from '../../skill.ts'

// biome-ignore format: one skill a line reads as a table
export const skills: Skill[] = [
  { id: 'equal-sentences', title: 'Contas com o mesmo resultado', years: [3, 3], bncc: ['EF03MA11'], needs: ['same-sum', 'mental-sums'], levels: 3, load: () => import('./equal-sentences.ts') },
  { id: 'inverse-operations', title: 'Operações inversas e prova real', years: [4, 4], bncc: ['EF04MA04', 'EF04MA13'], needs: ['column-subtraction', 'sharing'], levels: 4, load: () => import('./inverse-operations.ts') },
  { id: 'balance', title: 'Igualdade na balança', years: [4, 4], bncc: ['EF04MA14'], needs: ['equal-sentences'], levels: 3, load: () => import('./balance.ts') },
  { id: 'unknown-number', title: 'O número desconhecido', years: [4, 4], bncc: ['EF04MA15'], needs: ['equal-sentences', 'inverse-operations'], levels: 4, load: () => import('./unknown-number.ts') },
  { id: 'keeping-equality', title: 'Manter a igualdade', years: [5, 5], bncc: ['EF05MA10'], needs: ['balance', 'operation-properties'], levels: 3, load: () => import('./keeping-equality.ts') },
  { id: 'equation-stories', title: 'Problemas com um número desconhecido', years: [5, 5], bncc: ['EF05MA11'], needs: ['unknown-number', 'comparing-stories'], levels: 3, load: () => import('./equation-stories.ts') },
  { id: 'solving-equalities', title: 'Resolver igualdades', years: [6, 6], bncc: ['EF06MA14'], needs: ['keeping-equality', 'equation-stories'], levels: 4, load: () => import('./solving-equalities.ts') },
]
