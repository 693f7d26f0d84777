import { isRunning, useSession } from '@fliperama/cabinet'
import { AnswerPanel, LessonPanel, useQuestion } from '@fliperama/cabinet/questions'
import type { Ask } from '@fliperama/game-loop'
import type { ReactNode } from 'react'
import { bandPosition } from '../../rules/training/band.ts'
import { endsPhrase, players, type State } from '../../rules/training/state.ts'
import { mayGoOn } from '../../rules/training/training.ts'
import { COLOURS } from '../../rules/tuning.ts'
import { Announcer } from '../announcer.tsx'
import heading from '../heading.module.css'
import { Musician } from './animals.tsx'
import { Band, moodOf } from './band.tsx'
import { QuestionCard, SongCard, TuneCard } from './card.tsx'
import { askOnPads, inWords, LETTERS, Pads, type Props } from './pads.tsx'
import { panelTitle, statusOf } from './status.ts'
import { words } from './text.ts'
import css from './toy-training.module.css'

const isOnStage = ({ phase }: State): boolean =>
  ['rehearsal', 'show', 'solo', 'victory', 'over'].includes(phase)

function LiveBand({ session }: Props): ReactNode {
  // The band changes only with an answer, with the song and with the beat.
  useSession(session, ({ state }) => state.results)
  useSession(session, ({ state }) => state.song)
  const beat = useSession(session, ({ state }) => {
    if (isOnStage(state)) return bandPosition(state).beat
    return state.phase === 'repeating' || state.phase === 'repeated' ? state.repeated : undefined
  })
  return <Band state={session.store.getState().state} beat={beat} />
}

/** A mark for each question, with a gap after each phrase. */
function Trail({ session }: Props): ReactNode {
  const results = useSession(session, ({ state }) => state.results)
  const settings = useSession(session, ({ state }) => state.settings)
  const { questions } = settings
  return (
    <p
      className={css.trail}
      role="img"
      aria-label={words.question(Math.min(results.length + 1, questions), questions)}
    >
      {[...Array(questions).keys()].map((question) => (
        <i
          key={question}
          data-right={results[question]}
          data-ends={endsPhrase(settings, question)}
        />
      ))}
    </p>
  )
}

/** For a screen reader: the question with its figure, and the key of each option. */
function Spoken({ ask }: { ask: Ask }): ReactNode {
  const question = useQuestion(ask)
  const keys = COLOURS.flatMap((colour, place) => {
    const option = ask.options[place]
    return option === undefined ? [] : words.onKey(LETTERS[colour], inWords(question, option))
  })
  return <span>{[question.text, question.figure?.alt, question.sum, ...keys].join(' ')}</span>
}

function Panels({ session }: Props): ReactNode {
  const asking = useSession(session, (now) => isRunning(now) && now.state.asking)
  const phase = useSession(session, ({ state }) => state.phase)
  const isRead = useSession(session, ({ state }) => mayGoOn(state))
  if (!asking) return null
  if (phase === 'lesson') return <LessonPanel session={session} asking={asking} ready={isRead} />
  if (asking.ask.how !== 'panel' || (phase !== 'panel' && phase !== 'solved')) return null
  const { state } = session.store.getState()
  const seat = players(state)
  return (
    <AnswerPanel session={session} asking={asking} title={panelTitle(state)}>
      <div className={css.sleeper}>
        <Musician
          animal={state.band[seat] ?? 0}
          seat={seat}
          mood={asking.reply ? 'awake' : moodOf(state, seat)}
        />
      </div>
    </AnswerPanel>
  )
}

export function Screen({ session }: Props): ReactNode {
  const phase = useSession(session, ({ state }) => state.phase)
  const status = useSession(session, ({ state }) => statusOf(state))
  const onStage = useSession(session, ({ state }) => isOnStage(state))
  const asking = useSession(
    session,
    (now) => now.status !== 'ready' && askOnPads(now.state) && now.state.asking,
  )
  const Card = onStage ? SongCard : TuneCard
  return (
    <div className={css.toyTraining} data-phase={phase} data-stage={onStage}>
      <header className={css.top}>
        <LiveBand session={session} />
        <Trail session={session} />
      </header>
      <div className={css.card} data-asks={Boolean(asking)}>
        <p className={`${heading.status} ${css.status}`} role="status">
          {status}
        </p>
        {asking ? <QuestionCard session={session} asking={asking} /> : <Card session={session} />}
      </div>
      <Pads session={session} />
      <p className="spoken" aria-live="polite">
        {asking && phase === 'choosing' && <Spoken key={asking.at} ask={asking.ask} />}
      </p>
      <Announcer session={session} />
      <Panels session={session} />
    </div>
  )
}
