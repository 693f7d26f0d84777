import { games } from '@fliperama/catalog'
import type { Activity } from '@fliperama/classroom'
import { Button } from '@fliperama/ui'
import { type ReactNode, useState } from 'react'
import { activitiesOf } from '../activities/activity-list.tsx'
import { GameChooser } from '../activities/game-chooser.tsx'
import { queryIn, queryOf, usePlan } from '../activities/plan.ts'
import { SettingsChooser } from '../activities/settings-chooser.tsx'
import { titleOf } from '../activities/title.ts'
import { FIRST_TRAINING } from '../activities/training.ts'
import { FIRST_GAME, gameOf } from '../games.ts'
import { Hint, Select, useTask, Waiting } from '../parts/index.ts'
import { useTeachersYear } from '../shelf/shelf.tsx'
import { useTeacherData } from '../teacher-data.ts'
import { text } from './text.ts'

export interface Offer {
  game: string
  query: string
  title: string
}

interface Props {
  /** From an activity's own page. */
  offered?: Offer
  button: string
  onPick(activity: Activity): Promise<unknown>
}

function Adjust({ pick, button, onPick }: Props & { pick: Offer }): ReactNode {
  const { teachings } = useTeacherData()
  const [{ game: gameId, query }, setPick] = useState<Omit<Offer, 'title'>>(pick)
  const game = gameOf(gameId) ?? FIRST_GAME
  const { plan, error } = usePlan(game, query)
  const { run, outcome } = useTask()
  if (!plan) return <Waiting error={error} />
  const { mode, view, settings, seed } = plan
  const title = titleOf(plan, teachings.get(game.id))
  const activity = { title, game: game.id, mode: mode.id, view, settings, seed }
  return (
    <>
      {mode.takesSkills && (
        <>
          <Hint>{text.oneGame}</Hint>
          <GameChooser
            gameId={game.id}
            onChoose={(other) => setPick({ game: other.game.id, query: queryIn(other.mode, plan) })}
          />
        </>
      )}
      <SettingsChooser
        plan={plan}
        onChange={(next) => setPick({ game: gameId, query: queryOf(next) })}
      />
      <Button look="main" icon="play" label={button} onClick={() => run(() => onPick(activity))} />
      {outcome}
    </>
  )
}

/** Any skills, or any ready activity, with its settings open to change. */
export function Picker(props: Props): ReactNode {
  const { teachings } = useTeacherData()
  const [offered] = useState(props.offered)
  const year = useTeachersYear()
  const { game: first, mode } = FIRST_TRAINING
  const bySkills = { game: first.id, query: `mode=${mode.id}&year=${year}`, title: text.bySkills }
  const groups = [
    ...(offered ? [{ label: text.custom, picks: [offered] }] : []),
    { label: text.anySkills, picks: [bySkills] },
    ...games.map((game) => ({
      label: game.title,
      picks: activitiesOf(game, teachings.get(game.id)).map((one) => ({ ...one, game: game.id })),
    })),
  ]
  const picks = groups.flatMap((group) => group.picks)
  const [index, setIndex] = useState(0)
  const pick = picks[index]
  return (
    <>
      <Select label={text.activity} value={String(index)} onChange={(at) => setIndex(Number(at))}>
        {groups.map(({ label, picks: ofGroup }) => (
          <optgroup key={label} label={label}>
            {ofGroup.map((other) => (
              <option key={other.title} value={picks.indexOf(other)}>
                {other.title}
              </option>
            ))}
          </optgroup>
        ))}
      </Select>
      {pick && <Adjust key={index} {...props} pick={pick} />}
    </>
  )
}
