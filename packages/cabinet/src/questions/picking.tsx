import { wordsOf } from '@fliperama/curriculum'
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
  /** By their places, since two pieces of an order may be alike. */
  taken: number[]
  onPick(option: string, place: number): void
}

/** None has the focus at first, so a key that was meant for the game answers nothing. */
function Options({ question, asking, open, taken, onPick }: OptionsProps): ReactNode {
  const group = useWalk(open)
  const { options } = asking.ask

  const areShort =
    question.pictures || options.every((one) => wordsOf(question, one).length <= SHORT_LETTERS)
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a grid in Safari 15
    <div
      ref={group}
      role="group"
      aria-label={text.options}
      className={css.options}
      data-short={Boolean(areShort)}
    >
      {options.map((option, place) => (
        <button
          // biome-ignore lint/suspicious/noArrayIndexKey: a question's options never move
          key={place}
          type="button"
          className="button"
          aria-disabled={taken.includes(place)}
          data-option={option}
          data-right={asking.reply?.right && asking.reply.given === option}
          onClick={() => open && !taken.includes(place) && onPick(option, place)}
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
  const [draft, setDraft] = useState<number[]>([])
  const { options } = asking.ask
  const placed = asking.reply?.given?.split(THEN) ?? draft.map((place) => options[place])
  const isWhole = placed.length === options.length

  function place(_: string, piece: number): void {
    setDraft([...draft, piece])
    // The Enter that follows the last piece sends the order.
    if (placed.length + 1 === options.length) onInput()
  }
  const erase = (): unknown => open && setDraft(draft.slice(0, -1))
  const submit = (): unknown => open && isWhole && onAnswer(placed.join(THEN))
  useKeys(open, { backspace: erase, enter: submit })

  const shown = (
    <>
      <QuestionText question={question} />
      <ol
        className={css.slots}
        aria-label={text.order}
        data-own={question.own && true}
        data-right={asking.reply?.right}
      >
        {[...options.keys()].map((slot) => {
          const piece = placed[slot]
          return <li key={slot}>{piece && <OptionLabel question={question} option={piece} />}</li>
        })}
      </ol>
    </>
  )
  return (
    <Halves {...halves} shown={shown}>
      <Options
        question={question}
        asking={asking}
        open={open}
        taken={asking.reply?.given ? [...options.keys()] : draft}
        onPick={place}
      />
      <Keypad digits={false} onErase={erase} onSubmit={submit} />
    </Halves>
  )
}
