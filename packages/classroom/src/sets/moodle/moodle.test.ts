import { readFileSync } from 'node:fs'
import { asQuestion } from '@fliperama/curriculum/sets'
import { describe, expect, test } from 'vitest'
import { read, said } from '../reading.bot.ts'

const exported = (name) =>
  readFileSync(new URL(`../../../fixtures/questions/${name}`, import.meta.url))

describe('what Moodle 4.4 exports', () => {
  test.each(['gift.txt', 'moodle.xml'])('%s', (name) => {
    const { questions, all, skipped, notes } = read(exported(name))
    expect(questions).toEqual([
      'one: Quanto é 1/2 de 10?\nPense na divisão. => 5 | 0,5 ; 20',
      'several: Quais são múltiplos de 3? => 6 ; 9 ; 12 | 7',
      'one: Um quadrado tem 1,5 m de lado.\nQual é a área? Dica: 2³ = 8 e 3 < 5 {atenção} => 2,25 m² | 3 m² ; 1/2 = 50% ~ #1',
      'number: Quanto vale π, com duas casas? => 3,14',
      'number: Dois pães de R$ 1,25 custam quanto? => 25',
      'word: Um polígono de três lados é um _____. => triângulo ; 3,0 = três',
      'true-false: É verdade que 7 ÷ 2 = 3,4? => Falso | Verdadeiro',
    ])
    expect(skipped).toEqual([])
    expect(notes.filter((note) => note.includes('valia 50%'))).toHaveLength(3)
    expect(all[6].explanation).toBe('Não: dá 3,5.')
    const { mark } = asQuestion(all[3], all).own
    expect(['3,14', '3.15', '3,16', '314'].map(mark)).toEqual(['right', 'right', 'wrong', 'wrong'])
  })

  test('aiken.txt, which has already lost its exponents', () => {
    expect(read(exported('aiken.txt'))).toMatchObject({
      questions: [
        'one: Quanto é 1/2 de 10?Pense na divisão. => 5 | 0,5 ; 20',
        'one: Um quadrado tem 1,5 M de lado.Qual é a _área_? Dica: 23 = 8 e 3 < 5 {atenção} => 2,25 m2 | 3 m2 ; 1/2 = 50% ~ #1',
      ],
      notes: [said('2³ vira 23'), said('“1/2”')],
    })
  })

  test('a file that is cut short loses only its last question, and says so', () => {
    const whole = exported('moodle.xml')
    const { questions, skipped } = read(whole.subarray(0, whole.indexOf('<p>12</p>')))
    expect([questions.length, skipped]).toEqual([1, [said('foi cortado')]])
  })
})

describe('Aiken', () => {
  const aiken = (stem, option = 'um') => `${stem}\nA) ${option}\nB) dois\nANSWER: A\n`

  test.each([
    '10 - x?',
    'Valem a) e b)?',
    'Complete ( ) e ( ) agora',
    'Gabarito',
    'A) é o quê?',
    'O conjunto {=1}',
    '# de alunos?',
  ])('“%s” is a question as it stands', (stem) => {
    expect(read(aiken('Um?') + aiken(stem)).questions[1]).toBe(`one: ${stem} => um | dois`)
  })

  test.each(['(1,2),(3,4)', '1;2;3', '(V) sim', '(x) cheio', '- texto'])(
    '“%s” is an option as it stands',
    (option) => {
      expect(read(aiken('Qual?', option)).questions).toEqual([`one: Qual? => ${option} | dois`])
    },
  )

  test('numbers in turn are taken off, and a question with no key costs no other', () => {
    const both = ['one: Um? => um | dois', 'one: Dois? => um | dois']
    expect(read(aiken('1. Um?') + aiken('2. Dois?')).questions).toEqual(both)
    expect(read(`${aiken('Um?')}Sem?\nA) x\nB) y\n${aiken('Dois?')}`)).toMatchObject({
      questions: both,
      skipped: [said('5: Não achei a resposta')],
    })
    expect(read(aiken('Um?').replace(': A', ': D')).skipped).toEqual([said('“D” não é nenhuma')])
  })
})

