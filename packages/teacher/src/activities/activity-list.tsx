import { openModes } from '@fliperama/cabinet'
import { games } from '@fliperama/catalog'
import type { Game, ReadyActivity, Teaching } from '@fliperama/game-loop'
import { Button, replaceAddress } from '@fliperama/ui'
import type { ReactNode } from 'react'
import { Frame } from '../frame.tsx'
import { hrefs, useParameters } from '../hrefs.ts'
import { Card, Columns, Hint, TextLink } from '../parts/index.ts'
import { SetsInvitation } from '../sets/choosing.tsx'
import { idsOf, Shelf, skillsIn, type Taken } from '../shelf/shelf.tsx'
import { text as shelf } from '../shelf/text.ts'
import { useTeacherData } from '../teacher-data.ts'
import css from './activity-list.module.css'
import { ANY_GAME } from './plan.ts'
import { joined } from './query.ts'
import { text } from './text.ts'
import { FIRST_TRAINING } from './training.ts'

const WAY_HREFS = [hrefs.projector(), hrefs.receive, hrefs.receive]

/** A game with no teaching of its own has one for each mode. */
export const activitiesOf = (game: Game, teaching?: Teaching): ReadyActivity[] =>
  teaching?.activities ??
  openModes(game).map(({ id, title }) => ({
    title,
    years: [game.schoolYears.from, game.schoolYears.to],
    query: `mode=${id}`,
  }))

function GameActivities({ game }: { game: Game }): ReactNode {
  const activities = activitiesOf(game, useTeacherData().teachings.get(game.id))
  const header = (
    <>
      <img src={game.cover} alt="" width={96} height={60} />
      <div>
        <h2>{game.title}</h2>
        <Hint>{game.practises}</Hint>
      </div>
    </>
  )
  return (
    <Card title={game.title} className={css.game} header={header}>
      <ul>
        {activities.map(({ title, years, query }) => (
          <li key={title}>
            <TextLink href={hrefs.activity(game.id, query)}>
              {title} <small>{shelf.years(...years)}</small>
            </TextLink>
          </li>
        ))}
      </ul>
      <Button
        icon="sliders"
        label={text.ownActivity}
        name={text.ownActivityOf(game.title)}
        href={hrefs.activity(game.id)}
      />
    </Card>
  )
}

export function ActivityList(): ReactNode {
  // The ticks are in the address, so that they outlast a reload and a visit to the activity.
  const ticked = skillsIn(useParameters().skills)
  function open(taken: Taken): void {
    const { game, mode } = FIRST_TRAINING
    const subject = Object.entries(taken).map((pair) => pair.join('='))
    location.assign(hrefs.activity(game.id, joined(`mode=${mode.id}`, ...subject, ANY_GAME)))
  }
  return (
    <Frame title={text.title} lead={text.lead} section="activities">
      <SetsInvitation />
      <Shelf
        ticked={ticked}
        onTicked={(skills) => replaceAddress(hrefs.shelf(idsOf(skills)))}
        onTake={open}
        action={text.create}
        offersPlacement
      >
        <h2 className={css.ready}>{text.ready}</h2>
        <Columns>
          {games.map((game) => (
            <GameActivities key={game.id} game={game} />
          ))}
        </Columns>
        <Columns>
          {text.ways.map(({ title, how }, index) => (
            <a key={title} className={css.way} href={WAY_HREFS[index]}>
              <b>{title}</b> {how}
            </a>
          ))}
        </Columns>
      </Shelf>
    </Frame>
  )
}
