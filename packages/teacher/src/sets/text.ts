import { listed, type SetQuestion } from '@fliperama/curriculum'
import { count, dateText } from '../text.ts'
import { shortened } from './titles.ts'

const questions = (amount: number): string => count(amount, 'pergunta')

const NAMED_LINES = 8

interface KindWords {
  name: string
  /** Over the fields of the right answers. */
  right: string
  hint?: string
}

const kinds: Record<SetQuestion['kind'], KindWords> = {
  one: {
    name: 'Uma certa',
    right: 'Resposta certa',
    hint: 'Sem respostas erradas, o jogo usa as respostas das outras perguntas.',
  },
  several: { name: 'Várias certas', right: 'Respostas certas' },
  'true-false': { name: 'Verdadeiro ou falso', right: 'Resposta certa' },
  number: { name: 'Digitar número', right: 'Números aceitos', hint: 'Como 12, −3, 2,5 ou 3/4.' },
  word: {
    name: 'Digitar palavra',
    right: 'Respostas aceitas',
    hint: 'Os acentos contam. Maiúsculas e minúsculas, não.',
  },
  order: {
    name: 'Pôr em ordem',
    right: 'Partes, na ordem certa',
    hint: 'O jogo embaralha as partes.',
  },
}

export const text = {
  title: 'Minhas perguntas',
  lead: 'De qualquer matéria, em qualquer jogo.',
  invitation: 'Português, Ciências, História? Use as suas perguntas em qualquer jogo.',
  start: 'Colar ou escrever perguntas',
  chooseMine: 'Usar as minhas perguntas',
  questions,
  saved: (amount: number) => `${questions(amount)}. Cada mudança fica guardada na hora.`,
  mine: 'Minhas listas',
  open: 'Editar',
  openOf: (title: string) => `Editar ${title}`,
  editSet: (title: string) => `Editar “${shortened(title)}”`,
  create: 'Criar atividade',
  createOf: (title: string) => `Criar atividade de ${title}`,
  erased: (sets: number) => `Listas apagadas (${sets})`,
  bringBack: 'Trazer de volta',
  bringBackOf: (title: string) => `Trazer de volta ${title}`,
  purge: 'Apagar de vez',
  purgeTitle: (title: string) => `Apagar de vez “${title}”`,
  purgeWarning:
    'Isto não pode ser desfeito. Se ainda chegarem resultados desta lista, o relatório não vai saber quais eram as perguntas.',
  isErased: 'Esta lista foi apagada. Os resultados dela continuam nos relatórios.',
  notHere:
    'Estas perguntas são de outro navegador ou de outra conta. Traga-as com uma cópia de segurança, ou escolha outras.',
  none: 'Você ainda não tem perguntas suas.',
  newSet: 'Nova lista',
  use: 'Usar estas',
  chooseOne: 'Marque pelo menos uma lista.',

  paste: 'Cole aqui as perguntas',
  pasteExample:
    'Linhas de uma planilha (pergunta, resposta certa e, se quiser, as erradas), uma prova numerada, ou pares assim:\n\nalegre - feliz\nveloz - rápido',
  openFile: 'Abrir arquivo',
  files: 'Ou solte aqui um arquivo: XLSX, ODS, CSV, Aiken, GIFT ou XML do Moodle.',
  write: 'Escrever uma por uma',
  reading: 'Lendo…',
  fromFile: (name: string) => `Do arquivo “${name}”`,
  oneFile: 'Abra um arquivo de cada vez.',
  discard: 'Descartar',
  name: 'Nome da lista',
  untitled: (day: number) => `Perguntas de ${dateText(day)}`,
  createWith: (amount: number) => `Criar atividade com ${questions(amount)}`,
  keep: 'Guardar e editar',
  addAll: (amount: number) => `Acrescentar ${questions(amount)}`,
  found: (amount: number, left: number) =>
    `${amount === 0 ? 'Nenhuma pergunta pronta' : count(amount, 'pergunta pronta', 'perguntas prontas')}${left > 0 ? `, e ${left} de fora` : ''}.`,
  leftOut: 'Ficou de fora',
  notes: 'Confira',
  lines(lines: number[]) {
    const more = lines.length > NAMED_LINES ? [`mais ${lines.length - NAMED_LINES}`] : []
    const named = listed([...lines.slice(0, NAMED_LINES).map(String), ...more])
    return `${lines.length > 1 ? 'Linhas' : 'Linha'} ${named}`
  },
  andMore: (amount: number) => `E mais ${amount}.`,
  mend: 'Corrigir',
  mendOf: (what: string) => `Corrigir: ${what}`,
  dismiss: 'Dispensar os avisos',
  noAlt: 'A imagem está sem descrição.',
  repeated: 'Uma pergunta repetida entra uma vez só.',
  repeats: (position: number) => `A pergunta ${position} já é igual a esta.`,
  fromColleague: 'Perguntas que você recebeu',
  needsFile: 'Este link não traz as perguntas. Peça o arquivo delas, e abra-o aqui.',

  adding: 'Acrescentar perguntas',
  ways: { write: 'Escrever', paste: 'Colar ou abrir arquivo' },
  kind: 'Tipo de pergunta',
  kinds,
  question: 'Pergunta',
  statement: 'Afirmação',
  truth: ['Verdadeiro', 'Falso'],
  wrong: 'Respostas erradas',
  optional: (label: string) => `${label} (opcional)`,
  another: 'Mais uma',
  tolerance: 'Margem de erro',
  explanation: 'Explicação para quem errar',
  picture: 'Pôr imagem',
  alt: 'Descrição da imagem, para quem não a vê',
  removePicture: 'Tirar a imagem',
  notAPicture: 'Não deu para abrir a imagem. Use JPEG, PNG, WebP, GIF ou SVG.',
  pictureTooBig: (most: { megabytes: number; megapixels: number }) =>
    `A imagem passa do limite de ${most.megabytes} MB ou de ${most.megapixels} megapixels.`,
  add: 'Acrescentar',
  keys: 'Enter passa para a resposta, e depois guarda a pergunta.',
  last: (position: number, words: string) => `Última guardada: ${position}. ${shortened(words)}`,

  preview: 'Como o aluno vê',
  search: 'Buscar nesta lista',
  nothingFound: 'Nenhuma pergunta tem essas palavras.',
  page: 'Página',
  numbered: (position: number) => `Pergunta ${position}`,
  rightMark: '(certa)',
  answer: 'Resposta:',
  margin: (tolerance: string) => `± ${tolerance}`,
  edit: 'Editar',
  editOf: (position: number) => `Editar a pergunta ${position}`,
  remove: 'Tirar',
  removeOf: (position: number) => `Tirar a pergunta ${position}`,
  removed: (words: string) => `Você tirou “${shortened(words)}”.`,
  undo: 'Desfazer',
  editing: 'Editar a pergunta',
  editHint: 'Os resultados antigos continuam com a pergunta como ela era.',

  travels: {
    qr: 'As perguntas vão dentro do link. Se você mudá-las, mande o link novo.',
    link: 'As perguntas vão dentro do link, que ficou longo demais para um QR code: mande-o por mensagem ou pelo portal. Se você mudá-las, mande o link novo.',
    file: (title: string) =>
      `“${title}” não cabe em um link. Mande também o arquivo das perguntas: o link pede por ele. A atividade para pendrive e a do Moodle já levam tudo.`,
  },
  sentWithLink: (name: string) => `Mande “${name}” junto com o link.`,
  notEmbedded: 'As perguntas não cabem neste código, e o jogo vai pedir o arquivo delas.',

  rename: 'Mudar o nome',
  copy: 'Fazer uma cópia',
  copyTitle: (title: string) => `${title} (cópia)`,
  spreadsheet: 'Baixar planilha',
  spreadsheetSaved: (name: string) => `Planilha salva como “${name}”.`,
  print: 'Imprimir folha',
  erase: 'Apagar',
  eraseTitle: (title: string) => `Apagar “${title}”?`,
  eraseWarning:
    'Ela vai para “Listas apagadas”. Os links que você já mandou continuam abrindo, e os relatórios continuam mostrando estas perguntas.',
  pass: 'Passar a um colega',
  passHow: 'O colega recebe uma cópia, com as respostas. O que ele mudar não muda a sua lista.',
  passLink: 'Link para o colega',
  passFileOnly: 'Esta lista é grande demais para um link. Mande o arquivo.',
  saveFile: 'Baixar o arquivo das perguntas',
  fileTitle: (title: string) => `perguntas ${title}`,
  passSaved: (name: string) => `Mande “${name}”. O colega o abre em “Minhas perguntas”.`,
}
