import { listed, type Question } from '@fliperama/curriculum'
import type { Asking } from '@fliperama/game-loop'

// These are apart from the classic race's words, so that it does not download them.

export const trainingText = {
  intro:
    'Acerte as perguntas para abastecer o carro. Errou? Você ganha uma dica e segue em frente.',
  controls: {
    keys: 'Setas viram e aceleram. Ou toque na resposta.',
    touch: 'Toque na resposta. Toque de novo para acelerar.',
  },
  start: 'Começar treino',
  again: 'Treinar de novo',

  question: 'Pergunta',
  ghost: 'Seu recorde',
  messages: {
    dodge: 'Desvie dos obstáculos',
    ghost: 'O carro fantasma é o seu recorde',
    crashed: 'Bateu! O carro ficou mais lento.',
    reserve: 'Na reserva! Acerte para abastecer.',
    station: 'Posto à frente!',
    finish: 'Reta final!',
    toll: 'Pedágio à frente! Pegue as moedas.',
    waiting: 'Buscando a pergunta…',
    boost: 'Turbo!',
  },
  answers: 'Respostas',
  advice: {
    choose: 'Escolha uma faixa ou acelere',
    closed: 'Escolha um dos lados',
    confirm: 'Tem certeza? Acelere!',
    waiting: 'Sem pressa. Escolha e acelere.',
  },
  tollSign: 'PEDÁGIO',

  finishLine: 'Chegada!',
  result: (right: number, all: number) => `Chegada! Você acertou ${right} de ${all}`,
  points: (points: number) => `${points} pontos`,
  againstGhost(secondsAhead: number) {
    const gap = Math.abs(secondsAhead).toFixed(1).replace('.', ',')
    if (gap === '0,0') return 'Empate com o fantasma!'
    return secondsAhead > 0 ? `${gap} s à frente do fantasma!` : `${gap} s atrás do fantasma`
  },
}

/** What a stop says to one pupil. A whole class hears other words. */
export const stopWords = {
  station: 'Posto: acerte para abastecer',
  toll: 'Pedágio: acerte para passar',
  skip: 'Não sei',
  /** Where the lesson's own first line would not do. */
  opening: ({ ask, reply }: Asking, _: Question): string | undefined =>
    ask.how !== 'panel' && reply?.given === null
      ? 'Faltou escolher! Troque de faixa ou acelere.'
      : undefined,
}
export type StopWords = typeof stopWords

export const mapText = {
  title: 'Meu mapa',
  garage: 'Cores do carro',
  garageHow: 'Complete uma tabuada para ganhar a cor dela.',
  earned: (tables: number[]) =>
    `Cor nova! Você completou ${tables.length > 1 ? 'as tabuadas' : 'a tabuada'} ${listed([...tables].sort((one, other) => one - other).map((table) => `do ${table}`))}.`,
  locked: (colour: string, table: number) => `${colour}: complete a tabuada do ${table}`,
}

export const trainingHelp = {
  goal: 'Se houver portais na pista, leve o carro ao da resposta certa. No posto e no pedágio, responda sem pressa. Mesmo com erros e batidas, a corrida sempre chega ao fim.',
  panel: 'Acertar no posto ou no pedágio',
  gate: 'Acertar o portal',
  secondSaved: 'Cada segundo poupado no portal',
  coin: 'Pegar uma moeda',
  collision: 'Bater',
  controls: [
    {
      label: 'Trocar de faixa',
      pointer: 'ou toque na resposta',
      touch: 'toque na resposta',
      keys: ['←', '→', 'A', 'D'],
    },
    {
      label: 'Acelerar no portal',
      pointer: 'ou toque de novo',
      touch: 'toque de novo',
      keys: ['↑', 'W', 'Espaço'],
    },
    {
      label: 'Responder nas paradas',
      pointer: 'ou use o teclado da tela',
      touch: 'toque nos números e em OK',
      keys: ['0–9', 'Enter'],
    },
  ],
}
