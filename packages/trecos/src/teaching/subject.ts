import type { Asked, Random, Subject, Topic, Worksheet } from '@fliperama/game-loop'
import {
  conditionsOf,
  PROPERTIES,
  type Rule,
  ruleCode,
  ruleOf,
  skillOf,
} from '../rules/numbers/rule.ts'
import { describeRule, explain } from '../rules/numbers/wording.ts'
import { NUMBERS_FIELDS } from '../rules/tuning.ts'
import { causeOf } from './causes.ts'
import { worksheetOf } from './worksheet.ts'

/** In teaching order. The course has one rule of each. */
const SKILLS = new Map([
  ['parity', 'Pares e ímpares'],
  ['comparison', 'Comparação de números'],
  ['multiples', 'Múltiplos'],
  ['divisors', 'Divisores'],
  ['primes', 'Números primos'],
  ['logic', 'Lógica: não, e, ou'],
])

const ADVICE: Record<string, string> = {
  parity: 'Forme pares com tampinhas e veja se sobra uma. Depois mostre que basta olhar a unidade.',
  comparison: 'Marque os dois números em uma reta no quadro. Compare primeiro as dezenas.',
  multiples:
    'Pinte os múltiplos em um quadro de 1 a 100 e peça que expliquem por que o vizinho ficou de fora.',
  divisors:
    'Monte todos os retângulos possíveis com essa quantidade de tampinhas: os lados são os divisores.',
  primes:
    'Risque em um quadro de 1 a 100 os múltiplos de 2, 3, 5 e 7, menos eles mesmos. Fora o 1, sobram os primos.',
  logic: 'Desenhe um círculo para cada condição e ponha os números dentro, fora ou no cruzamento.',
}

const titleOf = (rule: Rule): string => `Números que ${describeRule(rule)}`

/** A stored answer does not say how far the numbers went, so this leaves room on both sides of n. */
const maxFor = (rule: Rule): number =>
  Math.min(
    NUMBERS_FIELDS.max.max,
    Math.max(NUMBERS_FIELDS.max.initial, ...conditionsOf(rule).map(({ n }) => n * 2)),
  )

function topicFor(rule: Rule): Topic {
  const parts = conditionsOf(rule).flatMap(({ kind, n, not }, index) => {
    const second = index === 0 ? '' : '2'
    return [
      index > 0 && `join=${rule.join}`,
      `rule${second}=${kind}`,
      PROPERTIES[kind].takesN && `n${second}=${n}`,
      not && `not${second}=true`,
    ]
  })
  return {
    id: ruleCode(rule),
    title: titleOf(rule),
    place: [...SKILLS.keys()].indexOf(skillOf(rule)),
    advice: ADVICE[skillOf(rule)] ?? '',
    query: ['mode=numeros', ...parts, `max=${maxFor(rule)}`].filter(Boolean).join('&'),
  }
}

const RULES = [
  'pares',
  'maiores-50',
  'multiplos-3',
  'divisores-36',
  'primos',
  'multiplos-3-e-nao-pares',
].map((code) => ruleOf(code) as Rule)
const CHALLENGE = RULES[RULES.length - 1] as Rule
const RULES_ON_A_SHEET = 2

function worksheet(weak: Asked[], topic: Topic, random: Random): Worksheet {
  const missed = weak.flatMap(({ item }) => ruleOf(item) ?? []).slice(0, RULES_ON_A_SHEET)
  const rules =
    missed.length > 0 ? missed : [RULES.find((rule) => ruleCode(rule) === topic.id) ?? CHALLENGE]
  return worksheetOf(
    rules.map((rule) => ({ rule, max: maxFor(rule) })),
    random,
  )
}

export const subject: Subject = {
  skills: SKILLS,
  course: RULES.slice(0, -1).map(topicFor),
  challenge: topicFor(CHALLENGE),
  topicOf({ item }) {
    const rule = ruleOf(item)
    return rule && topicFor(rule)
  },
  explain({ item, given = '' }) {
    const rule = ruleOf(item)
    if (!rule || !/^[1-9]\d{0,2}$/.test(given)) return undefined
    const number = Number(given)
    const answer = `${explain(number, rule).join('; ')}.`
    return { question: titleOf(rule), given, cause: causeOf(number, rule) ?? '', answer }
  },
  worksheet,
}
