import { describe, expect, test } from 'vitest'
import { read, said } from '../reading.bot.ts'

const CAPITAL = 'one: Capital do Pará? => Belém | Natal ; Macapá'

describe('rows', () => {
  test.each([
    ['with no header', 'Capital do Pará?\tBelém\tNatal\tMacapá'],
    ['after an empty column', '\tCapital do Pará?\tBelém\tNatal\tMacapá\t\t\r\n\t\t\r\n'],
    ['with commas', 'Capital do Pará?,Belém,Natal,Macapá'],
    ['with spaced commas', 'Capital do Pará?, Belém, Natal, Macapá'],
    ['in quotes', '\ufeffsep=;\n"Capital do Pará?";"Belém";"Natal";"Macapá"'],
    ['under a header', 'Pergunta;Resposta;Errada 1;Errada 2\nCapital do Pará?;Belém;Natal;Macapá'],
    [
      'in any order',
      'ERRADA 2;questão;Resposta Correta:;errada1\nMacapá;Capital do Pará?;Belém;Natal',
    ],
    ['by letter', 'Enunciado;A;B;C;Gabarito\nCapital do Pará?;Natal;Belém;Macapá;b'],
    [
      'by shuffled letter',
      'pergunta;opção C;opção A;opção B;correta\nCapital do Pará?;Macapá;Belém;Natal;A)',
    ],
    [
      'by number',
      'pergunta;alternativa 1;alternativa 2;alternativa 3;correta\nCapital do Pará?;Natal;Macapá;Belém;3',
    ],
    [
      'by text',
      'pergunta;alternativa A;alternativa B;alternativa C;resposta\nCapital do Pará?;Natal;Belém;Macapá;belém',
    ],
    [
      'by letter and text',
      'pergunta;A;B;C;resposta\nCapital do Pará?;a) Natal;b) Belém;c) Macapá;B) Belém',
    ],
    ['by a star', 'pergunta;A;B;C\nCapital do Pará?;Natal;*Belém;Macapá'],
    ['by a star, with no header', 'Capital do Pará?;Natal;Belém*;Macapá'],
    [
      'with the wrong ones in one cell',
      'pergunta\tcerta\terradas\nCapital do Pará?\tBelém\tNatal; Macapá',
    ],
    [
      'beside its number',
      'Questão;Enunciado;Resposta;Errada;Errada\n1;Capital do Pará?;Belém;Natal;Macapá',
    ],
    [
      'as Markdown',
      '| Pergunta | Resposta | Errada 1 | Errada 2 |\n|---|---|---|---|\n| Capital do Pará? | Belém | Natal | Macapá |',
    ],
    [
      'in a template in English',
      'Question #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)",Correct Answer(s) - choose one\n1,Capital do Pará?,Natal,Belém,Macapá,2',
    ],
  ])('%s', (_, content) => {
    expect(read(content)).toMatchObject({ questions: [CAPITAL], skipped: [] })
  })

  test('a title, a row with no answer and an unknown column are each accounted for', () => {
    const reading = read(
      'Geografia;;\nNome: ____;;\n\nPergunta;Resposta;Errada;Tempo\n"Duas\nlinhas?";Sim;Não;20\nSem resposta?;;Natal\nPergunta;Resposta;Errada;Tempo\nCom "aspas?;"Oi" e tchau;x',
    )
    expect(reading).toMatchObject({
      title: 'Geografia',
      questions: ['one: Duas\nlinhas? => Sim | Não', 'one: Com "aspas? => "Oi" e tchau | x'],
      skipped: [said('2: Não parece'), '7: Falta a resposta certa.'],
      notes: [said('“Tempo”'), '1: “Geografia” foi lido como título.'],
    })
    expect(reading.all.map(({ line }) => line)).toEqual([5, 9])
  })

  test('a header with no column of questions is no question', () => {
    expect(read('resposta;errada 1;errada 2\nBelém;Natal;Macapá')).toMatchObject({
      questions: [],
      skipped: ['2: Falta a pergunta.'],
    })
  })

  test('a cell that is too long is never cut short', () => {
    expect(read(`Um${' '.repeat(6000)}dois?\t1\t2`).skipped).toEqual([said('passa do limite')])
  })

  test('an open quote costs no other row', () => {
    expect(read('"Um?;1;2\nDois?;2;3\n"Três?";3;4').questions).toEqual([
      'one: "Um? => 1 | 2',
      'one: Dois? => 2 | 3',
      'one: Três? => 3 | 4',
    ])
  })

  test('a decimal comma stays, or is asked about where commas part the columns', () => {
    expect(read('5 ÷ 2?;2,5;1.250').questions).toEqual(['one: 5 ÷ 2? => 2,5 | 1.250'])
    expect(read('pergunta,resposta,errada\n5 ÷ 2?,"2,5",3\n7 ÷ 2?,3,5,4')).toMatchObject({
      questions: ['one: 5 ÷ 2? => 2,5 | 3'],
      skipped: [said('3: A linha tem mais colunas')],
    })
    expect(read('4 ÷ 2?,2,3\n7 ÷ 2?,3,5,4').notes).toEqual([said('2: A vírgula de “3,5”')])
  })

  test('with no header, a first column of numbers and a last one of letters are told', () => {
    expect(
      read('1\tCapital do Pará?\tNatal\tBelém\tMacapá\tB\n2\t2 + 2?\t4\t5\t6\tA'),
    ).toMatchObject({
      questions: [CAPITAL, 'one: 2 + 2? => 4 | 5 ; 6'],
      notes: [said('primeira coluna'), said('última coluna')],
    })
    expect(read('Qual é vogal?\tA\tB\tC\tD').questions).toEqual([
      'one: Qual é vogal? => A | B ; C ; D',
    ])
  })

  test('options that never hold the answer are the wrong ones', () => {
    const reading = read(
      'pergunta;resposta;opção 1;opção 2\nCapital do Pará?;Belém;Natal;Macapá\n2 + 2?;4;3;5\nCor?;azul;rosa;',
    )
    expect(reading.questions[0]).toBe(CAPITAL)
    expect(reading.notes).toEqual([said('respostas erradas')])
  })

  test('each kind, named or not', () => {
    const { questions, all, skipped } = read(
      [
        'Pergunta\tTipo\tResposta\tErrada 1\tErrada 2\tExplicação\tMargem',
        'Pares?\tVárias certas\t2; 4\t3\t5',
        'O Sol é estrela.\tV/F\tcerto\t\t\tÉ a mais próxima.',
        'Pi?\tnúmero\t3,14\t\t\t\t0,01',
        'Cão em inglês?\tresposta curta\tdog | hound',
        'Ordene\tordem\t1,5 > 2 > 10',
        'A Lua é planeta.\t\tFalso\tVerdadeiro',
        'Fale de si\tredação\tlivre',
        'Pi?\tnumérica\ttrês',
      ].join('\n'),
    )
    expect(questions).toEqual([
      'several: Pares? => 2 ; 4 | 3 ; 5',
      'true-false: O Sol é estrela. => Verdadeiro | Falso',
      'number: Pi? => 3,14',
      'word: Cão em inglês? => dog ; hound',
      'order: Ordene => 1,5 ; 2 ; 10',
      'true-false: A Lua é planeta. => Falso | Verdadeiro',
    ])
    expect([all[1].explanation, all[2].tolerance]).toEqual(['É a mais próxima.', '0,01'])
    expect(skipped).toEqual([
      said('8: Não conheço o tipo “redação”'),
      said('9: “três” não é um número'),
    ])
  })

  test('among rows with options, a lone answer is typed', () => {
    expect(
      read('A?;a;b\nB?;b;c\nC?;c;d\nD?;d;e\n7 × 8?;56\nCor?;azul\nÉ dia.;falso').questions.slice(4),
    ).toEqual([
      'number: 7 × 8? => 56',
      'word: Cor? => azul',
      'true-false: É dia. => Falso | Verdadeiro',
    ])
  })

  test('markup stays text, but for an exponent or a formula, which get a note', () => {
    expect(
      read(
        '2<sup>3</sup> e H<sub>2</sub>O?\t\\(\\frac{1}{2}\\)\t<b>x</b>\t=1+1\n2<sup>q</sup>?\t1\t2',
      ),
    ).toMatchObject({
      questions: ['one: 2³ e H₂O? => 1/2 | <b>x</b> ; =1+1'],
      skipped: [said('2: Não há como escrever “q”')],
      notes: [said('“³”'), said('“₂”'), said('“1/2”'), said('marcas de HTML')],
    })
  })

  test('a repeated option is dropped with a note, and an error or a ninth option leaves the row out', () => {
    expect(read('A?;1;1;2\nB?;#NOME?;2\nC?;1;2;3;4;5;6;7;8;9')).toMatchObject({
      questions: ['one: A? => 1 | 2'],
      skipped: [said('#NOME?'), said('8 respostas')],
      notes: [said('1: “1” aparecia')],
    })
  })
})

