export const reportText = {
  wholeClass: 'Turma toda (projetor)',
  noAnswer: 'Sem resposta',
  fewData: 'poucos dados',
  some: (names: string[], more: number) =>
    more > 0 ? `${names.join(', ')} e mais ${more}` : names.join(', '),
  needs: {
    reinforce: (topic: string) => `Reforçar: ${topic}`,
    speed: (topic: string) => `Ganhar agilidade: ${topic}`,
    advance: (topic: string) => `Avançar: ${topic}`,
    unknown: () => 'Ainda não dá para saber',
  },
  columns: {
    pupils: [
      'Nº',
      'Aluno',
      'Partidas',
      'Perguntas',
      'Certas de primeira',
      'Acerto (%)',
      'Tempo típico (s)',
      'Maior pontuação',
    ],
    need: 'Próximo passo',
    mistakes: ['Pergunta', 'Resposta dada', 'Vezes', 'Quem', 'Causa provável'],
    skills: ['Jogo', 'Habilidade', 'Perguntas', 'Certas de primeira', 'Acerto (%)'],
  },
}
