import { type Session, Sketch, useSession } from '@fliperama/cabinet'
import { SayButton, useQuestion } from '@fliperama/cabinet/questions'
import type { Asking } from '@fliperama/game-loop'
import { QuestionText } from '@fliperama/ui'
import type { ReactNode } from 'react'
import { rightInARow, type State } from '../../rules/training/state.ts'
import type { Action } from '../../rules/training/training.ts'
import { KING, KING_LIVES, MINNOW } from '../../rules/training/tuning.ts'
import { text } from '../../text.ts'
import side from '../pool/side-view.module.css'
import { painterOf } from '../pool/side-view.tsx'
import { adviceFor } from './advice.ts'
import { BOMB_COLOURS } from './cast.ts'
import css from './pool-hud.module.css'
import { BOMB, Picture, Portrait, SUPERBOMB } from './portraits.tsx'
import { moodOf } from './pose.ts'
import { asShown, isHunt } from './question.ts'
import { figureOf, HEART } from './species.ts'
import { words } from './text.ts'

interface Props {
  session: Session<State, Action>
}

const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index)

/** The score, and the way to the king, with a step for each question. */
export function Trail({ session }: Props): ReactNode {
  const results = useSession(session, ({ state }) => state.results)
  const questions = useSession(session, ({ state }) => state.match.questions)
  const score = useSession(session, ({ state }) => state.score)
  const inARow = useSession(session, ({ state }) => rightInARow(state))
  const isAnswered = useSession(session, ({ state }) => !!state.asking?.reply)
  const now = results.length - Number(isAnswered)
  return (
    <div className={css.trail}>
      <p className={css.score}>
        <strong>{score}</strong>{' '}
        {inARow > 1 ? <em>{words.inARow(inARow)}</em> : <span>{text.score}</span>}
      </p>
      <div
        className={css.steps}
        role="img"
        aria-label={words.question(Math.min(now + 1, questions), questions)}
      >
        {upTo(questions).map((step) => (
          <span key={step} data-right={results[step]} data-now={step === now} />
        ))}
      </div>
      <Portrait species={KING} mood="sly" />
    </div>
  )
}

/** Up to these many letters, a question that is only words, or only a sum, is set large. */
const BRIEF_LETTERS = 45
const BARE_LETTERS = 11

function Asked({ asking: { ask, at, reply } }: { asking: Asking }): ReactNode {
  const question = asShown(useQuestion(ask), ask)
  const { text, sum, figure, pictures } = question
  return (
    <div
      className={css.card}
      data-figure={figure !== undefined}
      data-pictures={pictures !== undefined}
    >
      <div
        className={css.asked}
        data-skill={ask.skill}
        data-item={ask.item}
        data-bare={!text && !figure && (sum?.length ?? 0) <= BARE_LETTERS}
        data-brief={!sum && !figure && text.length <= BRIEF_LETTERS}
      >
        {/* A translated page keeps its old words unless they are replaced whole. */}
        <QuestionText
          key={`${at} ${!reply}`}
          question={question}
          solved={!!reply && !isHunt(ask)}
        />
      </div>
    </div>
  )
}

function King({ session }: Props): ReactNode {
  const hits = useSession(session, ({ state }) => state.chase?.hits.length ?? 0)
  return (
    <div className={css.feature}>
      <Portrait species={KING} mood={hits < KING_LIVES.length ? 'sly' : 'dizzy'} />
      <p>
        {upTo(KING_LIVES.length).map((life) => (
          <span key={life} data-spent={life >= KING_LIVES.length - hits}>
            <Picture strokes={HEART} />
          </span>
        ))}
      </p>
    </div>
  )
}

/** The question, or else what she is after. */
export function Card({ session }: Props): ReactNode {
  const asking = useSession(session, ({ state, status }) => status !== 'ready' && state.asking)
  const isKing = useSession(session, ({ state }) => state.chase?.of === 'king')
  if (asking && asking.ask.how !== 'panel') return <Asked asking={asking} />
  return (
    <div className={css.card} data-asks={false}>
      {asking && (
        <div className={css.feature}>
          <Picture strokes={SUPERBOMB} />
          <Portrait species={MINNOW} mood="scared" />
        </div>
      )}
      {isKing && <King session={session} />}
    </div>
  )
}

/** The card is no live region, since it comes and goes. A screen reader hears the question here. */
function Spoken({ ask }: Pick<Asking, 'ask'>): ReactNode {
  const { text, figure, sum } = asShown(useQuestion(ask), ask)
  return <span className="spoken">{[text, figure?.alt, sum, ''].join(' ')}</span>
}

export function Advice({ session }: Props): ReactNode {
  const line = useSession(session, ({ state, status }) => status !== 'ready' && adviceFor(state))
  const phase = useSession(session, ({ state }) => state.phase)
  const asking = useSession(session, ({ state }) => state.asking)
  const chase = useSession(session, ({ state }) => state.chase)
  return (
    <div className={css.advice} data-phase={phase}>
      <p role="status">
        {phase === 'choosing' && asking && <Spoken ask={asking.ask} />}
        <span>{line}</span>
      </p>
      {phase === 'choosing' && asking && <SayButton asking={asking} />}
      {chase && (phase === 'chase' || phase === 'king') && (
        <div className={css.bombs} role="img" aria-label={words.bombs(chase.bombsLeft)}>
          {upTo(chase.bombsLeft + chase.dropped).map((bomb) => (
            <span key={bomb} data-spent={bomb >= chase.bombsLeft}>
              <Picture strokes={chase.of === 'shoal' ? SUPERBOMB : BOMB} />
            </span>
          ))}
        </div>
      )}
    </div>
  )
}

const paintSideView = painterOf<State>(
  (state, treco) => ({ strokes: figureOf(state.species[treco.id] ?? 0, moodOf(state, treco)) }),
  BOMB_COLOURS,
)

/** The pool from the side, with words where the other modes number the levels. */
export function Depths({ session }: Props): ReactNode {
  return (
    <figure className={`${side.sideView} ${css.depths}`} aria-label={text.sideView}>
      <p>
        <span>{words.shallow}</span>
        <span>{words.deep}</span>
      </p>
      <div className={side.water}>
        <Sketch session={session} draw={paintSideView} />
      </div>
    </figure>
  )
}
