import './trecos.css'
import type { View } from '@fliperama/cabinet'
import type { Action } from '../rules/classic.ts'
import type { Event, State } from '../rules/state.ts'
import { text } from '../text.ts'
import { Count, tallyOf } from './hud.tsx'
import { Portrait } from './portrait.tsx'
import { Screen } from './screen.tsx'
import { sounds } from './sounds.ts'

function headline({ phase, score, goodLost }: State): string {
  if (phase !== 'cleared') return text.ended(score)
  return goodLost === 0 ? text.perfect(score) : text.cleared(score)
}

export const view: View<State, Action, Event> = {
  Screen,
  intro: (
    <>
      <p>{text.intro}</p>
      <div className="trecos-cast">
        <p>
          <Portrait level={3} />
          {text.hit} <span className="small">{text.hitWhy}</span>
        </p>
        <p>
          <Portrait level={0} />
          {text.spare} <span className="small">{text.spareWhy}</span>
        </p>
      </div>
      <p className="small">{text.controls}</p>
    </>
  ),
  startLabel: text.start,
  ending: (state) => ({
    headline: headline(state),
    details: (
      <div className="trecos-summary">
        {(['badLeft', 'goodLost', 'time'] as const).map((name) => (
          <Count key={name} name={name} value={tallyOf(state)[name]} />
        ))}
      </div>
    ),
    againLabel: text.again,
  }),
  sounds,
  playsWhilePaused: true,
}
