export const text = {
  noTitle: 'Dê um nome às perguntas.',
  noQuestions: 'Escreva pelo menos uma pergunta.',
  tooMany: (most: number) => `O limite é de ${most} perguntas. Divida-as em mais de uma lista.`,
  tooBig: (megabytes: number) =>
    `As perguntas e as imagens passam do limite de ${megabytes} MB. Tire algumas imagens, ou divida a lista.`,
  tooMuchRetired: (megabytes: number) =>
    `As versões antigas destas perguntas passam do limite de ${megabytes} MB. Faça uma cópia da lista e continue nela.`,
  tooLong: (what: string, most: number) => `${what} passa do limite de ${most} letras.`,
  title: 'O nome',
  question: 'A pergunta',
  option: 'Uma resposta',
  explanation: 'A explicação',
  alt: 'A descrição da imagem',
  inQuestion: (position: number, problem: string) => `Pergunta ${position}: ${problem}`,
  noText: 'Falta a pergunta.',
  noRight: 'Falta a resposta certa.',
  emptyOption: 'Há uma resposta em branco.',
  onlyOneRight: 'Este tipo de pergunta tem só uma resposta certa.',
  tooFewOptions: 'Escreva pelo menos duas alternativas.',
  tooFewPieces: 'Escreva pelo menos duas partes diferentes para pôr em ordem.',
  tooManyOptions: (most: number) => `O limite é de ${most} respostas por pergunta.`,
  twice: (option: string) => `A resposta “${option}” aparece duas vezes.`,
  notANumber: (written: string) => `“${written}” não é um número. Exemplos: 12, −3, 2,5 ou 3/4.`,
  badPicture: 'A imagem precisa ser JPEG, PNG ou WebP.',

  picture: 'Imagem da pergunta',
  accent: 'Errou só o acento ou a cedilha.',
  spacing: 'Errou só o que se escreve junto, separado ou com hífen.',
  capital: 'Errou só a letra maiúscula ou minúscula.',
  sign: 'Errou só o sinal.',
  tickedWrong: 'Marcou uma alternativa errada.',
  tickedFew: 'Deixou de marcar uma alternativa certa.',

  advice:
    'Releia com a turma as perguntas mais erradas, e peça a quem acertou que conte como pensou.',
  level: 'Todas as perguntas',
}
