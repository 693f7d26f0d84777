import { dividing, isPrime, leastFactor } from './factors.ts'

export interface Property {
  one: string
  many: string
  holds(value: number): boolean
  /** What shows whether a number has it. */
  shown(value: number): string
}

const parity = (one: string, rest: number): Property => ({
  one,
  many: `${one}es`,
  holds: (value) => value % 2 === rest,
  shown: (value) => `termina em ${value % 10}`,
})
const multiple = (of: number): Property => ({
  one: `múltiplo de ${of}`,
  many: `múltiplos de ${of}`,
  holds: (value) => value % of === 0,
  shown: (value) => dividing(value, of),
})
const divisor = (of: number): Property => ({
  one: `divisor de ${of}`,
  many: `divisores de ${of}`,
  holds: (value) => of % value === 0,
  shown: (value) => (value > of ? `passa de ${of}` : dividing(of, value)),
})
const PRIME: Property = {
  one: 'primo',
  many: 'primos',
  holds: isPrime,
  shown: (value) =>
    isPrime(value) ? 'só se divide por 1 e por ele mesmo' : `divide-se por ${leastFactor(value)}`,
}

export const PROPERTIES = [
  parity('par', 0),
  parity('ímpar', 1),
  multiple(3),
  multiple(4),
  multiple(5),
  multiple(7),
  multiple(9),
  divisor(36),
  PRIME,
]

export const judged = (value: number, { one, holds, shown }: Property): string =>
  `${value} ${holds(value) ? 'é' : 'não é'} ${one}: ${shown(value)}.`

export interface Link {
  /** From the two properties' words and the verb. */
  words(a: string, b: string, is: string): string
  holds(a: boolean, b: boolean): boolean
  means: string
  /** Why a child refuses a number that fits. */
  refusal: string
  /** Why a child takes a number that has only these of the two. */
  lure(a: boolean, b: boolean): string | false
}

const ONE_ONLY = 'Conferiu só uma das duas condições.'
export const AND: Link = {
  words: (a, b, is) => `${is} ${a} e ${b}`,
  holds: (a, b) => a && b,
  means: 'Com "e", as duas condições têm de valer.',
  refusal: 'Errou ao conferir uma das condições.',
  lure: (a, b) => (a || b) && ONE_ONLY,
}
export const OR: Link = {
  words: (a, b, is) => `${is} ${a} ou ${b}`,
  holds: (a, b) => a || b,
  means: 'Com "ou", basta valer uma das condições. As duas juntas também servem.',
  refusal: 'Não viu que, com "ou", serve uma condição ou as duas.',
  lure: () => 'Aceitou um número que não cumpre nenhuma das condições.',
}
export const BUT_NOT: Link = {
  words: (a, b, is) => `${is} ${a} e não ${is} ${b}`,
  holds: (a, b) => a && !b,
  means: 'A primeira condição tem de valer, e a segunda não pode valer.',
  refusal: 'Ignorou o "não" da regra.',
  lure: (a, b) => (a ? 'Ignorou o "não" da regra.' : !b && ONE_ONLY),
}
export const NEITHER: Link = {
  words: (a, b, is) => `não ${is} ${a} nem ${b}`,
  holds: (a, b) => !a && !b,
  means: 'Com "nem", nenhuma das duas condições pode valer.',
  refusal: 'Ignorou o "não" da regra.',
  lure: (a, b) => (a && b ? 'Ignorou o "não" da regra.' : ONE_ONLY),
}
