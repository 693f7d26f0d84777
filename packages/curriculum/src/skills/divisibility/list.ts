import type { Skill } from '../../skill.ts'

// biome-ignore format: one skill a line reads as a table
export const skills: Skill[] = [
  { id: 'parity', title: 'Pares e ímpares', years: [3, 6], bncc: ['EF06MA05'], needs: ['skip-counting', 'double-and-half'], levels: 3, load: () => import('./parity.ts') },
  { id: 'multiples', title: 'Múltiplos', years: [4, 6], bncc: ['EF06MA05'], needs: ['multiplication', 'multiple-sequences'], levels: 4, load: () => import('./multiples.ts') },
  { id: 'divisors', title: 'Divisores', years: [6, 6], bncc: ['EF06MA05'], needs: ['multiples', 'division'], levels: 4, load: () => import('./divisors.ts') },
  { id: 'primes', title: 'Números primos e compostos', years: [6, 6], bncc: ['EF06MA05'], needs: ['divisors'], levels: 3, load: () => import('./primes.ts') },
  { id: 'divisibility-rules', title: 'Critérios de divisibilidade', years: [6, 6], bncc: ['EF06MA05'], needs: ['multiples', 'parity'], levels: 4, load: () => import('./divisibility-rules.ts') },
  { id: 'logic', title: 'Regras com "não", "e" e "ou"', years: [6, 6], bncc: ['EF06MA05'], needs: ['parity', 'divisors', 'primes'], levels: 4, load: () => import('./logic.ts') },
  { id: 'multiple-stories', title: 'Problemas de múltiplos e divisores', years: [6, 6], bncc: ['EF06MA06'], needs: ['multiples', 'divisors'], levels: 4, load: () => import('./multiple-stories.ts') },
]
