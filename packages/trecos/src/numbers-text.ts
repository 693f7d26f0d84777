// The rules of Números have their own sentences, in rules/numbers/wording.ts.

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
