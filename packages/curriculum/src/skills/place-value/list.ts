import type { Skill } from '../../skill.ts'

// biome-ignore format: one skill a line reads as a table
export const skills: Skill[] = [
  { id: 'comparison', title: 'Comparar números: maior e menor', years: [1, 1], bncc: ['EF01MA05'], needs: ['counting', 'more-or-less'], levels: 3, load: () => import('./comparison.ts') },
  { id: 'tens-and-ones', title: 'Dezenas e unidades', years: [1, 1], bncc: ['EF01MA07'], needs: ['counting-to-100'], levels: 3, load: () => import('./tens-and-ones.ts') },
  { id: 'hundreds', title: 'Centenas, dezenas e unidades', years: [2, 2], bncc: ['EF02MA04'], needs: ['tens-and-ones'], levels: 4, load: () => import('./hundreds.ts') },
  { id: 'ordering-to-999', title: 'Comparar e ordenar até 999', years: [2, 2], bncc: ['EF02MA01'], needs: ['comparison', 'hundreds'], levels: 3, load: () => import('./ordering-to-999.ts') },
  { id: 'thousands', title: 'Compor e decompor até 9.999', years: [3, 3], bncc: ['EF03MA02'], needs: ['hundreds'], levels: 4, load: () => import('./thousands.ts') },
  { id: 'reading-thousands', title: 'Ler, escrever e comparar até 9.999', years: [3, 3], bncc: ['EF03MA01'], needs: ['thousands', 'ordering-to-999'], levels: 3, load: () => import('./reading-thousands.ts') },
  { id: 'number-line', title: 'Reta numérica', years: [3, 3], bncc: ['EF03MA04'], needs: ['ordering-to-999', 'skip-counting'], levels: 3, load: () => import('./number-line.ts') },
  { id: 'ten-thousands', title: 'Ler, escrever e ordenar até 99.999', years: [4, 4], bncc: ['EF04MA01'], needs: ['reading-thousands', 'number-line'], levels: 4, load: () => import('./ten-thousands.ts') },
  { id: 'powers-of-ten', title: 'Decompor com 10, 100 e 1.000', years: [4, 4], bncc: ['EF04MA02'], needs: ['thousands'], levels: 4, load: () => import('./powers-of-ten.ts') },
  { id: 'hundred-thousands', title: 'Números até 999.999', years: [5, 5], bncc: ['EF05MA01'], needs: ['ten-thousands', 'powers-of-ten'], levels: 4, load: () => import('./hundred-thousands.ts') },
  { id: 'large-numbers', title: 'Milhões e bilhões', years: [6, 6], bncc: ['EF06MA01'], needs: ['hundred-thousands'], levels: 4, load: () => import('./large-numbers.ts') },
  { id: 'numeral-systems', title: 'Sistemas de numeração', years: [6, 6], bncc: ['EF06MA02'], needs: ['hundred-thousands', 'decimals'], levels: 3, load: () => import('./numeral-systems.ts') },
  { id: 'rounding', title: 'Arredondar e estimar', years: [6, 6], bncc: ['EF06MA12'], needs: ['hundred-thousands', 'number-line'], levels: 4, load: () => import('./rounding.ts') },
]
