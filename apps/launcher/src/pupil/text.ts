export const text = {
  send: 'Enviar ao professor',
  yourName: 'Seu nome e sobrenome',
  nameFirst: 'Escreva o seu nome para receber o link.',
  how: 'Mande o link ou o arquivo pelo caminho que o professor combinou.',
  resultLink: 'Link do resultado',
  tooLongForLink: 'Esta partida não cabe em um link. Mande o arquivo.',
  share: 'Compartilhar',
  saveFile: 'Salvar arquivo',
  fileTitle: (name: string) => `resultado ${name}`,
  saved: (name: string) => `Arquivo salvo: ${name}`,
  whatGoes: 'Vão só o seu nome, esta partida e o seu progresso no jogo. Nada é enviado sozinho.',
  back: 'Voltar',

  whoIsHere: 'Quem está neste computador?',
  whoIsHereHow:
    'Marque quem vai jogar aqui, ou escreva nome e sobrenome. Cada um joga uma partida e passa a vez.',
  ready: 'Pronto',
  turnOf: 'Agora é a vez de',
  afterwards: (names: string[]) => `Depois: ${names.join(', ')}`,
  start: 'Começar',
  passTurn: 'Passar a vez',
  changeSeats: 'Trocar os nomes',
  saveResults: 'Salvar resultados',
  labFileTitle: (device: string) => `resultados ${device.slice(-4)}`,
  labSaved: (count: number, name: string) =>
    `${count === 1 ? '1 partida salva' : `${count} partidas salvas`} em “${name}”. Copie o arquivo para o pendrive do professor.`,
  nothingToSave: 'Ninguém jogou neste computador ainda.',
  outboxUnreadable:
    'Não deu para ler as partidas que já estavam guardadas neste navegador. Recarregue a página e salve de novo.',
  notKeeping:
    'Este navegador não está guardando os resultados. Clique em “Salvar resultados” antes de fechar a página.',
}
