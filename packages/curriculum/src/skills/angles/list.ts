import type { Skill } from '../../skill.ts'

// biome-ignore format: one skill a line reads as a table
export const skills: Skill[] = [
  { id: 'right-angles', title: 'Ângulos retos e não retos', years: [4, 4], bncc: ['EF04MA18'], needs: ['congruent-figures'], levels: 3, load: () => import('./right-angles.ts') },
  { id: 'angle-size', title: 'Ângulos: comparar e estimar aberturas', years: [6, 6], bncc: ['EF06MA25'], needs: ['right-angles'], levels: 4, load: () => import('./angle-size.ts') },
  { id: 'protractor', title: 'Medir ângulos com o transferidor', years: [6, 6], bncc: ['EF06MA27'], needs: ['angle-size'], levels: 4, load: () => import('./protractor.ts') },
  { id: 'angle-problems', title: 'Problemas com ângulos e giros', years: [6, 6], bncc: ['EF06MA26'], needs: ['angle-size', 'division'], levels: 4, load: () => import('./angle-problems.ts') },
]
