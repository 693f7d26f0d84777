import type { Draft, DraftMistake } from '../../draft.ts'
import type { Figure } from '../../figures/drawing.ts'
import { hops } from '../../figures/time/digital.ts'
import { capitalised, counted, time } from '../../writing.ts'

/** In minutes: since midnight, and long. */
export interface Span {
  start: number
  length: number
}

/** Items hold a place in these lists. Each may begin at any hour of a school day. */
export const LONG = ['o passeio', 'a viagem', 'a gincana', 'a feira', 'o torneio', 'a chuva']
export const SHORT = [
  'a aula',
  'o desenho',
  'o treino',
  'a leitura',
  'o ensaio',
  'a lição',
  'o jogo',
]

export const at = (minutes: number): string => `às ${time(minutes)}`

/** "1 hora e 20 minutos". */
export const lasting = (length: number): string =>
  [
    length >= 60 && counted(Math.floor(length / 60), 'hora'),
    length % 60 > 0 && counted(length % 60, 'minuto'),
  ]
    .filter(Boolean)
    .join(' e ')

const crossesHour = ({ start, length }: Span): boolean => (start % 60) + (length % 60) > 60

/** The whole hours first, and a rest on the hour where the minutes pass it. */
function stopsOf(from: number, to: number): number[] {
  const way = Math.sign(to - from)
  const afterHours = from + way * 60 * Math.floor(Math.abs(to - from) / 60)
  const onTheHour = 60 * Math.floor(Math.max(afterHours, to) / 60)
  const passes = onTheHour > Math.min(afterHours, to)
  return [...new Set([from, afterHours, passes ? onTheHour : to, to])]
}

/** Counts on, or back, from one time to the other. */
export function walked(
  from: number,
  to: number,
): { steps: string[]; parts: number[]; hint: Figure } {
  const stops = stopsOf(from, to)
  const lengthsOf = (all: number[]): number[] =>
    all.slice(1).map((stop, place) => Math.abs(stop - (all[place] as number)))
  const inOrder = [...stops].sort((one, other) => one - other)
  const parts = lengthsOf(stops)
  return {
    parts,
    steps: parts.map(
      (part, place) =>
        `Das ${time(stops[place] as number)}, ${to > from ? 'avance' : 'volte'} ${lasting(part)}, até as ${time(stops[place + 1] as number)}.`,
    ),
    hint: hops({
      stops: inOrder.map(time),
      lengths: lengthsOf(inOrder).map((part) => (part % 60 ? `${part} min` : `${part / 60} h`)),
    }),
  }
}

export function howManyHours(what: string, { start, length }: Span): Draft {
  const [first, hours] = [Math.floor(start / 60), length / 60]
  return {
    text: `Quantas horas durou ${what}?`,
    sum: '? horas',
    answer: hours,
    mistakes: [
      [hours + 1, 'Contou também a hora do começo.'],
      [hours - 1, 'Deixou uma hora de fora.'],
      [first + hours, 'Respondeu com a hora do fim.'],
      [first, 'Respondeu com a hora do começo.'],
      ...[-2, -3, 2, 3].map(
        (gap): DraftMistake => hours + gap > 0 && [hours + gap, 'Perdeu-se na contagem.'],
      ),
    ],
    explanation: [
      `${capitalised(what)} começou ${at(start)} e terminou ${at(start + length)}.`,
      `Só as horas mudaram: ${first + hours} − ${first} = ${hours}.`,
    ],
    hint: walked(start, start + length).hint,
  }
}

export function howManyMinutes(what: string, span: Span): Draft {
  const { start, length } = span
  const [before, after] = [start % 60, (start + length) % 60]
  const { steps, parts, hint } = walked(start, start + length)
  const turns = Math.floor((before + length) / 60)
  const near = (gap: number): DraftMistake =>
    length + gap > 0 && [length + gap, 'Errou a contagem dos minutos.']
  return {
    text: `Quantos minutos durou ${what}?`,
    sum: '? minutos',
    answer: length,
    mistakes: [
      [length + 40 * turns, 'Fez a conta como se a hora tivesse 100 minutos.'],
      after > 0 && [after, 'Respondeu com os minutos do fim.'],
      after !== before && [Math.abs(after - before), 'Subtraiu os minutos sem olhar as horas.'],
      [after + before, 'Somou os minutos do começo e do fim.'],
      ...[5, -5, 10, -10, -15].map(near),
    ],
    explanation: [
      ...steps,
      parts.length > 1
        ? `Ao todo: ${parts.join(' + ')} = ${length} minutos.`
        : `Passaram ${after || 60} − ${before} = ${length} minutos.`,
    ],
    hint,
  }
}

/** `way` is 1 from the start to the end, and −1 back. */
export function timeSlips(span: Span, way: number): [minutes: number, cause: string][] {
  const { start, length } = span
  const [given, wanted] = way > 0 ? [start, start + length] : [start + length, start]
  const step = length % 60 === 0 ? 30 : 10
  const hour = crossesHour(span) ? 'Esqueceu que a hora mudou.' : 'Deixou uma hora de fora.'
  return [
    [wanted - way * 60, hour],
    [
      given - way * length,
      way > 0 ? 'Voltou no tempo, em vez de avançar.' : 'Avançou no tempo, em vez de voltar.',
    ],
    [wanted + way * 60, 'Contou uma hora a mais.'],
    [wanted + step, 'Errou a contagem dos minutos.'],
    [wanted - step, 'Errou a contagem dos minutos.'],
    [wanted + way * 120, 'Perdeu-se na contagem das horas.'],
    [wanted + way * (60 + step), 'Errou a hora e os minutos.'],
    [wanted - way * (60 - step), 'Errou a hora e os minutos.'],
  ]
}

/** The time at the other end of a span. The caller says what is known. */
export function otherEnd(span: Span, way: number): Draft {
  const ends = [span.start, span.start + span.length]
  const [given = 0, wanted = 0] = way > 0 ? ends : ends.reverse()
  const { steps, hint } = walked(given, wanted)
  return {
    input: 'time',
    answer: time(wanted),
    mistakes: timeSlips(span, way).map(([minutes, cause]) => [time(minutes), cause]),
    explanation: [...steps, `${way > 0 ? 'O fim' : 'O começo'} é ${at(wanted)}.`],
    hint,
  }
}

export const askEnd = (what: string, { length }: Span, way: number): string =>
  `${capitalised(what)} durou ${lasting(length)}. A que horas ${way > 0 ? 'terminou' : 'começou'}?`
