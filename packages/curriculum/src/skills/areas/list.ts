import type { Skill } from '../../skill.ts'

// biome-ignore format: one skill a line reads as a table
export const skills: Skill[] = [
  { id: 'comparing-areas', title: 'Comparar áreas', years: [3, 3], bncc: ['EF03MA21'], needs: ['comparing-sizes'], levels: 4, load: () => import('./comparing-areas.ts') },
  { id: 'grid-area', title: 'Área na malha quadriculada', years: [4, 4], bncc: ['EF04MA21'], needs: ['comparing-areas'], levels: 4, load: () => import('./grid-area.ts') },
  { id: 'perimeter', title: 'Perímetro', years: [4, 4], bncc: ['EF04MA20'], needs: ['measuring-lengths'], levels: 4, load: () => import('./perimeter.ts') },
  { id: 'area-and-perimeter', title: 'Área e perímetro', years: [5, 5], bncc: ['EF05MA20'], needs: ['grid-area', 'perimeter'], levels: 4, load: () => import('./area-and-perimeter.ts') },
  { id: 'area-problems', title: 'Áreas de retângulos e triângulos', years: [6, 6], bncc: ['EF06MA24'], needs: ['grid-area', 'multiplication'], levels: 3, load: () => import('./area-problems.ts') },
  { id: 'scaling-squares', title: 'Ampliar e reduzir quadrados', years: [6, 6], bncc: ['EF06MA29'], needs: ['area-and-perimeter'], levels: 3, load: () => import('./scaling-squares.ts') },
]
