import type { DraftMistake } from '../../draft.ts'
import { table } from '../../figures/table.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { decimal, whole } from '../../writing.ts'
import { readEgyptian, readMayan, readRoman, writeRoman } from './old-numerals.ts'
import { filledOf, hasZero, misplaced, placesOf, shaped, type Write, worthOf } from './places.ts'

const SYSTEMS = {
  egípcio:
    'No sistema egípcio, cada potência de 10 tem um símbolo, e os símbolos são somados em qualquer ordem. Não há zero.',
  romano: 'No sistema romano, as letras são somadas ou subtraídas, como em VI e IV. Não há zero.',
  maia: 'O sistema maia tem valor posicional e um símbolo para o zero, mas a sua base é 20.',
  'indo-arábico':
    'O indo-arábico é o nosso sistema: tem base 10, valor posicional e um símbolo para o zero.',
}

const CLUES = [
  ['egípcio', 'tem base 10, e a ordem dos símbolos não muda o número'],
  ['egípcio', 'não tem zero e nunca subtrai um símbolo de outro'],
  ['romano', 'não tem zero, e a ordem dos símbolos pode mudar o número'],
  ['romano', 'às vezes subtrai um símbolo de outro'],
  ['maia', 'tem valor posicional, mas não tem base 10'],
  ['maia', 'tem zero, mas não tem base 10'],
  ['indo-arábico', 'tem base 10 e tem zero'],
  ['indo-arábico', 'tem base 10 e tem valor posicional'],
] as const

const whichSystem = form({ clue: CLUES }, ({ clue: [system, words] }) => ({
  text: `Qual sistema de numeração ${words}?`,
  input: 'choice',
  answer: system,
  mistakes: Object.keys(SYSTEMS).map((other) => [
    other,
    'Confundiu as características de dois sistemas.',
  ]),
  explanation: [SYSTEMS[system], `A resposta é o sistema ${system}.`],
}))

const timesAsMuch = form(
  { digit: range(2, 9), right: range(0, 2), apart: range(1, 3), filler: range(0, 1) },
  ({ digit, right, apart, filler }) => {
    const [ones, gap] = [String(filler).repeat(right), String(filler).repeat(apart - 1)]
    const [answer, size] = [apart, right].map((zeros) => Number(`1${'0'.repeat(zeros)}`)) as [
      number,
      number,
    ]
    const [less, more] = [digit * size, digit * size * answer]
    return {
      text: `Em ${whole(Number(`1${digit}${gap}${digit}${ones}`))}, o ${digit} da esquerda vale quantas vezes o ${digit} da direita?`,
      answer,
      mistakes: [
        [answer * 10, 'Contou uma ordem a mais.'],
        [answer / 10, 'Contou uma ordem a menos.'],
        [more, 'Disse o valor do algarismo, e não quantas vezes ele vale o outro.'],
        [apart * 10, 'Somou dez a cada ordem em vez de multiplicar.'],
        [apart, 'Contou as ordens, sem multiplicar por dez.'],
        [answer * 100, 'Contou ordens a mais.'],
      ],
      explanation: [
        `Um vale ${whole(more)} e o outro vale ${whole(less)}.`,
        `Cada ordem vale 10 vezes a da direita: ${whole(less)} × ${whole(answer)} = ${whole(more)}. São ${whole(answer)} vezes.`,
      ],
    }
  },
)

// The last two take their number as a count of thousandths.
const inThousandths = (count: number): string => decimal(count, 3)
const NAMES: Record<number, string> = {
  1: 'dos milésimos',
  10: 'dos centésimos',
  100: 'dos décimos',
  1000: 'das unidades',
  10000: 'das dezenas',
}
const tableOf = (count: number) =>
  table({
    rows: [
      ['inteiros', 'décimos', 'centésimos', 'milésimos'],
      [String(Math.floor(count / 1000)), ...String(count).slice(-3)],
    ],
    headings: 'row',
  })

const composeDecimal: Write = (count) => ({
  sum: `${filledOf(count).map(worthOf).map(inThousandths).join(' + ')} = ?`,
  input: 'decimal',
  answer: inThousandths(count),
  mistakes: [
    [inThousandths(count * 10), 'Pôs a vírgula no lugar errado.'],
    [decimal(count, 4), 'Pôs a vírgula no lugar errado.'],
    ...misplaced(count).map(
      (slip): DraftMistake => slip && [inThousandths(Number(slip[0])), slip[1]],
    ),
  ],
  explanation: [
    'Depois da vírgula vêm os décimos, os centésimos e os milésimos.',
    `Cada algarismo vai para a sua ordem${hasZero(count) ? ', e o zero guarda a que ficou vazia' : ''}: ${inThousandths(count)}.`,
  ],
  hint: tableOf(count),
})

const decimalWorth: Write = (count, random) => {
  const place = random.pick(filledOf(count))
  const answer = inThousandths(worthOf(place))
  return {
    text: `Quanto vale o algarismo ${place.digit} no número ${inThousandths(count)}?`,
    input: 'choice',
    answer,
    mistakes: placesOf(count).map(({ size }) => [
      inThousandths(place.digit * size),
      'Confundiu as ordens.',
    ]),
    explanation: [
      `Parta da vírgula: o ${place.digit} está na ordem ${NAMES[place.size]}.`,
      `Ali ele vale ${answer}.`,
    ],
    hint: tableOf(count),
  }
}

const ROMAN = ['##', '###', '1##0', '2#0#', '19##']

export const questions = defineQuestions(
  'Peça que escrevam o ano em que nasceram como egípcios, romanos e maias, e que tentem somar dois desses números. Listem o que a base, a posição e o zero facilitam no nosso sistema.',
  [
    {
      title: 'Egípcios e romanos: símbolos de valor fixo',
      forms: [readEgyptian, shaped(ROMAN, readRoman), shaped(ROMAN, writeRoman)],
    },
    { title: 'Base, posição e zero: os maias e nós', forms: [readMayan, timesAsMuch, whichSystem] },
    {
      title: 'O sistema decimal depois da vírgula',
      forms: [
        shaped(['#0##', '##0#', '#0#0#', '##0#0', '#00#'], composeDecimal),
        shaped(['#####'], decimalWorth),
      ],
    },
  ],
)
