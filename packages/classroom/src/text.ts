const ONLY_UTF8 = 'Se ele passou por um editor de texto, use o original ou salve-o como UTF-8.'
export const SAVE_AS = 'Abra o arquivo no Excel ou no LibreOffice e salve como XLSX ou CSV.'

export const text = {
  nameMissing: 'Escreva um nome.',
  nameTooLong: (letters: number) => `Use até ${letters} letras no nome.`,
  roll: (roll: number) => `nº ${roll}`,
  classTooBig: (pupils: number) => `A turma passaria do limite de ${pupils} alunos.`,
  classGone: 'Esta turma foi apagada, talvez em outra aba.',
  pupilGone: 'Este aluno foi apagado, talvez em outra aba.',
  resultGone: 'Esta partida foi apagada, talvez em outra aba.',
  setGone: 'Estas perguntas não estão guardadas aqui.',
  setInUse: (className: string) =>
    `A turma ${className} tem resultados ou uma aula com estas perguntas, e por isso elas ficam guardadas.`,
  questionChanged:
    'Esta pergunta foi mudada ou tirada em outra aba. Para guardar a sua versão mesmo assim, salve de novo.',
  questionRepeated: (position: number) => `A pergunta ${position} já é igual a esta.`,
  twoOwners: (one: string, other: string) =>
    `“${one}” e “${other}” enviaram a mesma partida, e ela só pode ser de um aluno. Deixe um dos dois de fora.`,

  empty: 'O arquivo está vazio.',
  tooBig: (megabytes: number) => `O arquivo é grande demais: o limite é de ${megabytes} MB.`,
  damaged: 'O arquivo está danificado: foi cortado ou alterado. Nada dele foi usado.',
  newer: 'Isto foi salvo por uma versão mais nova do Fliperama. Atualize o Fliperama para abrir.',
  notA: {
    results: `Este arquivo não tem resultados do Fliperama da Turma. ${ONLY_UTF8}`,
    backup: `Este arquivo não é uma cópia de segurança do Fliperama da Turma. ${ONLY_UTF8}`,
    set: `Este não é um arquivo de perguntas do Fliperama da Turma. ${ONLY_UTF8}`,
  },
  isA: {
    results: 'Este é um arquivo de resultados. Abra-o em “Receber resultados”.',
    backup: 'Esta é uma cópia de segurança. Abra-a em “Meus dados”.',
    set: 'Este é um arquivo de perguntas. Abra o link da atividade, que vai pedir por ele.',
  },
  onlyARecording:
    'Este arquivo é só uma gravação, sem o nome do aluno. Ele abre pelo menu dos jogos. Para o relatório, o aluno usa “Enviar ao professor”.',
  linkCut: 'O link está cortado ou alterado. Peça ao aluno que envie de novo.',
  setLinkCut: 'O link está cortado ou alterado. Peça o link de novo ao professor.',
  setLinkTooBig: (kilobytes: number) =>
    `As perguntas deste link passam do limite de ${kilobytes} kB. Peça ao professor o arquivo delas.`,
  inLink: (position: number, all: number, said: string, problem: string) =>
    all > 1 ? `Link ${position} de ${all}${said && `, depois de “${said}”`}: ${problem}` : problem,
  noLinks:
    'Não há nenhum link de resultado neste texto. O link certo é o que o aluno recebe em “Enviar ao professor”.',
  noRecording: 'A gravação desta partida não está guardada, ou está danificada.',

  unpacksTooBig: (megabytes: number, wanted: string) =>
    `A planilha é grande demais: descompactada, passa do limite de ${megabytes} MB. Copie só ${wanted} e cole aqui.`,
  damagedWorkbook: `A planilha está danificada ou incompleta. ${SAVE_AS}`,
  notAWorkbook: (wanted: string) =>
    `Este arquivo não é uma planilha XLSX ou ODS, ou está incompleto. Se é um documento de texto, copie ${wanted} e cole aqui.`,
  oldExcel: `Este arquivo é do Office antigo (XLS) ou tem senha. ${SAVE_AS}`,

  badAddress:
    'Isto não parece o endereço de um site. Exemplo: https://escola.exemplo.br/fliperama/',
  localAddress:
    'Este endereço só abre neste computador. Use o de um site onde o Fliperama foi publicado.',

  exampleClass: 'Turma de exemplo (robôs)',
  robot: (name: string) => `Robô ${name}`,
}
