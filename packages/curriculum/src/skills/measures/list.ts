import type { Skill } from '../../skill.ts'

// biome-ignore format: one skill a line reads as a table
export const skills: Skill[] = [
  { id: 'comparing-sizes', title: 'Mais comprido, mais pesado, cabe mais', years: [1, 1], bncc: ['EF01MA15'], needs: [], levels: 5, load: () => import('./comparing-sizes.ts') },
  { id: 'measuring-lengths', title: 'Medir comprimentos', years: [2, 2], bncc: ['EF02MA16'], needs: ['comparing-sizes', 'counting'], levels: 5, load: () => import('./measuring-lengths.ts') },
  { id: 'kilos-and-litres', title: 'Quilos e litros', years: [2, 2], bncc: ['EF02MA17'], needs: ['comparing-sizes', 'addition'], levels: 4, load: () => import('./kilos-and-litres.ts') },
  { id: 'choosing-units', title: 'Unidades e instrumentos de medida', years: [3, 3], bncc: ['EF03MA17', 'EF03MA18'], needs: ['measuring-lengths', 'kilos-and-litres'], levels: 4, load: () => import('./choosing-units.ts') },
  { id: 'rulers', title: 'Régua e fita métrica', years: [3, 4], bncc: ['EF03MA19', 'EF04MA20'], needs: ['measuring-lengths'], levels: 4, load: () => import('./rulers.ts') },
  { id: 'jugs-and-scales', title: 'Jarras e balanças', years: [3, 4], bncc: ['EF03MA20', 'EF04MA20'], needs: ['kilos-and-litres', 'number-line'], levels: 4, load: () => import('./jugs-and-scales.ts') },
  { id: 'labels', title: 'Rótulos, embalagens e feira', years: [3, 4], bncc: ['EF03MA20', 'EF04MA20'], needs: ['kilos-and-litres', 'thousands'], levels: 4, load: () => import('./labels.ts') },
  { id: 'temperatures', title: 'Temperatura', years: [4, 4], bncc: ['EF04MA23'], needs: ['number-line'], levels: 4, load: () => import('./temperatures.ts') },
  { id: 'converting-units', title: 'Transformar medidas', years: [5, 5], bncc: ['EF05MA19'], needs: ['rulers', 'labels', 'tenths-and-hundredths'], levels: 4, load: () => import('./converting-units.ts') },
  { id: 'measure-problems', title: 'Problemas de medidas', years: [6, 6], bncc: ['EF06MA24'], needs: ['converting-units'], levels: 4, load: () => import('./measure-problems.ts') },
]
