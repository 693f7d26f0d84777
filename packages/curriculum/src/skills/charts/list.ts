import type { Skill } from '../../skill.ts'

// biome-ignore format: one skill a line reads as a table
export const skills: Skill[] = [
  { id: 'first-charts', title: 'Primeiras tabelas e gráficos', years: [1, 1], bncc: ['EF01MA21'], needs: ['counting'], levels: 4, load: () => import('./first-charts.ts') },
  { id: 'comparing-charts', title: 'Comparar em gráficos e tabelas', years: [2, 2], bncc: ['EF02MA22'], needs: ['first-charts', 'how-many-more'], levels: 4, load: () => import('./comparing-charts.ts') },
  { id: 'frequencies', title: 'Gráficos: maior e menor frequência', years: [3, 3], bncc: ['EF03MA27'], needs: ['comparing-charts', 'skip-counting'], levels: 4, load: () => import('./frequencies.ts') },
  { id: 'chart-problems', title: 'Problemas com gráficos e tabelas', years: [3, 3], bncc: ['EF03MA26'], needs: ['frequencies', 'stories-to-999'], levels: 4, load: () => import('./chart-problems.ts') },
  { id: 'pictograms', title: 'Pictogramas e colunas agrupadas', years: [4, 4], bncc: ['EF04MA27'], needs: ['chart-problems', 'multiplication'], levels: 4, load: () => import('./pictograms.ts') },
  { id: 'line-charts', title: 'Gráficos de linhas', years: [5, 5], bncc: ['EF05MA24'], needs: ['pictograms'], levels: 4, load: () => import('./line-charts.ts') },
  { id: 'chart-elements', title: 'As partes de um gráfico', years: [6, 6], bncc: ['EF06MA31'], needs: ['line-charts'], levels: 4, load: () => import('./chart-elements.ts') },
  { id: 'charts-in-the-news', title: 'Gráficos nas notícias', years: [6, 6], bncc: ['EF06MA32'], needs: ['line-charts', 'common-percentages'], levels: 4, load: () => import('./charts-in-the-news.ts') },
  { id: 'flowcharts', title: 'Fluxogramas, organogramas e esquemas', years: [6, 6], bncc: ['EF06MA34'], needs: ['multiples', 'parity'], levels: 5, load: () => import('./flowcharts.ts') },
]
