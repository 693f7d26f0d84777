import type { Skill } from '../../skill.ts'

// biome-ignore format: one skill a line reads as a table
export const skills: Skill[] = [
  { id: 'equal-groups', title: 'Grupos iguais: começando a multiplicar', years: [2, 2], bncc: ['EF02MA07'], needs: ['mental-sums', 'skip-counting'], levels: 3, load: () => import('./equal-groups.ts') },
  { id: 'double-and-half', title: 'Dobro, metade, triplo e terça parte', years: [2, 2], bncc: ['EF02MA08'], needs: ['equal-groups'], levels: 4, load: () => import('./double-and-half.ts') },
  { id: 'array-stories', title: 'Problemas de multiplicar: fileiras e grupos', years: [3, 3], bncc: ['EF03MA07'], needs: ['equal-groups'], levels: 4, load: () => import('./array-stories.ts') },
  { id: 'same-product', title: 'Multiplicações que formam um número', years: [3, 4], bncc: ['EF03MA03'], needs: ['equal-groups', 'multiplication'], levels: 3, load: () => import('./same-product.ts') },
  { id: 'sharing', title: 'Problemas de dividir: repartir e medir', years: [3, 3], bncc: ['EF03MA08'], needs: ['double-and-half', 'array-stories'], levels: 4, load: () => import('./sharing.ts') },
  { id: 'operation-properties', title: 'Propriedades das operações', years: [4, 4], bncc: ['EF04MA05'], needs: ['same-product', 'column-addition'], levels: 3, load: () => import('./operation-properties.ts') },
  { id: 'multiplication-stories', title: 'Problemas de multiplicação', years: [4, 4], bncc: ['EF04MA06'], needs: ['array-stories', 'multiplication'], levels: 4, load: () => import('./multiplication-stories.ts') },
  { id: 'column-multiplication', title: 'Multiplicação: conta armada', years: [4, 5], bncc: ['EF04MA06'], needs: ['multiplication', 'column-addition'], levels: 4, load: () => import('./column-multiplication.ts') },
  { id: 'division-stories', title: 'Problemas de divisão', years: [4, 4], bncc: ['EF04MA07'], needs: ['sharing', 'multiplication-stories'], levels: 4, load: () => import('./division-stories.ts') },
  { id: 'long-division', title: 'Divisão: conta armada', years: [4, 5], bncc: ['EF04MA07'], needs: ['sharing', 'division', 'column-subtraction'], levels: 4, load: () => import('./long-division.ts') },
  { id: 'combinations', title: 'Quantas combinações?', years: [4, 4], bncc: ['EF04MA08'], needs: ['array-stories'], levels: 3, load: () => import('./combinations.ts') },
  { id: 'counting-choices', title: 'Contagem: árvore de possibilidades', years: [5, 5], bncc: ['EF05MA09'], needs: ['combinations'], levels: 4, load: () => import('./counting-choices.ts') },
  { id: 'mixed-problems', title: 'Problemas com as quatro operações', years: [6, 6], bncc: ['EF06MA03'], needs: ['large-sum-stories', 'column-multiplication', 'division-stories'], levels: 4, load: () => import('./mixed-problems.ts') },
]
