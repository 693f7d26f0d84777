import { useRef } from 'react'
import { type Draft, type Remarks, useDraft } from './draft.ts'

// What a reading left out or changed waits on its set's page, until she mends or dismisses it.

export const NO_REMARKS: Remarks = { left: [], notes: [] }

export const remarksSlot = (setId: string): string => `${setId}.remarks`

export const hasRemarks = ({ left, notes }: Remarks): boolean => left.length + notes.length > 0

export const remarksDraft = (remarks: Remarks): Draft => (hasRemarks(remarks) ? { remarks } : {})

export type ChangeRemarks = (change: (before: Remarks) => Remarks) => void

export function useRemarks(setId: string): [Remarks, ChangeRemarks] {
  const [{ remarks = NO_REMARKS }, setDraft] = useDraft(remarksSlot(setId))
  // Several questions may fail to be stored while she types on.
  const latest = useRef(remarks)
  return [
    remarks,
    (change) => {
      latest.current = change(latest.current)
      setDraft(remarksDraft(latest.current))
    },
  ]
}
