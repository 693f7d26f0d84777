import type { Random } from '@fliperama/game-loop'
import { THEN } from '../../question.ts'
import { listed, whole } from '../../writing.ts'
import { added, filledOf, placeName, placesOf, placeTable, type Write } from './places.ts'

/** Draws a number that is worth comparing with this one. */
export type Rival = (value: number, random: Random) => number

const redrawn = (value: number, kept: number, change: (rest: string[]) => unknown[]): number =>
  Number(String(value).slice(0, kept) + change([...String(value).slice(kept)]).join(''))

/** It starts with the same `kept` digits, and has its zeros in the same places. */
export const starting =
  (kept: number): Rival =>
  (value, random) =>
    redrawn(value, kept, (rest) => rest.map((digit) => (digit === '0' ? 0 : random.integer(1, 9))))

/** It has the same digits, and those after the first `kept` in another order. */
export const shuffled =
  (kept: number): Rival =>
  (value, random) =>
    redrawn(value, kept, (rest) => random.shuffle(rest))

/** It has one digit fewer, and a large first one. */
export const shorter: Rival = (value, random) =>
  redrawn(value, 0, (digits) => [random.integer(7, 9), ...digits.slice(2)])

function withRivals(value: number, rivals: readonly Rival[], random: Random): number[] {
  const values = [value]
  for (const rival of rivals) {
    let other = value
    while (values.includes(other)) other = rival(value, random)
    values.push(other)
  }
  return random.shuffle(values)
}

function reasonFor(one: number, other: number): string {
  const [least, most] = [Math.min(one, other), Math.max(one, other)]
  const [below, above] = [placesOf(least), placesOf(most)]
  if (below.length < above.length) return `${whole(most)} tem mais algarismos que ${whole(least)}.`
  const at = above.findIndex(({ digit }, index) => digit !== below[index]?.digit)
  const place = placeName(above[at]?.size ?? 1)
  const lead = at === 0 ? `Olhe primeiro as ${place}` : `O começo é igual. Olhe as ${place}`
  return `${lead}: ${above[at]?.digit} é mais que ${below[at]?.digit}.`
}

/** What leads a pupil to take the smaller of two for the greater. */
function misjudged(one: number, other: number): string {
  const [least, most] = [String(Math.min(one, other)), String(Math.max(one, other))]
  if (least > most) return 'Comparou o primeiro algarismo sem ver quantas ordens há.'
  if (least.slice(-1) > most.slice(-1)) return 'Comparou pelo último algarismo.'
  return 'Trocou o maior pelo menor.'
}

/** Tells of two numbers, and asks for the "maior" or the "menor". */
export type Story = (one: string, other: string, way: string) => string

export const whichOfTwo =
  (stories: readonly Story[], ...rivals: Rival[]): Write =>
  (value, random) => {
    const [one = 0, other = 0] = withRivals(value, [random.pick(rivals)], random)
    const way = random.pick(['maior', 'menor'])
    const answer = way === 'maior' ? Math.max(one, other) : Math.min(one, other)
    return {
      text: random.pick(stories)(whole(one), whole(other), way),
      input: 'choice',
      answer,
      mistakes: [[one + other - answer, misjudged(one, other)]],
      explanation: [reasonFor(one, other), `O ${way} é ${whole(answer)}.`],
      hint: placeTable(one, other),
    }
  }

/** The left side may be written another way, and only then may the two be equal. */
export const whichSign =
  (rivals: readonly Rival[], write = whole): Write =>
  (value, random) => {
    const isEqual = write !== whole && random.integer(0, 2) === 0
    const others = isEqual ? [] : withRivals(value, [random.pick(rivals)], random)
    const other = others.find((one) => one !== value) ?? value
    const answer = isEqual ? '=' : value < other ? '<' : '>'
    const said = { '<': 'é menor que o', '>': 'é maior que o', '=': 'é igual ao' }[answer]
    const cause = isEqual
      ? 'Não viu que era o mesmo número, escrito de outro jeito.'
      : misjudged(value, other)
    return {
      text: 'Menor, maior ou igual? Escolha o sinal.',
      sum: `${write(value)} ? ${whole(other)}`,
      input: 'choice',
      answer,
      mistakes: [
        ['<', cause],
        ['>', cause],
        ['=', 'Achou iguais dois números parecidos.'],
      ],
      explanation: [
        write !== whole && `Primeiro escreva o número: ${write(value)} é ${whole(value)}.`,
        !isEqual && reasonFor(value, other),
        `O primeiro ${said} segundo: ${whole(value)} ${answer} ${whole(other)}.`,
      ],
      hint: placeTable(value, other),
    }
  }

export const asSum = (value: number): string => added(filledOf(value))

/** Two or three rivals. */
export const inOrder =
  (...rivals: Rival[]): Write =>
  (value, random) => {
    const values = withRivals(value, rivals, random)
    const way = random.pick([1, -1])
    const by = (key: (value: number) => number): number[] =>
      [...values].sort((one, other) => way * (key(one) - key(other)))
    const written = (order: number[]): string => order.map(whole).join(THEN)
    const order = by(Number)
    const [first = 0, second = 0] = order
    const [from, to] = way === 1 ? ['menor', 'maior'] : ['maior', 'menor']
    return {
      text: `Ponha em ordem, do ${from} para o ${to}.`,
      input: 'order',
      answer: written(order),
      mistakes: [
        [written([...order].reverse()), 'Ordenou ao contrário.'],
        [
          written(by((one) => Number(`0.${one}`))),
          'Comparou o primeiro algarismo sem ver quantas ordens há.',
        ],
        [written(by((one) => one % 10)), 'Comparou pelo último algarismo.'],
      ],
      explanation: [
        `Compare dois de cada vez, como ${whole(first)} e ${whole(second)}.`,
        reasonFor(first, second),
        `Do ${from} para o ${to}: ${listed(order.map(whole))}.`,
      ],
      hint: placeTable(...order),
    }
  }
