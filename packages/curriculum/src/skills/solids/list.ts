import type { Skill } from '../../skill.ts'

// biome-ignore format: one skill a line reads as a table
export const skills: Skill[] = [
  { id: 'solid-objects', title: 'As formas dos objetos', years: [1, 1], bncc: ['EF01MA13'], needs: [], levels: 3, load: () => import('./solid-objects.ts') },
  { id: 'naming-solids', title: 'Os nomes dos sólidos', years: [2, 3], bncc: ['EF02MA14', 'EF03MA13'], needs: ['solid-objects'], levels: 3, load: () => import('./naming-solids.ts') },
  { id: 'first-nets', title: 'Sólidos e seus moldes', years: [3, 3], bncc: ['EF03MA14'], needs: ['naming-solids', 'shapes-on-solids'], levels: 3, load: () => import('./first-nets.ts') },
  { id: 'prisms-and-pyramids', title: 'Prismas e pirâmides', years: [4, 5], bncc: ['EF04MA17', 'EF05MA16'], needs: ['first-nets'], levels: 4, load: () => import('./prisms-and-pyramids.ts') },
  { id: 'folding-nets', title: 'Planificações que fecham', years: [5, 5], bncc: ['EF05MA16'], needs: ['prisms-and-pyramids'], levels: 3, load: () => import('./folding-nets.ts') },
  { id: 'stacked-cubes', title: 'Volume com cubinhos', years: [5, 5], bncc: ['EF05MA21'], needs: ['naming-solids', 'array-stories'], levels: 4, load: () => import('./stacked-cubes.ts') },
  { id: 'faces-edges-vertices', title: 'Faces, vértices e arestas', years: [6, 6], bncc: ['EF06MA17'], needs: ['prisms-and-pyramids', 'polygons'], levels: 4, load: () => import('./faces-edges-vertices.ts') },
]
