import { useSession } from '@fliperama/cabinet'
import { Progress as Learned } from '@fliperama/cabinet/questions'
import { asksOnlyFacts, type Choice, masteredTables, memoryAfter } from '@fliperama/curriculum'
import { TICKS_PER_SECOND } from '@fliperama/game-loop'
import type { ReactNode } from 'react'
import { Garage } from './garage.tsx'
import { masteredIn } from './paints.ts'
import css from './progress.module.css'
import { ghostIn, type TrainingProps } from './scene-state.ts'
import { mapText, trainingText } from './text.ts'

/** What the pupil knows, with the race's own score and car colours: before a race, or after one. */
export function Progress({ session }: TrainingProps): ReactNode {
  const { phase, points, drivenTicks } = useSession(session, ({ state }) => state)
  // A recording of version 1 names no skills and no year.
  const { skills = '', year = 0, kinds } = useSession(session, ({ settings }) => settings as Choice)
  const before = masteredTables(memoryAfter(session.memory(), []))
  const mastered = masteredIn(session)
  const earned = mastered.filter((table) => !before.includes(table))
  const ghost = ghostIn(session)

  return (
    <Learned session={session}>
      {phase === 'finished' && (
        <p className={css.score}>
          {trainingText.points(points)}
          {ghost &&
            ` · ${trainingText.againstGhost((ghost.drivenTicks - drivenTicks) / TICKS_PER_SECOND)}`}
        </p>
      )}
      {earned.length > 0 && <p className={css.earned}>{mapText.earned(earned)}</p>}
      <Garage
        session={session}
        mastered={mastered}
        earns={asksOnlyFacts({ skills, year, kinds })}
      />
    </Learned>
  )
}
