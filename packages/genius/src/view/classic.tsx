import './genius.css'
import type { View } from '@fliperama/cabinet'
import type { ReactNode } from 'react'
import type { Action } from '../rules/classic.ts'
import type { Event, State } from '../rules/state.ts'
import { COLOURS, type Colour } from '../rules/tuning.ts'
import { text } from '../text.ts'
import { help } from './help.tsx'
import { sounds } from './sounds.ts'
import { ColourSymbol } from './symbol.tsx'
import { Toy } from './toy.tsx'

function Chip({ colour }: { colour: Colour }): ReactNode {
  return (
    <span className="genius-chip" data-colour={colour}>
      <ColourSymbol colour={colour} />
      {text.colours[colour]}
    </span>
  )
}

export const view: View<State, Action, Event> = {
  Screen: Toy,
  intro: (
    <>
      <p>{text.intro}</p>
      <p className="genius-chips">
        {COLOURS.map((colour) => (
          <Chip key={colour} colour={colour} />
        ))}
      </p>
      <p className="small">{text.controls}</p>
    </>
  ),
  startLabel: text.start,
  help,
  ending: (state) => ({
    headline: text.result(state.score),
    details: 'due' in state && (
      <p className="genius-chips">
        {text.due} <Chip colour={state.due} />
      </p>
    ),
    againLabel: text.again,
  }),
  sounds,
}
