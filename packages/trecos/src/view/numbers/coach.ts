import { markable, type State, tagOf } from '../../rules/numbers/state.ts'
import { explain } from '../../rules/numbers/wording.ts'
import { bombDepth } from '../../rules/pool/pool.ts'
import { numbersText, unbroken } from '../../text.ts'

export interface Advice {
  tone: 'plain' | 'aim' | 'right' | 'wrong'
  line: string
}

export const explanation = (number: number, { settings }: State): string =>
  unbroken(`${explain(number, settings).join('. ')}.`)

/** A polluter that was chosen, and that every bomb has already sunk past. */
function escapee(state: State): number | undefined {
  const treco = markable(state).find(
    ({ id, level }) =>
      tagOf(state, { id }).answeredAt !== null &&
      !state.bombs.some((bomb) => bomb.target === id && bombDepth(bomb, state) < level + 1),
  )
  return treco && tagOf(state, treco).number
}

/** What to tell the pupil now. An explanation stays for as long as the pupil wants to read it. */
export function adviceFor(state: State): Advice {
  if (state.marked !== null)
    return { tone: 'aim', line: numbersText.aim(tagOf(state, { id: state.marked }).number) }
  const last = state.answers[state.answers.length - 1]
  if (last && !last.right) return { tone: 'wrong', line: explanation(last.number, state) }
  if (state.phase === 'break') return { tone: 'plain', line: numbersText.getReady }
  const escaped = escapee(state)
  if (escaped !== undefined) return { tone: 'plain', line: numbersText.missed(escaped) }
  if (last && last.at >= state.phaseBeganAt)
    return { tone: 'right', line: numbersText.right(last.number) }
  return { tone: 'plain', line: numbersText.choose }
}
