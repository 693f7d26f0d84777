export const classicText = {
  press: { keys: 'Clique ou toque', touch: 'Toque' },
  intro: (press: string) =>
    `${press} na água para soltar uma bomba. Ela afunda devagar: mire onde o treco vai estar!`,
  hit: 'Acerte os roxos',
  hitWhy: 'Eles sujam a água.',
  spare: 'Poupe os amarelos',
  spareWhy: 'Eles limpam a água.',

  badLeft: 'Ruins restantes',
  goodLost: 'Bons perdidos',
  time: 'Tempo',
  tally: (score: number, badLeft: number, goodLost: number) =>
    `${score} pontos. Ruins restantes: ${badLeft}. Bons perdidos: ${goodLost}.`,
  good: 'bom',
  bad: 'ruim',

  goal: 'Acerte os trecos espinhudos e poupe os sorridentes. O número de cada um diz em que nível ele nada. A bomba só acerta quem está no nível dela, então mire onde o treco vai estar.',
  level: (level: number, bad: boolean) => `Nível ${level}, ${bad ? 'suja' : 'limpa'} a água`,
  drop: {
    label: 'Soltar uma bomba',
    pointer: 'ou clique ou toque na água',
    touch: 'toque na água',
    keys: ['Espaço'],
  },
}
