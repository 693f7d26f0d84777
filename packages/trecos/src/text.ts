// The rules of Números have their own sentences, in rules/numbers/wording.ts.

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

export const numbersText = {
  intro: 'Cada treco leva um número. Descubra quais poluem a piscina!',
  markStep: '1. Marque',
  markStepHow: 'Escolha um número que polui.',
  bombStep: '2. Solte a bomba',
  bombStepHow: 'Mire onde ele vai estar.',
  ruleStart: 'Os poluidores',

  wave: 'Onda',
  left: 'Faltam',
  rightCount: 'Acertos',
  wrongCount: 'Erros',
  choose: 'Marque um treco com um número que polui.',
  aim: (number: number) => `Agora solte a bomba onde o ${number} vai estar.`,
  unmark: 'Desmarcar',
  right: (number: number) => `Isso! O ${number} polui mesmo.`,
  missed: (number: number) => `O ${number} polui, mas escapou da bomba. Marque de novo!`,
  waveCleared: (wave: number) => `Onda ${wave} limpa!`,
  getReady: 'Prepare-se para a próxima onda.',
  review: 'Para lembrar',
  quitTitle: 'Encerrar a partida?',
  quitCost: 'Partida encerrada antes do fim não vale recorde.',
  keepPlaying: 'Continuar jogando',
  quitYes: 'Sim, encerrar',

  goal: 'A regra diz quais números poluem. Marque um deles e solte a bomba para confirmar. Se ela errar, marque de novo: só a escolha vale ponto. A bolinha escura é a profundidade.',
  rightAnswer: 'Escolher um que polui',
  wrongAnswer: 'Escolher um que não polui',
  controls: [
    {
      label: 'Marcar e soltar a bomba',
      pointer: 'ou toque no treco e depois na água',
      touch: 'toque no treco e depois na água',
      keys: ['Espaço'],
    },
    { label: 'Marcar o próximo número', keys: ['N'] },
    { label: 'Desmarcar', touch: 'botão Desmarcar', keys: ['Esc'] },
  ],
}
