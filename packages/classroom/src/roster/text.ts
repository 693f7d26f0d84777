import { SAVE_AS } from '../text.ts'

const letterOf = (column: number): string =>
  (column >= 26 ? letterOf(Math.floor(column / 26) - 1) : '') +
  String.fromCharCode(65 + (column % 26))

export const rosterText = {
  empty: 'A lista está vazia.',
  noNames: 'Não encontrei nenhum nome nesta lista. Coloque um aluno por linha.',
  tooMany: (pupils: number) =>
    `A lista é grande demais: o limite é de ${pupils} alunos. Separe uma turma por arquivo.`,
  tooLong: (line: number, letters: number) =>
    `A linha ${line} não parece um nome: tem mais de ${letters} letras. Coloque um aluno por linha.`,
  garbled: (line: number, name: string) =>
    `Os acentos da linha ${line} estão embaralhados (“${name}”). Cole os nomes certos aqui ou salve a planilha original como XLSX ou “CSV UTF-8”.`,
  oddLetters:
    'Este nome tem letras incomuns: os acentos podem ter sido lidos errado. Se ele não está certo, cole os nomes aqui ou salve a lista como XLSX ou “CSV UTF-8”.',
  notLikeAName: 'Isto não parece um nome. Confira se é um aluno.',
  mayBeTwo: 'Talvez haja dois nomes nesta linha. Se houver, coloque um aluno por linha.',
  oneWord: 'É uma palavra só, entre nomes completos. Confira se é um aluno.',
  /** Said beside one name, or once when most of the list has the doubt. */
  doubts: {
    cut: {
      one: 'A linha tinha mais palavras, que ficaram de fora. Confira se o nome está inteiro.',
      most: 'As linhas têm mais palavras depois do nome do aluno, que ficaram de fora.',
    },
    turned: {
      one: 'O que vinha antes da vírgula foi lido como sobrenome.',
      most: 'Em cada nome, o que vinha antes da vírgula foi lido como sobrenome.',
    },
    lastWord: {
      one: 'Confira se a última palavra faz parte do nome.',
      most: 'Confira se a última palavra de cada nome faz parte dele: pode ser de outra coluna.',
    },
  },
  unknownEncoding: `A lista está vazia, ou não deu para ler as suas letras. ${SAVE_AS}`,
  badQuotes: (line: number) =>
    `A linha ${line} tem aspas que não fecham. Tire essas aspas e tente de novo.`,
  extraComma: (line: number) =>
    `A linha ${line} tem mais colunas que o cabeçalho. Se há uma vírgula no nome, tire-a ou ponha o nome entre aspas.`,

  noTable: `Este arquivo está no formato HTML ou XML, e não achei nele uma tabela. ${SAVE_AS}`,
  pdf: 'Este arquivo é um PDF. Abra-o, copie os nomes e cole aqui.',
  notAList: 'Este arquivo não é uma lista de nomes. Use XLSX, ODS, CSV ou TSV, ou cole os nomes.',

  whichColumn: 'Mais de uma coluna pode ter os nomes dos alunos. Qual é a certa?',
  whichSheet: 'A planilha tem nomes em mais de uma aba. Qual é a desta turma?',
  noNameHeader: 'Não achei nomes em uma coluna chamada “Nome” ou “Aluno”. São estes os alunos?',
  column: (column: number, header?: string[]) =>
    `Coluna ${letterOf(column)}${header?.[column] ? ` (${header[column]})` : ''}`,
  joined: (columns: number[]) =>
    `Nome na coluna ${columns.map(letterOf).join(' e sobrenome na coluna ')}`,
  everyColumn: 'Cada coluna tem alunos diferentes',
  sheet: (name: string, way?: string) => `Aba “${name}”${way ? `: ${way}` : ''}`,

  onlySheet: (name: string) => `Li a aba “${name}”, a única com uma coluna de nomes de alunos.`,
  manyClasses: (classes: string[]) =>
    `A lista tem alunos de mais de uma turma (${classes.slice(0, 5).join(', ')}).`,
  repeatedRolls: 'Há números de chamada repetidos: talvez a lista tenha mais de uma turma.',
  haveLeft: (names: string[]) => `Pela lista, saíram da turma: ${names.join(', ')}.`,
  unnumbered: (names: string[]) =>
    `Sem número de chamada, confira se são alunos: ${names.join(', ')}.`,
  unlike: (names: string[]) =>
    `Em linhas diferentes das outras, confira se são alunos: ${names.join(', ')}.`,
  repeated: (names: string[]) =>
    `Quem aparece em mais de uma linha entrou uma vez só: ${names.slice(0, 5).join(', ')}${names.length > 5 ? '…' : '.'}`,
  namesakes: (names: string[]) =>
    `Há nomes repetidos, confira se são alunos diferentes: ${names.join(', ')}.`,
  hiddenRows: (rows: number) =>
    rows === 1
      ? 'Uma linha oculta da planilha ficou de fora.'
      : `${rows} linhas ocultas da planilha ficaram de fora.`,
  socialNames: 'Quem tem nome social entrou com ele.',
}
