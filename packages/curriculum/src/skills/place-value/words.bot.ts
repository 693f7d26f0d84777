import { about, numbersIn } from '../../checks/arithmetic.bot.ts'

// Reads number words one at a time, where the skills write them class by class.

const counting = (words, first, step) =>
  words.split(' ').map((word, index) => [word, first + index * step])

const WORTH = new Map<string, number>([
  ...counting('um dois três quatro cinco seis sete oito nove dez onze doze treze', 1, 1),
  ...counting('catorze quinze dezesseis dezessete dezoito dezenove', 14, 1),
  ...counting('vinte trinta quarenta cinquenta sessenta setenta oitenta noventa cem', 20, 10),
  ...counting('cento duzentos trezentos quatrocentos quinhentos seiscentos', 100, 100),
  ...counting('setecentos oitocentos novecentos', 700, 100),
])
const TIMES = { mil: 1e3, milhão: 1e6, milhões: 1e6, bilhão: 1e9, bilhões: 1e9 }

/** Of "dois mil e dez", "2,5 milhões" or "2.010". Other words are passed over. */
export function heard(text: string): number {
  let [total, group] = [0, 0]
  for (const word of text.toLowerCase().match(/\p{L}+|\d+(?:[.,]\d+)*/gu) ?? []) {
    if (word in TIMES) [total, group] = [total + Math.round((group || 1) * TIMES[word]), 0]
    else group += /\d/.test(word) ? about(word) : (WORTH.get(word) ?? 0)
  }
  return total + group
}

export const valuesIn = (text = ''): number[] => numbersIn(text).map(about)

/** For skills that share their ways of asking, so that one table tells a question by its words. */
export function solversByWords(skills, ways) {
  const solve = (shown, option) =>
    ways.find(([words]) => words.test(shown.text))?.[1]({
      ...shown,
      option,
      value: about(option),
      numbers: valuesIn(shown.text),
      pieces: shown.figure?.shows.pieces,
    })
  return Object.fromEntries(skills.map(({ id }) => [id, solve]))
}
