import { NOUNS } from '../../figures/nouns.ts'
import { heard, valuesIn } from '../place-value/words.bot.ts'

const inPile = ({ covered, count }) => Number(covered ?? count)
const inAll = ({ piles, counts }) =>
  (counts ?? piles.map(inPile)).flatMap((count) => Array(count).fill(1)).length
const ownedBy = ({ piles }, name) => inPile(piles.find(({ label }) => label === name))
const pictured = (pictures, option) => pictures[option].shows.pieces[0].form

function total({ text, figure }, option) {
  if (!figure) return heard(text) === Number(option)
  const [count, given] = [inAll(figure.shows), heard(option)]
  return text.includes('Mais ou menos') ? Math.abs(count - given) <= 5 : count === given
}

const purposeOf = (words) =>
  /\dº/.test(words) ? 'ordem' : /\d \p{L}/u.test(words) ? 'quantidade' : 'código'

function numberUses({ text, figure, pictures }, option) {
  if (text.startsWith('Onde')) return text.includes(purposeOf(option))
  if (!figure) return purposeOf(text) === option
  const { pieces, start } = figure.shows
  const queue = (start === 'left' ? pieces : [...pieces].reverse()).map(({ form }) => form)
  if (pictures) return queue[valuesIn(text)[0] - 1] === pictured(pictures, option)
  const ahead = queue.findIndex((form) => text.endsWith(` ${NOUNS[form].one}?`))
  return Number(option) === (text.includes('antes') ? ahead : ahead + 1)
}

function moreOrLess({ text, figure, pictures }, option) {
  const { piles } = figure.shows
  const counts = piles.map(inPile)
  const countOf = (name) => piles.find(({ thing }) => thing === pictured(pictures, name)).count
  if (text.includes('ordem'))
    return option
      .split('; ')
      .map(countOf)
      .every((count, at, all) => at === 0 || all[at - 1] < count)
  if (text.includes('o mesmo')) {
    const [own, other] = text.match(/\p{Lu}\p{L}+/gu).map((name) => ownedBy(figure.shows, name))
    return { mais: own > other, menos: own < other, 'o mesmo tanto': own === other }[option]
  }
  const wanted = text.includes('mais') ? Math.max(...counts) : Math.min(...counts)
  return wanted === (pictures ? countOf(option) : Number(option))
}

/** Puts the option into the sentence, and sees whether the trays then bear it out. */
function howManyMore({ text, figure }, option) {
  const names = figure.shows.piles.map(({ label }) => label)
  const [subject] = /\p{L}+(?= tem| precisa)/u.exec(text)
  const [own, other] = [subject, names.find((name) => name !== subject)].map(
    (name) => ownedBy(figure.shows, name) || Number(option),
  )
  const said = option.includes(' a ') ? option : text
  const [gap = Number(option)] = valuesIn(said)
  return /a mais|tirar/.test(said) ? own === other + gap : own + gap === other
}

export const solvers = {
  counting: total,
  'more-or-less': moreOrLess,
  'number-uses': numberUses,
  'counting-to-100': total,
  'how-many-more': howManyMore,
  'estimating-collections': total,
}
