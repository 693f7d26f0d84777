import type { Draft } from '../../draft.ts'
import { clocks } from '../../figures/time/clocks.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { capitalised } from '../../writing.ts'
import { onFaces, setHands } from './faces.ts'
import {
  askEnd,
  at,
  howManyHours,
  howManyMinutes,
  LONG,
  lasting,
  otherEnd,
  SHORT,
  type Span,
  timeSlips,
} from './spans.ts'

type Story = Span & { what: string }

// Every span ends before 13:00, so that a face and a display say the same hour.
const hours = { start: range(6 * 60, 10 * 60, 30), length: range(120, 360, 60), what: LONG }
const minutes = { start: range(7 * 60, 11 * 60 + 55, 5), length: range(15, 55, 5), what: SHORT }
const mixed = { start: range(7 * 60, 10 * 60, 15), length: range(75, 165, 15), what: LONG }
const endsEarly = ({ start, length }: Span): boolean => start + length < 13 * 60
const inOneHour = ({ start, length }: Span): boolean => (start % 60) + length <= 60

const measured =
  (ask: typeof howManyHours) =>
  ({ what, digital, ...span }: Story & { digital?: boolean }): Draft => ({
    ...ask(what, span),
    figure: clocks([
      { minutes: span.start, caption: 'Começo' },
      { minutes: span.start + span.length, caption: 'Fim', digital },
    ]),
  })

const setEnd = ({ what, ...span }: Story): Draft => ({
  ...setHands(span.start + span.length, span.start),
  text: `${capitalised(what)} começou ${at(span.start)} e durou ${lasting(span.length)}. Marque a hora do fim.`,
  mistakes: onFaces(timeSlips(span, 1)),
  explanation: otherEnd(span, 1).explanation,
})

const recorded = ({ what, way, ...span }: Story & { way: number }): Draft => ({
  ...otherEnd(span, way),
  text: askEnd(what, span, way),
  onFace: true,
  figure: clocks([
    way > 0
      ? { minutes: span.start, caption: 'Começo' }
      : { minutes: span.start + span.length, caption: 'Fim' },
  ]),
})

export const questions = defineQuestions(
  'Com um relógio de ponteiros, marquem o começo de uma atividade e girem o ponteiro grande até o fim, contando de 5 em 5. Parem na hora inteira antes de continuar.',
  [
    {
      title: 'A duração, em dois relógios de ponteiros',
      forms: [
        form(hours, measured(howManyHours), endsEarly),
        form(minutes, measured(howManyMinutes), inOneHour),
      ],
    },
    {
      title: 'Girar os ponteiros até o fim',
      forms: [form(minutes, setEnd), form(mixed, setEnd)],
    },
    {
      title: 'Passando pela hora inteira',
      forms: [
        form(
          { ...minutes, digital: [false, true] },
          measured(howManyMinutes),
          (span) => !inOneHour(span),
        ),
        form({ ...minutes, way: [1] }, recorded, (span) => !inOneHour(span)),
      ],
    },
    {
      title: 'Descobrir o começo',
      forms: [form({ ...minutes, way: [-1] }, recorded), form({ ...mixed, way: [-1] }, recorded)],
    },
  ],
)
