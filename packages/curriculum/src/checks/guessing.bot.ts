import { about } from './arithmetic.bot.ts'

// Pupils who see only the options.

interface Seen {
  text: string
  size: number
  digits: string
}

/** Gives an option a score. The pupil takes the highest, or the lowest. */
type Look = (own: Seen, others: Seen[]) => number

const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 0)
const below: Look = (own, others) => others.filter(({ size }) => size < own.size).length

const LOOKS: Record<string, Look> = {
  size: ({ size }) => size,
  'second smallest': (own, others) => Number(below(own, others) === 1),
  'second greatest': (own, others) => Number(below(own, others) === others.length - 1),
  length: ({ text }) => text.length,
  'zeros at the end': ({ digits }) => digits.length - digits.replace(/0+$/, '').length,
  evenness: ({ digits }) => Number(/[02468]$/.test(digits)),
  'distance from the mean': (own, others) =>
    Math.abs(total(others.map(({ size }) => size - own.size))),
  'distance from its neighbour': (own, others) =>
    Math.min(...others.map(({ size }) => Math.abs(size - own.size))),
  'shared letters': ({ text }, others) =>
    total(others.map((other) => [...text].filter((letter) => other.text.includes(letter)).length)) /
    text.length,
  'shared last digit': ({ digits }, others) =>
    others.filter((other) => other.digits.slice(-1) === digits.slice(-1)).length,
}

/** A set this unlikely changes no figure. */
const RARE = 0.005

/** How much likelier than chance the first option is taken, as the highest or with -1 the lowest. A tie is settled by lot. */
function gainOf(scores: number[], way = 1): number {
  const first = scores[0] as number
  let ties = 0
  for (const score of scores) {
    if (way * score > way * first) return -1 / scores.length
    if (score === first) ties += 1
  }
  return 1 / ties - 1 / scores.length
}

/** The sets of options that one question may show, each with the answer first. */
export type Sets = { options: { text: string }[]; chance: number }[]

/** An option such as "3 + 4" is not looked at as a 7: that would be doing the sum. */
function sizeSeen(text: string): number {
  if (/^\d+:\d\d$/.test(text)) return Number(text.replace(':', ''))
  return /^[\d.,/ R$%]+$/.test(text) ? about(text) : Number.NaN
}

function seenIn(sets: Sets): Map<string, Seen> {
  const texts = [...new Set(sets.flatMap(({ options }) => options.map(({ text }) => text)))]
  const sizes = texts.map(sizeSeen)
  const areNumbers = !sizes.some(Number.isNaN)
  return new Map(
    texts.map((text, index) => [
      text,
      { text, size: areNumbers ? (sizes[index] ?? 0) : 0, digits: text.replace(/\D/g, '') },
    ]),
  )
}

/** A question often draws one set twice, in another order. */
function distinct(sets: Sets): Iterable<{ shown: string[]; chance: number }> {
  const found = new Map<string, { shown: string[]; chance: number }>()
  for (const { options, chance } of sets) {
    if (chance < RARE) continue
    const shown = options.map(({ text }) => text)
    const key = [...shown].sort().join('\n')
    found.set(key, { shown, chance: chance + (found.get(key)?.chance ?? 0) })
  }
  return found.values()
}

const inPoints = (gain: number, questions: Sets[]): number =>
  Math.round((1000 * gain) / Math.max(1, questions.length)) / 10

/** The rule of thumb that beats chance by most, and by how many points. */
export function bestGuess(questions: Sets[]): { rule: string; points: number } {
  const rules = Object.entries(LOOKS).map(([name, look]) => ({ name, look, most: 0, least: 0 }))
  for (const sets of questions) {
    const seen = seenIn(sets)
    for (const { shown, chance } of distinct(sets)) {
      const options = shown.map((text) => seen.get(text) as Seen)
      const rests = options.map((own) => options.filter((other) => other !== own))
      for (const rule of rules) {
        const scores = options.map((own, place) => rule.look(own, rests[place] ?? []))
        rule.most += chance * gainOf(scores)
        rule.least += chance * gainOf(scores, -1)
      }
    }
  }
  return rules
    .flatMap(({ name, most, least }) => [
      { rule: `most ${name}`, points: inPoints(most, questions) },
      { rule: `least ${name}`, points: inPoints(least, questions) },
    ])
    .reduce((best, one) => (one.points > best.points ? one : best))
}

/** The points gained by a pupil who has learned, from the first half, how often each option is right. */
export function learnedGuess(questions: Sets[]): number {
  const [studied, sat] = [
    questions.slice(0, questions.length / 2),
    questions.slice(questions.length / 2),
  ]
  const counts = new Map<string, { right: number; seen: number }>()
  for (const { options, chance } of studied.flat())
    for (const [place, { text }] of options.entries()) {
      const { right, seen } = counts.get(text) ?? { right: 0, seen: 0 }
      counts.set(text, { right: right + (place === 0 ? chance : 0), seen: seen + chance })
    }
  const gains = sat.flat().map(({ options, chance }) => {
    const scores = options.map(({ text }) => {
      const { right, seen } = counts.get(text) ?? { right: 0, seen: 0 }
      return (right + 1 / options.length) / (seen + 1)
    })
    return chance * gainOf(scores)
  })
  return inPoints(total(gains), sat)
}
