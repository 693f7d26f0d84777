export const text = {
  needsFile: 'Abra o arquivo das perguntas',
  whichFile: (title?: string) =>
    `O professor enviou, junto com o link, o arquivo ${title ? `de “${title}”` : 'das perguntas'}. Você só precisa abri-lo uma vez neste aparelho.`,
  whichFileToWatch:
    'Esta gravação tem perguntas de um professor. Para assistir, abra o arquivo delas, que ele pode enviar.',
  open: 'Abrir o arquivo',
  otherSet: (title: string) =>
    `Este arquivo tem outras perguntas: “${title}”. Procure o desta atividade.`,
  unreadable: 'Não deu para ler este arquivo. Tente de novo.',
  badLink: 'Este link não abre',
  menu: 'Voltar ao menu',
}
