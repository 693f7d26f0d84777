import { type Session, useSession } from '@fliperama/cabinet'
import type { ReactNode } from 'react'
import type { Toy } from '../rules/state.ts'
import { text } from '../text.ts'

/** Names each colour to a screen reader as it lights up. */
export function Announcer({ session }: { session: Pick<Session<Toy>, 'store'> }): ReactNode {
  const signal = useSession(session, ({ state }) =>
    state.phase === 'showing' ? state.signal : null,
  )
  return (
    // Assertive, so that a slow voice cuts a name short instead of falling behind the lights.
    <div className="genius-announcer" aria-live="assertive">
      {/* A new element for each light, or the same colour twice would be said once. */}
      {signal && (
        <div key={signal.at}>
          {signal.type === 'light' ? text.colours[signal.colour] : text.gap}
        </div>
      )}
    </div>
  )
}