describe('a key that may be an option or its place', () => {
  const withRows = (...rows) =>
    read(['pergunta;A;B;C;correta', 'Dúvida?;2;3;4;2', ...rows].join('\n'))

  test('is left out when nothing settles it', () => {
    for (const rows of [[], ['X?;5;6;7;6', 'Y?;5;6;7;1']])
      expect(withRows(...rows).skipped).toEqual([said('2: Não dá para saber se “2”')])
  })

  test('follows the other rows, with a note', () => {
    expect(withRows('X?;5;6;7;6')).toMatchObject({
      questions: ['one: Dúvida? => 2 | 3 ; 4', 'one: X? => 6 | 5 ; 7'],
      notes: [said('2: “2” foi lido como a própria resposta')],
    })
    expect(withRows('X?;5;6;7;1')).toMatchObject({
      questions: ['one: Dúvida? => 3 | 2 ; 4', 'one: X? => 5 | 6 ; 7'],
      notes: [said('2: “2” foi lido como o lugar')],
    })
  })

  test('is no doubt when both readings agree, or when she writes "letra"', () => {
    expect(read('pergunta;A;B;C;correta\nX?;1;2;3;2\nVogal?;b;c;a;letra C')).toMatchObject({
      questions: ['one: X? => 2 | 1 ; 3', 'one: Vogal? => a | b ; c'],
      notes: [],
    })
  })

  test('is not counted from 1 where a 0 shows that it may be counted from 0', () => {
    expect(read('pergunta;A;B;correta\nX?;sol;lua;0\nY?;sol;lua;1').questions).toEqual([])
  })

  test('may name several options, but not by a fraction or a negative number', () => {
    const rows = [
      'X?;sol;lua;mar;A e C',
      'Y?;sol;lua;mar;1,2',
      'Z?;sol;lua;mar;1/2',
      'W?;5;6;7;-1',
      'V?;2,5;3;4;2,50',
    ]
    expect(read(['pergunta;A;B;C;correta', ...rows].join('\n'))).toMatchObject({
      questions: [
        'several: X? => sol ; mar | lua',
        'several: Y? => sol ; lua | mar',
        'one: V? => 2,5 | 3 ; 4',
      ],
      skipped: [said('“1/2” não é'), said('“-1” não é')],
    })
  })
})

