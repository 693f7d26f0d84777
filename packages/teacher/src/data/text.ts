import { count, setCount, timeText } from '../text.ts'

export const text = {
  title: 'Meus dados',
  lead: 'Tudo fica neste navegador, neste computador. Nada vai para a internet.',
  leadOnServer: 'Tudo fica no servidor da escola, na sua conta.',

  backup: 'Cópia de segurança',
  backupWhy:
    'Computadores quebram, e os de escola são limpos sem aviso. Um arquivo guarda todas as turmas, com os resultados e as suas perguntas, e abre em qualquer computador. Ele não tem senha: guarde-o como guarda o diário de classe.',
  lastBackup: (ms?: number) =>
    ms
      ? `Última cópia de segurança: ${timeText(ms)}.`
      : 'Você ainda não fez nenhuma cópia de segurança.',
  download: 'Baixar cópia de segurança',
  fileTitle: 'fliperama cópia de segurança',
  downloaded: (name: string) =>
    `Cópia salva como “${name}”. Leve-a para um pendrive ou para a sua nuvem.`,
  restore: 'Restaurar uma cópia',
  restoreHow: 'Restaurar junta a cópia ao que já está aqui. Nada é apagado nem contado duas vezes.',
  restored: (classes: number, results: number, added: number, pin: boolean) =>
    `Cópia restaurada: ${count(classes, 'turma')} e ${count(results, 'partida')}. Partidas que ainda não estavam aqui: ${added}.${pin ? ' O PIN da cópia passa a valer aqui.' : ''}`,
  setsRestored: (sets: number) => `Em “Minhas perguntas”: ${setCount(sets)}.`,

  address: 'Endereço público',
  addressWhy:
    'Um link feito de um arquivo ou deste computador não abre na casa do aluno. Se a escola ou a rede publicou o Fliperama em um site, cole o endereço aqui, e os links passam a usá-lo. Em branco, vale o endereço desta página.',
  addressField: 'Endereço do site',
  addressHint: 'https://escola.exemplo.br/fliperama/',
  addressSaved: (address: string) =>
    `Os links agora começam com ${address}. Abra um deles para conferir.`,
  addressCleared: 'Os links voltam a usar o endereço desta página.',

  pin: 'PIN',
  pinWhy:
    'O PIN afasta os alunos destas telas. É um trinco, não criptografia: quem entende de computador consegue ler os dados mesmo sem ele. Ele é pedido a cada vez que você volta dos jogos ou recarrega a página.',
  newPin: 'Novo PIN, de 4 a 8 números',
  badPin: 'O PIN precisa ter de 4 a 8 números.',
  setPin: 'Ativar PIN',
  changePin: 'Trocar PIN',
  removePin: 'Tirar o PIN',
  pinSet: 'PIN ativado.',
  pinRemoved: 'PIN retirado.',
  locked: 'Só para o professor',
  enter: 'Entrar',
  wrongPin: 'PIN errado.',
  forgot: 'Esqueci o PIN',
  forgotHow:
    'Abra uma cópia de segurança sua, e o PIN sai na hora. Sem cópia, peça para destravar: o PIN sai em 24 horas, se ninguém o digitar antes. Nenhum dado é apagado.',
  openBackup: 'Abrir cópia de segurança',
  notYours: 'Esta cópia não tem nenhuma das turmas guardadas aqui.',
  unlock: 'Destravar em 24 horas',
  unlocking: (ms: number) =>
    `Alguém pediu para destravar. O PIN sai em ${timeText(ms)}, a menos que seja digitado antes.`,

  safari:
    'O Safari, e qualquer navegador de iPhone ou iPad, pode apagar as turmas se você passar 7 dias sem abrir o Fliperama. Baixe uma cópia de segurança toda semana, e sempre antes das férias.',
  persistence: (granted: boolean) =>
    granted
      ? 'Este navegador aceitou manter os dados mesmo se faltar espaço. Limpar o navegador ainda apaga tudo.'
      : 'Este navegador não garantiu que vai manter os dados: ele pode apagá-los se faltar espaço. O Safari também os apaga depois de 7 dias sem uma visita. Faça cópias de segurança.',

  stored: 'O que fica guardado',
  storedItems: (onServer: boolean) => [
    'De cada aluno: nome, números de chamada e de matrícula, respostas, pontuação e a gravação de cada partida.',
    'Das listas que você abre, mais nada: nascimento, responsáveis e o resto são descartados.',
    onServer
      ? 'Os outros professores não veem as suas turmas. Quem cuida do computador do servidor consegue ver.'
      : 'Outro navegador, outro endereço ou o arquivo do pendrive têm, cada um, os seus próprios dados. Para levá-los, use a cópia de segurança.',
    'Para apagar um aluno ou uma turma de vez, abra a turma e vá a “Alunos”.',
  ],
}
