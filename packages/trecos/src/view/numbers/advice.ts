import { numbersText } from '../../numbers-text.ts'
import { markable, type State, tagOf } from '../../rules/numbers/state.ts'
import { describeRule, explain } from '../../rules/numbers/wording.ts'
import { bombDepth } from '../../rules/pool/pool.ts'
import { unbroken } from '../../text.ts'

export interface Advice {
  tone: 'plain' | 'aim' | 'right' | 'wrong'
  line: string
}

/** How long an explanation keeps other advice waiting. */
const READING_TICKS = 600

export const explanation = (number: number, { settings }: State): string =>
  unbroken(`${explain(number, settings).join('. E ')}.`)

/** A polluter that was chosen, and that every bomb has already sunk past. */
function escapee(state: State): number | undefined {
  const treco = markable(state).find(
    ({ id, level }) =>
      tagOf(state, { id }).answeredAt !== null &&
      !state.bombs.some((bomb) => bomb.target === id && bombDepth(bomb, state) < level + 1),
  )
  return treco && tagOf(state, treco).number
}

/** What to tell the pupil now. An explanation stays until there is something else to do. */
export function adviceFor(state: State): Advice {
  if (state.marked !== null)
    return { tone: 'aim', line: numbersText.aim(tagOf(state, { id: state.marked }).number) }
  const last = state.answers[state.answers.length - 1]
  const escaped = escapee(state)
  const waveIsNew = state.phase === 'playing' && state.phaseBeganAt > (last?.at ?? 0)
  const isRead = last && escaped !== undefined && state.tick - last.at > READING_TICKS
  if (last && !last.right && !waveIsNew && !isRead)
    return { tone: 'wrong', line: explanation(last.number, state) }
  if (state.phase === 'break') return { tone: 'plain', line: numbersText.getReady }
  if (escaped !== undefined) return { tone: 'plain', line: numbersText.missed(escaped) }
  if (last && !waveIsNew) return { tone: 'right', line: numbersText.right(last.number) }
  return { tone: 'plain', line: numbersText.choose }
}

/** For the reading aid. The rule is what the pupil is being asked. */
export function speech(state: State): string {
  const { line } = adviceFor(state)
  const rule = `${numbersText.ruleStart} ${describeRule(state.settings)}.`
  return line === numbersText.choose ? `${rule} ${line}` : line
}
