import { type Session, Square, useKeys, usePress, useSession } from '@fliperama/cabinet'
import type { ReactNode } from 'react'
import type { Action } from '../rules/classic.ts'
import { litColours, type State } from '../rules/state.ts'
import { COLOURS, type Colour } from '../rules/tuning.ts'
import { text } from '../text.ts'
import { ColourSymbol } from './symbol.tsx'

interface Props {
  session: Session<State, Action>
}

function Pad({ session, colour }: Props & { colour: Colour }): ReactNode {
  const key = COLOURS.indexOf(colour) + 1
  const live = useSession(session, (snapshot) => snapshot.live)
  const lit = useSession(session, ({ state }) => litColours(state).includes(colour))
  const due = useSession(session, ({ state }) => 'due' in state && state.due === colour)
  const press = (): void => session.act({ type: 'press', colour })
  // By place too, for layouts whose digits need Shift and for a keypad with Num Lock off.
  useKeys(live, { [key]: press, [`Digit${key}`]: press, [`Numpad${key}`]: press })
  return (
    <button
      type="button"
      className="genius-pad"
      aria-label={text.colours[colour]}
      aria-keyshortcuts={String(key)}
      data-colour={colour}
      data-lit={lit}
      data-due={due}
      {...usePress(press)}
    >
      <ColourSymbol colour={colour} />
      <kbd>{key}</kbd>
    </button>
  )
}

function statusOf(state: State): string {
  if ('due' in state) return text.mistake(text.colours[state.due])
  return state.phase === 'repeating' ? text.yourTurn : text.watch
}

export function Toy({ session }: Props): ReactNode {
  const phase = useSession(session, ({ state }) => state.phase)
  const status = useSession(session, ({ state }) => statusOf(state))
  const round = useSession(session, ({ state }) => state.score + 1)
  const progress = useSession(session, ({ state }) =>
    state.phase === 'repeating' ? state.repeated / state.sequence.length : 0,
  )
  return (
    <div className="genius" data-phase={phase}>
      <p className="genius-status" role="status">
        {status}
      </p>
      <Square>
        <div className="genius-toy">
          {COLOURS.map((colour) => (
            <Pad key={colour} session={session} colour={colour} />
          ))}
          <div className="genius-counter">
            <svg viewBox="0 0 100 100" aria-hidden="true">
              <circle cx="50" cy="50" r="46" />
              <circle cx="50" cy="50" r="46" pathLength={1} strokeDasharray={`${progress} 1`} />
            </svg>
            <span>{text.round}</span>
            <strong>{round}</strong>
          </div>
        </div>
      </Square>
    </div>
  )
}
