export const WEEKDAYS = 'domingo segunda terça quarta quinta sexta sábado'.split(' ')

export const MONTHS =
  'janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro'.split(
    ' ',
  )

/** The name at any place, counted from 0, of a list that goes round. */
export const nameAt = (names: string[], place: number): string =>
  names[((place % names.length) + names.length) % names.length] as string
