// Every page downloads these words, so they are kept out of text.ts.

export const colours = (count: number): string => `${count} ${count === 1 ? 'cor' : 'cores'}`

export const card = {
  title: 'Genius',
  tagline: 'Veja as luzes, ouça os sons e repita tudo na mesma ordem.',
  practises: 'Matemática, atenção e padrões',
  describeScore: (score: number, mode?: string) =>
    mode === 'treino' ? `${score} pontos` : colours(score),
}

export const modeTitles = { classic: 'Clássico', patterns: 'Padrões', training: 'Treino' }
export const viewTitles = { toy: 'Brinquedo', circuit: 'Circuito' }
