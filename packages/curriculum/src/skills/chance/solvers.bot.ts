import { about } from '../../checks/arithmetic.bot.ts'

const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number)
const upTo = (last) => Array.from({ length: last }, (_, at) => at + 1)
const isNear = (one, other) => Math.abs(one - other) < 1e-9

/** One for each equally likely piece, so a large sector is several. */
const piecesOf = ({ shows: { faces, sizes } }) =>
  faces.flatMap((face, at) => Array(sizes?.[at] ?? 1).fill(face))
const shareOf = (all, fits) => all.filter(fits).length / all.length
const chanceOf = (figure, face) => shareOf(piecesOf(figure), (one) => one === face)
const lotOf = ({ shows }, letter) => shows['ABC'.indexOf(letter)]
const faceIn = (text) => /(?:sair|saia|pote|roleta,?) [oa] ([\p{L}\d]+)/iu.exec(text)[1]

/** Whether a number is what some words say. */
function testOf(words) {
  const [bound] = numbersIn(words)
  const tests = {
    maior: (one) => one > bound,
    menor: (one) => one < bound,
    múltiplo: (one) => Number.isInteger(one / bound),
    divisor: (one) => Number.isInteger(bound / one),
    primo: (one) => [2, 3, 5, 7, 11, 13, 17, 19, 23, 29].includes(one),
    ímpar: (one) => one % 2 === 1,
    par: (one) => one % 2 === 0,
  }
  return (one) => tests[/\p{L}+/u.exec(words)[0]](Number(one))
}

function chanceIn(text, figure) {
  const [, kind] = /(?:um número|número ser) ([^.?]+)/.exec(text) ?? []
  const all = figure ? piecesOf(figure) : upTo(numbersIn(text)[1])
  const chance = kind ? shareOf(all, testOf(kind)) : chanceOf(figure, faceIn(text))
  return text.includes('NÃO') ? 1 - chance : chance
}

/** Every sum of two draws: of a table's headings, of two spinners, or of a die thrown twice. */
function sumsIn(figure) {
  const { rows } = figure.shows
  const [first, second] = rows
    ? [rows.slice(1).map(([one]) => one), rows[0].slice(1)]
    : (figure.kind === 'pair' ? figure.shows : [figure, figure]).map(piecesOf)
  return first.flatMap((one) => second.map((other) => Number(one) + Number(other)))
}

/** Whether `own` is the chance that the text asks for, among all of them. */
const isBest = (text, own, all) =>
  own === (/a maior chance/.test(text) ? Math.max : Math.min)(...all)

function winner(text, [one, other]) {
  const names = [...text.matchAll(/(\p{Lu}\p{L}+)(?: faz| ganha|, se|, com)/gu)]
  return one === other ? 'Empate' : names[one > other ? 0 : 1][1]
}

// What the everyday events are about, by a second reader.
const NEVER =
  /ovo|banana|vaca|bebê|cantar|Lua|dois domingos|bicicleta|elefante|estátua|Tirar 9|mesma jogada|dia 40|dois times|uva de/
const SOMETIMES = /chover|time|cara\?|ímpar|pênalti|figurinha|carro|colega|bingo|arco-íris|pescaria/
const SELDOM = /nota de|seguidas|cesta|15 a 14|passarinho/

const certainty = (chance) =>
  chance === 0 ? 'impossível' : chance === 1 ? 'com certeza' : 'talvez'
function likelihood(chance) {
  if (chance === 0) return 'impossível'
  if (chance <= 0.04) return 'improvável'
  return chance <= 0.2 ? 'pouco provável' : chance >= 0.8 && chance < 1 && 'muito provável'
}

