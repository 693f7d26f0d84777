import { useSession } from '@fliperama/cabinet'
import { Square } from '@fliperama/ui'
import type { ReactNode } from 'react'
import type { Toy } from '../rules/state.ts'
import { COLOURS } from '../rules/tuning.ts'
import { text } from '../text.ts'
import { Announcer } from './announcer.tsx'
import type { GeniusView, ModeProps, ModeUi } from './mode-ui.ts'
import { Pad } from './pad.tsx'
import { sounds } from './sounds.ts'
import { ColourSymbol } from './symbol.tsx'
import css from './toy.module.css'

/** The middle of the toy, with a ring that fills from 0 to 1. */
export function Dial({ progress, children }: { progress: number; children: ReactNode }): ReactNode {
  return (
    <div className={css.counter}>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <circle cx="50" cy="50" r="46" />
        <circle cx="50" cy="50" r="46" pathLength={1} strokeDasharray={`${progress} 1`} />
      </svg>
      {children}
    </div>
  )
}

function ToyScreen<State extends Toy, Action>(props: ModeProps<State, Action>): ReactNode {
  const { session, ui } = props
  const { Heading, counter } = ui
  const phase = useSession(session, ({ state }) => state.phase)
  const round = useSession(session, ({ state }) => counter.round(state))
  const lastRound = useSession(session, ({ state }) => counter.lastRound(state))
  const progress = useSession(session, ({ state }) => counter.progress(state))
  return (
    <div className={css.screen} data-phase={phase}>
      <Heading session={session} />
      <Square className={css.square}>
        <div className={css.toy}>
          {COLOURS.map((colour) => (
            <Pad
              key={colour}
              session={session}
              colour={colour}
              dueColour={ui.dueColour}
              className={css.pad}
            >
              <ColourSymbol colour={colour} />
            </Pad>
          ))}
          <Dial progress={progress}>
            <span>{counter.label}</span>
            <strong>{round}</strong>
            {lastRound && <span>{text.outOf(lastRound)}</span>}
          </Dial>
        </div>
      </Square>
      <Announcer session={session} />
    </div>
  )
}

export function viewOf<State extends Toy, Action>(
  ui: ModeUi<State, Action>,
): GeniusView<State, Action> {
  return {
    ...ui,
    // biome-ignore lint/correctness/noComponentHookFactories: made once, as the view loads
    Screen: (props) => <ToyScreen {...props} ui={ui} />,
    startLabel: text.start,
    sounds,
  }
}