describe('GIFT', () => {
  test('a question that Moodle only named is listed', () => {
    const named = (name, question = '') => `// question: 1  name: ${name}\n${question}\n`
    expect(
      read(named('Arraste') + named('Sol', '::Sol::É estrela.{TRUE}\n') + named('Calcule')),
    ).toMatchObject({
      questions: ['true-false: É estrela. => Verdadeiro | Falso'],
      skipped: [said('1: O Moodle não exporta'), said('6: O Moodle não exporta')],
    })
  })

  test('an empty line inside the braces is blamed on them, and a lost comment is noted', () => {
    expect(read('::A::A?{\n=a\n\n~b\n}').skipped).toEqual([said('As chaves'), said('As chaves')])
    expect(read('A?{TRUE##Isso!}').notes).toEqual([said('Os comentários')])
  })

  test.each([
    ['Cor do céu? {=azul ~verde}', 'one: Cor do céu? => azul | verde'],
    ['O céu {~são =é#isso} azul.', 'one: O céu _____ azul. => é | são'],
    ['Se a<b e b>c,\nvale? {T}', 'true-false: Se a<b e b>c, vale? => Verdadeiro | Falso'],
    ['[plain]<b> &lt;?{=a\\\\b =c}', 'word: <b> &lt;? => a\\b ; c'],
    ['[markdown]**Um** e\\ndois?{~%100%a ~b}', 'one: Um e\ndois? => a | b'],
    ['Quanto?{#2,5}', 'number: Quanto? => 2,5'],
    ['Quanto?{#-1.0E-5}', 'number: Quanto? => -0,00001'],
    ['Quanto?{#1250}', 'number: Quanto? => 1250'],
    ['::O::Ordene.{>0 ALL VERTICAL\num\ndois\n}', 'order: Ordene. => um ; dois'],
    ['Seta?{=%100%a -> b#}', 'word: Seta? => a -> b'],
    ['Área?{=m<sup>2</sup>}', 'word: Área? => m²'],
    ['[html]Qual?{=a ~b ~<p><br></p>}', 'one: Qual? => a | b'],
    ['Estrela?{=\\*}', 'word: Estrela? => *'],
  ])('%s', (source, question) => {
    expect(read(source)).toMatchObject({ questions: [question], skipped: [] })
  })

  test('a range is its middle and a margin, and 1.250 is a decimal, with a note', () => {
    expect(read('A?{#0.1..0.2}').all[0]).toMatchObject({ right: ['0,15'], tolerance: '0,05' })
    const { all, notes } = read('A?{#1.250}')
    expect(notes).toEqual([said('“1.250” foi lido como 1,25')])
    expect(['1,25', '1250'].map(asQuestion(all[0], all).own.mark)).toEqual(['right', 'wrong'])
  })

  test('a matching is a question for each pair, with options of its own', () => {
    expect(
      read('Capitais{=Acre -> Rio Branco =Pará -> Belém = -> Santos ####Veja o mapa.}'),
    ).toMatchObject({
      questions: [
        'one: Capitais\nAcre => Rio Branco | Belém ; Santos',
        'one: Capitais\nPará => Belém | Santos ; Rio Branco',
      ],
      all: [{ explanation: 'Veja o mapa.' }, {}],
    })
  })

  test('wildcards are noted, and other kinds are listed', () => {
    expect(
      read(
        '$CATEGORY: $course$/top/Frações\nA?{=*sol* =l*a}\n\nB?{=l*a}\n\nFale.{}\n\nSó texto.\n\nC?{=a ~b\n\n::D::{1:SA:=x}',
      ),
    ).toMatchObject({
      title: 'Frações',
      questions: ['word: A? => sol'],
      notes: [said('vale só “sol”'), said('“l*a” ficou de fora')],
      skipped: [
        '4: A resposta certa usa',
        '6: Os jogos não têm',
        'descrição',
        '10: As chaves',
        'cloze',
      ].map(said),
    })
  })
})

