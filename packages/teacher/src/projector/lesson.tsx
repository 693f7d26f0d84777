import { Cabinet } from '@fliperama/cabinet'
import { openLesson } from '@fliperama/hosts'
import { Button, Notice } from '@fliperama/ui'
import { useQuery } from '@tanstack/react-query'
import { type ReactNode, useEffect, useState } from 'react'
import { gameOf } from '../games.ts'
import { hrefs } from '../hrefs.ts'
import { messageOf } from '../parts/index.ts'
import { LOADED_ONCE, reloadGradebook } from '../queries.ts'
import { WithOwnSets } from '../sets/with-own-sets.tsx'
import { useTeacherData } from '../teacher-data.ts'
import { TogetherPanel, TurnPanel } from './panels.tsx'
import { useSaving } from './saving.ts'
import { text } from './text.ts'

const PANELS = { together: TogetherPanel, turns: TurnPanel }

/** A lesson as the class sees it. All of it is stored, so a reload comes back to the same place. */
export function Lesson({ classId }: { classId: string }): ReactNode {
  const { gradebook, classes } = useTeacherData()
  const save = useSaving(classId)
  const opening = useQuery({
    ...LOADED_ONCE,
    queryKey: ['projector', classId],
    queryFn: () => openLesson(gradebook, classId, save),
  })
  /** With the presentation that was chosen since it opened. */
  const [query, setQuery] = useState<string>()
  // The other screens have not heard of what was changed in here.
  useEffect(() => () => void reloadGradebook(), [])

  const { data: run, error, isPending } = opening
  if (isPending) return null
  const lesson = run?.store.getState().lesson
  const game = gameOf(lesson?.game)
  if (!lesson || !run || !game || !classes.some(({ id }) => id === classId)) {
    return (
      <Notice title={text.noLesson} message={error ? messageOf(error) : text.noLessonWhy}>
        <Button look="main" label={text.prepare} href={hrefs.projector(classId)} />
      </Notice>
    )
  }
  const Panel = PANELS[lesson.kind]
  return (
    <WithOwnSets query={lesson.query}>
      <Cabinet
        game={game}
        query={query ?? lesson.query}
        hostFor={run.hostFor}
        between={(panel) => <Panel {...panel} run={run} />}
        menuHref={hrefs.projector(classId)}
        onQuery={setQuery}
      />
    </WithOwnSets>
  )
}
