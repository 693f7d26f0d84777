import type { Skill } from '../../skill.ts'

// biome-ignore format: one skill a line reads as a table
export const skills: Skill[] = [
  { id: 'coins-and-notes', title: 'Moedas e notas', years: [1, 1], bncc: ['EF01MA19'], needs: ['addition', 'comparison'], levels: 4, load: () => import('./coins-and-notes.ts') },
  { id: 'same-amount', title: 'Trocar dinheiro', years: [2, 2], bncc: ['EF02MA20'], needs: ['coins-and-notes', 'skip-counting'], levels: 4, load: () => import('./same-amount.ts') },
  { id: 'buying-and-change', title: 'Compras, trocas e troco', years: [3, 3], bncc: ['EF03MA24'], needs: ['same-amount', 'mental-sums'], levels: 4, load: () => import('./buying-and-change.ts') },
  { id: 'ways-to-pay', title: 'Descontos e formas de pagar', years: [4, 4], bncc: ['EF04MA25'], needs: ['buying-and-change', 'money', 'multiplication'], levels: 4, load: () => import('./ways-to-pay.ts') },
]
