import { onFace } from '../../boards/clock.ts'
import type { Draft } from '../../draft.ts'
import { clocks } from '../../figures/time/clocks.ts'
import { HALF_DAY, hourOf } from '../../figures/time/face.ts'
import { defineQuestions, type Form, form, range } from '../../forms.ts'
import { counted, time } from '../../writing.ts'
import { faceSlips, faceSteps, onFaces, setHands } from './faces.ts'

const LETTERS = ['A', 'B', 'C']
const everyFew = (step: number) => range(60, HALF_DAY + 60 - step, step)
const afternoon = range(HALF_DAY + 60, 2 * HALF_DAY - 5, 5)
const isNotWhole = ({ minutes }: { minutes: number }): boolean => minutes % 60 > 0

const read = ({ minutes }: { minutes: number }): Draft => ({
  text: 'Que horas o relógio marca?',
  figure: clocks([{ minutes }]),
  input: 'time',
  onFace: true,
  answer: onFace(minutes),
  mistakes: onFaces(faceSlips(minutes)),
  explanation: [...faceSteps(minutes), `O relógio marca ${onFace(minutes)}.`],
  hint: clocks([{ minutes, counted: true }]),
})

/** Of the two other clocks, each is one slip from the next, so that the right one is not the most alike. */
const findClock = (step: number): Form =>
  form({ minutes: everyFew(step), place: range(0, 2), way: [-1, 1] }, ({ minutes, place, way }) => {
    const mirrored = minutes - (minutes % 60) + (minutes % 30 === 0 ? 30 : 60) - (minutes % 60)
    const others = [minutes + way * 60, mirrored + (way > 0 ? 60 : 0)]
    const shown = LETTERS.map((_, at) => [minutes, ...others][(at + 3 - place) % 3] as number)
    const causeOf = (other: number): string =>
      other % 60 === minutes % 60 ? 'Errou a hora por um número.' : 'Errou o ponteiro dos minutos.'
    return {
      text: `Qual relógio marca ${onFace(minutes)}?`,
      figure: clocks(shown.map((one, at) => ({ minutes: one, caption: LETTERS[at] }))),
      input: 'choice',
      answer: LETTERS[place] as string,
      mistakes: shown.map((one, at) => [LETTERS[at] as string, causeOf(one)]),
      explanation: [...faceSteps(minutes), `É o relógio ${LETTERS[place]}.`],
      hint: clocks([{ minutes, counted: true }]),
    }
  })

const set = (minutes: number, said: string, first?: string): Draft => ({
  ...setHands(minutes),
  text: `Marque ${said} no relógio.`,
  mistakes: onFaces(faceSlips(minutes)),
  explanation: [first ?? false, ...faceSteps(minutes)],
})

function inWords(minutes: number): string {
  const [hours, past] = [counted(hourOf(minutes), 'hora'), minutes % 60]
  return past === 0 ? hours : `${hours} e ${past === 30 ? 'meia' : `${past} minutos`}`
}

const afterNoon = (minutes: number): string =>
  `Depois do meio-dia, a contagem continua: 12 + ${hourOf(minutes)} = ${12 + hourOf(minutes)}.`

const toDigital = form({ minutes: afternoon }, ({ minutes }) => ({
  text: `É de ${minutes < 18 * 60 ? 'tarde' : 'noite'}. Que horas marca um relógio digital de 24 horas?`,
  figure: clocks([{ minutes }]),
  input: 'time',
  answer: time(minutes),
  mistakes: [
    [onFace(minutes), 'Esqueceu de somar as 12 horas que já passaram.'],
    [time(minutes - 120), 'Somou 10 às horas, e não 12.'],
    [time(minutes + 120), 'Errou a soma das horas.'],
    ...faceSlips(minutes)
      .filter(([other]) => Math.abs(other - minutes + HALF_DAY) <= 60 || other >= HALF_DAY + 60)
      .map(([other, cause]) => [time(HALF_DAY + (other % HALF_DAY)), cause] as const),
  ],
  explanation: [...faceSteps(minutes), afterNoon(minutes), `O digital marca ${time(minutes)}.`],
}))

const fromDigital = form({ minutes: afternoon }, ({ minutes }) => {
  const [hour, period] = [hourOf(minutes), minutes < 18 * 60 ? 'tarde' : 'noite']
  return {
    text: `É de ${period}. Que horas marca um relógio de ponteiros, que só vai até 12?`,
    figure: clocks([{ minutes, digital: true }]),
    sum: minutes % 60 > 0 ? `? h e ${minutes % 60} min` : '? h',
    answer: hour,
    mistakes: [
      [hour + 2, 'Tirou 10 das horas, e não 12.'],
      [(hour + 12) % 10, 'Olhou só o último algarismo das horas.'],
      [hour - 1, 'Contou uma hora a menos.'],
      [hour + 1, 'Contou o meio-dia como uma hora.'],
      [hour - 2, 'Errou a conta das horas.'],
      [hour + 12, 'Não tirou as 12 horas que vão até o meio-dia.'],
    ],
    explanation: [
      'Até o meio-dia passam 12 horas.',
      `${hour + 12} − 12 = ${hour}: ${inWords(minutes)} da ${period}.`,
    ],
  }
})

const minutesTo = form({ hour: range(2, 11), left: range(5, 25, 5) }, ({ hour, left }) => {
  const minutes = hour * 60 - left
  const draft = set(
    minutes,
    `${left} para as ${hour}`,
    `Faltam ${left} minutos para as ${hour} horas: 60 − ${left} = ${60 - left}. É ${onFace(minutes)}.`,
  )
  const passed = [
    onFace(hour * 60 + left),
    'Marcou os minutos que passam, e não os que faltam.',
  ] as const
  return { ...draft, mistakes: [passed, ...draft.mistakes] }
})

export const questions = defineQuestions(
  'Use um relógio de verdade, em que um ponteiro arrasta o outro. Leiam primeiro só o pequeno (“passou das 3”), e depois contem de 5 em 5 com o grande.',
  [
    {
      title: 'Horas inteiras e meias horas',
      forms: [form({ minutes: everyFew(30) }, read), findClock(30)],
    },
    {
      title: 'Acertar os ponteiros: horas, meias e quartos',
      forms: [
        form(
          { minutes: everyFew(15) },
          ({ minutes }) => set(minutes, inWords(minutes)),
          // The hands begin at 12.
          ({ minutes }) => minutes !== HALF_DAY,
        ),
      ],
    },
    {
      title: 'De 5 em 5 minutos',
      forms: [form({ minutes: everyFew(5) }, read, isNotWhole), findClock(5)],
    },
    { title: 'Tarde e noite no relógio digital', forms: [toDigital, fromDigital] },
    {
      title: 'Acertar os ponteiros: 24 horas e “vinte para as três”',
      forms: [
        form({ minutes: afternoon }, ({ minutes }) =>
          set(minutes, time(minutes), afterNoon(minutes)),
        ),
        minutesTo,
      ],
    },
  ],
)
