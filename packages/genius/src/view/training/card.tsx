import { ToolButton, useKeys, useSession } from '@fliperama/cabinet'
import { SayButton, useQuestion } from '@fliperama/cabinet/questions'
import type { Asking } from '@fliperama/game-loop'
import { Icon, OptionLabel, QuestionText } from '@fliperama/ui'
import type { ReactNode } from 'react'
import { bandPosition } from '../../rules/training/band.ts'
import type { State } from '../../rules/training/state.ts'
import { mayGoOn } from '../../rules/training/training.ts'
import { noteShowing } from '../../rules/training/tune.ts'
import { patternsText } from '../../text.ts'
import { Strip } from '../strip.tsx'
import { Song, titleOf } from './band.tsx'
import type { Props } from './pads.tsx'
import { words } from './text.ts'
import css from './toy-training.module.css'

// What stands beside the toy: the question, the phrase or the song.

export function QuestionCard({ session, asking }: Props & { asking: Asking }): ReactNode {
  const { ask, reply } = asking
  const question = useQuestion(ask)
  const placed = useSession(session, ({ state }) => state.placed)
  const mayErase = useSession(session, ({ live }) => live) && !reply && placed.length > 0
  const erase = (): void => session.act({ type: 'erase' })
  useKeys(mayErase, { backspace: erase })
  return (
    <div className={css.asked} data-skill={ask.skill} data-item={ask.item}>
      <QuestionText question={question} solved={reply?.right} />
      {ask.how === 'order' && (
        <div className={css.order}>
          <ol aria-label={words.yourOrder}>
            {ask.options.map((slot, index) => {
              const piece = ask.options[placed[index] ?? -1]
              return (
                <li key={slot}>{piece && <OptionLabel question={question} option={piece} />}</li>
              )
            })}
          </ol>
          <ToolButton aria-disabled={!mayErase} onClick={erase}>
            {words.erase}
          </ToolButton>
        </div>
      )}
      <SayButton asking={asking} />
    </div>
  )
}

/** The notes appear as they are played, and hide for her turn, unless she has slipped. */
function notesShown(state: State): number {
  const { phase, phrase, slips, repeated } = state
  if (phase === 'showing') return noteShowing(state) + 1
  if (phase === 'ready' || phase === 'panel' || phase === 'solved' || phase === 'lesson') return 0
  return slips > 0 ? phrase.length : repeated
}

export function TuneCard({ session }: Props): ReactNode {
  const phrase = useSession(session, ({ state }) => state.phrase)
  const shown = useSession(session, ({ state }) => notesShown(state))
  const current = useSession(session, ({ state }) => {
    if (state.phase === 'showing') return noteShowing(state)
    return state.phase === 'repeating' || state.phase === 'slipped' ? state.repeated : undefined
  })
  const isHerTurn = useSession(session, ({ live, state }) => live && state.phase === 'repeating')
  const listen = (): void => session.act({ type: 'listen' })
  useKeys(isHerTurn, { r: listen })
  return (
    <>
      <Strip colours={phrase} shown={shown} current={current} label={words.tune} />
      <ToolButton aria-disabled={!isHerTurn} aria-keyshortcuts="R" onClick={listen}>
        <Icon name="replay" />
        {patternsText.listen}
      </ToolButton>
    </>
  )
}

const SOLO_NOTES_SHOWN = 12

export function SongCard({ session }: Props): ReactNode {
  const phase = useSession(session, ({ state }) => state.phase)
  const song = useSession(session, ({ state }) => state.song)
  const solo = useSession(session, ({ state }) => state.solo)
  const title = useSession(session, ({ state }) => titleOf(state))
  const bar = useSession(session, ({ state }) => bandPosition(state).bar)
  const note = useSession(session, ({ state }) => bandPosition(state).note)
  const maySkip = useSession(session, ({ live, state }) => live && mayGoOn(state))
  const skip = (): void => session.act({ type: 'continue' })
  useKeys(maySkip, { enter: skip })
  if (phase === 'rehearsal') return <Song song={song} phrase={song.length - 1} note={note} />
  if (phase === 'solo') {
    const last = solo.slice(-SOLO_NOTES_SHOWN)
    return <Song song={[last]} phrase={0} note={last.length - 1} />
  }
  return (
    <>
      <p className={css.title}>{title}</p>
      <Song song={song} phrase={phase === 'show' ? bar - 1 : undefined} note={note} />
      <ToolButton aria-disabled={!maySkip} aria-keyshortcuts="Enter" onClick={skip}>
        <Icon name="step" />
        {words.skip}
      </ToolButton>
    </>
  )
}
