// Kept out of the game's text.ts, which the other modes download.

const STYLES = ['Forró', 'Rock', 'Samba', 'Frevo']
/** Each fits an animal of either gender. */
const NICKNAMES = 'Veloz Feliz Espacial Elegante Gigante Radical Invisível Saltitante'.split(' ')

const capital = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1)

/** An animal's name comes with its article: "a Capivara". */
export const words = {
  answerStep: '1. Responda',
  answerHow: 'e ganhe uma nota',
  repeatStep: '2. Repita',
  repeatHow: 'a sua música',
  teaser: 'Acorde a banda e faça o show!',
  progress: 'Meu progresso',

  question: (number: number, of: number) => `Pergunta ${number} de ${of}`,
  choose: 'Aperte a resposta',
  order: 'Aperte na ordem',
  yourOrder: 'Sua ordem',
  erase: 'Apagar',
  onKey: (key: string, option: string) => `Tecla ${key}: ${option}.`,
  resting: 'Sem resposta',
  newNote: 'Isso! Uma nota nova',
  notThat: 'Não foi dessa vez',
  panel: (name: string) => `Acorde ${name}!`,

  tune: 'Sua música',
  repeat: 'Sua vez. Repita a música.',
  onceMore: 'Quase! Veja de novo',
  neverMind: 'Tudo bem! A nota é sua',
  repeated: (bonus: number) => (bonus > 0 ? `Afinado! +${bonus}` : 'Conseguiu!'),

  band: (players: number, seats: number) => `Banda: ${players} de ${seats}`,
  joins: (name: string, bonus: number) =>
    `${capital(name)} entrou na banda!${bonus > 0 ? `\u00a0+${bonus}` : ''}`,
  banked: 'Mais um pedaço da música!',
  show: 'É hora do show!',
  solo: 'Seu solo! Toque à vontade',
  bravo: 'Bravo!',
  skip: 'Pular',
  title: (style: number, name: string, nickname: number) =>
    `${STYLES[style]} d${name} ${NICKNAMES[nickname]}`,

  pointsUnit: 'pontos',
  headline: (isFlawless: boolean, score: number) =>
    `${isFlawless ? 'Show perfeito!' : 'Que show!'} ${score}\u00a0pontos`,
  tally: (right: number, of: number) => `Acertos: ${right} de ${of}`,

  goal: 'Cada resposta certa vira uma nota. Veja as luzes e repita a música para acordar a banda. Esquecer a música não conta como erro.',
  rightAnswer: 'Resposta certa',
  eachNote: 'Cada nota, ao repetir sem errar',
  flawless: 'Óculos escuros: acordar um bicho só com acertos',
  pads: {
    label: 'Apertar uma resposta ou uma nota',
    pointer: 'ou clique nela',
    touch: 'toque nela',
  },
  eraseLast: { label: 'Apagar, ao pôr em ordem', keys: ['⌫'], touch: 'botão “Apagar”' },
}
