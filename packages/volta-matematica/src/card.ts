// Every page downloads these words, so they are kept out of text.ts.

export const card = {
  title: 'Volta Matemática',
  tagline: 'Desvie dos obstáculos e acerte a conta para encher o tanque.',
  practises: 'Tabuada, contas e problemas',
  describeScore: (points: number) => `${points} pontos`,
}

export const modeTitles = {
  classic: 'Clássico',
  training: 'Treino',
  together: 'Turma toda',
  relay: 'Revezamento',
}
