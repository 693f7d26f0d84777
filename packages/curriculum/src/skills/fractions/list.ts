import type { Skill } from '../../skill.ts'

// biome-ignore format: one skill a line reads as a table
export const skills: Skill[] = [
  { id: 'equal-parts', title: 'Metade, terça e quarta parte', years: [3, 3], bncc: ['EF03MA09'], needs: ['double-and-half', 'sharing'], levels: 4, load: () => import('./equal-parts.ts') },
  { id: 'unit-fractions', title: 'Frações unitárias', years: [4, 4], bncc: ['EF04MA09'], needs: ['equal-parts'], levels: 4, load: () => import('./unit-fractions.ts') },
  { id: 'fractions', title: 'Frações: ler e representar', years: [5, 5], bncc: ['EF05MA03'], needs: ['unit-fractions'], levels: 4, load: () => import('./fractions.ts') },
  { id: 'equivalent-fractions', title: 'Frações equivalentes', years: [5, 6], bncc: ['EF05MA04', 'EF06MA07'], needs: ['fractions', 'multiplication'], levels: 4, load: () => import('./equivalent-fractions.ts') },
  { id: 'comparing-rationals', title: 'Comparar frações e decimais', years: [5, 5], bncc: ['EF05MA05'], needs: ['fractions', 'tenths-and-hundredths'], levels: 4, load: () => import('./comparing-rationals.ts') },
  { id: 'comparing-fractions', title: 'Comparar e ordenar frações', years: [6, 6], bncc: ['EF06MA07'], needs: ['equivalent-fractions', 'comparing-rationals'], levels: 4, load: () => import('./comparing-fractions.ts') },
  { id: 'fraction-of-amount', title: 'Fração de uma quantidade', years: [6, 6], bncc: ['EF06MA09'], needs: ['fractions', 'equal-parts'], levels: 4, load: () => import('./fraction-of-amount.ts') },
  { id: 'adding-fractions', title: 'Somar e subtrair frações', years: [6, 6], bncc: ['EF06MA10'], needs: ['equivalent-fractions', 'multiples'], levels: 4, load: () => import('./adding-fractions.ts') },
]
