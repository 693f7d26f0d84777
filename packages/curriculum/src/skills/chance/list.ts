import type { Skill } from '../../skill.ts'

// biome-ignore format: one skill a line reads as a table
export const skills: Skill[] = [
  { id: 'certain-or-impossible', title: 'Com certeza, talvez ou impossível', years: [1, 1], bncc: ['EF01MA20'], needs: [], levels: 4, load: () => import('./certain-or-impossible.ts') },
  { id: 'likely-or-not', title: 'Muito provável, pouco provável ou impossível', years: [2, 2], bncc: ['EF02MA21'], needs: ['certain-or-impossible'], levels: 4, load: () => import('./likely-or-not.ts') },
  { id: 'possible-results', title: 'O que pode sair em um sorteio', years: [3, 3], bncc: ['EF03MA25'], needs: ['likely-or-not'], levels: 4, load: () => import('./possible-results.ts') },
  { id: 'better-chance', title: 'Quem tem mais chance', years: [4, 4], bncc: ['EF04MA26'], needs: ['possible-results', 'parity'], levels: 4, load: () => import('./better-chance.ts') },
  { id: 'sample-spaces', title: 'Todos os resultados de um experimento', years: [5, 5], bncc: ['EF05MA22'], needs: ['better-chance', 'combinations'], levels: 4, load: () => import('./sample-spaces.ts') },
  { id: 'probability', title: 'Probabilidade em fração', years: [5, 5], bncc: ['EF05MA23'], needs: ['better-chance', 'fractions'], levels: 4, load: () => import('./probability.ts') },
  { id: 'probability-and-trials', title: 'Probabilidade: cálculo e experimento', years: [6, 6], bncc: ['EF06MA30'], needs: ['probability', 'fractions-and-decimals', 'common-percentages'], levels: 4, load: () => import('./probability-and-trials.ts') },
]
