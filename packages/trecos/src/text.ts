// What the modes share. Each has its own words in a file that only it downloads.

const VERDICTS = {
  quit: 'Fim de jogo:',
  flawless: 'Perfeito!',
  good: 'Piscina limpa!',
  costly: 'Cuidado com os bons!',
}

export type Verdict = keyof typeof VERDICTS

export const text = {
  start: 'Começar',
  again: 'Jogar de novo',

  pool: 'Piscina',
  score: 'Pontos',
  step: 'Passo',
  quit: 'Encerrar',
  paused: 'Pausado',
  sideView: 'A piscina vista de lado',
  points: (points: number) => (points > 0 ? `+${points}` : String(points)),

  report: 'Estado da piscina',
  reportAt: (seconds: string, score: number) => `${seconds} s de jogo · ${score} pontos`,
  reportUnits:
    'Posição em lembas, velocidade em lembas por segundo. Quanto maior a seta, mais rápido o treco.',
  columns: ['Treco', 'Nível', 'x', 'y', 'vx', 'vy'],
  bombColumns: ['Bomba', 'Profundidade', 'x', 'y'],
  wounded: 'ferido',
  moreBombs: (count: number) => `e mais ${count}`,
  /** Rounds first, or a tiny negative would read -0,00. */
  decimal: (value: number, digits = 2) =>
    Number(value.toFixed(digits)).toFixed(digits).replace('.', ','),

  headline: (verdict: Verdict, score: number) => `${VERDICTS[verdict]} ${score}\u00a0pontos`,

  poolControls: [
    { label: 'Mover a mira', keys: ['←', '↑', '↓', '→'] },
    {
      label: 'Pausar e dar um passo',
      pointer: 'botão direito ou Passo',
      touch: 'botão Passo',
      keys: [],
    },
    { label: 'Encerrar', touch: 'botão Encerrar', keys: ['Q'] },
  ],
}

/** For the modes' forms. */
export const poolSettingsText = {
  perLevel: { label: 'Trecos por nível' },
  size: { label: 'Tamanho dos trecos', unit: 'em lembas' },
  speed: { label: 'Velocidade máxima', unit: 'em lembas por segundo' },
  collisions: { label: 'Trecos do mesmo nível se chocam' },
  bombSize: { label: 'Tamanho da bomba', unit: 'em lembas' },
  sinkSpeed: { label: 'Descida da bomba', unit: 'em níveis por segundo' },
  bombStops: { label: 'A bomba para no primeiro acerto' },
  aim: { label: 'Ajuda de mira', unit: 'mostra onde o treco vai estar' },
}

/** So that a line never breaks inside a sum, or between "de" and its number. */
export const unbroken = (sentence: string): string =>
  sentence.replaceAll(/ [×+=] |(?:de|que) (?=\d)/g, (piece) => piece.replaceAll(' ', '\u00a0'))
