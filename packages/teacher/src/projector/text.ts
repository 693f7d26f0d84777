import { count, dateText } from '../text.ts'

export const text = {
  title: 'Aula no projetor',
  lead: 'Para quem tem um computador só. O projetor nunca compara alunos.',
  needsClass: 'Primeiro, crie a turma. Para jogar com todos juntos, basta o nome dela.',
  choose: 'A aula',
  kind: 'Tipo de aula',
  kinds: {
    together: 'Um aluno dirige, e todos respondem no papel. O resultado fica só para a turma.',
    turns: 'Um aluno por vez, cada um com as suas perguntas, somando para uma meta da turma.',
  },
  oneGame: (game: string) => `No projetor, o jogo é sempre ${game}.`,
  attendance: 'Quem está na sala',
  present: (amount: number, minutes: number) =>
    `${count(amount, 'presente')}: cerca de ${count(minutes, 'minuto')}, contando a troca de lugar.`,
  needsPupils: 'O revezamento precisa da lista de alunos.',
  addPupils: 'Adicionar alunos',
  nobodyPresent: 'Marque pelo menos um aluno presente.',
  start: 'Começar a aula',
  underWay: 'Aula em andamento',
  since: (title: string, day: number) =>
    `${title}, desde ${dateText(day)}. O que já foi jogado está no relatório, que mostra os erros de cada um: desligue o projetor antes de abri-lo.`,
  resume: 'Continuar a aula',
  seeReport: 'Ver o relatório',
  end: 'Encerrar e preparar outra',

  noLesson: 'Nenhuma aula em andamento',
  noLessonWhy: 'Ela foi encerrada, ou é de uma turma que não está aqui.',
  prepare: 'Preparar uma aula',
  notSaving: 'Este navegador não está guardando a aula: não feche nem recarregue a página.',
  signedOut:
    'A sua conta foi desconectada. Para guardar o que foi jogado, clique em “Sair da aula” e entre de novo, sem fechar esta página.',
  play: 'Começar',
  goOn: 'Continuar de onde parou',
  turnOf: 'É a vez de',
  next: (name: string) => `Prepare-se, ${name}!`,
  lastTurn: 'Último da rodada!',
  absent: 'Faltou',
  goal: 'Meta da turma',
  goalCount: (right: number, goal: number) => `${right} de ${goal} acertos`,
  goalReached: 'Meta alcançada!',
  roundOver: 'Fim da rodada!',
  together: (right: number) => `Juntos, vocês acertaram ${count(right, 'pergunta')}.`,
  anotherRound: 'Mais uma rodada',
  leave: 'Sair da aula',
}
