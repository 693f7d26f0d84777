import type { Teaching } from '@fliperama/game-loop'

const FACTS = {
  code: 'EF03MA03',
  skill: 'Construir e usar fatos básicos da adição e da multiplicação.',
}

export const teaching: Teaching = {
  sheets: {
    classico: {
      grade: () => 'a porcentagem das três contas que ele acertou de primeira',
      practises:
        'Três multiplicações por corrida, com quatro opções cada. Serve de aquecimento: para saber quem precisa de quê, use o Treino.',
      plan: [
        {
          minutes: 5,
          step: 'Jogue uma corrida no projetor e pergunte como cada um pensou a conta.',
        },
        {
          minutes: 10,
          step: 'Em duplas, um dirige e o outro confere as contas. Trocam a cada corrida.',
        },
        { minutes: 5, step: 'Anote no quadro as contas que mais enganaram e resolva com a turma.' },
      ],
      bncc: () => [FACTS],
    },
    treino: {
      besidePresets: ['gates', 'pace', 'obstacles'],
      practises:
        'As habilidades escolhidas, em uma corrida: perguntas curtas nos portais, e as mais longas nas paradas, sem relógio. Cada erro traz uma explicação.',
      plan: [
        {
          minutes: 5,
          step: 'Escreva uma pergunta difícil no quadro e peça dois jeitos de chegar à resposta.',
        },
        {
          minutes: 15,
          step: 'Cada aluno joga no seu ritmo. Quem errar lê a dica antes de seguir.',
        },
        {
          minutes: 5,
          step: 'Cada um abre “Meu mapa” e anota no caderno o que está aprendendo.',
        },
        { minutes: 5, step: 'Em roda: qual dica ajudou mais hoje?' },
      ],
    },
    turma: {
      practises: 'Resolver no papel e comparar estratégias, com a turma inteira na mesma pergunta.',
      plan: [
        { minutes: 3, step: 'Distribua papel e escolha quem dirige. Pode trocar a cada posto.' },
        {
          minutes: 20,
          step: 'No posto, todos escrevem e levantam a folha. Dê a resposta mais votada e discuta a estratégia.',
        },
        {
          minutes: 5,
          step: 'Cada um refaz no caderno uma pergunta que errou, usando a estratégia.',
        },
      ],
    },
    revezamento: {
      practises:
        'As habilidades escolhidas, cada aluno com as perguntas de que precisa, somando para uma meta da turma.',
      plan: [
        { minutes: 3, step: 'Marque quem faltou e combine: errar faz parte, e ninguém sopra.' },
        {
          minutes: 35,
          step: 'Um joga e o próximo espera ao lado. Os outros resolvem as mesmas perguntas no papel.',
        },
        { minutes: 5, step: 'Comemore o total da turma e retome duas dicas que apareceram.' },
      ],
    },
  },
  activities: [
    {
      title: 'Primeiras tabuadas: 2, 5 e 10',
      years: [2, 3],
      query: 'mode=treino&tables=2,5,10&questions=16&pace=livre',
    },
    {
      title: 'Tabuadas do 3 e do 4',
      years: [3, 4],
      query: 'mode=treino&tables=3,4&questions=20&pace=calmo',
    },
    { title: 'Tabuadas do 6 ao 9', years: [4, 6], query: 'mode=treino&tables=6,7,8,9' },
    {
      title: 'Tabuadas: as mesmas contas para todos',
      years: [3, 6],
      query: 'mode=treino&tables=2,3,4,5,6,7,8,9&adaptive=false&gates=false',
    },
    {
      title: 'Divisão e fator que falta',
      years: [4, 6],
      query: 'mode=treino&kinds=fator,divisao&pace=calmo',
    },
    { title: 'Corrida de aquecimento', years: [3, 5], query: '' },
  ],
  loadPlayer: async () => (await import('../rules/training/pupil.bot.ts')).player,
}
