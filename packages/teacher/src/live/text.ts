import type { Goal, Standing } from '@fliperama/classroom'
import { count } from '../text.ts'

const UNITS = { answers: ['acerto', 'acertos'], matches: ['partida', 'partidas'] } as const

export const text = {
  title: 'Aula ao vivo',
  lead: 'Os alunos entram com um código, cada um no seu aparelho, e você acompanha daqui.',
  needsClass: 'Primeiro, crie a turma com os nomes dos alunos.',
  choose: 'O que a turma vai jogar',
  activity: 'Atividade',
  custom: 'A que você escolheu',
  anySkills: 'Em qualquer jogo',
  bySkills: 'Treino por habilidades',
  oneGame: 'Na aula ao vivo, todos jogam o mesmo jogo. Escolha qual:',
  open: 'Abrir a aula',
  closed: 'Aula encerrada. As respostas das partidas que ficaram pela metade foram guardadas.',
  report: 'Ver o relatório',
  offline: 'Sem conexão com o servidor. Os alunos continuam jogando, e esta tela volta sozinha.',

  code: 'Código da aula',
  address: 'Endereço para os alunos',
  how: 'Os alunos abrem o endereço, clicam em “Entrar na aula” e digitam o código.',
  onlyHere:
    'Este servidor só abre neste computador. Para os alunos entrarem, inicie-o de novo com a opção --lan. A aula continua aberta.',
  project: 'Projetar código e meta',

  pause: 'Pausar todos',
  resume: 'Continuar a aula',
  mute: 'Silenciar todos',
  unmute: 'Ligar o som de todos',
  change: 'Trocar a atividade',
  changeWarning: 'As partidas em andamento param, e as respostas delas ficam guardadas.',
  changeYes: 'Trocar para todos',
  close: 'Encerrar a aula',
  closeWarning:
    'O código deixa de valer. As respostas das partidas pela metade ficam guardadas, e o que ainda estiver em algum aparelho chega depois.',
  closeYes: 'Sim, encerrar',

  pupils: 'Alunos',
  standings: {
    playing: 'Jogando',
    finished: 'Terminou',
    joined: 'Entrou',
    dropped: 'Caiu',
    left: 'Saiu',
    absent: 'Não entrou',
  } satisfies Record<Standing, string>,
  struggling: 'Precisa de ajuda',
  strugglingCount: (pupils: number) => count(pupils, 'precisa de ajuda', 'precisam de ajuda'),
  tally: (right: number, tries: number, provisional: boolean) =>
    `${right} de ${tries}${provisional ? '*' : ''}`,
  matches: (matches: number) => count(matches, 'partida'),
  tallyHow:
    '“4 de 5” são os acertos de primeira. Com *, são provisórios: o servidor confere cada partida quando ela termina.',
  tilesHow:
    'As partidas são as desta aula, inclusive as que estão pela metade. “Liberar” deixa o aluno entrar por outro aparelho.',
  free: 'Liberar',
  freeName: (name: string) => `Liberar ${name}`,

  misses: 'Erros dos últimos 5 minutos',
  noMisses: 'Nenhum por enquanto.',
  noQuestions: 'Esta atividade não tem perguntas.',
  missedBy: (pupils: number) => count(pupils, 'aluno'),
  given: 'Resposta dada:',
  right: 'Certa:',

  goal: 'Meta',
  goalOf: 'De quem',
  teams: (teams: number) => (teams === 1 ? 'Turma toda' : `${teams} equipes`),
  perPupil: 'Por aluno',
  amount: (amount: number, unit: Goal['unit']) => count(amount, UNITS[unit][0], UNITS[unit][1]),
  classGoal: 'Meta da turma',
  reached: (who: string) => `A ${who} conseguiu!`,
  classReached: 'A turma conseguiu!',
  progress: (done: number, target: number, unit: Goal['unit']) =>
    `${done} de ${unit === 'answers' ? count(target, 'acerto') : count(target, 'partida terminada', 'partidas terminadas')}`,

  stepOpen: '1. Abra',
  stepCode: '2. Clique em “Entrar na aula” e digite',
  joined: (joined: number, all: number) => `${joined} de ${all} na aula`,
  paused: 'Pausa!',
  over: 'A aula terminou',
  reconnecting: 'Sem conexão…',
  back: 'Voltar à aula',
}
