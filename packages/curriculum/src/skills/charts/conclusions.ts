import type { Random } from '@fliperama/game-loop'
import type { Draft } from '../../draft.ts'
import { type Entry, ranked } from './survey.ts'

/** A sentence about the data, said truly and falsely. */
export interface Claim {
  right: string
  wrong: string
  /** Why the right one is so. */
  proof: string
  cause: string
}

/** Any claim is as likely as another to be the true one, so its wording is no clue. */
export function concluding(claims: Claim[], random: Random): Draft {
  const [{ right, proof }, ...others] = random.shuffle(claims) as [Claim, ...Claim[]]
  return {
    input: 'choice',
    answer: right,
    mistakes: others.map(({ wrong, cause }) => [wrong, cause]),
    explanation: ['Confira cada frase com os números.', proof, `Por isso: “${right}”`],
  }
}

/** Of the greatest value, or the least. */
export function extremeClaim(
  entries: Entry[],
  isMost: boolean,
  say: (entry: Entry) => string,
): Claim {
  const [best, next] = (isMost ? ranked(entries) : ranked(entries).reverse()) as [Entry, Entry]
  return {
    right: say(best),
    wrong: say(next),
    proof: `${best.name} tem o ${isMost ? 'maior' : 'menor'} valor: ${best.value}.`,
    cause: 'Não comparou todos os números.',
  }
}
