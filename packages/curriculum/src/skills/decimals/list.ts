import type { Skill } from '../../skill.ts'

// biome-ignore format: one skill a line reads as a table
export const skills: Skill[] = [
  { id: 'tenths-and-hundredths', title: 'Décimos e centésimos', years: [4, 4], bncc: ['EF04MA10'], needs: ['unit-fractions', 'hundreds'], levels: 4, load: () => import('./tenths-and-hundredths.ts') },
  { id: 'money', title: 'Reais e centavos', years: [4, 4], bncc: ['EF04MA10'], needs: ['tenths-and-hundredths'], levels: 4, load: () => import('./money.ts') },
  { id: 'decimals', title: 'Decimais: ler, comparar e ordenar', years: [5, 6], bncc: ['EF05MA02', 'EF06MA01'], needs: ['tenths-and-hundredths'], levels: 4, load: () => import('./decimals.ts') },
  { id: 'adding-decimals', title: 'Somar e subtrair decimais', years: [5, 5], bncc: ['EF05MA07'], needs: ['decimals', 'money', 'column-subtraction'], levels: 4, load: () => import('./adding-decimals.ts') },
  { id: 'multiplying-decimals', title: 'Multiplicar e dividir decimais', years: [5, 5], bncc: ['EF05MA08'], needs: ['decimals', 'column-multiplication', 'long-division'], levels: 4, load: () => import('./multiplying-decimals.ts') },
  { id: 'fractions-and-decimals', title: 'De fração para decimal e de volta', years: [6, 6], bncc: ['EF06MA08'], needs: ['decimals', 'equivalent-fractions'], levels: 4, load: () => import('./fractions-and-decimals.ts') },
  { id: 'decimal-problems', title: 'Problemas com decimais', years: [6, 6], bncc: ['EF06MA11'], needs: ['adding-decimals', 'multiplying-decimals'], levels: 4, load: () => import('./decimal-problems.ts') },
  { id: 'powers', title: 'Potências', years: [6, 6], bncc: ['EF06MA11'], needs: ['multiplication', 'multiplying-decimals'], levels: 3, load: () => import('./powers.ts') },
]
