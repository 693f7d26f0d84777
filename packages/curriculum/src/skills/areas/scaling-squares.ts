import { rectangleOf } from '../../figures/measures/corners.ts'
import { table } from '../../figures/table.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { whole } from '../../writing.ts'
import { FOR_AREA, FOR_PERIMETER, lettered, onPaper } from './patches.ts'

const AS_SIDE = 'Achou que a área muda como o lado.'
const AS_AREA = 'Achou que o perímetro muda como a área.'
const ADDED = 'Somou em vez de multiplicar.'
const ofArea = [false, true]

const square = (side: number) => ({ corners: rectangleOf(side, side) })
const measureOf = (side: number, area: boolean): number => side * (area ? side : 4)
const nameOf = (area: boolean): string => (area ? 'a área' : 'o perímetro')
const unitOf = (area: boolean): string => (area ? 'cm²' : 'cm')
const worked = (side: number, area: boolean): string =>
  `${area ? side : 4} × ${side} = ${whole(measureOf(side, area))}`
const ruleOf = (area: boolean): string =>
  area
    ? 'A área muda nas duas direções: no comprimento e na largura.'
    : 'O perímetro muda do mesmo jeito que o lado.'

const onGrid = form(
  { from: range(1, 6), to: range(1, 6), ofArea },
  ({ from, to, ofArea }) => {
    const [before, after] = [measureOf(from, ofArea), measureOf(to, ofArea)]
    return {
      text: `O quadrado A foi ${to > from ? 'ampliado' : 'reduzido'} e virou B. Em A, ${nameOf(ofArea)} é de ${before} ${unitOf(ofArea)}. E em B?`,
      sum: `? ${unitOf(ofArea)}`,
      figure: onPaper(lettered([square(from), square(to)])),
      answer: after,
      mistakes: [
        ofArea ? [from * to, AS_SIDE] : [(4 * to * to) / from, AS_AREA],
        [measureOf(to, !ofArea), ofArea ? FOR_AREA : FOR_PERIMETER],
        [before + to - from, 'Mudou a medida tanto quanto um lado.'],
        [measureOf(to + 1, ofArea), 'Errou a medida do lado.'],
        [measureOf(to - 1, ofArea), 'Errou a medida do lado.'],
        [2 * to, 'Somou só dois lados.'],
        [after + to, 'Contou uma fileira a mais.'],
      ],
      explanation: [
        `O lado passou de ${from} cm para ${to} cm.`,
        `Em B, ${nameOf(ofArea)} é de ${worked(to, ofArea)} ${unitOf(ofArea)}.`,
      ],
    }
  },
  ({ from, to }) => from !== to && to > 1,
)

const howManyTimes = form(
  { side: range(2, 9), factor: range(2, 6), grows: [true, false], ofArea },
  ({ side, factor, grows, ofArea }) => {
    const large = side * factor
    const answer = ofArea ? factor * factor : factor
    return {
      text: grows
        ? `O lado de um quadrado passou de ${side} cm para ${large} cm. Por quanto ${nameOf(ofArea)} foi multiplicad${ofArea ? 'a' : 'o'}?`
        : `O lado de um quadrado passou de ${large} cm para ${side} cm. Por quanto ${nameOf(ofArea)} foi dividid${ofArea ? 'a' : 'o'}?`,
      answer,
      mistakes: [
        ofArea ? [factor, AS_SIDE] : [factor * factor, AS_AREA],
        [2 * factor, 'Dobrou o número de vezes.'],
        [4 * factor, 'Multiplicou pelos quatro lados.'],
        [large - side, 'Subtraiu em vez de dividir.'],
        [ofArea ? (factor + 1) ** 2 : factor + 1, 'Errou quantas vezes o lado mudou.'],
        [ofArea ? (factor - 1) ** 2 : factor - 1, 'Errou quantas vezes o lado mudou.'],
      ],
      explanation: [
        `No menor, ${worked(side, ofArea)}. No maior, ${worked(large, ofArea)}.`,
        `${whole(measureOf(large, ofArea))} ÷ ${measureOf(side, ofArea)} = ${answer}.`,
        ruleOf(ofArea),
      ],
    }
  },
)

