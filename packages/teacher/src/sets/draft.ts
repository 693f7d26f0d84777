import { readLocal, writeLocal } from '@fliperama/cabinet'
import { questionShape } from '@fliperama/classroom'
import { defineFormat } from '@fliperama/game-loop'
import { useEffect, useState } from 'react'
import * as v from 'valibot'
import { useTeacherData } from '../teacher-data.ts'

// What she has typed and not yet saved, kept in this browser so that a reload loses nothing.

/** In letters. More would crowd out the pupils' matches, which wait in the same storage. */
const LONGEST = 1_000_000

const line = v.optional(v.number())
const leftOut = v.object({ line, question: questionShape, reason: v.string() })
export type LeftOut = v.InferOutput<typeof leftOut>

/** What a reader changed or assumed, with the `item` of the question that it is about. */
const note = v.object({ line, item: v.optional(v.string()), note: v.string() })
export type Note = v.InferOutput<typeof note>

const remarks = v.object({ left: v.array(leftOut), notes: v.array(note) })
export type Remarks = v.InferOutput<typeof remarks>

const intake = v.object({
  title: v.optional(v.string()),
  questions: v.array(questionShape),
  ...remarks.entries,
})
/** What was read from a file or pasted text, before it is in a set. */
export type Intake = v.InferOutput<typeof intake>

const draft = v.partial(
  v.object({
    question: questionShape,
    /** Of the question that is being edited, as in an `edit` change. */
    item: v.string(),
    seen: v.string(),
    title: v.string(),
    pasted: v.string(),
    file: v.object({ name: v.string(), intake }),
    remarks,
  }),
)
export type Draft = v.InferOutput<typeof draft>
export const draftFormat = defineFormat(draft)

const fits = (one: Draft): boolean => JSON.stringify(one).length <= LONGEST

/** Each slot is one form of one set. An empty draft leaves nothing stored. */
export function useDrafts(): { read(slot: string): Draft; write(slot: string, one: Draft): void } {
  const login = useTeacherData().account?.login ?? ''
  const keyOf = (slot: string): string => `fliperama.draft.${slot}.${login}`
  return {
    read: (slot) => readLocal(keyOf(slot), draftFormat) ?? {},
    write: (slot, one) =>
      writeLocal(
        keyOf(slot),
        draftFormat,
        Object.values(one).some(Boolean) && fits(one) ? one : undefined,
      ),
  }
}

export function useDraft(slot: string): [Draft, (next: Draft) => void] {
  const { read, write } = useDrafts()
  const [current, setCurrent] = useState(() => read(slot))

  // Another tab may have written this slot since. A draft that is too big to keep makes the browser ask.
  useEffect(() => {
    function onLeaving(event: BeforeUnloadEvent): void {
      if (!fits(current)) event.preventDefault()
      else if (Object.values(current).some(Boolean)) write(slot, current)
    }
    window.addEventListener('beforeunload', onLeaving)
    return () => window.removeEventListener('beforeunload', onLeaving)
  })

  return [
    current,
    (next) => {
      setCurrent(next)
      write(slot, next)
    },
  ]
}
