import { THEN } from '@fliperama/game-loop'
import { Keypad, OptionLabel, QuestionText } from '@fliperama/ui'
import { type ReactNode, useState } from 'react'
import { useKeys } from '../input/keys.ts'
import css from './answer-panel.module.css'
import { Halves, type WayProps } from './halves.tsx'
import { text } from './text.ts'
import { useWalk } from './use-walk.ts'

/** Longer options take a whole line each. */
const SHORT_LETTERS = 6

interface OptionsProps extends Pick<WayProps, 'question' | 'asking' | 'open'> {
  taken: string[]
  onPick(option: string): void
}

/** None has the focus at first, so a key that was meant for the game answers nothing. */
function Options({ question, asking, open, taken, onPick }: OptionsProps): ReactNode {
  const group = useWalk(open)
  const { options } = asking.ask

  const areShort = question.pictures || options.every(({ length }) => length <= SHORT_LETTERS)
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a grid in Safari 15
    <div
      ref={group}
      role="group"
      aria-label={text.options}
      className={css.options}
      data-short={Boolean(areShort)}
    >
      {options.map((option) => (
        <button
          key={option}
          type="button"
          className="button"
          aria-disabled={taken.includes(option)}
          data-option={option}
          data-right={asking.reply?.right && asking.reply.given === option}
          onClick={() => open && !taken.includes(option) && onPick(option)}
        >
          <OptionLabel question={question} option={option} />
        </button>
      ))}
    </div>
  )
}

export function Picking({
  question,
  asking,
  open,
  onAnswer,
  onInput: _,
  ...halves
}: WayProps): ReactNode {
  const shown = <QuestionText question={question} solved={asking.reply?.right} />
  return (
    <Halves {...halves} shown={shown}>
      <Options question={question} asking={asking} open={open} taken={[]} onPick={onAnswer} />
    </Halves>
  )
}

/** The pieces go into a row, one press each. */
export function Ordering({
  question,
  asking,
  open,
  onAnswer,
  onInput,
  ...halves
}: WayProps): ReactNode {
  const [draft, setDraft] = useState<string[]>([])
  const { options } = asking.ask
  const placed = asking.reply?.given?.split(THEN) ?? draft
  const isWhole = placed.length === options.length

  function place(option: string): void {
    setDraft([...placed, option])
    // The Enter that follows the last piece sends the order.
    if (placed.length + 1 === options.length) onInput()
  }
  const erase = (): unknown => open && setDraft(placed.slice(0, -1))
  const submit = (): unknown => open && isWhole && onAnswer(placed.join(THEN))
  useKeys(open, { backspace: erase, enter: submit })

  const shown = (
    <>
      <QuestionText question={question} />
      <ol className={css.slots} aria-label={text.order} data-right={asking.reply?.right}>
        {options.map((slot, index) => {
          const piece = placed[index]
          return <li key={slot}>{piece && <OptionLabel question={question} option={piece} />}</li>
        })}
      </ol>
    </>
  )
  return (
    <Halves {...halves} shown={shown}>
      <Options question={question} asking={asking} open={open} taken={placed} onPick={place} />
      <Keypad digits={false} onKey={place} onErase={erase} onSubmit={submit} />
    </Halves>
  )
}
