export const card = {
  title: 'Trecos',
  tagline: 'Solte as bombas na hora certa e deixe a piscina limpinha.',
  practises: 'Estimativa e planejamento',
  describeScore: (points: number) => `${points} pontos`,
}

export const text = {
  intro: 'Solte bombas na piscina. Elas afundam um nível por segundo: mire onde o treco vai estar!',
  hit: 'Acerte os roxos',
  hitWhy: 'Eles sujam a água.',
  spare: 'Poupe os amarelos',
  spareWhy: 'Eles limpam a água.',
  controls: 'Clique ou toque na água, ou use as setas e o Espaço.',
  start: 'Começar',
  again: 'Jogar de novo',

  pool: 'Piscina',
  score: 'Pontos',
  badLeft: 'Ruins restantes',
  goodLost: 'Bons perdidos',
  time: 'Tempo',
  step: 'Passo',
  quit: 'Encerrar',
  paused: 'Pausado',

  levels: 'Pontos por nível',
  level: (level: number) => `Nível ${level}`,
  points: (points: number) => (points > 0 ? `+${points}` : String(points)),

  report: 'Estado da piscina',
  reportAt: (tick: number, score: number) => `Tique ${tick} · ${score} pontos · em lembas`,
  columns: ['Treco', 'Nível', 'x', 'y', 'vx', 'vy'],
  bombColumns: ['Bomba', 'Prof.', 'x', 'y'],
  good: 'bom',
  bad: 'ruim',
  wounded: 'ferido',
  moreBombs: (count: number) => `e mais ${count}`,
  decimal: (value: number) => value.toFixed(2).replace('.', ','),

  perfect: (score: number) => `Perfeito! ${score} pontos`,
  cleared: (score: number) => `Piscina limpa! ${score} pontos`,
  ended: (score: number) => `Fim de jogo: ${score} pontos`,
}
