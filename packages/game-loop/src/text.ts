const decimal = (value: number): string => String(value).replace('.', ',')

export const text = {
  range: (min: number, max: number, whole: boolean) =>
    `Use um número ${whole ? 'inteiro ' : ''}de ${decimal(min)} a ${decimal(max)}.`,
  oneOf: (values: readonly string[]) => `Valores aceitos: ${values.join(', ')}.`,
  someOf: (values: readonly string[]) => `Escolha pelo menos um destes: ${values.join(', ')}.`,

  empty: 'O arquivo está vazio.',
  notARecording: 'Este arquivo não é uma gravação do Fliperama da Turma.',
  tooBig: (megabytes: number) => `O arquivo é grande demais: o limite é de ${megabytes} MB.`,
  tooLong: (hours: number) => `A partida é longa demais: o limite é de ${hours} horas.`,
  tooManyActions: (actions: number) => `A partida tem jogadas demais: o limite é de ${actions}.`,

  newer: (cause: string) =>
    `Esta gravação é de uma versão mais nova do Fliperama (${cause}). Atualize o Fliperama para abri-la.`,
  format: (format: number) => `formato ${format}`,
  rulesVersion: (version: number) => `regras na versão ${version}`,
  olderRules: (version: number) =>
    `Este jogo não tem mais as regras desta gravação (versão ${version}).`,
  setting: (name: string) => `ajuste “${name}”`,
  unknownGame: (game: string, mode: string) =>
    `Esta gravação é de um jogo que este Fliperama não tem (“${game}”, modo “${mode}”). Talvez ela venha de uma versão mais nova.`,

  damaged: (cause: string) => `A gravação está danificada: ${cause}.`,
  brokenJson: 'o arquivo foi cortado ou alterado',
  badField: (name: string) => `o campo “${name}” está faltando ou é inválido`,
  outOfOrder: 'há jogadas ou pausas fora de ordem',
  badAction: (position: number) => `a jogada nº ${position} não vale nesta partida`,
  endsEarly: 'a partida termina antes do tempo gravado',
  unfinished: 'a partida não chega ao fim',
}
