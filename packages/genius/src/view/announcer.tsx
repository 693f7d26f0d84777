import { type Session, useSession } from '@fliperama/cabinet'
import { type ReactNode, useState } from 'react'
import type { AnyToy } from '../rules/state.ts'
import { text } from '../text.ts'

/** Names each colour to a screen reader as it lights up. */
export function Announcer({ session }: { session: Pick<Session<AnyToy>, 'store'> }): ReactNode {
  const signal = useSession(session, ({ state }) =>
    state.phase === 'showing' ? state.signal : null,
  )
  const [said, setSaid] = useState({ signal, count: 0 })
  if (signal && signal !== said.signal) setSaid({ signal, count: said.count + 1 })
  const name = signal?.type === 'light' ? text.colours[signal.colour] : text.gap
  return (
    // Assertive, so that a slow voice cuts a name short instead of falling behind the lights.
    <div className="spoken" aria-live="assertive">
      {/* Readers drop a repeated message, so each is a new element and every other has a full stop. */}
      {signal && <div key={said.count}>{said.count % 2 ? name : `${name}.`}</div>}
    </div>
  )
}
