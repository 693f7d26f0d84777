import type { View } from '@fliperama/cabinet'
import { Progress, speechOf } from '@fliperama/cabinet/questions'
import { isForNonReaders } from '@fliperama/curriculum'
import { Icon } from '@fliperama/ui'
import type { ReactNode } from 'react'
import type { Event, State } from '../../rules/training/state.ts'
import type { Action } from '../../rules/training/training.ts'
import { POINTS } from '../../rules/training/tuning.ts'
import { COLOURS } from '../../rules/tuning.ts'
import { patternsText, text } from '../../text.ts'
import { styleOf } from '../symbol.tsx'
import { Musician } from './animals.tsx'
import { Band, Song, titleOf } from './band.tsx'
import { LETTERS } from './pads.tsx'
import { Screen } from './screen.tsx'
import { sounds } from './sounds.ts'
import { statusOf } from './status.ts'
import { words } from './text.ts'
import css from './toy-panels.module.css'

/** The toy in small: square with these options on it, or else round. */
function Sample({ options }: { options?: number[] }): ReactNode {
  return (
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      {COLOURS.map((colour, place) => (
        <g key={colour} style={styleOf(colour)}>
          <path
            d={options ? 'M-3-3v-46h-36q-10 0-10 10v36z' : 'M-3-3v-46a49 49 0 0 0-46 46z'}
            style={{ fill: 'var(--bright)', transform: 'rotate(var(--turn))' }}
          />
          <text x={place % 2 ? 26 : -26} y={place < 2 ? -14 : 38} fontSize="34" textAnchor="middle">
            {options?.[place]}
          </text>
        </g>
      ))}
      {!options && <circle r="16" fill="var(--navy-raised)" />}
    </svg>
  )
}

/** Nothing is said over the music, and her turn is explained only in the first phrase. */
const speech: View<State>['speech'] = (state) => {
  const { phase, asking, song } = state
  if (phase === 'choosing' || phase === 'panel' || phase === 'lesson') return speechOf(asking)
  if (phase !== 'slipped' && (phase !== 'repeating' || song.length > 0)) return undefined
  return {
    words: phase === 'slipped' ? statusOf(state) : words.repeat,
    unasked: !!asking && isForNonReaders(asking.ask.skill),
  }
}

export const view: View<State, Action, Event> = {
  Screen,
  intro: (
    <>
      <div className={css.steps}>
        <p>
          <Sample options={[6, 9, 8, 5]} />
          {words.answerStep} <span className="small">{words.answerHow}</span>
        </p>
        <p>
          <Sample />
          {words.repeatStep} <span className="small">{words.repeatHow}</span>
        </p>
      </div>
      <p className={css.teaser}>
        <Musician animal={2} seat={0} mood="asleep" />
        {words.teaser}
        <Musician animal={1} seat={1} mood="cool" />
      </p>
    </>
  ),
  startLabel: text.start,
  help: {
    goal: words.goal,
    points: [
      { icon: <Icon name="star" />, label: words.rightAnswer, value: POINTS.right },
      { icon: <Icon name="pads" />, label: words.eachNote, value: POINTS.note },
      {
        icon: <Musician animal={0} seat={0} mood="cool" />,
        label: words.flawless,
        value: POINTS.flawless,
      },
    ],
    controls: [
      { ...words.pads, keys: Object.values(LETTERS) },
      { label: patternsText.listen, keys: ['R'], touch: patternsText.listenByTouch },
      words.eraseLast,
    ],
  },
  progress: { label: words.progress, Panel: Progress },
  ending: (state) => ({
    headline: words.headline(state.results.every(Boolean), state.score),
    details: (
      <div className={css.ending}>
        <Band state={state} />
        <p>“{titleOf(state)}”</p>
        <Song song={state.song} />
        <p className="small">
          {words.tally(state.results.filter(Boolean).length, state.results.length)}
        </p>
      </div>
    ),
    againLabel: text.again,
  }),
  speech,
  sounds,
}
