import type { Asking } from '@fliperama/game-loop'

export const text = {
  skip: 'Não sei',
  say: 'Ouvir a pergunta',
  options: 'Respostas',
  order: 'Sua ordem',
  comma: 'Vírgula',
  bar: 'Traço de fração',
  right: 'Acertou!',
  tooLong: 'Esse número ficou comprido demais. Apague e tente de novo.',
  unreadable: (isFraction: boolean) =>
    isFraction
      ? 'Escreva o número de cima, o traço e o número de baixo.'
      : 'Não deu para ler esse número. Confira e tente de novo.',

  lesson: 'Dica',
  answer: 'Resposta:',
  goOn: 'Seguir',
  /** `given` is absent where it is a picture or an order, which read badly as words. */
  opening({ ask, reply }: Asking, given?: string): string {
    if (reply?.given !== null) return given ? `Você respondeu ${given}.` : 'Ainda não foi.'
    return ask.how === 'panel' ? 'Tudo bem!' : 'Faltou escolher!'
  },
  cause: (cause: string) => `Parece que você ${cause.charAt(0).toLowerCase()}${cause.slice(1)}`,
  seeHow: 'Veja como fazer.',
}
