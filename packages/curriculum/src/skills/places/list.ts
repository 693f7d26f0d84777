import type { Skill } from '../../skill.ts'

// biome-ignore format: one skill a line reads as a table
export const skills: Skill[] = [
  { id: 'left-and-right', title: 'Direita, esquerda, frente e atrás', years: [1, 1], bncc: ['EF01MA11'], needs: [], levels: 3, load: () => import('./left-and-right.ts') },
  { id: 'where-is-it', title: 'Onde está: em cima, embaixo, ao lado', years: [1, 1], bncc: ['EF01MA12'], needs: ['left-and-right'], levels: 4, load: () => import('./where-is-it.ts') },
  { id: 'paths', title: 'Caminhos no quadriculado', years: [2, 2], bncc: ['EF02MA12'], needs: ['where-is-it', 'counting'], levels: 4, load: () => import('./paths.ts') },
  { id: 'routes', title: 'Trajetos pelo bairro', years: [3, 3], bncc: ['EF03MA12'], needs: ['paths'], levels: 4, load: () => import('./routes.ts') },
  { id: 'congruent-figures', title: 'Figuras congruentes na malha', years: [3, 3], bncc: ['EF03MA16'], needs: ['sorting'], levels: 4, load: () => import('./congruent-figures.ts') },
  { id: 'street-maps', title: 'Mapas: ruas paralelas e transversais', years: [4, 4], bncc: ['EF04MA16'], needs: ['routes'], levels: 4, load: () => import('./street-maps.ts') },
  { id: 'symmetry', title: 'Simetria de reflexão', years: [4, 4], bncc: ['EF04MA19'], needs: ['congruent-figures'], levels: 4, load: () => import('./symmetry.ts') },
  { id: 'map-cells', title: 'Localizar em mapas e planilhas', years: [5, 5], bncc: ['EF05MA14'], needs: ['street-maps'], levels: 4, load: () => import('./map-cells.ts') },
  { id: 'coordinates', title: 'Plano cartesiano: pontos e giros', years: [5, 5], bncc: ['EF05MA15'], needs: ['map-cells'], levels: 4, load: () => import('./coordinates.ts') },
  { id: 'enlarging', title: 'Ampliar e reduzir na malha', years: [5, 5], bncc: ['EF05MA18'], needs: ['congruent-figures', 'multiplication'], levels: 4, load: () => import('./enlarging.ts') },
  { id: 'vertices', title: 'Polígonos no plano cartesiano', years: [6, 6], bncc: ['EF06MA16'], needs: ['coordinates'], levels: 4, load: () => import('./vertices.ts') },
  { id: 'floor-plans', title: 'Plantas baixas e vistas aéreas', years: [6, 6], bncc: ['EF06MA28'], needs: ['street-maps', 'multiplication'], levels: 4, load: () => import('./floor-plans.ts') },
]
