import { type SetQuestion, setById } from '@fliperama/curriculum'
import type { ReactNode } from 'react'
import { Frame } from '../frame.tsx'
import { Caution, Waiting } from '../parts/index.ts'
import { useTeacherData } from '../teacher-data.ts'
import { Adding } from './adding.tsx'
import { Questions } from './questions.tsx'
import { useRemarks } from './remarks.ts'
import { SetActions } from './set-actions.tsx'
import { text } from './text.ts'
import { useSets } from './use-sets.ts'

const NONE: SetQuestion[] = []

/** One set, where each change is stored as it is made. An id that she does not have is a new set. */
export function SetPage({ setId }: { setId: string }): ReactNode {
  const summary = useTeacherData().sets.find(({ id }) => id === setId)
  const { sets, error } = useSets([setId])
  // While another tab's change is read, the forms stay as they are.
  const set = summary && (sets?.[0] ?? setById(setId))
  const [remarks, changeRemarks] = useRemarks(setId)
  const questions = set?.questions ?? NONE
  return (
    <Frame
      title={summary?.title ?? text.newSet}
      lead={summary && text.saved(summary.questions)}
      section="sets"
    >
      {summary?.erased && <Caution>{text.isErased}</Caution>}
      {(error || (summary && !set)) && <Waiting error={error} />}
      {set && <SetActions set={set} />}
      {(set || !summary) && (
        <Adding setId={setId} questions={questions} remarks={remarks} onRemarks={changeRemarks} />
      )}
      {set && <Questions setId={setId} questions={questions} notes={remarks.notes} />}
    </Frame>
  )
}
