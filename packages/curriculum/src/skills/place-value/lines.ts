import { lineBoard } from '../../boards/line.ts'
import type { Draft, DraftMistake } from '../../draft.ts'
import { numberLine } from '../../figures/number-line.ts'
import { type Form, form, range } from '../../forms.ts'
import { counted, oneTo, whole } from '../../writing.ts'
import { placesOf } from './places.ts'

const STEPS = 10

/** A line of ten steps, which starts at a multiple of its own length. */
interface Scales {
  /** What one step may be worth. */
  steps: readonly number[]
  /** The ticks that have their number. */
  labelled: readonly number[]
  /** How many lengths from zero it may start. */
  farthest: number
}

interface Point {
  step: number
  stretch: number
  at: number
}

function lineOf({ step, stretch, at }: Point, labelled: readonly number[]) {
  const numberAt = (tick: number): number => (stretch * STEPS + tick) * step
  const [first = 0, second = STEPS] = labelled
  const from = Math.max(...labelled.filter((tick) => tick < at))
  const span = `De ${whole(numberAt(first))} a ${whole(numberAt(second))}`
  return {
    numberAt,
    from,
    labels: Object.fromEntries(labelled.map((tick) => [tick, whole(numberAt(tick))])),
    jumps: oneTo(at - from).map((jump) => ({ from: from + jump - 1, to: from + jump })),
    steps: [
      step === 1
        ? 'Nesta reta, os números vão de 1 em 1.'
        : `${span} há ${counted(second - first, 'espaço')}: cada espaço vale ${whole(step)}.`,
      step <= 100
        ? `Saia do ${whole(numberAt(from))} e conte: ${oneTo(at - from)
            .map((jump) => whole(numberAt(from + jump)))
            .join(', ')}.`
        : `Saia do ${whole(numberAt(from))} e ande ${counted(at - from, 'espaço')}: ${whole(numberAt(from))} + ${whole((at - from) * step)} = ${whole(numberAt(at))}.`,
    ],
  }
}

const TICKS_COUNTED = 'Contou os tracinhos, e não os espaços.'
const TICK_MISSED = 'Deixou um espaço de fora.'
const WRONG_SCALE = 'Errou quanto vale cada espaço.'

const onLine = (
  scales: Scales,
  write: (point: Point & { shift: number }) => Draft,
  shifts = 0,
): Form =>
  form(
    {
      step: scales.steps,
      stretch: range(0, scales.farthest),
      at: range(1, STEPS - 1),
      shift: range(0, shifts),
    },
    write,
    ({ at, shift }) =>
      !scales.labelled.includes(at) && at - shift >= 1 && at - shift + shifts < STEPS,
  )

export const readPoint = (scales: Scales): Form =>
  onLine(scales, (point) => {
    const { numberAt, from, labels, jumps, steps } = lineOf(point, scales.labelled)
    const { at, step } = point
    const walking = (worth: number): number => numberAt(from) + (at - from) * worth
    const line = { steps: STEPS, labels }
    return {
      text: 'Que número a seta mostra na reta?',
      figure: numberLine({ ...line, marks: [{ at, name: '?' }] }),
      answer: numberAt(at),
      mistakes: [
        step <= 100 && [walking(1), 'Contou de um em um, sem ver quanto vale cada espaço.'],
        [numberAt(at + 1), TICKS_COUNTED],
        [numberAt(at - 1), TICK_MISSED],
        step >= 100 && [walking(step / 10), WRONG_SCALE],
        step > 1 && [walking(placesOf(step)[0]?.size ?? 1), WRONG_SCALE],
        step > 1 && [walking(2 * step), WRONG_SCALE],
        [numberAt(STEPS - at), 'Contou a partir do outro lado.'],
        [numberAt(at + 2), 'Perdeu-se na contagem.'],
        [numberAt(at - 2), 'Perdeu-se na contagem.'],
      ],
      explanation: steps,
      hint: numberLine({ ...line, jumps, labels: { ...labels, [at]: whole(numberAt(at)) } }),
    }
  })

export const placePoint = (scales: Scales): Form =>
  onLine(scales, (point) => {
    const { numberAt, labels, steps } = lineOf(point, scales.labelled)
    const { at } = point
    const values = [0, ...oneTo(STEPS)].map((tick) => whole(numberAt(tick)))
    return {
      text: `Leve a seta até o ${whole(numberAt(at))}.`,
      board: lineBoard(values, labels),
      answer: numberAt(at),
      mistakes: [
        [numberAt(at - 1), TICKS_COUNTED],
        [numberAt(at + 1), 'Andou um espaço a mais.'],
        [numberAt(STEPS - at), 'Contou a partir do outro lado.'],
      ],
      explanation: [...steps, 'É ali que a seta deve ficar.'],
    }
  })

const LETTERS = ['A', 'B', 'C', 'D']

export const findPoint = (scales: Scales): Form =>
  onLine(
    scales,
    (point) => {
      const { numberAt, labels, steps } = lineOf(point, scales.labelled)
      const { at, shift } = point
      const answer = LETTERS[shift] ?? ''
      return {
        text: `Qual letra marca o lugar do ${whole(numberAt(at))}?`,
        figure: numberLine({
          steps: STEPS,
          labels,
          marks: LETTERS.map((name, index) => ({ name, at: at - shift + index })),
        }),
        input: 'choice',
        answer,
        mistakes: LETTERS.map(
          (letter, index): DraftMistake => [
            letter,
            index === shift - 1
              ? TICKS_COUNTED
              : index === shift + 1
                ? 'Andou um espaço a mais.'
                : WRONG_SCALE,
          ],
        ),
        explanation: [...steps, `Ali está a letra ${answer}.`],
      }
    },
    LETTERS.length - 1,
  )
