import { count } from '../text.ts'

export const text = {
  title: 'O que a turma vai treinar?',
  lead: 'Marque as habilidades, e o link e o QR code saem na hora. Ninguém precisa de conta.',
  create: 'Criar atividade',
  ready: 'Atividades prontas e jogos clássicos',
  ownActivity: 'Montar minha atividade',
  ownActivityOf: (game: string) => `Montar minha atividade de ${game}`,
  ways: [
    {
      title: 'Um computador e projetor',
      how: 'A turma toda junta, ou um aluno por vez rumo a uma meta.',
    },
    {
      title: 'Laboratório',
      how: 'Escolha “Laboratório” na atividade. Cada computador salva um arquivo.',
    },
    {
      title: 'Tarefa de casa',
      how: 'Escolha “Tarefa de casa” e mande o link. O resultado volta por mensagem.',
    },
  ],

  skillsTitle: (titles: string[]) =>
    titles.length > 2
      ? `${titles[0]} e mais ${count(titles.length - 1, 'habilidade')}`
      : titles.join(' + '),
  tables: 'Tabuadas',
  skills: 'Habilidades',
  skillCount: (skills: number) => count(skills, 'habilidade'),
  changeSkills: 'Trocar habilidades',
  level: 'Nível',
  followsPupil: 'Acompanha cada aluno',
  rising: 'Do mais fácil ao mais difícil',
  fixedLevel: (level: number, title?: string) => `Só o nível ${level}${title ? `: ${title}` : ''}`,
  length: 'Perguntas',
  placementHow:
    'A sondagem passa pelas habilidades do ano, e o relatório mostra por onde começar. Para os resultados chegarem até você, use “Laboratório”, “Tarefa de casa” ou uma aula ao vivo.',
  game: 'Jogo',
  anyGame: 'O aluno escolhe o jogo',
  anyGameLead: 'Treino, no jogo que cada aluno escolher',
  playProjected: 'Jogar no projetor',

  settings: 'Ajustes',
  mode: 'Modo',
  view: 'Tela',
  presets: 'Opções prontas',
  adjust: 'Ajustar',
  playLive: 'Jogar ao vivo com a turma',
  tryIt: 'Testar',
  same: 'Igual para todos',
  sameHint: 'Todos recebem as mesmas perguntas, na mesma ordem.',
  place: 'Onde os alunos vão jogar',
  places: {
    anywhere: {
      label: 'Só jogar',
      hint: 'O link abre o jogo com estes ajustes. Quem quiser ainda pode enviar o resultado.',
    },
    lab: {
      label: 'Laboratório',
      hint: 'Quem divide o computador se reveza, cada um com o seu nome, e os resultados ficam guardados nele.',
    },
    home: {
      label: 'Tarefa de casa',
      hint: 'No fim da partida, o botão principal é “Enviar ao professor”.',
    },
  },
  defaults: 'Usar os ajustes padrão',

  sheet: 'Ficha de ensino',
  practises: 'O que pratica',
  bncc: 'Habilidades da BNCC com estes ajustes',
  noBncc: 'Nenhuma habilidade da BNCC é praticada diretamente com estes ajustes.',
  bnccCredit: 'Códigos da BNCC, com resumos nossos. Dados de bncc-dev/bncc-dados (CC BY 4.0).',
  advice: 'Para quem errar, longe da tela',
  anyGameSheet: {
    practises:
      'As habilidades escolhidas, no jogo que cada aluno preferir. Cada erro traz uma explicação, e o progresso é o mesmo em todos os jogos.',
    plan: [
      { minutes: 5, step: 'Resolva uma pergunta no quadro, e peça dois jeitos de pensar.' },
      { minutes: 15, step: 'Cada aluno escolhe um jogo e joga no seu ritmo, com papel e lápis.' },
      { minutes: 5, step: 'Em roda: qual explicação ajudou mais hoje?' },
    ],
  },
  setsSheet: {
    practises: 'As suas perguntas. As que o aluno erra voltam mais tarde.',
    plan: [
      { minutes: 5, step: 'Relembre o assunto, e responda a uma das perguntas com a turma.' },
      { minutes: 15, step: 'A turma joga. Depois de cada erro, o jogo mostra a resposta.' },
      { minutes: 5, step: 'Em roda: qual pergunta foi a mais difícil, e por quê?' },
    ],
  },
  placementSheet: {
    practises: 'Um pouco de cada parte do ano, para mostrar o que cada aluno já sabe.',
    plan: [
      { minutes: 5, step: 'Avise que não é prova: vai ter assunto novo, e vale dizer “Não sei”.' },
      { minutes: 20, step: 'Cada aluno joga uma partida sozinho, com papel e lápis.' },
      { minutes: 5, step: 'Receba os resultados e veja os grupos em “Próxima aula”.' },
    ],
  },
  plan: (minutes: number) => `Plano de aula: ${minutes} minutos`,
  minutes: (minutes: number) => `${minutes} min`,

  share: 'Link e QR code',
  link: 'Link da atividade',
  qr: 'QR code da atividade',
  project: 'Projetar QR code',
  scan: 'Aponte a câmera do celular ou do tablet',
  reach: {
    anywhere: 'Este link abre em qualquer aparelho com internet, na escola ou em casa.',
    school: 'Este link só abre na rede da escola. Em casa, não funciona.',
    here: 'Este link só abre neste computador. Em casa ou no celular, não funciona.',
  },
  setAddress: 'Definir endereço público',
  forUsb: 'Baixar atividade para pendrive',
  usbTitle: (title: string) => `atividade ${title}`,
  usbSaved: (name: string) =>
    `Copie “${name}” para cada computador. Ele abre direto na atividade, sem internet.`,

  portal: 'No portal da escola',
  portalNeedsGame: 'No Moodle e dentro de uma página, o jogo é um só. Escolha qual:',
  portalGame: 'Jogo no portal',
  portalTitle: 'Título no portal',
  forMoodle: 'Baixar para o Moodle',
  packing: 'Preparando…',
  packageTitle: (title: string) => `moodle ${title}`,
  packageSaved: (name: string) =>
    `No Moodle, adicione um “Pacote SCORM” e envie “${name}”, sem descompactar.`,
  grade: (measure = 'a porcentagem de acertos, ou 100 por terminar um jogo sem perguntas') =>
    `O Moodle recebe a melhor nota de cada aluno, de 0 a 100: ${measure}.`,
  moodleTips: [
    'A conclusão vem desligada. No Moodle, ligue “Conclusão de atividade” e, em “Requerer status”, marque “Completo”.',
    'O botão “Visitar” (pré-visualização) também grava nota. Para tirá-lo, ligue “Esconder botão Prévia”.',
    'As respostas ficam em “Relatórios”: clique na tentativa do aluno e em “Detalhes do registro”.',
  ],
  embed: 'Dentro de uma página',
  snippet: 'Código para incorporar',
  copySnippet: 'Copiar código',
  embedHint:
    'Cole onde o site da escola aceita HTML. A nota só chega se a página for preparada para recebê-la.',
  embedNeedsSite: 'Para este código funcionar no portal, defina um endereço público com https.',
}
