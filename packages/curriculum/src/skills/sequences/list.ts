import type { Skill } from '../../skill.ts'

// biome-ignore format: one skill a line reads as a table
export const skills: Skill[] = [
  { id: 'sorting', title: 'Separar e ordenar figuras', years: [1, 1], bncc: ['EF01MA09'], needs: [], levels: 3, load: () => import('./sorting.ts') },
  { id: 'patterns', title: 'Padrões: o que vem depois', years: [1, 2], bncc: ['EF01MA10', 'EF02MA11'], needs: ['sorting'], levels: 4, load: () => import('./patterns.ts') },
  { id: 'next-number', title: 'O número que falta na sequência', years: [1, 1], bncc: ['EF01MA10'], needs: ['counting'], levels: 3, load: () => import('./next-number.ts') },
  { id: 'skip-counting', title: 'Contar de 2 em 2, de 5 em 5, de 10 em 10', years: [2, 2], bncc: ['EF02MA09', 'EF02MA11'], needs: ['next-number', 'counting-to-100'], levels: 4, load: () => import('./skip-counting.ts') },
  { id: 'pattern-rules', title: 'Qual é a regra do padrão', years: [2, 2], bncc: ['EF02MA10'], needs: ['patterns', 'skip-counting'], levels: 3, load: () => import('./pattern-rules.ts') },
  { id: 'sequence-rules', title: 'Sequências de somar e subtrair', years: [3, 3], bncc: ['EF03MA10'], needs: ['pattern-rules', 'mental-sums'], levels: 3, load: () => import('./sequence-rules.ts') },
  { id: 'multiple-sequences', title: 'Sequências de múltiplos', years: [4, 4], bncc: ['EF04MA11'], needs: ['sequence-rules', 'multiplication'], levels: 3, load: () => import('./multiple-sequences.ts') },
  { id: 'same-remainder', title: 'Números que deixam o mesmo resto', years: [4, 4], bncc: ['EF04MA12'], needs: ['multiple-sequences', 'sharing'], levels: 3, load: () => import('./same-remainder.ts') },
]
