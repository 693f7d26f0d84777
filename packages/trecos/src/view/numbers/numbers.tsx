import { type Note, tune, type View } from '@fliperama/cabinet'
import type { ReactNode } from 'react'
import { numbersText } from '../../numbers-text.ts'
import type { Action } from '../../rules/numbers/numbers.ts'
import { type Event, isGoodWork, mistakesOf, type State } from '../../rules/numbers/state.ts'
import { ANSWER_POINTS } from '../../rules/tuning.ts'
import { text, type Verdict } from '../../text.ts'
import { Summary, type Tally } from '../pool/count.tsx'
import { Diagram } from '../pool/diagram.tsx'
import { bomb } from '../pool/figures.ts'
import intro from '../pool/intro.module.css'
import { cssColour } from '../pool/looks.ts'
import { Figure, Portrait } from '../pool/portrait.tsx'
import { sounds as poolSounds } from '../pool/sounds.ts'
import { explanation, speech } from './advice.ts'
import { revealed, unknown } from './looks.ts'
import css from './numbers.module.css'
import { Screen, WAVE } from './screen.tsx'

const TALLIES: Tally<State>[] = [
  {
    label: numbersText.rightCount,
    of: ({ answers }) => answers.filter(({ right }) => right).length,
  },
  { label: numbersText.wrongCount, of: (state) => mistakesOf(state).length },
  WAVE,
]

function Review({ state }: { state: State }): ReactNode {
  const numbers = [...new Set(mistakesOf(state))]
  if (numbers.length === 0) return null
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section className={css.review} aria-label={numbersText.review} tabIndex={0}>
      <h3>{numbersText.review}</h3>
      <ul>
        {numbers.map((number) => (
          <li key={number}>
            <Portrait look={revealed(number, false)} />
            {explanation(number, state)}
          </li>
        ))}
      </ul>
    </section>
  )
}

function verdictOn(state: State): Verdict {
  if (state.phase !== 'cleared') return 'quit'
  if (mistakesOf(state).length === 0) return 'flawless'
  return isGoodWork(state) ? 'good' : 'costly'
}

function sounds(event: Event): Note[] {
  switch (event.type) {
    case 'mark':
      return tune([880], 0.03, 'sine')
    case 'answer':
      return event.answer.right ? tune([659, 880, 1109], 0.06) : tune([247, 196], 0.13)
    case 'wave':
      return tune([587, 740, 880], 0.1)
    default:
      return poolSounds(event)
  }
}

export const view: View<State, Action, Event> = {
  Screen,
  intro: (
    <>
      <p className={css.intro}>{numbersText.intro}</p>
      <div className={intro.cards}>
        <p>
          <Portrait look={unknown(12, 1)} />
          {numbersText.markStep} <span className="small">{numbersText.markStepHow}</span>
        </p>
        <p>
          <svg viewBox="-14 -14 128 128" aria-hidden="true">
            <Figure strokes={bomb(cssColour(unknown(0, 1).colour))} />
          </svg>
          {numbersText.bombStep} <span className="small">{numbersText.bombStepHow}</span>
        </p>
      </div>
    </>
  ),
  startLabel: text.start,
  help: {
    goal: numbersText.goal,
    picture: <Diagram target={unknown(12, 3)} bystander={unknown(7, 1)} />,
    points: [
      {
        icon: <Portrait look={revealed(12, true)} />,
        label: numbersText.rightAnswer,
        value: ANSWER_POINTS.right,
      },
      {
        icon: <Portrait look={revealed(7, false)} />,
        label: numbersText.wrongAnswer,
        value: ANSWER_POINTS.wrong,
      },
    ],
    controls: [...numbersText.controls, ...text.poolControls],
  },
  ending: (state) => ({
    headline: text.headline(verdictOn(state), state.score),
    details: (
      <div className={css.ending}>
        <Summary state={state} tallies={TALLIES} />
        <Review state={state} />
      </div>
    ),
    againLabel: text.again,
  }),
  speech,
  sounds,
  playsWhilePaused: true,
}
