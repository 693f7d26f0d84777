import type { Draft } from '../../draft.ts'
import { numberLine } from '../../figures/number-line.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { THEN } from '../../question.ts'
import { listed, oneTo } from '../../writing.ts'
import { findPoint, placePoint, readPoint } from './lines.ts'

interface Walk {
  step: number
  stretch: number
  from: number
  to: number
}

const WRONG_WAY = 'Confundiu o sentido: para a direita soma, para a esquerda subtrai.'

function walkOf({ step, stretch, from, to }: Walk) {
  const numberAt = (tick: number): number => (stretch + tick) * step
  const [way, count] = [Math.sign(to - from), Math.abs(to - from)]
  const [sign, side] = way > 0 ? ['+', 'direita'] : ['−', 'esquerda']
  const jumps = oneTo(count).map((jump) => ({
    from: from + way * (jump - 1),
    to: from + way * jump,
  }))
  const [start, end, length] = [numberAt(from), numberAt(to), count * step]
  return {
    ...{ numberAt, way, count, sign, side, jumps, start, end, length },
    steps: [
      `São ${count} saltos de ${step}, que dão ${length}.`,
      `Para a ${side}, o número ${way > 0 ? 'aumenta' : 'diminui'}: ${start} ${sign} ${length} = ${end}.`,
    ],
  }
}

function whereItLands(walk: Walk): Draft {
  const { way, count, side, jumps, start, end, length, steps } = walkOf(walk)
  const { step, from, to } = walk
  const line = { steps: 10, labels: { [from]: String(start) } }
  return {
    text: `Um sapo sai do ${start} e dá ${count} saltos de ${step} para a ${side}. Em que número ele para?`,
    figure: numberLine({
      ...line,
      jumps: jumps.slice(0, 1).map((jump) => ({ ...jump, label: String(step) })),
    }),
    answer: end,
    mistakes: [
      [start - way * length, WRONG_WAY],
      [end - way * step, 'Contou o ponto de partida como um salto.'],
      [start + way * count, 'Contou cada salto como se valesse um.'],
      [end + way * step, 'Deu um salto a mais.'],
      [start + way * step, 'Deu um salto só.'],
      [end + 2 * way * step, 'Perdeu-se na contagem.'],
    ],
    explanation: steps,
    hint: numberLine({ steps: 10, labels: { ...line.labels, [to]: String(end) }, jumps }),
  }
}

function whichSum(walk: Walk): Draft {
  const { numberAt, way, count, sign, jumps, start, length, steps } = walkOf(walk)
  const other = way > 0 ? '−' : '+'
  const labels = Object.fromEntries(
    [0, walk.from, 10].map((tick) => [tick, String(numberAt(tick))]),
  )
  const [slip, cause] =
    walk.stretch % 2 === 0
      ? [count, 'Contou cada salto como se valesse um.']
      : [length + walk.step, 'Contou o ponto de partida como um salto.']
  return {
    text: `Cada espaço vale ${walk.step}. Que conta os saltos mostram?`,
    figure: numberLine({ steps: 10, labels, jumps }),
    input: 'choice',
    answer: `${start} ${sign} ${length}`,
    mistakes: [
      [`${start} ${other} ${length}`, WRONG_WAY],
      [`${start} ${sign} ${slip}`, cause],
      [`${start} ${other} ${slip}`, WRONG_WAY],
      [`${start} ${sign} ${length - walk.step}`, 'Deixou um salto de fora.'],
      [`${start} ${other} ${length - walk.step}`, WRONG_WAY],
    ],
    explanation: steps,
  }
}

const leftToRight = form(
  { hundreds: range(1, 9), tens: range(1, 9), ones: range(0, 9) },
  ({ hundreds, tens, ones }) => {
    const values = [
      [hundreds, tens, ones],
      [hundreds, ones, tens],
      [tens, hundreds, ones],
    ]
      .map((digits) => Number(digits.join('')))
      .sort((one, other) => one - other)
    const line = { steps: 10, labels: { 0: '0', 5: '500', 10: '1.000' } }
    return {
      text: 'Em que ordem estes números aparecem na reta, da esquerda para a direita?',
      figure: numberLine(line),
      input: 'order',
      answer: values.join(THEN),
      mistakes: [[[...values].reverse().join(THEN), 'Ordenou ao contrário.']],
      explanation: [
        'Na reta, o número menor fica mais à esquerda.',
        `A ordem é ${listed(values)}.`,
      ],
      hint: numberLine({
        ...line,
        marks: values.map((value) => ({ at: value / 100, name: String(value) })),
      }),
    }
  },
  ({ hundreds, tens, ones }) => Math.abs(hundreds - tens) > 1 && Math.abs(tens - ones) > 3,
)

const walks = {
  step: [2, 5, 10, 20, 50],
  stretch: range(4, 9),
  from: range(2, 8),
  to: range(0, 10),
}
const isFair = ({ from, to }: Walk): boolean => Math.abs(to - from) >= 2 && Math.abs(to - from) <= 5
const PLAIN = { steps: [1, 10], labelled: [0, 1, 5, 10], farthest: 9 }
const HIDDEN = { steps: [2, 5, 20, 50, 100], labelled: [0, 5, 10], farthest: 3 }

export const questions = defineQuestions(
  'Risque uma reta no chão e deixe que andem sobre ela: para a frente soma, para trás subtrai. Contem os passos, e não as marcas, e mudem o valor de cada passo.',
  [
    {
      title: 'De 1 em 1 e de 10 em 10',
      forms: [readPoint(PLAIN), findPoint(PLAIN), placePoint(PLAIN)],
    },
    {
      title: 'Descobrir quanto vale cada espaço, e ordenar',
      forms: [readPoint(HIDDEN), findPoint(HIDDEN), leftToRight, placePoint(HIDDEN)],
    },
    {
      title: 'Somar e subtrair com saltos',
      forms: [form(walks, whereItLands, isFair), form(walks, whichSum, isFair)],
    },
  ],
)
