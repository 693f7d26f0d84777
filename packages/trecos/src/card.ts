// Every page downloads these words, so they are kept out of text.ts.

export const card = {
  title: 'Trecos',
  tagline: 'Solte as bombas na hora certa e deixe a piscina limpinha.',
  practises: 'Contas, frações, múltiplos e primos',
  describeScore: (points: number) => `${points} pontos`,
}

export const modeTitles = { classic: 'Cores', numbers: 'Números', training: 'Treino' }
