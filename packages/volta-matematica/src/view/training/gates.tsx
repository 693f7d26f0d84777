import { useSession } from '@fliperama/cabinet'
import { SayButton, useQuestion } from '@fliperama/cabinet/questions'
import type { Asking } from '@fliperama/game-loop'
import { OptionLabel, QuestionText } from '@fliperama/ui'
import type { ReactNode } from 'react'
import { paceFor } from '../../rules/training/driving.ts'
import { isClosed, type Lane, lanesOf } from '../../rules/training/state.ts'
import css from './gates.module.css'
import type { TrainingProps } from './scene-state.ts'
import { trainingText } from './text.ts'

type Props = TrainingProps & { asking: Asking }

/** With more letters than this in any option, all of them are set smaller. */
const SHORT_LETTERS = 4
const { advice } = trainingText

/** The gates' answers as page text, in the order of the lanes, long before the gates can be read. */
function Answers({ session, asking }: Props): ReactNode {
  const question = useQuestion(asking.ask)
  const lane = useSession(session, ({ state }) => state.lane)
  const touched = useSession(session, ({ state }) => state.touched)
  const hint = useSession(session, ({ state }) => {
    if (state.rushing) return ''
    if (state.touched) return advice.confirm
    if (isClosed(state, state.lane)) return advice.closed
    return paceFor(state, asking).waits ? advice.waiting : advice.choose
  })
  const options = lanesOf(asking.ask)
  const letters = Math.max(SHORT_LETTERS, ...asking.ask.options.map(({ length }) => length))

  function choose(wanted: Lane): void {
    const { state } = session.store.getState()
    const again = state.touched && state.lane === wanted
    session.act(again ? { type: 'accelerate' } : { type: 'lane', lane: wanted })
  }

  return (
    <>
      <fieldset
        className={css.answers}
        style={{ fontSize: `${SHORT_LETTERS / letters}em` }}
        aria-label={trainingText.answers}
        data-touched={touched}
      >
        {([0, 1, 2] as const).map((index) => {
          const option = options[index]
          if (!option) return <i key={index} className={css.closed} />
          return (
            <button
              key={index}
              type="button"
              data-option={option}
              aria-pressed={index === lane}
              // The focus stays in the game, where Space accelerates.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => choose(index)}
            >
              <OptionLabel question={question} option={option} />
            </button>
          )
        })}
      </fieldset>
      <p className={css.advice} aria-live="off">
        {hint}
      </p>
    </>
  )
}

function Asked({ session, asking }: Props): ReactNode {
  const { skill, item } = asking.ask
  const question = useQuestion(asking.ask)
  const isTall = Boolean(question.text || question.figure)
  return (
    <div className={css.gates} data-tall={isTall} data-skill={skill} data-item={item}>
      <div className={css.asked}>
        <QuestionText question={question} size="compact" />
        <SayButton asking={asking} />
      </div>
      <div>
        <Answers session={session} asking={asking} />
      </div>
    </div>
  )
}

/** The region is always there, since a screen reader announces only what comes into one. */
export function Gates({ session }: TrainingProps): ReactNode {
  const asking = useSession(session, ({ state }) =>
    state.phase === 'choosing' ? state.asking : null,
  )
  return (
    <div className={css.region} role="status" aria-atomic={false}>
      {asking && <Asked session={session} asking={asking} />}
    </div>
  )
}
