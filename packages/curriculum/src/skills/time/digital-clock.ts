import type { Draft } from '../../draft.ts'
import { startAndEnd } from '../../figures/time/digital.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { askEnd, howManyHours, howManyMinutes, LONG, otherEnd, SHORT, type Span } from './spans.ts'

const hours = { start: range(7 * 60, 13 * 60, 30), length: range(120, 420, 60), what: LONG }
const minutes = { start: range(8 * 60, 17 * 60, 5), length: range(15, 50, 5), what: SHORT }
const tens = { ...minutes, start: range(8 * 60, 17 * 60, 10), length: range(20, 50, 10) }
const inOneHour = ({ start, length }: Span): boolean => (start % 60) + length < 60

const measured =
  (ask: typeof howManyHours) =>
  ({ what, ...span }: Span & { what: string }): Draft => ({
    ...ask(what, span),
    figure: startAndEnd({ start: span.start, end: span.start + span.length }),
  })

const recorded = ({ what, way, ...span }: Span & { what: string; way: number }): Draft => ({
  ...otherEnd(span, way),
  text: askEnd(what, span, way),
  figure: startAndEnd(way > 0 ? { start: span.start } : { end: span.start + span.length }),
})

export const questions = defineQuestions(
  'Deixe um relógio digital à vista. Anotem na lousa a hora em que cada atividade começa e termina, e contem juntos quanto tempo passou.',
  [
    { title: 'Quantas horas passaram', forms: [form(hours, measured(howManyHours))] },
    {
      title: 'Quantos minutos passaram',
      forms: [form(minutes, measured(howManyMinutes), inOneHour)],
    },
    {
      title: 'Registrar o começo ou o fim',
      forms: [
        form({ ...hours, way: [1, -1] }, recorded),
        form({ ...minutes, way: [1, -1] }, recorded, inOneHour),
      ],
    },
    {
      title: 'Quando a hora muda no meio',
      forms: [
        form(tens, measured(howManyMinutes), (span) => !inOneHour(span)),
        form({ ...tens, way: [1] }, recorded, (span) => !inOneHour(span)),
      ],
    },
  ],
)