const inTable = form(
  { side: range(2, 6), factor: range(3, 5), ofArea },
  ({ side, factor, ofArea }) => {
    const sides = [side, 2 * side, factor * side]
    const [first, answer] = [measureOf(side, ofArea), measureOf(factor * side, ofArea)]
    const rowOf = (area: boolean): string[] =>
      sides.map((one, at) => (area === ofArea && at === 2 ? '?' : whole(measureOf(one, area))))
    return {
      text: 'A tabela mostra um quadrado e duas ampliações dele. Que número falta?',
      figure: table({
        headings: 'column',
        rows: [
          ['Lado (cm)', ...sides.map(String)],
          ['Perímetro (cm)', ...rowOf(false)],
          ['Área (cm²)', ...rowOf(true)],
        ],
      }),
      answer,
      mistakes: [
        ofArea ? [first * factor, AS_SIDE] : [first * factor * factor, AS_AREA],
        [2 * measureOf(2 * side, ofArea) - first, 'Repetiu o aumento anterior.'],
        [measureOf(4 * side, ofArea), 'Dobrou o lado de novo.'],
        [measureOf(factor * side, !ofArea), ofArea ? FOR_AREA : FOR_PERIMETER],
        [measureOf((factor + 1) * side, ofArea), 'Errou quantas vezes o lado mudou.'],
        [answer / 2, 'Parou na metade.'],
        [answer + 10, 'Errou uma troca entre as ordens.'],
      ],
      explanation: [
        `Do primeiro ao último, o lado foi multiplicado por ${factor}.`,
        ruleOf(ofArea),
        `${first} × ${factor}${ofArea ? ` × ${factor}` : ''} = ${answer}.`,
      ],
    }
  },
)

const CHANGES = [
  [2, 'dobrou'],
  [3, 'triplicou'],
  [4, 'quadruplicou'],
] as const
const PARTS = ['à metade', 'à terça parte', 'à quarta parte']
const SQUARES = ['Uma etiqueta quadrada', 'Uma estampa quadrada', 'Uma logomarca quadrada']

const withoutSide = form(
  { thing: SQUARES, change: CHANGES, size: range(5, 15), grows: [true, false], ofArea },
  ({ thing, change: [factor, verb], size, grows, ofArea }) => {
    const [times, other] = ofArea ? [factor * factor, factor] : [factor, factor * factor]
    const small = ofArea ? size : 2 * size
    const [before, after] = grows ? [small, small * times] : [small * times, small]
    const changed = (by: number): number => (grows ? before * by : before / by)
    const sign = grows ? '×' : '÷'
    return {
      text: `${thing} tinha ${before} ${unitOf(ofArea)} de ${ofArea ? 'área' : 'perímetro'}. Seu lado ${grows ? verb : `foi reduzido ${PARTS[factor - 2]}`}. Qual é ${nameOf(ofArea)} agora?`,
      sum: `? ${unitOf(ofArea)}`,
      answer: after,
      mistakes: [
        [changed(other), ofArea ? AS_SIDE : AS_AREA],
        [changed(2 * factor), 'Dobrou o número de vezes.'],
        [grows ? before + times : before - times, grows ? ADDED : 'Subtraiu em vez de dividir.'],
        [grows ? before / times : before * times, 'Trocou ampliar por reduzir.'],
        [changed(4 * factor), 'Contou os quatro lados de novo.'],
        [after - 2, 'Errou o cálculo por pouco.'],
        [after + 2, 'Errou o cálculo por pouco.'],
        [after / 2, 'Parou na metade.'],
      ],
      explanation: [
        ruleOf(ofArea),
        `${before} ${sign} ${factor}${ofArea ? ` ${sign} ${factor}` : ''} = ${after} ${unitOf(ofArea)}.`,
      ],
    }
  },
)

const backwards = form({ factor: range(2, 10), ofArea }, ({ factor, ofArea }) => {
  const [said, answer] = ofArea ? [factor, factor * factor] : [factor * factor, factor]
  return {
    text: `Um quadrado foi ampliado, e ${nameOf(!ofArea)} foi multiplicad${ofArea ? 'o' : 'a'} por ${said}. Por quanto ${nameOf(ofArea)} foi multiplicad${ofArea ? 'a' : 'o'}?`,
    answer,
    mistakes: [
      [said, ofArea ? AS_SIDE : AS_AREA],
      [ofArea ? 2 * said : said / 2, 'Trocou o quadrado de um número pelo dobro.'],
      [4 * factor, 'Multiplicou pelos quatro lados.'],
      [ofArea ? (factor + 1) ** 2 : factor + 1, 'Errou quantas vezes o lado mudou.'],
      [ofArea ? (factor - 1) ** 2 : factor - 1, 'Errou quantas vezes o lado mudou.'],
    ],
    explanation: [
      `O lado e o perímetro foram multiplicados por ${factor}.`,
      `A área foi multiplicada por ${factor} × ${factor} = ${factor * factor}.`,
      'O perímetro é proporcional ao lado. A área não é.',
    ],
  }
})

export const questions = defineQuestions(
  'Monte quadrados de lado 1, 2, 3 e 4 com quadradinhos de papel. Anote perímetro e área numa tabela e compare como cada um cresce.',
  [
    { title: 'Ampliar e reduzir na malha', forms: [onGrid] },
    { title: 'Quantas vezes mudou', forms: [howManyTimes, inTable] },
    { title: 'Sem saber o lado', forms: [withoutSide, backwards] },
  ],
)
