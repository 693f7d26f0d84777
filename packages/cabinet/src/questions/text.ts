import { type Input, type Question, wordsOf } from '@fliperama/curriculum'
import type { Asking } from '@fliperama/game-loop'

/** What was answered, inside a sentence. A picture, an order or several options read badly there. */
export function quoted(question: Question, given?: string | null): string | undefined {
  const { pictures, board, input, own } = question
  if (!given || pictures || board || input === 'order' || input === 'several') return undefined
  return own || /\p{L}{2}/u.test(given) ? `“${wordsOf(question, given)}”` : given
}

export const text = {
  skip: 'Não sei',
  say: 'Ouvir a pergunta',
  options: 'Respostas',
  order: 'Sua ordem',
  comma: 'Vírgula',
  colon: 'Dois-pontos',
  ok: 'OK',
  bar: 'Traço de fração',
  right: 'Acertou!',
  notDone: (help: string) => `Falta a sua resposta. ${help}`,
  tooLong: 'Esse número ficou comprido demais. Apague e tente de novo.',
  unreadable: 'Não deu para ler esse número. Confira e tente de novo.',
  howToWrite: {
    fraction: 'Escreva o número de cima, o traço e o número de baixo.',
    time: 'Escreva as horas, os dois-pontos e os minutos, como em 7:05.',
  } as Partial<Record<Input, string>>,

  lesson: 'Dica',
  answer: 'Resposta:',
  goOn: 'Seguir',
  opening({ ask, reply }: Asking, given?: string): string {
    if (reply?.given !== null) return given ? `Você respondeu ${given}.` : 'Ainda não foi.'
    return ask.how === 'panel' ? 'Tudo bem!' : 'Faltou escolher!'
  },
  cause: (cause: string) =>
    `Parece que você ${(cause.charAt(0).toLowerCase() + cause.slice(1)).replace(/^(\S+)-se /, 'se $1 ')}`,
  seeHow: 'Veja como fazer.',
  seeAnswer: 'Veja a resposta.',
}

export const mapText = {
  title: 'Meu mapa',
  skills: 'Habilidades',
  standings: { new: 'Nova', learning: 'Aprendendo', known: 'Já sei', fluent: 'Craque' },
  improved: 'Melhorou',
  gains: { learning: 'Entraram no mapa', known: 'Agora você sabe', fluent: 'Ficou craque em' },
  andMore: (count: number) => (count === 1 ? 'outra conta' : `outras ${count} contas`),
  noGains: 'O mapa não subiu desta vez, mas cada treino ajuda a lembrar.',
  how: 'Só vale conta digitada. Para ser craque, acerte depressa em dois dias diferentes.',
  mastered: (titles: string) => `Agora você sabe: ${titles}!`,
}

export const chooserText = {
  title: 'O que treinar?',
  years: 'Ano',
  tables: 'Tabuadas',
  year: (year: number) => `${year}º ano`,
  wholeYear: 'O que é bom para mim',
  placement: 'Sondagem: o que eu já sei?',
}
