import { count, setCount } from '../text.ts'

const LIST = new Intl.ListFormat('pt-BR')

export const text = {
  signIn: 'Entrar',
  signInLead: 'As suas turmas ficam no servidor da escola.',
  login: 'Usuário',
  password: 'Senha',
  forgot:
    'Sem conta? Peça um convite a um colega. Esqueceu a senha? Quem cuida do servidor dá uma nova com o comando “reset-password”.',
  useBrowser: 'Usar sem conta, só neste navegador',
  unencrypted:
    'Esta conexão não é criptografada: quem está na rede pode ver o que passa. Prefira entrar no computador do servidor, e não use a senha de outro serviço.',

  signInAgain: 'Entre de novo',
  signedOut: (owner: string) =>
    `A conta de ${owner} foi desconectada. Entre para continuar de onde parou, sem perder o que já digitou.`,
  otherSignedIn: (owner: string, other: string) =>
    `Esta aba é de ${owner}, mas ${other} entrou neste navegador. Entre para continuar de onde parou.`,
  goOnAs: (other: string) => `Continuar como ${other}`,

  create: 'Criar a sua conta',
  createLead: 'Escolha um usuário e uma senha. Não precisa de e-mail.',
  newPassword: 'Nova senha, com 8 caracteres ou mais',
  repeat: 'Repita a senha',
  mismatch: 'As duas senhas estão diferentes.',
  createButton: 'Criar conta',
  badInvitation: 'Este convite não vale',
  badInvitationHow:
    'Se você já criou a sua conta, é só entrar. Se acabou de receber o link, confira se ele veio inteiro.',

  inBrowser: 'Você está sem conta: estes dados ficam só neste navegador.',
  firstAccount:
    'Para dar aulas ao vivo, crie uma conta pelo link que apareceu na janela do servidor.',
  toSignIn: 'Entrar com a conta',
  liveNeedsAccount: 'A aula ao vivo precisa do servidor da escola, e de uma conta nele.',

  account: 'Conta',
  signedInAs: (login: string) => `Você entrou como ${login}.`,
  signOut: 'Sair',
  changePassword: 'Trocar a senha',
  current: 'Senha atual',
  passwordChanged: 'Senha trocada. Os outros aparelhos vão pedir a nova senha.',
  invite: 'Convidar um colega',
  invitation: 'Link do convite',
  invitationHow: 'Vale para uma pessoa, por 7 dias. Cada professor vê só as próprias turmas.',

  inThisBrowser: (classes: string[]) =>
    classes.length === 1
      ? `Este navegador guarda uma turma fora da sua conta: ${classes[0]}. Se for sua, traga-a com os resultados: ela sai do navegador.`
      : `Este navegador guarda ${classes.length} turmas fora da sua conta: ${LIST.format(classes)}. Se forem suas, traga-as com os resultados: elas saem do navegador.`,
  setsInThisBrowser: (titles: string[]) =>
    `Há perguntas guardadas só neste navegador: ${LIST.format(titles)}. Ao trazê-las, elas saem dele.`,
  browserPin: 'PIN usado neste navegador',
  bring: 'Trazer para a minha conta',
  bringing: 'Trazendo…',
  moveStopped: (cause: string) =>
    `Não deu para trazer tudo, e nada se perdeu: o que falta continua neste navegador. ${cause}`,
  brought(classes: number, results: number, sets: number) {
    const parts = [
      classes > 0 && `${count(classes, 'turma')}, com ${count(results, 'partida')}`,
      sets > 0 && setCount(sets),
    ]
    return `Pronto. A sua conta recebeu ${parts.filter(Boolean).join(', e ') || 'tudo'}.`
  },
}
