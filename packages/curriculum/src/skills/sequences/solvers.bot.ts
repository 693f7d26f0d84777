import { about } from '../../checks/arithmetic.bot.ts'
import { solversByWords, valuesIn } from '../place-value/words.bot.ts'
import { skills } from './list.ts'

/** The one amount by which the known terms move from place to place, if there is one. */
function stepOf(terms) {
  const known = terms.flatMap((term, place) => (Number.isNaN(term) ? [] : [[place, term]]))
  const steps = known
    .slice(1)
    .map(([place, term], at) => (term - known[at][1]) / (place - known[at][0]))
  return new Set(steps).size === 1 ? steps[0] : undefined
}

const filledIn = (sum, option) => sum.replace('?', option).split(', ').map(about)
const signed = (words, size) => (/trás|diminui|tirar|menos|antes/.test(words) ? -size : size)
const restOf = (value, divisor) => (value < divisor ? value : restOf(value - divisor, divisor))
const countsOf = (pieces, filling) => pieces.map((piece) => piece?.count ?? filling)

const looksOf = (piece) => piece && `${piece.form} ${piece.colour}`
const pictured = ({ pictures, option }) => pictures[option].shows.pieces
const repeats = (looks, period) => looks.every((look, place) => look === looks[place % period])
const spells = (unit, looks) =>
  repeats(looks, unit.length) && unit.every((one, place) => one === looks[place])
const periodOf = (looks) => [1, 2, 3, 4].find((period) => repeats(looks, period))

const TRAITS = { cor: 'colour', forma: 'form', tamanho: 'size' }
const share = (pieces, trait) => new Set(pieces.map((piece) => piece[trait])).size === 1
const WORDS = {
  circle: 'círculo',
  square: 'quadrado',
  triangle: 'triângulo',
  heart: 'coraç',
  // A pupil who cannot see colours goes by the texture.
  blue: 'listras',
  green: 'bolinhas',
}

const WAYS: [RegExp, (seen) => boolean][] = [
  [
    /entrar no grupo/,
    (seen) => ['form', 'colour'].some((trait) => share([...seen.pieces, ...pictured(seen)], trait)),
  ],
  [/têm de igual/, ({ pieces, option }) => share(pieces, TRAITS[option])],
  [
    /ordem de tamanho/,
    ({ text, pictures, option }) => {
      const sizes = option.split('; ').map((name) => pictures[name].shows.pieces[0].size)
      return (
        sizes.join() ===
        [...sizes].sort((a, b) => (text.includes('do maior') ? b - a : a - b)).join()
      )
    },
  ],
  [
    / há\?/,
    ({ text, pieces, value }) => {
      const asked = Object.keys(WORDS).filter((key) => text.includes(WORDS[key]))
      return (
        value ===
        pieces.filter(({ form, colour }) => asked.every((key) => key === form || key === colour))
          .length
      )
    },
  ],
  [
    /Qual figura/,
    (seen) =>
      periodOf(seen.pieces.map((piece) => looksOf(piece ?? pictured(seen)[0]))) <=
      seen.pieces.length / 2,
  ],
  [
    /padrão continuar/,
    (seen) => {
      const looks = seen.pieces.map(looksOf)
      return looks[(seen.numbers[1] - 1) % periodOf(looks)] === looksOf(pictured(seen)[0])
    },
  ],
  [/é a parte que/, (seen) => spells(pictured(seen).map(looksOf), seen.pieces.map(looksOf))],
  [
    /letras iguais/,
    ({ pieces, option }) => {
      const looks = pieces.map(looksOf)
      return spells(
        [...option],
        looks.map((look) => 'ABC'[[...new Set(looks)].indexOf(look)]),
      )
    },
  ],
  [/lugar vazio/, ({ pieces, value }) => stepOf(countsOf(pieces, value)) !== undefined],
  [
    /que o anterior/,
    ({ text, pieces, value }) => stepOf(countsOf(pieces, 0)) === signed(text, value),
  ],
  [
    /^Conte de/,
    ({ text, sum, numbers, option }) => stepOf(filledIn(sum, option)) === signed(text, numbers[0]),
  ],
  [
    /Qual número (continua|está|fica)/,
    ({ sum, option }) => stepOf(filledIn(sum, option)) !== undefined,
  ],
  [/é a regra/, ({ numbers, option }) => stepOf(numbers) === signed(option, valuesIn(option)[0])],
  [
    /de cada vez|múltiplos seguidos/,
    ({ text, numbers, value }) => stepOf(numbers) === signed(text, value),
  ],
  [
    /Qual sequência/,
    ({ text, numbers, option }) => stepOf(valuesIn(option)) === signed(text, numbers[0]),
  ],
  [
    /semana|no dia/,
    ({ figure, numbers: [when], value }) =>
      stepOf([
        ...figure.shows.rows[1].slice(1).map(Number),
        ...Array(when - 4).fill(Number.NaN),
        value,
      ]) !== undefined,
  ],
  [/vai aparecer/, ({ numbers, value }) => restOf(value, numbers[0]) === 0],
  [
    /número da sequência/,
    ({ numbers: [place, ...terms], value }) =>
      stepOf([...terms, ...Array(place - 5).fill(Number.NaN), value]) !== undefined,
  ],
  [
    /vem logo/,
    ({ text, numbers: [from, base], value }) =>
      restOf(value, base) === 0 && value - from === signed(text, base),
  ],
  [
    /nas duas/,
    ({ text, numbers, value }) => {
      const common = [...Array(200).keys()].filter(
        (one) => restOf(one, numbers[0]) + restOf(one, numbers[3]) === 0,
      )
      return value === common[text.includes('primeiro') ? 1 : 2]
    },
  ],
  [
    /resto que falta/,
    ({ figure, numbers, value }) =>
      value === restOf(Number(figure.shows.rows[0].at(-1)), numbers[0]),
  ],
  [
    /Que resto é esse/,
    ({ numbers, value }) =>
      numbers.slice(0, -1).every((one) => restOf(one, numbers.at(-1)) === value),
  ],
  [
    /destes números deixa/,
    ({ numbers: [rest, divisor], value }) => restOf(value, divisor) === rest,
  ],
  [
    /próximo número que/,
    ({ numbers: [divisor, from, rest], value }) =>
      restOf(value, divisor) === rest && value > from && value <= from + divisor,
  ],
  [
    /Sem armar/,
    ({ numbers: [divisor, known, rest, asked], value }) =>
      restOf(known, divisor) === rest && restOf(asked, divisor) === value,
  ],
  [
    /equipes|cartas/,
    ({ numbers, value }) =>
      value === 1 + restOf(numbers.at(-1) - 1, Math.max(...numbers.slice(0, -1))),
  ],
]

export const solvers = solversByWords(skills, WAYS)
