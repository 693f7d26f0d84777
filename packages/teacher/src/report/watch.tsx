import { Cabinet, EndDialog } from '@fliperama/cabinet'
import { unpackRecording } from '@fliperama/classroom'
import { setIdsIn } from '@fliperama/curriculum/sets'
import { Button, Notice, useAddressQuery } from '@fliperama/ui'
import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { unsavedHost } from '../activities/trial.tsx'
import { gameOf } from '../games.ts'
import { hrefs } from '../hrefs.ts'
import { messageOf } from '../parts/index.ts'
import { LOADED_ONCE } from '../queries.ts'
import { useSets } from '../sets/use-sets.ts'
import { useTeacherData } from '../teacher-data.ts'
import { text } from './text.ts'

/** A pupil's match, finished or not. The address's query is that of the report to go back to. */
export function Watch({ resultId }: { resultId: string }): ReactNode {
  const { gradebook } = useTeacherData()
  const query = useAddressQuery()
  const { data, error, isPending } = useQuery({
    ...LOADED_ONCE,
    queryKey: ['recording', resultId],
    async queryFn() {
      const [[result], packed] = await Promise.all([
        gradebook.find([resultId]),
        gradebook.recording(resultId),
      ])
      return { classId: result?.classId, recording: unpackRecording(packed) }
    },
  })
  const { skills } = (data?.recording.settings ?? {}) as { skills?: unknown }
  const { sets, error: setsError } = useSets(setIdsIn(skills))
  if (isPending || !(sets || setsError)) return null

  const backHref = data?.classId ? hrefs.report(data.classId, query) : hrefs.classes
  const back = <Button look="main" focus label={text.back} href={backHref} />
  const game = gameOf(data?.recording.game)
  if (!data || !game)
    return (
      <Notice title={text.notWatchable} message={error ? messageOf(error) : text.noRecording}>
        {back}
      </Notice>
    )

  const { recording } = data
  return (
    <Cabinet
      game={game}
      query={`mode=${recording.mode}`}
      recording={recording}
      hostFor={unsavedHost}
      menuHref={backHref}
      onQuery={() => location.assign(backHref)}
      between={({ session, covered }) => (
        <EndDialog label={text.watched} covered={covered}>
          <p className="headline">{text.watched}</p>
          <div className="actions">
            {back}
            <Button label={text.again} onClick={() => session.watch(recording)} />
          </div>
        </EndDialog>
      )}
    />
  )
}
