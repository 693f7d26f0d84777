import { type Help, type Session, useKeys, usePress, useSession } from '@fliperama/cabinet'
import { type ComponentProps, type ReactNode, useState } from 'react'
import { type AnyToy, litColours, type Press } from '../rules/state.ts'
import { COLOURS, type Colour } from '../rules/tuning.ts'
import { text } from '../text.ts'
import css from './pad.module.css'
import { slipDetector } from './slips.ts'
import { styleOf } from './symbol.tsx'

const digitOf = (colour: Colour): string => String(COLOURS.indexOf(colour) + 1)

/** Keys are also read by place, for digits that need Shift and for a keypad with Num Lock off. */
export const keysOf = (colour: Colour): string[] =>
  ['', 'Digit', 'Numpad'].map((place) => place + digitOf(colour))

export const colourControls: Help['controls'] = COLOURS.map((colour) => ({
  label: text.colours[colour],
  pointer: `${text.click} ${text.onSymbol[colour]}`,
  touch: `${text.tap} ${text.onSymbol[colour]}`,
  keys: [digitOf(colour)],
}))

interface Props extends ComponentProps<'button'> {
  session: Session<AnyToy, Press>
  colour: Colour
  dueColour(state: AnyToy): Colour | null
  /** The first is printed on it. */
  keys?: string[]
}

/** One colour's button, with its keys. Each view gives it a shape. */
export function Pad(all: Props): ReactNode {
  const { session, colour, dueColour, keys = keysOf(colour), style, children, ...props } = all
  const live = useSession(session, (snapshot) => snapshot.live)
  const lit = useSession(session, ({ state }) => litColours(state).includes(colour))
  const due = useSession(session, ({ state }) => 'due' in state && state.due === colour)
  const [isSlip] = useState(() => slipDetector(colour))
  function press(): void {
    const { state } = session.store.getState()
    if (!isSlip(state, dueColour(state), session.shownMs())) session.act({ type: 'press', colour })
  }
  useKeys(live, Object.fromEntries(keys.map((key) => [key, press])))
  return (
    <button
      type="button"
      style={{ ...style, ...styleOf(colour) }}
      aria-label={text.colours[colour]}
      aria-keyshortcuts={keys[0]}
      data-colour={colour}
      data-lit={lit}
      data-due={due}
      {...props}
      {...usePress(press)}
    >
      {children}
      <kbd className={css.key}>{keys[0]}</kbd>
    </button>
  )
}
