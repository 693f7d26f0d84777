import { mark, type Question } from '@fliperama/curriculum'
import { DIGITS, Keypad, MathText, QuestionText } from '@fliperama/ui'
import { type ReactNode, useState } from 'react'
import { useKeys } from '../input/keys.ts'
import { MOST_KEYS, shownEntry, withKey } from './entry.ts'
import { Halves, type WayProps } from './halves.tsx'
import { text } from './text.ts'

const COMMA = { key: ',', label: ',', name: text.comma }
const SIGNS: Partial<Record<Question['input'], Parameters<typeof Keypad>[0]['sign']>> = {
  decimal: COMMA,
  money: COMMA,
  time: { key: ':', label: ':', name: text.colon },
  fraction: { key: '/', label: <MathText>?/?</MathText>, name: text.bar },
}

/** A number, on a keypad that fits it. */
export function Typing({
  question,
  asking,
  open,
  onAnswer,
  onInput,
  ...halves
}: WayProps): ReactNode {
  const [draft, setDraft] = useState<{ entry: string; hint?: string }>({ entry: '' })
  const signed = question.input === 'number'
  const anyNumber = question.answer.includes('/') ? 'fraction' : 'decimal'
  const input = signed ? anyNumber : question.input
  // A recording that is being watched has only the reply.
  const entry = asking.reply?.given ?? draft.entry

  function write(next: string): void {
    if (!open) return
    setDraft(next.length > MOST_KEYS ? { entry, hint: text.tooLong } : { entry: next })
    onInput()
  }
  const onKey = (key: string): void => write(withKey(entry, key, input))
  const erase = (): void => write(entry.slice(0, -1))

  function submit(): void {
    if (!open || entry === '') return
    if (mark(question, entry) !== 'unreadable') onAnswer(entry.trim())
    else setDraft({ entry, hint: text.howToWrite[input] ?? text.unreadable })
  }

  // Keys are also read by their place, for a keypad with Num Lock off.
  const names = [
    ...[...DIGITS, ',', '.', '/', ':', 'h', ' '].map((key) => [key, key]),
    ...DIGITS.map((digit) => [`Numpad${digit}`, digit]),
    ['NumpadDecimal', ','],
    ...(signed ? [['-', '-']] : []),
  ]
  const keys = Object.fromEntries(names.map(([name, key = '']) => [name, () => onKey(key)]))
  useKeys(open, { ...keys, backspace: erase, enter: submit })

  const shown = (
    <QuestionText
      question={question}
      entry={shownEntry(entry, input)}
      solved={asking.reply?.right}
    />
  )
  return (
    <Halves {...halves} shown={shown} hint={draft.hint}>
      <Keypad sign={SIGNS[input]} signed={signed} onKey={onKey} onErase={erase} onSubmit={submit} />
    </Halves>
  )
}
