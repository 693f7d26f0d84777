import {
  type Column,
  cellText,
  ENOUGH,
  type Need,
  percentOf,
  RECENT_MISSES,
  reportText,
  type SkillStanding,
  type Tally,
} from '@fliperama/classroom'
import { listed } from '@fliperama/curriculum'
import { count } from '../text.ts'

/** One for all the table's cells, since making it is slow. */
const grouped = new Intl.NumberFormat('pt-BR').format
const share = ({ right, tries }: Tally): string => `${grouped(right)} de ${grouped(tries)}`
const quoted = (titles: string[]): string => listed(titles.map((title) => `“${title}”`))
const NAMED_SKILLS = 3

export const text = {
  period: 'Período',
  periods: {
    all: 'Tudo',
    today: 'Hoje',
    week: 'Últimos 7 dias',
    month: 'Últimos 30 dias',
    dates: 'Escolher datas',
  },
  from: 'De',
  to: 'Até',
  game: 'Jogo',
  allGames: 'Todos os jogos',
  skill: 'Habilidade',
  allSkills: 'Todas',
  neededSkill: 'A de cada aluno',
  ofYear: (year: number, title: string) => `${year}º ano: ${title}`,
  notLoaded: (titles: string[]) =>
    `Não deu para baixar as perguntas de ${quoted(titles)}. Faltam aqui os erros, as orientações e as folhas ${titles.length > 1 ? 'dessas habilidades' : 'dessa habilidade'}. Confira a internet e recarregue a página.`,
  pupil: 'Aluno',
  everyone: 'A turma inteira',
  noResults: 'Nenhuma partida neste período',
  noResultsHow:
    'Os resultados chegam de uma aula no projetor, dos arquivos do laboratório ou da tarefa de casa.',
  receive: 'Receber resultados',
  projector: 'Aula no projetor',
  practice:
    'Registros de treino, não de prova: um aluno pode ter tido ajuda ou forjado um resultado.',

  accuracy: 'Acerto de primeira',
  percent: (tally: Tally) => `${percentOf(tally)}%`,
  few: 'Poucos dados',
  accuracyNote: (all: Tally, typed: Tally) =>
    all.tries === 0
      ? 'Nenhuma pergunta respondida'
      : `${share(all)}${typed.tries > 0 && typed.tries < all.tries ? `. Sem opções para escolher: ${share(typed)}` : ''}`,
  speed: 'Tempo típico',
  seconds: (seconds: number) => `${cellText(seconds)} s`,
  speedNote: (typed: boolean) =>
    typed ? 'Mediana das respostas certas digitadas' : 'Mediana das respostas certas',
  struggling: 'Com dificuldade',
  strugglingNote: (ofClass: boolean, amount: number) =>
    `${ofClass ? 'Aluno' : 'Habilidade'}${amount === 1 ? '' : 's'}${ofClass ? ', em alguma habilidade' : ''}`,
  matches: 'Partidas',
  matchesNote: (players: number, all: number) =>
    `${players} de ${count(all, 'aluno')} ${players === 1 ? 'jogou' : 'jogaram'}`,
  tooLittle: `Há poucas respostas para concluir algo: são precisas pelo menos ${ENOUGH.overall}.`,

  needs: 'Quem precisa de quê',
  allGroups: (amount: number) => `Todos os grupos (${amount})`,
  holdsBack: (titles: string[]) =>
    `Lacuna por trás da dificuldade em ${titles.length > 2 ? `“${titles[0]}” e em mais ${titles.length - 1} habilidades` : quoted(titles)}.`,
  checkWhy: 'Houve erro, mas são poucas respostas para concluir. Um treino curto tira a dúvida.',
  checkHow: '“Conferir”: houve erro, mas são poucas respostas para concluir.',

  standings: 'Alunos por habilidade',
  standingsHow:
    'A situação usa tudo o que o aluno respondeu até o fim do período, em qualquer jogo. As contagens são só do que está filtrado.',
  standingsTap: 'Toque em uma marca, em um nome ou em uma habilidade para ver mais.',
  standing: (own: SkillStanding) =>
    `${reportText.standings[own.standing]}: acertou ${share(own)}${own.standing === 'few' || !own.level ? '' : `, está no nível ${own.level}`}.`,
  guesses: {
    struggling: 'Junto com as habilidades vizinhas, isso sugere uma dificuldade.',
    mastered: 'Junto com as habilidades vizinhas, isso sugere que já sabe.',
  } as Record<string, string>,
  fewHow: ' (1 acerto em 2)',
  classAccuracy: 'Acerto (%)',
  hardest: (columns: Column[]) =>
    `Onde a turma menos acerta: ${listed(columns.map((one) => `${one.title} (${percentOf(one)}%)`))}.`,
  gap: (title: string) =>
    `Por trás desta dificuldade há uma lacuna anterior: “${title}”. Comece por ela.`,
  pupilSkills: 'Habilidades',
  pupilSkillColumns: [
    'Habilidade',
    'Situação',
    'Certas de primeira',
    'Nível',
    'Lacuna anterior',
    'Para treinar',
  ],

  map: (skill: string) => `Mapa: ${skill}`,
  mapHow: 'Porcentagem de acerto de primeira em cada conta.',
  worstFacts: (facts: string[]) =>
    `Onde há mais erros: ${listed(facts.map((fact) => fact.replaceAll(' ', '\u00a0')))}.`,
  bands: {
    weak: 'Menos de 50%',
    shaky: '50 a 79%',
    secure: '80% ou mais',
    few: 'Poucas respostas (1/2 é 1 acerto em 2)',
  },
  cell: (fact: string, tally: Tally) => (tally.tries > 0 ? `${fact}: ${share(tally)}` : 'Não caiu'),

  progress: 'Ao longo do tempo',
  steps: { day: 'por dia', week: 'por semana', month: 'por mês' },
  accuracyChart: (step: string) => `Acerto de primeira (%), ${step}`,
  speedChart: (step: string) => `Tempo típico (s), ${step}`,
  hollow: `Ponto vazado: menos de ${ENOUGH.overall} respostas.`,
  adapts:
    'O Treino escolhe perguntas que cada aluno consegue acertar na maior parte das vezes. Por isso, a porcentagem não serve para comparar alunos: olhe a situação em cada habilidade.',
  onePoint: 'Com um dia só, ainda não dá para ver evolução.',

  byQuestion: (title: string) => `Por pergunta: ${title}`,
  questionColumns: ['Pergunta', 'Resposta certa', 'Erraram', 'Erro mais comum', 'Quem errou'],
  pupilQuestionColumns: ['Pergunta', 'Resposta certa', 'Certas de primeira', 'Resposta dada'],
  missedOf: (missed: number, asked: number) =>
    `Houve erro em ${missed} de ${count(asked, 'pergunta respondida', 'perguntas respondidas')}.`,
  notAsked: 'Ainda não caiu',
  learnt: (names: string) => `Depois acertou: ${names}`,
  commonestNote: ({ times, cause }: { times: number; cause: string }) =>
    [times > 1 && `${times} vezes.`, cause].filter(Boolean).join(' '),
  retiredNote:
    '“Versão antiga” é uma pergunta que você mudou ou tirou depois de os alunos a responderem.',
  unknownSet:
    'Estas respostas são de uma lista de perguntas que não está aqui. Elas ficam guardadas: restaure a cópia de segurança que tem a lista, ou abra os resultados onde ela foi criada.',

  mistakes: 'Erros mais comuns',
  mistakeColumns: ['Causa provável', 'Vezes', 'Quem', 'Exemplo', 'Resposta dada', 'Resposta certa'],
  noCause: 'Sem causa conhecida.',
  onlyRecent: `Contam aqui os últimos ${grouped(RECENT_MISSES)} erros. A planilha tem todos.`,
  noMistakes: 'Nenhum erro de primeira neste período.',
  causesNote: 'A causa é um palpite a partir da resposta dada. Pergunte ao aluno como ele pensou.',
  pupils: 'Alunos',
  skills: 'Todos os jogos, por habilidade',
  csv: 'Planilha (CSV)',
  csvOf: (title: string) => `Planilha (CSV): ${title}`,
  showAll: (amount: number) => `Mostrar tudo (${amount})`,
  showMore: 'Mostrar mais',

  matchColumns: [
    'Dia',
    'Quem',
    'Jogo',
    'Certas de primeira',
    'Nota',
    'Pontuação',
    'Habilidades e atividade',
    'Gravação',
    'Correção',
  ],
  gradeNote:
    'A nota vai de 0 a 100. Em um treino que se adapta ao aluno, ela mede quanto ele já sabe de todo o assunto, e não os acertos da partida: começa baixa e cresce com as semanas.',
  grouped,
  share,
  skillsOf: (titles: string[]) =>
    reportText.some(titles.slice(0, NAMED_SKILLS), titles.length - NAMED_SKILLS),
  unfinished: 'Não terminou',
  watch: 'Assistir',
  watchOf: (who: string, date: string) => `Assistir à partida de ${who} em ${date}`,
  correct: 'Corrigir',
  correctOf: (who: string, date: string) => `Corrigir a partida de ${who} em ${date}`,
  correctTitle: 'Corrigir a partida',
  whose: 'De quem é',
  choose: 'Escolha…',
  choosePupil: 'Escolha de quem é a partida.',
  day: 'Dia',
  badDay: 'Escolha o dia em que a partida foi jogada. Ele não pode estar no futuro.',
  erase: 'Apagar a partida',
  eraseWarning: 'Isto apaga esta partida, com as respostas e a gravação. Não dá para desfazer.',
  eraseYes: 'Sim, apagar de vez',
  misdated: (amount: number, date: string) =>
    `${count(amount, 'partida tem', 'partidas têm')} data impossível, como ${date}: o relógio do aparelho estava errado. Só o período “Tudo” ${amount > 1 ? 'as' : 'a'} mostra.`,
  redate: (today: string) => `Passar para hoje, ${today}`,
  redateWarning: (amount: number, today: string) =>
    `Hoje é mesmo ${today}? Se não for, o relógio errado é o deste computador: cancele e acerte-o. Isto muda a data de ${count(amount, 'partida')}, e não dá para desfazer.`,
  redateYes: 'Sim, mudar a data',
  noRecording: 'Sem gravação',
  notWatchable: 'Não dá para assistir',
  watched: 'Fim da gravação',
  again: 'Ver de novo',
  back: 'Voltar ao relatório',

  groupsLead:
    'É uma sugestão: você conhece a turma. Ao lado de cada nome, as respostas na habilidade que levou a ela.',
  size: (amount: number) => count(amount, 'aluno'),
  evidence: ({ evidence, holdsBack }: Need) =>
    evidence.tries > 0 && `acertou ${share(evidence)}${holdsBack ? ` em “${holdsBack}”` : ''}`,
  makeActivity: 'Criar atividade',
  chooseActivity: 'Escolher uma atividade',
  sheets: 'Folhas',

  sheetsLead:
    'Uma folha A4 por aluno, no nível dele: um exemplo resolvido, o que ele errou e outras perguntas da mesma habilidade. O gabarito sai no fim.',
  onlyGroup: (need: string, amount: number) => `Só o grupo “${need}”: ${count(amount, 'folha')}.`,
  chooseSkill: 'Ainda não dá para saber do que cada aluno precisa. Escolha uma habilidade acima.',
  noPupils: 'Esta turma ainda não tem alunos.',
  setSheetsLead:
    'Uma folha A4 por aluno, a começar pelas perguntas que ele errou. O gabarito sai no fim.',
  sameSheet: 'Imprimir a lista inteira, igual para todos',
  setSheet: 'Folha para imprimir',
  setSheetLead: 'Todas as perguntas, na sua ordem. O gabarito sai em uma página separada.',
  backToSet: 'Voltar às perguntas',
  nameLine: 'Nome: ______________________________',
  instructions: { several: 'Marque todas as certas.', order: 'Numere na ordem certa.' } as Record<
    string,
    string | undefined
  >,
  sheetTitle: 'Meu treino',
  date: 'Data: ____/____/______',
  tips: 'Dicas',
  example: 'Exemplo resolvido',
  answer: 'Resposta:',
  answerInFigure: 'A resposta está na figura.',
  answerLine: 'Resposta: ______________',
  orderLine: (blanks: string) => `Na ordem: ${blanks}`,
  key: 'Gabarito',
  oneDrawing: 'Quando há mais de um desenho certo, o gabarito mostra um deles.',
}