describe('pairs', () => {
  const PAIRS = [
    'one: guarda-chuva => protege da chuva, ou do sol',
    'one: veloz => rápido, ligeiro',
  ]
  const lines = (write) =>
    [
      ['guarda-chuva', 'protege da chuva, ou do sol'],
      ['veloz', 'rápido, ligeiro'],
    ]
      .map(([word, meaning], at) => write(word, meaning, at + 1))
      .join('\n')

  test.each([' - ', ' – ', ': ', ' = ', ' -> ', ' / ', '\t', ';', ' | '])(
    'parted by "%s"',
    (sign) => {
      expect(read(lines((word, meaning) => word + sign + meaning)).questions).toEqual(PAIRS)
    },
  )

  test.each([
    ['numbered', (word, meaning, at) => `${at}. ${word} - ${meaning}`],
    ['numbered by a word processor', (word, meaning, at) => `${at})\t${word}: ${meaning}`],
    ['numbered with dashes', (word, meaning, at) => `${at} - ${word} - ${meaning}`],
    ['lettered', (word, meaning, at) => `${' ab'[at]}) ${word} - ${meaning};`],
    ['with bullets', (word, meaning) => `•\t${word} — ${meaning}`],
    [
      'under a header',
      (word, meaning, at) => `${at === 1 ? 'Palavra\tSignificado\n' : ''}${word}\t${meaning}`,
    ],
    [
      'under a title',
      (word, meaning, at) => `${at === 1 ? 'Vocabulário\n\n' : ''}${word} - ${meaning}`,
    ],
  ])('%s', (_, write) => {
    expect(read(lines(write))).toMatchObject({ questions: PAIRS, skipped: [] })
  })

  test('lines with nothing to part them are told how to be written', () => {
    expect(read('gato cat').skipped).toEqual([said('palavra - significado')])
  })

  test('numbers and signs stay where they are', () => {
    expect(read('5 - 2 = 3\n5 ÷ 2 = 2,5').questions).toEqual([
      'one: 5 - 2 => 3',
      'one: 5 ÷ 2 => 2,5',
    ])
    expect(read('1 - um\n2 - dois').questions).toEqual(['one: 1 => um', 'one: 2 => dois'])
    expect(read('Quanto é 5 - 2,5? 2,5\n1.250 + 1? 1.251').questions).toEqual([
      'one: Quanto é 5 - 2,5? => 2,5',
      'one: 1.250 + 1? => 1.251',
    ])
  })

  test('words that are also headings or keys are words', () => {
    const list = 'casa\thouse\npergunta\tquestion\nresposta\tanswer\nverídico\tverdadeiro'
    expect(read(list).questions).toHaveLength(4)
    expect(read(list.replaceAll('\t', ': ')).questions).toEqual(read(list).questions)
    expect(read(list).questions[3]).toBe('one: verídico => verdadeiro')
    expect(read('Estado;Capital\nAcre;Rio Branco').notes).toEqual([said('cabeçalho')])
  })

  test('a column of V and F is true or false', () => {
    expect(read('O Sol é estrela.\tV\nA Lua é estrela.\tF').all.map(({ kind }) => kind)).toEqual([
      'true-false',
      'true-false',
    ])
  })
})