export const solvers = {
  'certain-or-impossible'({ text, figure }, option) {
    if (figure?.kind === 'lettered')
      return text
        .replace('pode sair ou', 'talvez')
        .includes(certainty(chanceOf(lotOf(figure, option), faceIn(text))))
    if (figure) return option === certainty(chanceIn(text, figure))
    return option === certainty(NEVER.test(text) ? 0 : SOMETIMES.test(text) ? 0.5 : 1)
  },

  'likely-or-not'({ text, figure }, option) {
    if (figure?.kind === 'lettered')
      return text.includes(likelihood(chanceOf(lotOf(figure, option), faceIn(text))))
    if (figure) return option === likelihood(chanceIn(text, figure))
    const [all, yours = 0] = numbersIn(text)
    if (text.includes('bilhetes')) return option === likelihood(yours / all)
    return option === likelihood(NEVER.test(text) ? 0 : SELDOM.test(text) ? 0.01 : 0.9)
  },

  'possible-results'({ text, figure }, option) {
    const faces = piecesOf(figure)
    const [, taken = 0, gone] = /pote (\d) fichas de (\p{L}+)/u.exec(text) ?? []
    for (let left = Number(taken); left > 0; left -= 1) faces.splice(faces.indexOf(gone), 1)
    const chance = (face) => shareOf(faces, (one) => one === face)
    if (text.includes('Quais'))
      return numbersIn(option).join() === [...new Set(faces)].sort().join()
    if (text.includes('diferentes')) return Number(option) === new Set(faces).size
    if (text.includes('faltam')) {
      const [, few, many] = /de (\p{L}+) faltam.* que [oa] (\p{L}+)/u.exec(text)
      faces.push(...Array(Number(option)).fill(few))
      return chance(few) === chance(many)
    }
    if (text.includes('ordem'))
      return option.split('; ').every((face, at, all) => !at || chance(all[at - 1]) < chance(face))
    return isBest(text, chance(option), faces.map(chance))
  },

  'better-chance'({ text, figure, options }, option) {
    if (text.includes('Quem')) {
      const kinds = text.match(/(?<=um número )[^.]+/g)
      return (
        option ===
        winner(
          text,
          kinds.map((kind) => shareOf(piecesOf(figure), testOf(kind))),
        )
      )
    }
    const chance = (one) => {
      if (figure?.kind === 'lettered') return chanceOf(lotOf(figure, one), faceIn(text))
      if (text.includes('somas')) return shareOf(sumsIn(figure), (sum) => `soma ${sum}` === one)
      return shareOf(piecesOf(figure), testOf(one))
    }
    return isBest(text, chance(option), options.map(chance))
  },

  'sample-spaces'({ text, figure }, option) {
    if (text.includes('mesma chance')) {
      const chances = figure.shows.faces.map((face) => chanceOf(figure, face))
      return option === (new Set(chances).size === 1 ? 'Sim' : 'Não')
    }
    if (text.includes('falta')) {
      const pairs = figure.shows.rows.flat().filter((cell) => cell.includes(' e '))
      const isSeen = (half, at) => pairs.some((pair) => pair.split(' e ')[at] === half)
      return !pairs.includes(option) && option.split(' e ').every(isSeen)
    }
    if (text.includes('pares')) {
      const first = text.includes('moeda') ? 2 : text.includes('dado ') ? 6 : numbersIn(text)[0]
      return Number(option) === upTo(first).flatMap(() => piecesOf(figure)).length
    }
    const sums = sumsIn(figure)
    if (text.includes('diferentes')) return Number(option) === new Set(sums).size
    const bets = text.match(/(?<=soma )\d+/g)
    return (
      option ===
      winner(
        text,
        bets.map((bet) => shareOf(sums, (sum) => sum === Number(bet))),
      )
    )
  },

  probability({ text, figure }, option) {
    if (figure) return isNear(about(option), chanceIn(text, figure))
    const [one, other] = numbersIn(text)
    if (text.includes('bilhetes')) return isNear(about(option), other / one)
    return isNear(about(option), (/cajá|cordel/.test(text) ? other : one) / (one + other))
  },

  'probability-and-trials'({ text, figure }, option) {
    if (figure?.kind === 'table') {
      const [results, counts] = figure.shows.rows.map((row) => row.slice(1))
      const trials = results.flatMap((result, at) => Array(Number(counts[at])).fill(result))
      return isNear(
        about(option),
        shareOf(trials, (result) => text.includes(`“${result}”`)),
      )
    }
    const [chance, [spins, seen]] = [chanceIn(text, figure), numbersIn(text)]
    if (text.includes('se espera')) return isNear(about(option) / spins, chance)
    if (!text.includes('giros')) return isNear(about(option), chance)
    return (
      option ===
      (isNear(seen / spins, chance) ? 'igual' : seen / spins > chance ? 'maior' : 'menor')
    )
  },
}
