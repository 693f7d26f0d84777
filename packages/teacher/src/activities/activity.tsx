import { openModes } from '@fliperama/cabinet'
import { Button, replaceAddress, useAddressQuery } from '@fliperama/ui'
import { type ReactNode, useState } from 'react'
import { Frame } from '../frame.tsx'
import { hrefs } from '../hrefs.ts'
import { Card, Hint, Row, Segments, Stack, Tick, Waiting } from '../parts/index.ts'
import { text as setsText } from '../sets/text.ts'
import { useTeacherData } from '../teacher-data.ts'
import css from './activity.module.css'
import { type Chosen, isSame, withMode, withSame } from './choices.ts'
import { GameChooser } from './game-chooser.tsx'
import { PLACES, type Plan, queryIn, queryOf, usePlan } from './plan.ts'
import { ForPortal } from './portal.tsx'
import { partOf, SUBJECT } from './query.ts'
import { SettingsChooser } from './settings-chooser.tsx'
import { Share } from './share.tsx'
import { TeachingSheet } from './teaching-sheet.tsx'
import { text } from './text.ts'
import { gameAndMode, titleOf } from './title.ts'
import { choiceOf, isFromShelf, type Training } from './training.ts'
import type { GamePageProps } from './trial.tsx'

function Settings({ plan, chosen }: { plan: Plan; chosen: Chosen }): ReactNode {
  const { game, anyGame } = plan
  const choice = choiceOf(plan)
  // The game's other modes cannot ask the skills that she chose.
  const isOfGame = !anyGame && !(choice && isFromShelf(choice))
  const show = ({ id }: Plan['game'], query: string): void =>
    replaceAddress(hrefs.activity(id, query))
  const change = (part: Partial<Plan>): void => show(game, queryOf({ ...plan, ...part }))
  const playIn = (other: Training): void =>
    show(other.game, queryIn(other.mode, { ...plan, anyGame: false }))

  const modes = openModes(game).map((mode) => ({
    label: mode.title,
    chosen: mode === plan.mode,
    choose: () => mode !== plan.mode && change(withMode(plan, mode, chosen)),
  }))
  const views = game.views?.map(({ id, title }) => ({
    label: title,
    chosen: id === plan.view,
    choose: () => change({ view: id }),
  }))
  const places = [undefined, ...PLACES].map((place) => ({
    label: text.places[place ?? 'anywhere'].label,
    chosen: place === plan.place,
    choose: () => change({ place }),
  }))

  return (
    <Card
      title={text.settings}
      actions={<Button icon="play" label={text.tryIt} href={hrefs.trial(game.id, queryOf(plan))} />}
    >
      <Row data-only="screen">
        {choice && (
          <GameChooser
            gameId={anyGame ? undefined : game.id}
            onChoose={playIn}
            onAny={() => show(game, queryIn(plan.mode, { ...plan, anyGame: true }))}
          />
        )}
        {isOfGame && modes.length > 1 && <Segments label={text.mode} choices={modes} />}
        {views && !anyGame && <Segments label={text.view} choices={views} />}
      </Row>
      <SettingsChooser plan={plan} onChange={change} />
      <div data-only="screen" hidden={choice?.placement}>
        <Tick
          label={text.same}
          hint={text.sameHint}
          checked={isSame(plan)}
          onChange={(same) => change(withSame(plan, same))}
        />
      </div>
      <Stack data-only="screen" className={css.place}>
        <Segments label={text.place} choices={places} />
        <Hint>{text.places[plan.place ?? 'anywhere'].hint}</Hint>
      </Stack>
    </Card>
  )
}

/** One activity, all of which is in the address: its settings, its teaching sheet and its link. */
export function Activity({ game }: GamePageProps): ReactNode {
  const { plan, error } = usePlan(game, useAddressQuery())
  const { teachings, account } = useTeacherData()
  const [chosen] = useState<Chosen>(() => new Map())
  if (!plan) {
    return (
      <Frame title={game.title} section="activities">
        <Waiting error={error} />
        {error && <Button label={text.defaults} href={hrefs.activity(game.id)} />}
      </Frame>
    )
  }

  const choice = choiceOf(plan)
  const title = titleOf(plan, teachings.get(game.id))
  const played = plan.anyGame ? text.anyGameLead : gameAndMode(plan)
  const query = queryOf({ ...plan, place: undefined, anyGame: false })
  return (
    <Frame title={title} lead={title === played ? game.tagline : played} section="activities">
      <Row data-only="screen">
        {account && (
          <Button
            look="main"
            icon="school"
            label={text.playLive}
            href={hrefs.live({ game: game.id, query, title })}
          />
        )}
        {choice && !choice.placement && (
          <Button
            icon="expand"
            label={text.playProjected}
            href={hrefs.projector(undefined, partOf(query, SUBJECT))}
          />
        )}
        {plan.sets?.map((set) => (
          <Button key={set.id} label={setsText.editSet(set.title)} href={hrefs.set(set.id)} />
        ))}
      </Row>
      <Stack className={css.activity}>
        <Settings plan={plan} chosen={chosen} />
        <Stack className={css.sharing}>
          <Share title={title} plan={plan} />
          <ForPortal title={title} plan={plan} />
        </Stack>
        <TeachingSheet plan={plan} />
      </Stack>
    </Frame>
  )
}
