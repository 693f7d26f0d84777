import type { Draft } from '../../draft.ts'
import { total } from '../../figures/shapes.ts'
import { misread, NO_SCALE, told } from './reading.ts'
import { type Entry, ranked, type Survey } from './survey.ts'

export const sumOf = (entries: Entry[]): number => total(entries.map(({ value }) => value))

export const added = (entries: Entry[]): string =>
  `${entries.map(({ value }) => value).join(' + ')} = ${sumOf(entries)}.`

export function addUp(entries: Entry[], step: number): Draft {
  const [answer, [most, next]] = [sumOf(entries), ranked(entries) as [Entry, Entry]]
  return {
    answer,
    mistakes: [
      [most.value, 'Leu só o maior valor, sem somar.'],
      entries.length > 2
        ? [answer - next.value, 'Deixou uma categoria de fora.']
        : [most.value - next.value, 'Subtraiu em vez de somar.'],
      ...misread(answer, step),
      [answer / step, NO_SCALE],
      [answer + next.value, 'Somou uma categoria duas vezes.'],
    ],
    explanation: [`${told(entries)}.`, added(entries)],
  }
}

export const together = ({ topic, step, picked: [one, other] }: Survey): Draft => ({
  ...addUp([one, other], step),
  text: `Juntando, ${topic.counted.toLowerCase()} ${topic.did} ${one.place} e ${other.place}?`,
})

export const inAll = ({ topic, step, entries }: Survey): Draft => ({
  ...addUp(entries, step),
  text: `${topic.counted} ${topic.did} ao todo?`,
})
