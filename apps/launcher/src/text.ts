export const text = {
  name: 'Fliperama da Turma',
  nameStart: 'Fliperama',
  nameEnd: 'da Turma',
  description: 'Jogos educativos para o Ensino Fundamental, sem cadastro.',
  invitation: 'Escolha um jogo e divirta-se!',
  play: 'Jogar',
  practises: 'Treina:',
  schoolYears: (from: number, to: number) => `${from}º ao ${to}º ano`,
  minutes: (from: number, to: number) =>
    from === to ? `${from} min por partida` : `${from} a ${to} min por partida`,
  best: (score: string) => `Recorde: ${score}`,
  inMode: (score: string, mode: string) => `${score} em ${mode}`,
  noBest: 'Ainda sem recorde',
  bestsStayHere: 'Os recordes e o progresso ficam guardados só neste aparelho.',
  notSaving: 'Este navegador não está guardando os recordes nem a opção de som.',

  offline: 'Pronto para jogar sem internet.',
  download: 'Baixar para pendrive',
  downloading: 'Baixando…',
  downloaded: (name: string) =>
    `Pronto! Copie “${name}” para um pendrive. Ele abre com dois cliques, sem internet.`,
  notDownloaded: 'Não deu para baixar o arquivo. Confira a conexão e tente de novo.',

  openRecording: 'Abrir gravação',
  unreadable: 'Não deu para abrir a gravação. Confira o arquivo e a conexão e tente de novo.',
  noRecording: 'Nenhuma gravação aberta',
  noRecordingWhy: 'Escolha o arquivo de uma partida salva para assistir.',
  notFound: 'Página não encontrada',
  notFoundWhy: 'Este endereço não existe no Fliperama. Confira o link ou escolha um jogo no menu.',
}
