import { type Input, isTyped, mark, type Question, wordsOf } from '@fliperama/curriculum'
import type { Ask, Asking, AskingAction } from '@fliperama/game-loop'
import { Dialog, focusWithin } from '@fliperama/ui'
import { type ComponentType, type ReactNode, useEffect, useId } from 'react'
import { useSession } from '../hooks.ts'
import type { Session } from '../view.ts'
import css from './answer-panel.module.css'
import { Doing } from './doing.tsx'
import type { WayProps } from './halves.tsx'
import { Spelling, Ticking } from './lazy-own-ways.ts'
import { Ordering, Picking } from './picking.tsx'
import { SayButton } from './say-button.tsx'
import { text } from './text.ts'
import { Typing } from './typing.tsx'
import { useQuestion } from './use-question.ts'

export interface PanelProps {
  session: Pick<Session<unknown, AskingAction>, 'store' | 'act'>
  asking: Asking
}

interface Props extends PanelProps {
  /** Why the game has stopped, in its own words. */
  title: string
  skipLabel?: string
  /** Under the question, such as a fuel gauge. */
  children?: ReactNode
}

const WAYS: Partial<Record<Input, ComponentType<WayProps>>> = {
  order: Ordering,
  board: Doing,
  several: Ticking,
}

/** With an option longer than this, the keys take more of the panel. */
const WORDY_LETTERS = 22

/** By the `ask`, since a teacher's pair is typed while her set has no other rows to lend it options. */
function wayFor(question: Question, { options }: Ask): ComponentType<WayProps> {
  const typed = isTyped(question) ? Typing : Spelling
  return WAYS[question.input] ?? (options.length > 0 ? Picking : typed)
}

function layoutFor(question: Question, { options }: Ask): string | undefined {
  if (question.board) return css.doing
  if (question.pictures) return css.pictured
  const isLong = (option: string): boolean => wordsOf(question, option).length > WORDY_LETTERS
  return question.own && options.some(isLong) ? css.wordy : undefined
}

/** Where any game stops for a typed answer, or for a question that it has no room for. */
export function AnswerPanel({
  session,
  asking,
  title,
  skipLabel = text.skip,
  children,
}: Props): ReactNode {
  const { ask, at, reply } = asking
  const question = useQuestion(ask)
  const open = useSession(session, ({ live }) => live) && !reply
  const id = useId()
  const Way = wayFor(question, ask)

  // The next Enter is for this answer, and not for whichever button had the focus.
  const takeFocus = (): void =>
    focusWithin(document.getElementById(id)?.closest<HTMLElement>('[role="dialog"]') ?? null)
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is for each new question
  useEffect(takeFocus, [at])

  function answer(given?: string): void {
    const right = given !== undefined && mark(question, given) === 'right'
    if (open) session.act({ type: 'answer', ...(given !== undefined && { given }), right })
  }

  const header = (
    <header data-right={reply?.right} data-skill={ask.skill} data-item={ask.item}>
      <p>{reply?.right ? text.right : title}</p>
      <SayButton asking={asking} />
    </header>
  )
  return (
    <Dialog
      label={title}
      describedBy={id}
      className={`${css.answerPanel} ${layoutFor(question, ask) ?? ''}`}
      ignoreSpace="always"
    >
      <Way
        key={at}
        {...{ id, header, question, asking, open }}
        footer={children}
        onAnswer={answer}
        onInput={takeFocus}
      />
      <button type="button" className={css.skip} onClick={() => answer()}>
        {skipLabel}
      </button>
    </Dialog>
  )
}
