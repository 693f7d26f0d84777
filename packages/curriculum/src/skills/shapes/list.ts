import type { Skill } from '../../skill.ts'

// biome-ignore format: one skill a line reads as a table
export const skills: Skill[] = [
  { id: 'flat-shapes', title: 'Círculo, quadrado, retângulo e triângulo', years: [1, 1], bncc: ['EF01MA14'], needs: [], levels: 3, load: () => import('./flat-shapes.ts') },
  { id: 'shapes-on-solids', title: 'Figuras planas nas faces dos sólidos', years: [1, 2], bncc: ['EF01MA14', 'EF02MA15'], needs: ['flat-shapes'], levels: 3, load: () => import('./shapes-on-solids.ts') },
  { id: 'sides-and-corners', title: 'Lados e vértices', years: [2, 2], bncc: ['EF02MA15'], needs: ['flat-shapes'], levels: 3, load: () => import('./sides-and-corners.ts') },
  { id: 'comparing-shapes', title: 'Comparar figuras pelos lados', years: [3, 3], bncc: ['EF03MA15'], needs: ['sides-and-corners'], levels: 4, load: () => import('./comparing-shapes.ts') },
  { id: 'polygons', title: 'Polígonos', years: [5, 5], bncc: ['EF05MA17'], needs: ['comparing-shapes'], levels: 4, load: () => import('./polygons.ts') },
  { id: 'building-quadrilaterals', title: 'Desenhar quadriláteros', years: [5, 6], bncc: ['EF05MA17', 'EF06MA20'], needs: ['polygons'], levels: 3, load: () => import('./building-quadrilaterals.ts') },
  { id: 'regular-polygons', title: 'Polígonos regulares', years: [6, 6], bncc: ['EF06MA18'], needs: ['polygons'], levels: 3, load: () => import('./regular-polygons.ts') },
  { id: 'triangles', title: 'Tipos de triângulo', years: [6, 6], bncc: ['EF06MA19'], needs: ['polygons'], levels: 4, load: () => import('./triangles.ts') },
  { id: 'quadrilaterals', title: 'Tipos de quadrilátero', years: [6, 6], bncc: ['EF06MA20'], needs: ['building-quadrilaterals'], levels: 3, load: () => import('./quadrilaterals.ts') },
]
