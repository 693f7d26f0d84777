import { createRandom } from '@fliperama/game-loop'
import type { Draft } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import {
  AND,
  BUT_NOT,
  judged,
  type Link,
  NEITHER,
  OR,
  PROPERTIES,
  type Property,
} from './conditions.ts'
import { fromTo } from './factors.ts'
import { pickNumber, yesOrNo } from './picking.ts'

const AMONG = fromTo(6, 60)
const UNCHECKED = 'Não conferiu as condições.'

const negated = ({ a, seed }: { a: Property; seed: number }): Draft =>
  pickNumber({
    is: `não é ${a.one}`,
    are: `não são ${a.many}`,
    among: AMONG,
    fits: (value) => !a.holds(value),
    lure: () => 'Ignorou o "não" da regra.',
    explain: (answer) => ({
      explanation: ['O "não" pede um número que fique de fora da regra.', judged(answer, a)],
    }),
    seed,
  })

interface Drawn {
  a: Property
  b: Property
  link: Link
}

const fitsOf =
  ({ a, b, link }: Drawn) =>
  (value: number): boolean =>
    link.holds(a.holds(value), b.holds(value))
const working = ({ a, b, link }: Drawn, value: number): string[] => [
  link.means,
  judged(value, a),
  judged(value, b),
]

function joined(drawn: Drawn & { seed: number }): Draft {
  const { a, b, link, seed } = drawn
  return pickNumber({
    is: link.words(a.one, b.one, 'é'),
    are: link.words(a.many, b.many, 'são'),
    among: AMONG,
    fits: fitsOf(drawn),
    lure: (value) => link.lure(a.holds(value), b.holds(value)),
    explain: (answer) => ({ explanation: working(drawn, answer) }),
    seed,
  })
}

/** One of the numbers that a rule takes, or one that it leaves. */
const oneThat = (fits: (value: number) => boolean, yes: boolean, seed: number): number =>
  createRandom(seed).pick(AMONG.filter((value) => fits(value) === yes))

function servesNegated({ a, yes, seed }: { a: Property; yes: boolean; seed: number }): Draft {
  const value = oneThat(a.holds, !yes, seed)
  return {
    ...yesOrNo(yes, 'Ignorou o "não" da regra.'),
    text: `A regra pede um número que não é ${a.one}. O ${value} serve?`,
    explanation: [judged(value, a), `Então ele ${yes ? 'serve' : 'não serve'}.`],
  }
}

function serves(drawn: Drawn & { yes: boolean; seed: number }): Draft {
  const { a, b, link, yes, seed } = drawn
  const value = oneThat(fitsOf(drawn), yes, seed)
  return {
    ...yesOrNo(yes, yes ? link.refusal : link.lure(a.holds(value), b.holds(value)) || UNCHECKED),
    text: `A regra pede um número que ${link.words(a.one, b.one, 'é')}. O ${value} serve?`,
    explanation: [...working(drawn, value), `Então ele ${yes ? 'serve' : 'não serve'}.`],
  }
}

const nextFits = (drawn: Drawn & { after: number }): number[] =>
  fromTo(drawn.after + 1, drawn.after + 12).filter(fitsOf(drawn))

function firstAfter(drawn: Drawn & { after: number }): Draft {
  const { a, b, link, after } = drawn
  const [answer, ...later] = nextFits(drawn) as [number, ...number[]]
  return {
    text: `Qual é o primeiro número depois de ${after} que ${link.words(a.one, b.one, 'é')}?`,
    answer,
    mistakes: [
      ...later.slice(0, 1).map((value) => [value, 'Pulou um número que servia.'] as const),
      ...[-1, 1, -2, 2, -3, 3, 4].map((by) => {
        const value = answer + by
        const cause = link.lure(a.holds(value), b.holds(value)) || UNCHECKED
        return value > after && !fitsOf(drawn)(value) && ([value, cause] as const)
      }),
    ],
    explanation: [
      ...working(drawn, answer),
      `Testando um a um depois de ${after}, ${answer} é o primeiro que serve.`,
    ],
  }
}

/** Each of the four cases has numbers, so that neither condition is idle. */
function overlap(a: Property, b: Property): boolean {
  const kinds = AMONG.map((value) => 2 * Number(a.holds(value)) + Number(b.holds(value)))
  return [0, 1, 2, 3].every((kind) => kinds.filter((one) => one === kind).length >= 3)
}

const PARTNERS = new Map(PROPERTIES.map((a) => [a, PROPERTIES.filter((b) => overlap(a, b))]))
const arePartners = ({ a, b }: Drawn): boolean => PARTNERS.get(a)?.includes(b) ?? false

const seed = range(0, 99)
const formsOf = (link: Link[]) => [
  form({ a: PROPERTIES, b: PROPERTIES, link, seed }, joined, arePartners),
  form({ a: PROPERTIES, b: PROPERTIES, link, seed, yes: [true, false] }, serves, arePartners),
  form(
    { a: PROPERTIES, b: PROPERTIES, link, after: range(6, 40) },
    firstAfter,
    (d) => arePartners(d) && (nextFits(d)[0] ?? 0) > d.after + 2,
  ),
]

export const questions = defineQuestions(
  'Cruze dois bambolês no chão, um para cada regra, e distribua cartões com números. "E" é o miolo, "ou" é tudo o que está em algum bambolê, e "não" é o lado de fora.',
  [
    {
      title: 'Regras com "não"',
      forms: [
        form({ a: PROPERTIES, seed }, negated),
        form({ a: PROPERTIES, seed, yes: [true, false] }, servesNegated),
      ],
    },
    { title: 'Regras com "e"', forms: formsOf([AND]) },
    { title: 'Regras com "ou"', forms: formsOf([OR]) },
    { title: 'Regras com "e não" e com "nem"', forms: formsOf([BUT_NOT, NEITHER]) },
  ],
)
