import type { Board, BoardKey } from '@fliperama/curriculum'
import { Figure, QuestionText } from '@fliperama/ui'
import { type PointerEvent, type ReactNode, useMemo, useRef, useState } from 'react'
import { useKeys } from '../input/keys.ts'
import css from './doing.module.css'
import { Halves, type WayProps } from './halves.tsx'
import { newsIn } from './news.ts'
import { text } from './text.ts'
import { useHeldArrow } from './use-held-arrow.ts'
import { useWalk } from './use-walk.ts'

type Point = [x: number, y: number]

function pointOf({ currentTarget, clientX, clientY }: PointerEvent<SVGRectElement>): Point {
  const toDrawing = currentTarget.getScreenCTM()?.inverse()
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toDrawing)
  return [x, y]
}

/** Even where nothing scrolls, Chrome takes a quick drag for a fling, and drops the next tap to stop it. */
function takeTouches(surface: SVGRectElement | null): void {
  surface?.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false })
}

interface SurfaceProps {
  board: Board
  entry: string
  onEntry(entry: string): void
}

/** It covers the whole figure, and follows one finger: another that brushes it changes nothing. */
function Surface({ board, entry, onEntry }: SurfaceProps): ReactNode {
  const press = useRef<{ id: number; entry: string; from: Point }>(undefined)
  function follow(event: PointerEvent<SVGRectElement>): void {
    const down = press.current
    if (down?.id === event.pointerId && event.buttons === 1 && board.drag)
      onEntry(board.drag(down.entry, down.from, pointOf(event), entry))
  }
  function begin(event: PointerEvent<SVGRectElement>): void {
    if (press.current) return
    event.currentTarget.setPointerCapture(event.pointerId)
    press.current = { id: event.pointerId, entry, from: pointOf(event) }
    follow(event)
  }
  return (
    <rect
      ref={takeTouches}
      className={css.surface}
      {...{ x: '-10%', y: '-10%', width: '120%', height: '120%' }}
      onPointerDown={begin}
      onPointerMove={follow}
      onLostPointerCapture={({ pointerId }) => {
        if (press.current?.id === pointerId) press.current = undefined
      }}
    />
  )
}

function Label({ label }: Pick<BoardKey, 'label'>): ReactNode {
  if (label) return typeof label === 'string' ? label : <Figure figure={label} />
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M4 12h16m-7-7 7 7-7 7" />
    </svg>
  )
}

/** She changes the figure until it shows her answer. */
export function Doing({
  question,
  asking,
  open,
  onAnswer,
  onInput,
  ...halves
}: WayProps): ReactNode {
  const board = question.board as Board
  const [draft, setDraft] = useState({ entry: board.start, said: board.help, slipped: false })
  // A recording that is being watched has only the reply.
  const entry = (draft.entry === board.start && asking.reply?.given) || draft.entry
  const figure = useMemo(() => board.figure(entry), [board, entry])
  const keys = board.keys(entry)

  function write(next: string): void {
    if (open && next !== entry)
      setDraft({ entry: next, said: newsIn(board.figure(next).alt, figure.alt), slipped: false })
  }
  /** After a pointer or a shortcut, the next Enter sends the answer. */
  function act(next: string): void {
    write(next)
    onInput()
  }
  function submit(): void {
    // No question begins solved, so an OK with nothing done is a slip.
    const given = entry === board.start ? undefined : board.read(entry)
    if (given === undefined) setDraft({ entry, said: text.notDone(board.help), slipped: true })
    else onAnswer(given)
  }

  const shortcuts = Object.fromEntries(
    keys.flatMap((key) => (key.shortcut ? [[key.shortcut, () => act(key.entry)]] : [])),
  )
  useKeys(open, { ...shortcuts, enter: submit })
  useHeldArrow(shortcuts)
  const group = useWalk(open && !keys.some(({ shortcut }) => shortcut?.startsWith('arrow')))

  const shown = (
    <div
      className={css.board}
      data-drags={Boolean(board.drag)}
      data-right={asking.reply?.right}
      data-slipped={draft.slipped}
    >
      <QuestionText question={{ ...question, figure }}>
        {board.drag && <Surface board={board} entry={entry} onEntry={act} />}
      </QuestionText>
      <p className="spoken">{draft.said}</p>
    </div>
  )
  return (
    <Halves {...halves} shown={shown}>
      {/* It is always there, so that the board never moves under her finger. */}
      <p className={css.help} data-slipped={draft.slipped} aria-hidden>
        {board.help}
      </p>
      <div ref={group} className={css.keys} data-count={keys.length}>
        {keys.map((key) => (
          <button
            key={key.name}
            type="button"
            className="button"
            aria-label={key.name}
            data-shortcut={key.shortcut}
            data-picture={typeof key.label === 'object'}
            // A button pressed from the keyboard counts no clicks, and keeps the focus.
            onClick={({ detail }) => (detail === 0 ? write : act)(key.entry)}
          >
            <Label label={key.label} />
          </button>
        ))}
        <button type="button" className="button" data-key="ok" onClick={submit}>
          {text.ok}
        </button>
      </div>
    </Halves>
  )
}
