import type { Draft, DraftMistake } from '../../draft.ts'
import { THEN } from '../../question.ts'
import { listed } from '../../writing.ts'
import { type Entry, ranked, type Survey } from './survey.ts'

export const WRONG_PLACE = 'Leu o número de outro item.'
export const NO_SCALE = 'Contou de 1 em 1, sem olhar a escala.'
const SWAPPED = 'Trocou o maior com o menor.'

export const misread = (answer: number, step: number): DraftMistake[] =>
  [-1, 1, -2, 2, -3, 3].map(
    (gap) => answer + gap * step > 0 && [answer + gap * step, 'Leu o número da linha errada.'],
  )

export const told = (entries: Entry[]): string =>
  listed(entries.map(({ name, value }) => `${name} tem ${value}`))

export function howToRead({ step }: Survey, { name, value }: Entry): string {
  if (step === 1) return `Siga a coluna de “${name}” até os números: ela chega ao ${value}.`
  return value % step
    ? `${name} fica bem no meio entre ${value - step / 2} e ${value + step / 2}: é ${value}.`
    : `${name} chega à linha do ${value}.`
}

export const scaleNote = ({ step }: Survey): string => `A escala vai de ${step} em ${step}.`

export function readOne(survey: Survey): Draft {
  const { topic, step, picked } = survey
  const [one, ...others] = picked
  const half = one.value % step
  return {
    text: `${topic.counted} ${topic.did} ${one.place}?`,
    answer: one.value,
    mistakes: [
      [Math.ceil(one.value / step), NO_SCALE],
      ...[-half, half].map(
        (gap) => [one.value + gap, 'Não contou a metade entre duas linhas.'] as const,
      ),
      ...others.map(({ value }) => [value, WRONG_PLACE] as const),
      ...misread(one.value, step),
    ],
    explanation: [
      step > 1 ? scaleNote(survey) : `Ache “${one.name}” no gráfico.`,
      howToRead(survey, one),
    ],
  }
}

/** Which has the most, or the least. */
export function extreme(entries: Entry[], isMost: boolean): Draft {
  const order = isMost ? ranked(entries) : ranked(entries).reverse()
  const [best, ...others] = order as [Entry, ...Entry[]]
  return {
    input: 'choice',
    answer: best.name,
    mistakes: others.map(({ name }, at) => [
      name,
      at === others.length - 1 ? SWAPPED : 'Não comparou todos os números.',
    ]),
    explanation: [
      `${told(entries)}.`,
      `O ${isMost ? 'maior' : 'menor'} número é ${best.value}: ${best.name}.`,
    ],
  }
}

export function inOrder(entries: Entry[]): Draft {
  const names = ranked(entries).map(({ name }) => name)
  return {
    input: 'order',
    answer: names.join(THEN),
    mistakes: [[[...names].reverse().join(THEN), SWAPPED]],
    explanation: ['Comece pelo maior número e termine no menor.', `${told(ranked(entries))}.`],
  }
}

export function gapBetween(more: Entry, less: Entry, step: number): Draft {
  const answer = more.value - less.value
  return {
    answer,
    mistakes: [
      [more.value, 'Leu só o maior valor, sem comparar.'],
      [answer / step, NO_SCALE],
      [more.value + less.value, 'Somou em vez de subtrair.'],
      ...misread(answer, step),
      [less.value, 'Leu só o menor valor, sem comparar.'],
    ],
    explanation: [`${told([more, less])}.`, `${more.value} − ${less.value} = ${answer}.`],
  }
}

export function difference({ topic, step, picked }: Survey): Draft {
  const [more, less] = ranked(picked.slice(0, 2)) as [Entry, Entry]
  return {
    ...gapBetween(more, less, step),
    text: `${topic.counted} a mais ${topic.did} ${more.place} do que ${less.place}?`,
  }
}
