import { type Session, useSession } from '@fliperama/cabinet'
import type { ReactNode } from 'react'

/** A figure of the HUD, which the end panel can show too. */
export interface Tally<State> {
  label: string
  of(state: State): string | number
}

function Count({ label, value }: { label: string; value: string | number }): ReactNode {
  return (
    <p className="trecos-count">
      {label} <strong>{value}</strong>
    </p>
  )
}

export function LiveCount<State>(props: {
  session: Pick<Session<State>, 'store'>
  tally: Tally<State>
}): ReactNode {
  const { session, tally } = props
  return <Count label={tally.label} value={useSession(session, ({ state }) => tally.of(state))} />
}

export function Summary<State>({
  state,
  tallies,
}: {
  state: State
  tallies: Tally<State>[]
}): ReactNode {
  return (
    <div className="trecos-summary">
      {tallies.map(({ label, of }) => (
        <Count key={label} label={label} value={of(state)} />
      ))}
    </div>
  )
}
