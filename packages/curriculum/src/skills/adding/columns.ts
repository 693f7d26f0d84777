import type { Draft } from '../../draft.ts'
import { column } from '../../figures/column.ts'
import { type Form, form } from '../../forms.ts'
import { capitalised, whole } from '../../writing.ts'
import { PEOPLE as who } from '../people.ts'
import { additionSlips, carries, loans, subtractionSlips } from './sum-slips.ts'
import { type Story, solved } from './sum-stories.ts'
import {
  digit,
  INVERSE,
  mixedUp,
  placesOf,
  resultOf,
  rounded,
  say,
  type Working,
  worked,
} from './working.ts'

// Sums and differences as they are written down, one column at a time.

type Sign = '+' | '−'
export const PLACE_NAMES = ['unidade', 'dezena', 'centena']

function addedColumn(a: number, b: number, place: number) {
  const carry = carries(a, b).includes(place)
  const digits = [a, b].filter((term) => term >= place).map((term) => digit(term, place))
  const terms = carry ? [1, ...digits] : digits
  const total = terms.reduce((sum, term) => sum + term)
  const goesOn = total > 9 && place * 10 <= a ? ` Fica ${total - 10} e vai 1.` : ''
  const sum = terms.length > 1 ? `${terms.join(' + ')} = ${total}` : `só há o ${total}`
  return { note: carry ? '1' : '', words: `${carry ? 'com o 1 que veio, ' : ''}${sum}.${goesOn}` }
}

function subtractedColumn(a: number, b: number, place: number, index: number) {
  const [gave, gets] = [place, place * 10].map((one) => loans(a, b).includes(one))
  const top = digit(a, place) - (gave ? 1 : 0) + (gets ? 10 : 0)
  const [own, next, far] = PLACE_NAMES.slice(index)
  const note = gave || gets ? String(top) : ''
  const sum = b < place ? `fica ${top}.` : `${worked(top, '−', digit(b, place))}.`
  if (!gets || (gave && digit(a, place) === 0))
    return { note, words: gave ? `depois da troca, ${sum}` : sum }
  const exchange =
    digit(a, place * 10) === 0
      ? `não há ${next}s para trocar. Troque 1 ${far} por 10 ${next}s, e uma delas por 10 ${own}s`
      : `não dá para tirar ${digit(b, place)} de ${top - 10}. Troque 1 ${next} por 10 ${own}s`
  return { note, words: `${gave ? `o ${top - 9} virou ${top - 10}, e ` : ''}${exchange}: ${sum}` }
}

export function inColumns(a: number, sign: Sign, b: number): Working {
  const answer = resultOf(a, sign, b)
  const columns = placesOf(a).map((place, index) =>
    (sign === '+' ? addedColumn : subtractedColumn)(a, b, place, index),
  )
  const steps = columns.map(({ words }, index) => {
    const ending = index === columns.length - 1 ? say` O resultado é ${answer}.` : ''
    return `${capitalised(PLACE_NAMES[index] ?? '')}s: ${words}${ending}`
  })
  const briefly = [
    'Arme a conta, com unidade embaixo de unidade. Comece pela direita e anote cada troca.',
    `${worked(a, sign, b)}.`,
  ]
  return {
    answer,
    mistakes: (sign === '+' ? additionSlips : subtractionSlips)(a, b),
    explanation: columns.length > PLACE_NAMES.length ? briefly : steps,
    hint: column({
      sign,
      terms: [whole(a), whole(b)],
      result: whole(answer),
      notes: columns.map(({ note }) => note),
    }),
  }
}

function bare(a: number, sign: Sign, b: number): Draft {
  const working = inColumns(a, sign, b)
  return {
    ...working,
    text: say`Quanto é ${a} ${sign} ${b}?`,
    figure: column({ sign, terms: [whole(a), whole(b)] }),
    mistakes: [
      ...working.mistakes,
      [Math.abs(resultOf(a, INVERSE[sign], b)), mixedUp(INVERSE[sign], sign)],
    ],
  }
}

type Range = { min: number; max: number; step: number }

/** The calculation by itself and in a story. `x` and `y` are the parts, and `when` sees the terms. */
export function columnForms(
  sign: Sign,
  stories: readonly Story[],
  parts: { x: Range; y: Range },
  when: (a: number, b: number) => boolean,
): Form[] {
  const first = (x: number, y: number): number => (sign === '+' ? x : x + y)
  const fits = ({ x, y }: { x: number; y: number }) => x + y < 1000 && when(first(x, y), y)
  return [
    form(parts, ({ x, y }) => bare(first(x, y), sign, y), fits),
    form({ ...parts, story: stories, who }, (told) => solved(told, inColumns), fits),
  ]
}

/** For a `b` just short of a round hundred, which is quicker in the head than on paper. */
export function byRounding(a: number, sign: Sign, b: number): Working {
  const round = rounded(b, 100)
  const [extra, rough, answer] = [round - b, resultOf(a, sign, round), resultOf(a, sign, b)]
  const [verb, did, mend] = sign === '+' ? ['Some', 'somou', 'Tire'] : ['Tire', 'tirou', 'Devolva']
  return {
    answer,
    mistakes: [
      [resultOf(rough, sign, extra), 'Arredondou e depois ajustou para o lado errado.'],
      [rough, 'Arredondou e esqueceu de ajustar.'],
      [resultOf(answer, INVERSE[sign], 100), 'Arredondou para a centena errada.'],
      [resultOf(answer, INVERSE[sign], 10), 'Errou uma troca entre as ordens.'],
      [resultOf(answer, INVERSE[sign], 1), 'Ajustou mais do que devia.'],
      [resultOf(answer, sign, 10), 'Errou uma troca entre as ordens.'],
    ],
    explanation: [
      say`${b} é quase ${round}. ${verb} ${round}: ${worked(a, sign, round)}.`,
      `Você ${did} ${extra} a mais. ${mend} ${extra}: ${worked(rough, INVERSE[sign], extra)}.`,
    ],
  }
}

export const shortcut = (a: number, sign: Sign, b: number): Draft => ({
  ...byRounding(a, sign, b),
  text: 'Calcule de cabeça.',
  sum: say`${a} ${sign} ${b} = ?`,
})
