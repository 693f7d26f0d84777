import { SET_LIMITS } from '@fliperama/curriculum'
import { THEN } from '@fliperama/game-loop'
import { giveFocus, OptionLabel, QuestionText } from '@fliperama/ui'
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import { useKeys } from '../input/keys.ts'
import panel from './answer-panel.module.css'
import { Halves, type WayProps } from './halves.tsx'
import css from './own-ways.module.css'
import { useWalk } from './use-walk.ts'

const text = {
  options: 'Respostas',
  tickAll: 'Marque todas as certas.',
  tickOne: 'Marque pelo menos uma resposta.',
  word: 'Sua resposta',
  writeHere: 'Escreva aqui',
  writeOne: 'Escreva a sua resposta.',
  ok: 'OK',
}

/** The panel keeps Space from its buttons, since it is also a game key. Here it has a use. */
function letSpaceIn(event: KeyboardEvent): void {
  if (event.key === ' ' && !event.repeat) event.stopPropagation()
}

/** Several options are right, and all of them must be ticked. */
export function Ticking({
  question,
  asking,
  open,
  onAnswer,
  onInput,
  ...halves
}: WayProps): ReactNode {
  const [draft, setDraft] = useState<{ ticked: string[]; hint?: string }>({ ticked: [] })
  const group = useWalk(open)
  const { ask, reply } = asking
  const ticked = reply?.given?.split(THEN) ?? draft.ticked

  function toggle(option: string, isClick: boolean): void {
    if (!open) return
    const others = ticked.filter((other) => other !== option)
    setDraft({ ticked: ticked.includes(option) ? others : [...others, option] })
    // After a click, Enter sends the answer.
    if (isClick) onInput()
  }

  function submit(): void {
    if (!open) return
    // In one order, so that a report counts equal answers together.
    if (ticked.length > 0) onAnswer([...ticked].sort().join(THEN))
    else setDraft({ ticked, hint: text.tickOne })
  }
  useKeys(open, { enter: submit })

  const shown = (
    <>
      <QuestionText question={question} />
      <p className={css.how}>{text.tickAll}</p>
    </>
  )
  return (
    <Halves {...halves} shown={shown} hint={draft.hint}>
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a grid in Safari 15 */}
      <div
        ref={group}
        role="group"
        aria-label={text.options}
        className={`${panel.options} ${css.ticks}`}
      >
        {ask.options.map((option) => (
          <button
            key={option}
            type="button"
            className="button"
            aria-pressed={ticked.includes(option)}
            data-option={option}
            data-right={reply?.right && ticked.includes(option)}
            onKeyDown={letSpaceIn}
            onClick={({ detail }) => toggle(option, detail > 0)}
          >
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <rect x="2" y="2" width="20" height="20" rx="5" />
              <path d="m7 12.5 3.5 3.5 6.5-8" />
            </svg>
            <OptionLabel question={question} option={option} />
          </button>
        ))}
        <button type="button" className={`button ${css.send}`} onClick={submit}>
          {text.ok}
        </button>
      </div>
    </Halves>
  )
}

/** A real text field, so that dead keys and a phone's keyboard work, with none of their help in spelling. */
export function Spelling({
  question,
  asking,
  open,
  onAnswer,
  onInput: _,
  ...halves
}: WayProps): ReactNode {
  const [draft, setDraft] = useState<{ entry: string; hint?: string }>({ entry: '' })
  const field = useRef<HTMLInputElement>(null)
  const hasTyped = useRef(false)
  const entry = asking.reply?.given ?? draft.entry
  useEffect(() => {
    if (open) giveFocus(field.current)
  }, [open])

  function onKeyDown(event: KeyboardEvent): void {
    // A key that is still held from steering would fill the field.
    if (event.repeat && !hasTyped.current) event.preventDefault()
    else hasTyped.current = true
    letSpaceIn(event)
  }

  function submit(): void {
    if (!open) return
    if (entry.trim()) onAnswer(entry.trim())
    else setDraft({ entry, hint: text.writeOne })
  }
  useKeys(open, { enter: submit })

  return (
    <Halves {...halves} shown={<QuestionText question={question} />} hint={draft.hint}>
      <form
        className={css.word}
        onSubmit={(event) => {
          event.preventDefault()
          submit()
        }}
      >
        <input
          ref={field}
          aria-label={text.word}
          aria-describedby={halves.id}
          placeholder={text.writeHere}
          value={entry}
          maxLength={SET_LIMITS.letters.option}
          readOnly={!open}
          autoCapitalize="none"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="done"
          data-focus
          data-right={asking.reply?.right}
          onKeyDown={onKeyDown}
          onChange={({ target }) => setDraft({ entry: target.value.trimStart() })}
        />
        <button type="submit" className={`button ${css.send}`}>
          {text.ok}
        </button>
      </form>
    </Halves>
  )
}
