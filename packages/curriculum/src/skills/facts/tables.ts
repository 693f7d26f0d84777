import type { Draft, DraftMistake } from '../../draft.ts'
import { type Pair, type Strategy, strategyFor, workingOf } from '../../facts/strategy.ts'
import { dots } from './dots.ts'

// What the three skills of the times tables share.

export const LEVELS = [
  { title: 'Por 1, 2, 5 e 10', quick: true },
  { title: 'Por 3 e por 4', quick: true },
  { title: 'Do 6 ao 9', quick: true },
]

const STRATEGIES: Record<Strategy['name'], string> = {
  one: 'Uma fileira só: vezes 1 dá o próprio número.',
  ten: 'Vezes 10: cada coluna é uma dezena.',
  double: 'Vezes 2 é o dobro.',
  halfOfTen: 'Vezes 5 é a metade de vezes 10.',
  tenLessOne: 'Faça 10 fileiras e tire uma.',
  tenAndMore: 'Faça 10 fileiras e junte as que faltam.',
  doubleTwice: 'Vezes 4 é o dobro do dobro.',
  doubleAndOne: 'Faça o dobro e junte mais uma fileira.',
  fiveAndMore: 'Faça 5 fileiras e junte as que faltam.',
  doubleOfFour: 'Faça 4 fileiras e dobre.',
}

export const NEIGHBOUR = 'Trocou por uma conta vizinha da tabuada.'
export const REPEATED = 'Repetiu um dos números da conta.'

/** The steps that build a product from easier ones, and their picture. */
export function lessonOf(pair: Pair) {
  const { table, other } = pair
  const strategy = strategyFor(pair)
  const working = workingOf(strategy)
  return {
    swap: strategy.swapped && `é o mesmo que ${other} × ${table}`,
    idea: STRATEGIES[strategy.name],
    easier: working.slice(0, -1),
    last: working[working.length - 1],
    hint: dots(strategy),
  }
}

/** Asks for `other`, given the product. `opening` turns the question into a multiplication. */
export function findFactor(pair: Pair, sum: string, opening: string): Draft {
  const { table, other } = pair
  const product = table * other
  const { swap, idea, easier, last, hint } = lessonOf(pair)
  const near = (step: number): DraftMistake => other + step > 0 && [other + step, NEIGHBOUR]
  return {
    sum,
    answer: other,
    mistakes: [
      ...[1, -1, 2, -2].map(near),
      [other > 4 ? other - 3 : other + 3, 'Lembrou de outra conta da mesma tabuada.'],
      product > table && [product - table, 'Subtraiu em vez de dividir.'],
      [table, REPEATED],
      [product, REPEATED],
      [product * table, 'Multiplicou os dois números.'],
      [product + table, 'Somou os dois números.'],
    ],
    explanation: [
      opening,
      `Tente ${table} × ${other}${swap ? `, que ${swap}` : ''}. ${idea}`,
      `${[...easier, last].join('; ')}.`,
      `Então ${sum.replace('?', String(other))}.`,
    ],
    hint,
  }
}
