const quoted = (items: string[]): string => items.map((item) => `“${item}”`).join(', ')

export const text = {
  sheetName: 'Perguntas',
  headings: {
    text: 'Pergunta',
    right: 'Certa',
    wrong: 'Errada',
    kind: 'Tipo',
    tolerance: 'Tolerância',
    explanation: 'Explicação',
  },

  // Refusals of a whole file
  empty: 'Não há nada para ler: o texto ou o arquivo está vazio.',
  tooBig: (megabytes: number) =>
    `O arquivo é grande demais: o limite é de ${megabytes} MB. Divida as perguntas em mais de um arquivo.`,
  tooMany: (questions: number) =>
    `São perguntas demais: o limite é de ${questions} por lista. Divida-as em mais de uma.`,
  tooMuchText: (questions: number) =>
    `O texto é longo demais para caber no limite de ${questions} perguntas. Divida-o em mais de uma lista.`,
  pdf: 'Este arquivo é um PDF. Abra-o, copie as perguntas e cole aqui.',
  notQuestions:
    'Este arquivo não é de perguntas, ou tem sinais que não são de texto. Use XLSX, ODS, CSV, Aiken, GIFT ou Moodle XML, ou copie as perguntas e cole aqui.',
  damagedXml: 'O arquivo do Moodle está danificado. Exporte as perguntas de novo.',
  wanted: 'as perguntas',

  // Why something was left out
  notAQuestion: 'Não parece uma pergunta com resposta.',
  noAnswer: 'Falta a resposta certa.',
  noKey:
    'Não achei a resposta certa. Marque-a com * ou escreva, logo abaixo, “Resposta: ” e a letra ou a resposta.',
  noPair: 'Não achei a resposta. Escreva-a na mesma linha, assim: palavra - significado.',
  tooLong: (letters: number) => `O texto passa do limite de ${letters} letras.`,
  tooManyAnswers: (most: number) => `O limite é de ${most} respostas por pergunta.`,
  hiddenRow: 'A linha está oculta na planilha.',
  extraComma:
    'A linha tem mais colunas que o cabeçalho. Se há vírgula no texto ou em um número, como 2,5, ponha-o entre aspas ou salve como XLSX.',
  cellError: (shown: string) =>
    `Uma célula mostra o erro ${shown}. Para que a planilha não tome o texto por fórmula, comece-o com um apóstrofo (').`,
  unsolved: 'Uma célula tem uma fórmula sem resultado. Abra a planilha e salve-a de novo.',
  unknownKind: (kind: string) =>
    `Não conheço o tipo “${kind}”. Use: uma certa, várias certas, verdadeiro ou falso, número, palavra ou ordem.`,
  notTruth: (key: string) => `A resposta “${key}” não é Verdadeiro nem Falso.`,
  notAnOption: (key: string) => `A resposta “${key}” não é nenhuma das alternativas.`,
  twoReadings: (key: string, other: string) =>
    `Não dá para saber se “${key}” é a própria resposta ou o lugar da alternativa “${other}”. Escreva, por exemplo, “letra B”.`,
  fromZero:
    'Há um 0 entre as respostas: não dá para saber se as alternativas são contadas a partir de 0 ou de 1. Use letras.',
  twoKeys: 'A resposta marcada não é a mesma do gabarito.',
  truthCount: (items: number, keys: number) =>
    `São ${items} afirmações, e o gabarito tem ${keys} respostas.`,
  missingLetter: (letter: string) => `Falta a alternativa ${letter}, ou ela está repetida.`,
  notInOrder: (pieces: string) => `A resposta não diz o lugar de “${pieces}” na ordem.`,
  strayKey: 'Não achei a pergunta desta resposta do gabarito.',
  shifted: (words: string) =>
    `Não há como escrever “${words}” como expoente ou índice. Reescreva esse trecho.`,
  formula: (tex: string) => `A fórmula “${tex}” não pode ser escrita como texto simples.`,
  media: 'A pergunta tem áudio, vídeo, desenho ou fórmula que os jogos não mostram.',
  pictureInOption: 'Uma alternativa é uma imagem, e aqui as alternativas são só de texto.',
  deepMarkup: 'O texto tem formatação demais para ser lido.',
  moodleKind: (kind: string) => `Os jogos não têm perguntas deste tipo (${kind}).`,
  moodleKinds: new Map(
    Object.entries({
      essay: 'dissertação',
      description: 'descrição, sem resposta',
      multianswer: 'respostas embutidas, ou cloze',
      cloze: 'respostas embutidas, ou cloze',
      gapselect: 'selecionar as palavras que faltam',
      ddwtos: 'arrastar e soltar no texto',
      ddimageortext: 'arrastar e soltar na imagem',
      ddmarker: 'arrastar e soltar marcadores',
      calculated: 'calculada',
      calculatedsimple: 'calculada',
      calculatedmulti: 'calculada',
    }),
  ),
  notExported: 'O Moodle não exporta este tipo de pergunta em GIFT: só veio o nome dela.',
  braces: 'As chaves { } não fecham, ou falta uma linha em branco antes da pergunta seguinte.',
  noArrow: 'Um dos pares está sem a seta ->.',
  cutShort: 'O arquivo acaba no meio desta pergunta: ele foi cortado.',
  onlyWildcards: 'A resposta certa usa o curinga *, que os jogos não aceitam.',
  notANumber: (written: string) => `“${written}” não é um número.`,

  // What was changed or assumed
  header: (cells: string[]) => `A primeira linha (${quoted(cells)}) foi lida como cabeçalho.`,
  title: (words: string) => `“${words}” foi lido como título.`,
  unusedColumns: (names: string[]) => `Estas colunas não foram usadas: ${quoted(names)}.`,
  unusedCells: (cells: string[]) => `Isto não foi usado: ${quoted(cells)}.`,
  unheadedWrong: 'As colunas sem título, no fim, foram lidas como respostas erradas.',
  numberedRows: 'A primeira coluna foi lida como o número da pergunta.',
  lastIsKey: 'A última coluna foi lida como a resposta certa, e as do meio como as alternativas.',
  optionsAreWrong:
    'A resposta não está entre as alternativas, então elas foram lidas como as respostas erradas.',
  sheets: (names: string[]) => `As perguntas vêm de mais de uma aba: ${quoted(names)}.`,
  unusedSheets: (names: string[]) =>
    `Estas abas não foram usadas, pois não achei nelas colunas de pergunta e resposta: ${quoted(names)}.`,
  byPlace: (key: string, option: string) =>
    `“${key}” foi lido como o lugar da alternativa “${option}”, como nas outras perguntas.`,
  maybePlace: (key: string, option: string) =>
    `“${key}” não é nenhuma das alternativas, e foi lido como o lugar de “${option}”. Confira.`,
  byText: (key: string) => `“${key}” foi lido como a própria resposta, como nas outras perguntas.`,
  maybeDecimal: (written: string) =>
    `A vírgula de “${written}” separou duas colunas. Se é um número só, ponha-o entre aspas ou salve como XLSX.`,
  splitAtFirst: (sign: string) =>
    `A linha tem mais de um “${sign}”. A resposta é tudo o que vem depois do primeiro.`,
  asDate: (shown: string) =>
    `A planilha guardou “${shown}” como data. Se era uma fração, escreva-a de novo aqui.`,
  asTruth: (key: string, truth: string) => `“${key}” foi lido como ${truth}.`,
  statements: (stem: string) =>
    `Cada afirmação virou uma pergunta de verdadeiro ou falso, sem o enunciado “${stem}”.`,
  joined: (words: string) => `“${words}” foi lido como continuação da última alternativa.`,
  repeatedOption: (option: string) => `“${option}” aparecia mais de uma vez, e ficou uma só.`,
  repeatedQuestion: (line: number) => `Esta pergunta é igual à da linha ${line}.`,
  namesLetters:
    'Uma alternativa cita as outras pela letra, mas os jogos embaralham as alternativas. Reescreva-a.',
  garbled: 'Os acentos parecem embaralhados. Corrija-os, ou salve o original como XLSX.',
  rewritten: (from: string, to: string) => `“${from}” foi escrito como “${to}”.`,
  rawMarkup: 'O texto tem marcas de HTML ou de TeX, que vão aparecer como estão.',
  emphasis:
    'Os jogos não mostram negrito nem sublinhado: o que estava em destaque ficou entre aspas.',
  struck: 'Um trecho estava riscado, e vai aparecer sem o risco.',
  colours: 'A pergunta fala de um trecho colorido, mas aqui o texto todo tem a mesma cor.',
  table: 'A tabela virou linhas de texto.',
  link: 'O link foi tirado, e ficou só o seu texto.',
  missingPicture: (name: string) =>
    `A imagem “${name}” não veio junto. Se a pergunta precisa dela, acrescente-a.`,
  extraPicture: (name: string) => `A imagem “${name}” ficou de fora: cabe só uma, na pergunta.`,
  loosePicture: (name: string) =>
    `A imagem “${name}” não foi usada: ela não começa na linha de uma pergunta.`,
  noExplanation: (reason: string) => `A explicação ficou de fora. ${reason}`,
  partial: (answer: string, percent: string) =>
    `“${answer}” valia ${percent}% no Moodle. Aqui não há meio certo: conta como errada.`,
  bestIsPartial: (answer: string, percent: string) =>
    `“${answer}” valia só ${percent}% no Moodle. Aqui conta como certa.`,
  allMustBeTicked: 'No Moodle bastava uma das alternativas certas. Aqui é preciso marcar todas.',
  wildcard: (answer: string) => `“${answer}” ficou de fora: os jogos não aceitam o curinga *.`,
  trimmedWildcard: (answer: string, kept: string) =>
    `Os jogos não aceitam o curinga * de “${answer}”: vale só “${kept}”.`,
  anyCase: 'No Moodle, maiúsculas e minúsculas contavam. Aqui as duas valem.',
  pointAsComma: (written: string, read: string) =>
    `No Moodle o ponto separa os decimais, então “${written}” foi lido como ${read}.`,
  leastTolerance: (tolerance: string) =>
    `Cada resposta tinha a sua margem de erro. Ficou a menor: ${tolerance}.`,
  units: (units: string[]) => `O aluno digita só o número, sem a unidade (${units.join(', ')}).`,
  matching: (pairs: number) => `A associação virou ${pairs} perguntas, uma para cada par.`,
  feedback:
    'Os comentários de cada alternativa e as dicas não foram trazidos, só a explicação geral.',
  aiken:
    'Ao exportar em Aiken, o Moodle perde imagens e expoentes (2³ vira 23) sem avisar. Confira as perguntas, ou exporte em Moodle XML.',
}
