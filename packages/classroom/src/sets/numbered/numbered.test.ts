import { describe, expect, test } from 'vitest'
import { read, said } from '../reading.bot.ts'

const BOTH = [
  'one: Capital do Pará? => Belém | Natal ; Macapá',
  'one: Quanto é 5 - 2,5? => 2,5 | 2 ; 3',
]
const FIRST = '1. Capital do Pará?\na) Natal\nb) Belém\nc) Macapá'
const SECOND = '2. Quanto é 5 - 2,5?\na) 2\nb) 3\nc) 2,5'
const keyed = (one, other) => `${FIRST}\n${one}\n\n${SECOND}\n${other}`
const KEYED = keyed('Resposta: B', 'Resposta: C')
const marked = (mark) =>
  `${FIRST}\n${SECOND}`.replace(/^(b\)) (Belém)|^(c\)) (2,5)/gm, (_, a, b, c, d) =>
    mark(a ?? c, b ?? d),
  )

describe('a test', () => {
  test.each([
    ['1)', KEYED.replace(/^(\d)\./gm, '$1)')],
    ['01 -', KEYED.replace(/^(\d)\./gm, '0$1 -')],
    ['1- with no space', KEYED.replace(/^(\d)\. /gm, '$1-')],
    ['Questão 1, on a line of its own', KEYED.replace(/^(\d)\. /gm, 'QUESTÃO $1\n\n')],
    ['1ª questão', KEYED.replace(/^(\d)\./gm, '$1ª Questão:')],
    ['no numbers', KEYED.replace(/^\d\. /gm, '')],
    ['(A)', KEYED.replace(/^([a-c])\)/gm, (_, letter) => `(${letter.toUpperCase()})`)],
    ['A.', KEYED.replace(/^([a-c])\)/gm, (_, letter) => `${letter.toUpperCase()}.`)],
    ['a -', KEYED.replace(/^([a-c])\)/gm, '$1 -')],
    ['a) ( )', KEYED.replace(/^([a-c])\)/gm, '$1) (   )')],
    ['the tabs of a word processor', KEYED.replace(/^(\w[.)]) /gm, '$1\t')],
    ['an empty line after each', KEYED.replaceAll('\n', '\r\n\r\n')],
    ['options in one line', KEYED.replace(/\n(?=[bc]\))/g, '\t')],
    ['all in one line', KEYED.replace(/\n(?=[a-c]\))/g, ' ')],
    ['options in two columns', KEYED.replace(/(a\).*)\n(b\).*)\n(c\).*)/g, '$1      $3\n$2')],
    ['wrapped lines', KEYED.replace('do Pará', 'do\nPará').replace('é 5 -', 'é\n5 -')],
    ['Markdown', KEYED.replace(/^(\d.*|Resposta:)/gm, '**$1**')],
    ['keys in other words', keyed('Gabarito: letra b.', 'R: 2,5')],
    ['keys with their text', keyed('Resposta correta: B) Belém', 'Alternativa correta - (C)')],
    ['keys at the end of a line', KEYED.replace(/\n(?=[a-c]\)|Resposta)/g, ' ')],
    ['Pergunta:', KEYED.replace(/^\d\./gm, 'Pergunta:')],
    ['keys given twice', `${KEYED}\nGabarito\n1. Belém\n2-C`],
    ['a star before', marked((letter, words) => `*${letter} ${words}`)],
    ['a star after', marked((letter, words) => `${letter} ${words} *`)],
    ['(X) before', marked((letter, words) => `(X) ${letter} ${words}`)],
    ['(x) between', marked((letter, words) => `${letter} ( x ) ${words}`)],
    ['(correta)', marked((letter, words) => `${letter} ${words} (correta)`)],
    ['only brackets', marked((_, words) => `(X) ${words}`).replace(/^[a-c]\)/gm, '( )')],
    ['a Gabarito in lines', `${FIRST}\n${SECOND}\nGABARITO\n1. B\n2) c`],
    ['a Gabarito in one line', `${FIRST}\n${SECOND}\n\nGabarito: 1-B, 2-C`],
    ['a Gabarito of bare letters', `${FIRST}\n${SECOND}\n\nGabarito: B, C`],
    ['a Gabarito as a table', `${FIRST}\n${SECOND}\n\nGabarito da prova\n1\t2\nB\tC`],
    ['a Gabarito with texts', `${FIRST}\n${SECOND}\n\nRespostas:\nQuestão 1: b) Belém\n2 - 2,5`],
  ])('with %s', (_, content) => {
    expect(read(content)).toMatchObject({ questions: BOTH, skipped: [] })
  })

  test('its heading, a passage and a question with no key are listed', () => {
    const reading = read(
      `Prova de Geografia\n\nNome: _______\n\n${FIRST}\n\nLeia o texto.\n\n${SECOND}\nResposta: C\nExplicação: Metade\nde 5.\n3. Explique.\nR: ________`,
    )
    expect(reading).toMatchObject({
      title: 'Prova de Geografia',
      questions: [BOTH[1]],
      skipped: [
        said('3: Não parece'),
        said('5: Não achei a resposta'),
        said('10: Não parece'),
        said('19: Não achei a resposta'),
      ],
    })
    expect(reading.all[0]).toMatchObject({ line: 12, explanation: 'Metade de 5.' })
  })

  test('keys that disagree, or name nothing, are not guessed at', () => {
    expect(
      read(
        `${FIRST.replace('a)', '*a)')}\nResposta: B\n${SECOND}\nResposta: E\n3. X?\na) 1\nc) 2\nResposta: B`,
      ).skipped,
    ).toEqual([
      said('não é a mesma do gabarito'),
      said('“E” não é nenhuma'),
      said('Falta a alternativa B'),
    ])
    expect(read(`${FIRST}\nGabarito\n1-B 2-A`).skipped).toEqual([said('6: Não achei a pergunta')])
  })

  test('a key under a question must agree with the answer sheet', () => {
    expect(read(`${KEYED}\nGabarito\n1-A 2-C`)).toMatchObject({
      questions: [BOTH[1]],
      skipped: [said('1: A resposta marcada não é a mesma')],
    })
  })

  test.each(['GABARITO – 5º ANO', 'Gabarito do 5º ano', 'Gabarito:\nQuestão\tResposta'])(
    'an answer sheet under “%s”',
    (heading) => {
      expect(read(`${FIRST}\n${SECOND}\n\n${heading}\n1\tB\n2\tC`).questions).toEqual(BOTH)
    },
  )

  test('a typed answer may follow its question in the same line', () => {
    expect(
      read('1. É dia. (V)\n2. Quanto é 2 + 2? Resposta: 4\n3. Cor? R: azul').questions,
    ).toEqual([
      'true-false: É dia. => Verdadeiro | Falso',
      'number: Quanto é 2 + 2? => 4',
      'word: Cor? => azul',
    ])
  })

  test('a minus sign that touches a label stays', () => {
    expect(
      read('1.-5 + 2?\na)-3\nb.-7\nResposta -3\nQuestão 2 -1 + 3?\nResposta: 2').questions,
    ).toEqual(['one: -5 + 2? => -3 | -7', 'number: -1 + 3? => 2'])
  })

  test('options that are lists make no table', () => {
    expect(read('1. Após 1;2;3?\n*a) 4;5;6\nb) 5;6;7\nc) 6;7;8').questions).toEqual([
      'one: Após 1;2;3? => 4;5;6 | 5;6;7 ; 6;7;8',
    ])
  })

  test('verses and sums keep their lines, and no comment replaces another', () => {
    const text = 'Batatinha quando nasce\nEspalha a rama pelo chão\nCompare 12 + 5\n7 + 3'
    expect(read(`1. ${text}\n*a) x\nb) y\nExplicação: Um.\nComentário: Dois.`).all).toMatchObject([
      { text, explanation: 'Um.\nDois.' },
    ])
  })

  test('an option that names others by letter is noted, since options are shuffled', () => {
    expect(read(`${FIRST}\nd) A e B estão corretas\nResposta: B`).notes).toEqual([
      said('1: Uma alternativa cita as outras'),
    ])
  })

  test('true or false, typed answers, several right and an order', () => {
    const { questions, skipped } = read(`1. O Sol é uma estrela. (V)
2. ( ) A Lua é uma estrela.
3. Marque V ou F:
(V) Gato mia.
(F) Cão mia.
4. Julgue:
a) ( ) Peixe voa.
b) ( ) Ave voa.
5. O mar é doce?
( ) Verdadeiro (X) Falso
6. Quanto é 1.000 + 250?
7. Plural de pão?
8. Quais são pares?
a) 2
b) 3
c) 4
9. Numere na ordem certa:
(2) lagarta
(1) ovo
(3) borboleta
Gabarito
2. F
4. F, V
6. 1.250
7. pães
8. A e C`)
    expect(skipped).toEqual([])
    expect(questions).toEqual([
      'true-false: O Sol é uma estrela. => Verdadeiro | Falso',
      'true-false: A Lua é uma estrela. => Falso | Verdadeiro',
      'true-false: Gato mia. => Verdadeiro | Falso',
      'true-false: Cão mia. => Falso | Verdadeiro',
      'true-false: Peixe voa. => Falso | Verdadeiro',
      'true-false: Ave voa. => Verdadeiro | Falso',
      'true-false: O mar é doce? => Falso | Verdadeiro',
      'number: Quanto é 1.000 + 250? => 1.250',
      'word: Plural de pão? => pães',
      'several: Quais são pares? => 2 ; 4 | 3',
      'order: Numere na ordem certa: => ovo ; lagarta ; borboleta',
    ])
  })

  test('what only looks like a number or a letter stays in the text', () => {
    const options = '\nA) -1\nB) 3*\nANSWER: A\n'
    const stems = [
      '10 - 3 = ?',
      '1.250 é par?',
      'D. Pedro era rei?',
      'A. Einstein era físico?',
      '2 - 3 é quanto?',
      'R$ 5 dá troco?',
      '3: 1 é uma razão?'.replace(': ', ':'),
    ]
    expect(read(stems.map((stem) => stem + options).join('')).questions).toEqual(
      stems.map((stem) => `one: ${stem} => -1 | 3*`),
    )
  })

  test('a letter is the label of an option, even among options that are letters', () => {
    expect(read('1. Qual é vogal?\na) B\nb) A\nResposta: B').questions).toEqual([
      'one: Qual é vogal? => A | B',
    ])
  })

  test('a long option goes on in the next line, and a heading there is doubted', () => {
    expect(read('1. Por quê?\n*a) Porque o Sol\naquece a água\nb) Não sei\nPARTE 2')).toMatchObject(
      {
        questions: ['one: Por quê? => Porque o Sol aquece a água | Não sei PARTE 2'],
        notes: [said('“PARTE 2”')],
      },
    )
  })
})
