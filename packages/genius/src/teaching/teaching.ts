import type { Player, Teaching } from '@fliperama/game-loop'
import { gradedLength } from '../rules/tuning.ts'
import { subject } from './subject.ts'

const PATTERNS = {
  code: 'EF02MA11',
  skill: 'Descobrir os elementos que faltam em uma sequência que se repete.',
}
const CIRCUIT = [
  { code: 'EF02CO04', skill: 'Diferenciar hardware e software.' },
  { code: 'EF05CO05', skill: 'Identificar entrada, saída e processador em um computador.' },
]

const ofView = (view?: string): typeof CIRCUIT => (view === 'circuito' ? CIRCUIT : [])

export const teaching: Teaching = {
  sheets: {
    classico: {
      besidePresets: ['speed'],
      grade: (settings) => `o quanto ele se aproximou de repetir ${gradedLength(settings)} cores`,
      practises:
        'Prestar atenção e repetir uma sequência. É um jogo: não treina o cérebro nem mede a memória de ninguém. No circuito, mostra como um computador funciona por dentro.',
      plan: [
        { minutes: 5, step: 'Jogue uma partida com a turma ditando as cores.' },
        {
          minutes: 10,
          step: 'Em duplas, inventem um jeito de anotar a sequência e testem se ajuda.',
        },
        {
          minutes: 10,
          step: 'Abra o circuito: o que é entrada, o que é saída e quem decide? O que dá para tocar, e o que é programa?',
        },
      ],
      bncc: (_settings, view) => ofView(view),
    },
    padroes: {
      besidePresets: ['speed', 'rounds'],
      grade: () => 'a porcentagem das cores que ele acertou de primeira',
      practises:
        'Achar o pedaço que se repete em uma sequência de cores e usar isso para completar o que falta.',
      plan: [
        { minutes: 5, step: 'Bata um ritmo (palma, palma, pé) e pare no meio: o que vem agora?' },
        {
          minutes: 10,
          step: 'Em duplas, digam em voz alta o pedaço que se repete antes de apertar.',
        },
        {
          minutes: 10,
          step: 'Cada dupla desenha um padrão com um buraco para outra dupla completar.',
        },
      ],
      bncc: (_settings, view) => [PATTERNS, ...ofView(view)],
    },
    treino: {
      besidePresets: ['questions', 'speed'],
      practises:
        'Escolher a resposta nos botões do Genius, sem relógio, e digitar uma a cada três. Cada acerto vira uma nota de uma música, e cada erro traz uma explicação. Esquecer a música não conta como erro.',
      plan: [
        {
          minutes: 5,
          step: 'No projetor, resolvam três perguntas juntos. A turma dita as cores da música.',
        },
        {
          minutes: 15,
          step: 'Cada aluno joga no seu ritmo, com papel e lápis. Sem fones, dá para jogar só pelas luzes.',
        },
        { minutes: 5, step: 'Em roda: que pergunta foi a mais difícil? Como cada um pensou?' },
      ],
      bncc: () => [],
    },
  },
  activities: [
    {
      title: 'Primeiros padrões',
      years: [2, 2],
      query: 'mode=padroes&level=facil&rounds=6&speed=lenta',
    },
    { title: 'Padrões, do fácil ao difícil', years: [2, 4], query: 'mode=padroes' },
    { title: 'Padrões difíceis', years: [4, 6], query: 'mode=padroes&level=dificil' },
    {
      title: 'Sequência de 8 cores, com calma',
      years: [2, 3],
      query: 'goal=8&speed=lenta&lives=3',
    },
    { title: 'Por dentro do computador', years: [2, 6], query: 'view=circuito&goal=8&lives=3' },
  ],
  subject,
  loadBot: async () => (await import('./example.bot.ts')).bot,
  loadPlayer: async () => (await import('../rules/training/pupil.bot.ts')).play as Player,
}
