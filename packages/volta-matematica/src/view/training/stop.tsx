import { useSession } from '@fliperama/cabinet'
import { AnswerPanel, LessonPanel, useQuestion } from '@fliperama/cabinet/questions'
import type { Asking } from '@fliperama/game-loop'
import type { ReactNode } from 'react'
import { isAtToll } from '../../rules/training/state.ts'
import { mayContinue } from '../../rules/training.ts'
import { text } from '../../text.ts'
import type { TrainingProps } from './scene-state.ts'
import css from './stop.module.css'
import type { StopWords } from './text.ts'

interface Props extends TrainingProps {
  asking: Asking
  words: StopWords
}

function Tank({ session }: TrainingProps): ReactNode {
  const fuel = useSession(session, ({ state }) => Math.round(state.fuel))
  return (
    <p className={css.tank}>
      <span style={{ width: `${fuel}%` }} />
      <b>{`${text.fuel} ${fuel}%`}</b>
    </p>
  )
}

/** The shared panel, at a station or a toll. */
export function Stop({ session, asking, words }: Props): ReactNode {
  const atToll = useSession(session, ({ state }) => isAtToll(state))
  const title = atToll ? words.toll : words.station
  return (
    <AnswerPanel session={session} asking={asking} title={title} skipLabel={words.skip}>
      {!atToll && <Tank session={session} />}
    </AnswerPanel>
  )
}

export function Lesson({ session, asking, words }: Props): ReactNode {
  const ready = useSession(session, ({ state }) => mayContinue(state))
  const question = useQuestion(asking.ask)
  const opening = words.opening(asking, question)
  return <LessonPanel session={session} asking={asking} ready={ready} opening={opening} />
}
