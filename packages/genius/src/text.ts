const colours = (count: number): string => `${count} ${count === 1 ? 'cor' : 'cores'}`

export const card = {
  title: 'Genius',
  tagline: 'Veja as luzes, ouça os sons e repita tudo na mesma ordem.',
  practises: 'Atenção e sequências',
  describeScore: colours,
}

export const modeTitles = { classic: 'Clássico' }

export const text = {
  colours: { green: 'Verde', red: 'Vermelho', yellow: 'Amarelo', blue: 'Azul' },
  intro: 'Observe as cores que acendem e repita na mesma ordem. A cada rodada entra mais uma!',
  controls: 'Clique, toque ou use as teclas 1, 2, 3 e 4.',
  start: 'Começar',
  again: 'Jogar de novo',
  round: 'Rodada',
  watch: 'Observe',
  yourTurn: 'Sua vez',
  mistake: (due: string) => `Ops! Era o ${due}`,
  result: (score: number) =>
    score === 0 ? 'Não foi dessa vez!' : `Você repetiu ${colours(score)}!`,
  due: 'A cor certa era',
}

export const helpText = {
  goal: 'Veja as cores acenderem e, quando aparecer “Sua vez”, repita todas na mesma ordem. A cada rodada entra mais uma cor. Não há pressa, mas o primeiro erro encerra o jogo.',
  round: 'Cada rodada completa',
  pointer: {
    green: 'ou clique no triângulo',
    red: 'ou clique no coração',
    yellow: 'ou clique na estrela',
    blue: 'ou clique no quadrado',
  },
}