describe('Moodle XML', () => {
  const rich = (tag, html, more = '') =>
    `<${tag} format="html"><text><![CDATA[${html}]]></text>${more}</${tag.split(' ')[0]}>`
  const answer = (html, percent) => rich(`answer fraction="${percent}"`, html)
  const quiz = (
    html,
    { type = 'multichoice', files, rest = answer('a', 100) + answer('b', 0) } = {},
  ) =>
    read(
      `<quiz><question type="${type}">${rich('questiontext', html, files)}${rest}</question></quiz>`,
    )

  test.each([
    ['10<sup>-2</sup>, CO<sub>2</sub>, 1<sup>o</sup>', '10⁻², CO₂, 1º'],
    ['2<span style="vertical-align: super;">3</span>', '2³'],
    ['<p>1</p><p>2<br>3</p><style>p {}</style><!-- x -->', '1\n2\n3'],
    ['<ol><li>um</li><li>dois</li></ol>', '1. um\n2. dois'],
    ['<ol type="a" start="2"><li>um</li></ol><ol start="5"><li>dois</li></ol>', 'b. um\n5. dois'],
    ['<ol style="list-style-type: upper-roman;"><li>um</li><li>dois</li></ol>', 'I. um\nII. dois'],
    ['Quanto vale 3<u>5</u>2 em <b>ca</b>sa?', 'Quanto vale 3“5”2 em “ca”sa?'],
    ['<b>Quan</b><b>to</b> é 2<i>x</i>?<span style="display: none">4</span>', 'Quanto é 2x?'],
    ['<table><tr><td>1</td><td>2</td></tr><tr><td>3</td><td>4</td></tr></table>', '1 | 2\n3 | 4'],
    ['<table><tr><td><p>1</p></td><td></td><td><p>2</p></td></tr></table>', '1 | | 2'],
    ['A palavra sublinhada: o <u><b>gato </b></u>mia', 'A palavra sublinhada: o “gato” mia'],
    ['\\(2\\frac{1}{2}\\times3^2\\) ou 2\\(\\frac12\\)', '2 1/2 × 3² ou 2 1/2'],
    ['$$\\dfrac{1+2}{x} \\div \\sqrt{9} \\le 0{,}5$$', '(1+2)/x ÷ √9 ≤ 0,5'],
    ['\\[90^\\circ, 10^{12}\\text{ m}\\]', '90°, 10¹² m'],
    ['R$ 2 e R$ 3', 'R$ 2 e R$ 3'],
  ])('%s', (html, text) => {
    expect(quiz(html).all[0].text).toBe(text)
  })

  test.each([
    ['2<sup>1,5</sup>', 'expoente'],
    ['2<sup>3<sup>2</sup></sup>', 'expoente'],
    ['\\(\\int x\\)', 'fórmula'],
    ['\\(\\sqrt[3]{8}\\)', 'fórmula'],
    ['\\(\\frac{1}{2}^2\\)', 'fórmula'],
    ['\\(\\frac{1}{2\\)', 'fórmula'],
    ['<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>', 'fórmula'],
    ['0,<span style="text-decoration: overline">3</span>', 'fórmula'],
    ['Ouça <audio src="a.mp3"></audio>', 'áudio'],
  ])('%s is left out', (html, reason) => {
    expect(quiz(html)).toMatchObject({ questions: [], skipped: [said(reason)] })
  })

  test('endless markup is left out unread, but a large picture is no markup', () => {
    expect(quiz(`A?${'<br>'.repeat(60_000)}`).skipped).toEqual([said('passa do limite')])
    const { all } = quiz(`A?<img src="data:image/png;base64,${'AQID'.repeat(60_000)}">`)
    expect(all[0].embedded.bytes).toHaveLength(180_000)
  })

  test('a colour is noted when the question speaks of it', () => {
    const sentence = 'O <span style="color: red">gato</span> mia.'
    expect(quiz(`${sentence} O que está em vermelho?`).notes).toEqual([said('colorido')])
    expect(quiz(`${sentence} Quem mia?`).notes).toEqual([])
  })

  test('a picture comes out as bytes, and one that is missing is named', () => {
    const files = '<file name="maçã 1.png" path="/" encoding="base64">AQID</file>'
    const { all, notes } = quiz(
      '<img src="https://escola.example/x.jpg"><img src="@@PLUGINFILE@@/ma%C3%A7%C3%A3%201.png?time=1" alt="Fruta"><img src="data:image/gif;base64,AQID">',
      { files },
    )
    expect(all[0].embedded).toEqual({
      name: 'maçã 1.png',
      type: 'image/png',
      alt: 'Fruta',
      bytes: new Uint8Array([1, 2, 3]),
    })
    expect(notes).toEqual([said('“x.jpg” não veio'), said('cabe só uma')])
    expect(quiz('A?', { rest: answer('<img src="a.png">', 100) + answer('b', 0) }).skipped).toEqual(
      [said('imagem')],
    )
  })

  test('ordering, matching, units and the kinds that are left out', () => {
    expect(
      quiz('Ordene', {
        type: 'ordering',
        rest: answer('dois', '2.0000000') + answer('um', '1.0000000'),
      }).questions,
    ).toEqual(['order: Ordene => um ; dois'])
    const pair = (asked, said) =>
      rich('subquestion', asked, `<answer><text>${said}</text></answer>`)
    expect(
      quiz('Ligue', {
        type: 'matching',
        rest: pair('2<sup>3</sup>', '8') + pair('3<sup>2</sup>', '9'),
      }).questions,
    ).toEqual(['one: Ligue\n2³ => 8 | 9', 'one: Ligue\n3² => 9 | 8'])
    const units = '<units><unit><multiplier>1</multiplier><unit_name>cm</unit_name></unit></units>'
    expect(quiz('Meça', { type: 'numerical', rest: answer('2.5', 100) + units }).notes).toEqual([
      said('(cm)'),
    ])
    expect(quiz('Fale', { type: 'essay' }).skipped).toEqual([said('dissertação')])
    expect(quiz('Fale', { type: 'constructor' }).skipped).toEqual([said('(constructor)')])
  })

  test('an explanation that cannot be written does not cost its question', () => {
    const rest = answer('a', 100) + answer('b', 0) + rich('generalfeedback', '\\(\\int\\)')
    expect(quiz('A?', { rest })).toMatchObject({
      questions: ['one: A? => a | b'],
      notes: [said('A explicação ficou de fora')],
    })
  })
})
