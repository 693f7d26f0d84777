import type { DraftMistake } from '../../draft.ts'
import { numberLine } from '../../figures/number-line.ts'
import { listed, oneTo, whole } from '../../writing.ts'
import { filledOf, hasZero, placeName, placeTable, type Write } from './places.ts'

// Where a number stands among others.

/** For a shape that ends in zeros: the step into it, or the step back out of it. */
export const nextTo: Write = (round, random) => {
  const size = filledOf(round).pop()?.size ?? 10
  const isAfter = random.pick([true, false])
  const [given, answer] = isAfter ? [round - 1, round] : [round, round - 1]
  const way = isAfter ? 1 : -1
  const stuck = 'Mudou as últimas ordens e esqueceu de mudar a outra.'
  return {
    text: `Qual número vem logo ${isAfter ? 'depois' : 'antes'} de ${whole(given)}?`,
    answer,
    mistakes: [
      [given - way, 'Trocou "antes" por "depois".'],
      answer > size && [answer - way * size, stuck],
      [given + way * 10, 'Andou uma dezena, e não uma unidade.'],
      [answer + way, 'Pulou um número.'],
      answer > size && [answer + way * size, `Errou a contagem das ${placeName(size)}.`],
      given > size && [given + way * size, 'Mudou a ordem errada.'],
    ],
    explanation: [
      isAfter ? 'Logo depois é 1 a mais.' : 'Logo antes é 1 a menos.',
      `Conte: ${[-2, -1, 0, 1].map((step) => whole(given + way * step)).join(', ')}.`,
      `${whole(given)} ${isAfter ? '+' : '−'} 1 = ${whole(answer)}.`,
    ],
    hint: placeTable(given, answer),
  }
}

/** For a round number, from which the stretch runs on for `span`. */
export const between =
  (span: number): Write =>
  (round, random) => {
    const low = round + span
    const high = low + span
    const some = (from: number): number[] =>
      random
        .shuffle(oneTo(9))
        .slice(0, 4)
        .map((tenth) => {
          const unit = span / 10
          return from + tenth * unit + random.integer(0, unit - 1)
        })
    const [answer = 0, ...others] = some(low)
    // Most of the wrong ones are on one side, or the answer would always be the middle option.
    const before = random.pick([2, 6])
    const below = [...some(round), ...some(round - span)].slice(0, before)
    const above = [...some(high), ...some(high + span)].slice(0, 8 - before)
    const ends = `${whole(low)} e ${whole(high)}`
    return {
      text: `Qual destes números fica entre ${ends}?`,
      input: 'choice',
      answer,
      alike: { rule: `ficam entre ${ends}`, values: others.map(whole) },
      mistakes: random
        .shuffle([...below, ...above])
        .map((value) => [
          value,
          `Escolheu um número que fica ${value < low ? 'antes' : 'depois'} dos dois.`,
        ]),
      explanation: [
        `Procure um número maior que ${whole(low)} e menor que ${whole(high)}.`,
        `${whole(answer)} já passou de ${whole(low)} e ainda não chegou a ${whole(high)}.`,
      ],
      hint: numberLine({
        steps: 10,
        labels: { 0: whole(low), 10: whole(high) },
        marks: [{ at: (10 * (answer - low)) / span, name: whole(answer) }],
      }),
    }
  }

export const fromCards: Write = (value, random) => {
  const cards = random.shuffle([...String(value)])
  const way = random.pick(['maior', 'menor'])
  const rising = [...cards].sort()
  const falling = [...rising].reverse()
  const swapped = (digits: string[], at: number): string[] =>
    digits.map(
      (digit, index) => digits[index === at ? at + 1 : index === at + 1 ? at : index] ?? digit,
    )
  const least = hasZero(value) ? swapped(rising, 0) : rising
  const [best, worst] = way === 'maior' ? [falling, least] : [least, falling]
  const slip = (digits: string[], cause: string): DraftMistake => [Number(digits.join('')), cause]
  const repeated = way === 'maior' ? best[0] : rising.find((digit) => digit !== '0')
  const answer = Number(best.join(''))
  return {
    text: `Forme o ${way} número de ${cards.length} algarismos com ${listed(cards)}, sem repetir.`,
    answer,
    mistakes: [
      slip(worst, 'Trocou o maior pelo menor.'),
      way === 'menor' && slip(rising, 'Começou o número com zero.'),
      slip(swapped(best, best.length - 2), 'Acertou só o começo do número.'),
      slip(
        best.map(() => repeated ?? ''),
        'Repetiu um algarismo.',
      ),
      slip(cards, 'Copiou os algarismos na ordem em que apareciam.'),
      slip([...best.slice(0, -1), repeated ?? ''], 'Repetiu um algarismo.'),
      slip(swapped(best, 1), 'Acertou só o começo do número.'),
    ],
    explanation: [
      `A ordem da esquerda é a que vale mais: ponha nela o ${way} algarismo.`,
      way === 'menor' &&
        hasZero(value) &&
        'O zero não pode começar o número. Ele fica em segundo lugar.',
      `Continue com o ${way} dos que sobram: ${whole(answer)}.`,
    ],
    hint: placeTable(answer),
  }
}
