import { ruler } from '../../figures/measures/ruler.ts'
import { canMeasure } from '../../figures/measures/strips.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { capitalised } from '../../writing.ts'
import { miscounted } from '../slips.ts'
import { estimating, type Known } from './estimating.ts'
import {
  CENTIMETRES,
  inMillimetresSteps,
  millimetres,
  nameOf,
  ribbonBoard,
  SMALL_THINGS,
  THINGS,
} from './lengths.ts'
import { howToRead, misplaced, misread } from './reading.ts'

const offZero = form(
  { thing: THINGS, from: range(1, 6), length: range(3, 9) },
  ({ thing, from, length }) => ({
    text: `Quantos centímetros mede ${nameOf(thing)}?`,
    sum: '? cm',
    figure: ruler({ scale: CENTIMETRES, lying: [{ thing, from, to: from + length }] }),
    answer: length,
    mistakes: [
      [from + length, 'Leu a ponta, sem ver que não começa no zero.'],
      [length + 1, 'Contou as marcas, e não os espaços.'],
      [from, 'Leu o número do começo.'],
      ...miscounted(length),
    ],
    explanation: [
      `${capitalised(nameOf(thing))} não começa no zero: vai do ${from} ao ${from + length}.`,
      `${from + length} − ${from} = ${length} cm.`,
    ],
  }),
  ({ thing, from, length }) => from + length <= CENTIMETRES.most && canMeasure(thing, length),
)

const FINE = millimetres(50)

const inMillimetres = form(
  { thing: SMALL_THINGS, to: range(16, 49) },
  ({ thing, to }) => ({
    text: `Quantos milímetros mede ${nameOf(thing)}?`,
    sum: '? mm',
    figure: ruler({ scale: FINE, lying: [{ thing, from: 0, to }] }),
    answer: to,
    mistakes: [...misread(FINE, to), [Math.floor(to / 10), 'Leu só os centímetros.']],
    explanation: inMillimetresSteps(to),
  }),
  ({ to }) => to % 10 > 0,
)

const pulling = form(
  { to: range(11, 49), inBoth: [false, true] },
  ({ to, inBoth }) => ({
    text: `Estique a fita até ela medir ${inBoth ? `${Math.floor(to / 10)} cm e ${to % 10}` : to} mm.`,
    board: ribbonBoard(FINE),
    answer: to,
    mistakes: misplaced(FINE, to),
    explanation: inMillimetresSteps(to),
  }),
  ({ to }) => to % 10 > 0,
)

const onTape = form(
  { least: range(60, 120, 10), past: range(8, 29) },
  ({ least, past }) => {
    const [scale, to] = [{ least, most: least + 30, step: 1, every: 10, unit: 'cm' }, least + past]
    return {
      text: 'Esta fita de cetim começa no zero, mas só vemos o fim dela. Quanto mede a fita inteira?',
      sum: to > 100 ? '1 m e ? cm' : '? cm',
      figure: ruler({ scale, lying: [{ thing: 'ribbon', from: 0, to }] }),
      answer: to % 100,
      mistakes: [
        to > 100 && [to, 'Não tirou os 100 cm do metro.'],
        ...misread(scale, to).map(
          (one): typeof one => one && [Number(one[0]) - (to - (to % 100)), one[1]],
        ),
      ],
      explanation: [
        ...howToRead(scale, to),
        to > 100 && `100 cm formam 1 m, e sobram ${to - 100} cm.`,
      ],
    }
  },
  ({ past }) => past % 10 > 0,
)

const PAIRS = [
  ['Dois saltos', 'mais longo', 'mais curto'],
  ['Dois barbantes', 'mais comprido', 'mais curto'],
  ['Dois pés de milho', 'mais alto', 'mais baixo'],
] as const

const longer = form(
  { what: PAIRS, extra: range(5, 60, 5), other: range(85, 175, 5), way: [1, 2] },
  ({ what, extra, other, way }) => {
    const [mixed, plain] = [`1 m e ${extra} cm`, `${other} cm`]
    const isMixed = 100 + extra > other === (way === 1)
    return {
      text: `${what[0]} foram medidos. Um tem ${plain}. O outro tem ${mixed}. Qual é o ${what[way]}?`,
      input: 'choice',
      answer: isMixed ? mixed : plain,
      mistakes: [[isMixed ? plain : mixed, 'Comparou sem passar para a mesma unidade.']],
      explanation: [
        `1 m tem 100 cm: ${mixed} são ${100 + extra} cm.`,
        `${100 + extra} ${100 + extra > other ? '>' : '<'} ${other}.`,
      ],
    }
  },
  ({ extra, other }) => other !== 100 + extra,
)

/** In millimetres. */
const LENGTHS: readonly Known[] = [
  ['a altura de uma porta', 2000],
  ['o comprimento de um lápis novo', 180],
  ['o comprimento de um ônibus', 12_000],
  ['o comprimento de uma borracha', 40],
  ['a altura de uma mesa', 700],
  ['o comprimento de um carro', 4000],
  ['o comprimento de uma formiga', 5],
  ['a altura de um copo', 100],
  ['o comprimento de uma quadra', 30_000],
  ['a largura de um caderno', 200],
  ['a altura de um poste', 12_000],
  ['o comprimento de um clipe', 30],
  ['o comprimento de um bebê que acabou de nascer', 500],
  ['o comprimento de um campo de futebol', 100_000],
  ['a altura de uma girafa', 5000],
  ['a grossura de uma moeda', 2],
  ['a altura de uma criança de 5 anos', 1100],
  ['o comprimento de um violão', 950],
  ['o comprimento de uma cama', 1900],
  ['o comprimento de uma sala de aula', 8000],
  ['o comprimento de uma chave', 60],
  ['a altura de uma mochila', 400],
  ['a altura de um coqueiro bem alto', 20_000],
  ['o comprimento de um chinelo', 250],
  ['a altura do teto de uma casa', 3000],
  ['o comprimento de um grão de arroz', 7],
  ['o comprimento de uma escova de dentes', 170],
  ['o comprimento de uma baleia jubarte', 15_000],
  ['a altura de uma garrafa grande', 300],
  ['o passo de uma criança', 500],
  ['o comprimento de uma piscina de clube', 25_000],
  ['a largura de uma unha', 10],
  ['a altura de uma geladeira', 1700],
  ['o comprimento de uma vassoura', 1400],
  ['o comprimento de uma bicicleta', 1600],
]

const guessing = estimating(
  LENGTHS,
  [
    ['km', 1_000_000],
    ['m', 1000],
    ['cm', 10],
    ['mm', 1],
  ],
  '1 mm é a ponta do lápis. 1 cm é a largura de um dedo. 1 m é um passo bem grande.',
)

export const questions = defineQuestions(
  'Meça com uma régua quebrada, contando os espaços. Marque 1 metro na parede e peça palpites antes de usar a fita métrica.',
  [
    { title: 'Quando não começa no zero', forms: [offZero] },
    { title: 'Centímetros e milímetros', forms: [inMillimetres, pulling] },
    { title: 'Metros e a fita métrica', forms: [onTape, longer] },
    { title: 'Estimar comprimentos', forms: [guessing] },
  ],
)
