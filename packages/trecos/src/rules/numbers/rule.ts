import type { SettingsOf } from '@fliperama/game-loop'
import type { NUMBERS_FIELDS } from '../tuning.ts'

export type Settings = SettingsOf<typeof NUMBERS_FIELDS>
export type Kind = Settings['rule']
export type Rule = Pick<Settings, 'rule' | 'n' | 'not' | 'join' | 'rule2' | 'n2' | 'not2'>

export interface Condition {
  kind: Kind
  n: number
  not: boolean
}

interface Property {
  takesN: boolean
  /** For reports, which group answers by it. */
  skill: string
  holds(number: number, n: number): boolean
  /** Whether a child could well judge this number the other way. */
  misleads(number: number, n: number): boolean
}

export function smallestFactor(number: number): number {
  for (let factor = 2; factor * factor <= number; factor += 1) {
    if (number % factor === 0) return factor
  }
  return number
}

const parity = (remainder: number): Property => ({
  takesN: false,
  skill: 'parity',
  holds: (number) => number % 2 === remainder,
  // The tens digit says one thing and the units digit the other.
  misleads: (number) => number >= 10 && Math.floor(number / 10) % 2 !== number % 2,
})

const comparison = (holds: Property['holds']): Property => ({
  takesN: true,
  skill: 'comparison',
  holds,
  misleads: (number, n) => Math.abs(number - n) <= 3,
})

export const PROPERTIES: Record<Kind, Property> = {
  multiplos: {
    takesN: true,
    skill: 'multiples',
    holds: (number, n) => number % n === 0,
    // Next to a multiple, or ending like n, as 26 does for 6; or a multiple past the easy ones.
    misleads: (number, n) =>
      number % n === 0
        ? number > 5 * n
        : number > 1 && ([1, n - 1].includes(number % n) || number % 10 === n % 10),
  },
  divisores: {
    takesN: true,
    skill: 'divisors',
    holds: (number, n) => n % number === 0,
    // A multiple taken for a divisor, or a number that almost fits; or the two that get forgotten.
    misleads: (number, n) =>
      n % number === 0 ? number === 1 || number === n : number % n === 0 || number <= n / 2,
  },
  pares: parity(0),
  impares: parity(1),
  primos: {
    takesN: false,
    skill: 'primes',
    holds: (number) => number > 1 && smallestFactor(number) === number,
    // Odd is taken for prime, and 2 is not.
    misleads: (number) => number <= 2 || (number % 2 === 1 && smallestFactor(number) < number),
  },
  maiores: comparison((number, n) => number > n),
  menores: comparison((number, n) => number < n),
}

export function conditionsOf(rule: Rule): Condition[] {
  const first = { kind: rule.rule, n: rule.n, not: rule.not }
  return rule.join === 'nenhum'
    ? [first]
    : [first, { kind: rule.rule2, n: rule.n2, not: rule.not2 }]
}

export const meets = (number: number, { kind, n, not }: Condition): boolean =>
  PROPERTIES[kind].holds(number, n) !== not

export function pollutes(number: number, rule: Rule): boolean {
  const results = conditionsOf(rule).map((condition) => meets(number, condition))
  return rule.join === 'ou' ? results.includes(true) : !results.includes(false)
}

/** For a number that does not pollute: it meets half of an "e", or looks as if it met a condition. */
export function isNearMiss(number: number, rule: Rule): boolean {
  return conditionsOf(rule).some((condition) =>
    rule.join === 'e'
      ? meets(number, condition)
      : PROPERTIES[condition.kind].misleads(number, condition.n),
  )
}

/** The numbers from 1 to `max`, in order, by what the rule makes of them. */
export function sortNumbers(rule: Rule, max: number): { polluters: number[]; clean: number[] } {
  const numbers = Array.from({ length: max }, (_, index) => index + 1)
  return {
    polluters: numbers.filter((number) => pollutes(number, rule)),
    clean: numbers.filter((number) => !pollutes(number, rule)),
  }
}

/** The rule in plain ASCII, such as `multiplos-3-e-nao-pares`. Stored answers are filed under it. */
export function ruleCode(rule: Rule): string {
  return conditionsOf(rule)
    .map(
      ({ kind, n, not }) => `${not ? 'nao-' : ''}${kind}${PROPERTIES[kind].takesN ? `-${n}` : ''}`,
    )
    .join(`-${rule.join}-`)
}

export const skillOf = (rule: Rule): string =>
  rule.join !== 'nenhum' || rule.not ? 'logic' : PROPERTIES[rule.rule].skill

const CONDITION = `(nao-)?(${Object.keys(PROPERTIES).join('|')})(?:-([1-9]\\d{0,2}))?`
const CODE = new RegExp(`^${CONDITION}(?:-(e|ou)-${CONDITION})?$`)

/** The reverse of `ruleCode`. */
export function ruleOf(code: string): Rule | undefined {
  const [, not, rule, n = 1, join = 'nenhum', not2, rule2 = 'pares', n2 = 1] = CODE.exec(code) ?? []
  if (!rule) return undefined
  return {
    rule,
    n: Number(n),
    not: Boolean(not),
    join,
    rule2,
    n2: Number(n2),
    not2: Boolean(not2),
  } as Rule
}
