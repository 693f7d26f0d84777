import { column } from '../../figures/column.ts'
import { capitalised, listed, whole } from '../../writing.ts'
import { additionSlips, carries, loans, subtractionSlips } from './sum-slips.ts'
import { digit, PLACE_NAMES, placesOf, resultOf, say, type Working, worked } from './working.ts'

// Sums and differences as they are written down, one column at a time.

type Sign = '+' | '−'

function addedColumn(a: number, b: number, place: number) {
  const carry = carries(a, b).includes(place)
  const digits = [a, b].filter((term) => term >= place).map((term) => digit(term, place))
  const terms = carry ? [1, ...digits] : digits
  const total = terms.reduce((sum, term) => sum + term)
  const goesOn = total > 9 && place * 10 <= a ? ` Fica ${total - 10} e vai 1.` : ''
  const sum = terms.length > 1 ? `${terms.join(' + ')} = ${total}` : `só há o ${total}`
  return { note: carry ? '1' : '', words: `${carry ? 'com o 1 que subiu, ' : ''}${sum}.${goesOn}` }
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

/** With four columns there is room only to say where the exchanges are. */
function briefly(a: number, sign: Sign, b: number): string[] {
  const places = (sign === '+' ? carries : loans)(a, b).filter((place) => place <= 1000)
  const names = listed(places.map((place) => `nas ${PLACE_NAMES[String(place).length - 2]}s`))
  const exchanges =
    sign === '+' ? `A soma chega a 10 ${names}: vai 1.` : `Será preciso trocar ${names}.`
  return [
    `Arme a conta e comece pelas unidades. ${places.length > 0 ? exchanges : 'Não há trocas.'}`,
    `${worked(a, sign, b)}.`,
  ]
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
  return {
    answer,
    mistakes: (sign === '+' ? additionSlips : subtractionSlips)(a, b),
    explanation: columns.length > PLACE_NAMES.length ? briefly(a, sign, b) : steps,
    hint: column({
      sign,
      terms: [whole(a), whole(b)],
      result: whole(answer),
      notes: columns.map(({ note }) => note),
    }),
  }
}
