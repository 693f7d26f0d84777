import { Boundary } from '@fliperama/ui'
import { type ReactNode, useCallback, useRef, useState } from 'react'
import { updateDevice, useDevice } from '../device.ts'
import type { Quality } from '../graphics/quality.ts'
import { linkedQuality, withQuality, withView } from '../link.ts'
import type { GameRequest } from '../load-game.ts'
import type { SessionControls } from '../session/session.ts'
import { text } from '../text.ts'
import css from './cabinet.module.css'
import { ErrorScreen, type Exits } from './error-screen.tsx'
import { Loading } from './loading.tsx'
import type { PagePanels } from './panel.tsx'
import { Playing } from './playing.tsx'
import { GraphicsContext } from './stage.tsx'
import { Offer2d, Toolbar, ViewButton } from './toolbar.tsx'
import { useGame } from './use-game.ts'

export interface CabinetProps extends GameRequest, Exits, PagePanels {
  /** The link's parameters, such as `seed=42`. */
  query: string
  /** Over the game and its panels, in full screen too. */
  over?(session: SessionControls): ReactNode
}

/** One game, with its toolbar. */
export function Cabinet(props: CabinetProps): ReactNode {
  const { game, recording, menuHref, onQuery } = props
  // A recording has no link of its own to keep its presentation in.
  const [recordingQuery, setRecordingQuery] = useState<string>()
  const query = (recording && recordingQuery) || props.query
  const present = recording ? setRecordingQuery : onQuery
  const root = useRef<HTMLElement>(null)

  const [viewMissing, setViewMissing] = useState(false)
  const { loaded, failure, fail } = useGame(props, query, (keptView) => {
    present(withView(query, keptView))
    setViewMissing(true)
  })

  const deviceQuality = useDevice((device) => device.quality)
  const quality = linkedQuality(new URLSearchParams(query)) ?? deviceQuality ?? 'auto'
  const [slow, setSlow] = useState(false)
  const onSlow = useCallback(() => setSlow(true), [])

  function onQuality(chosen: Quality): void {
    setSlow(false)
    updateDevice(() => ({ quality: chosen }))
    present(withQuality(query, chosen))
  }

  function content(): ReactNode {
    if (failure) return <ErrorScreen error={failure.error} menuHref={menuHref} onQuery={onQuery} />
    if (!loaded) return <Loading game={game} />
    const panel = { ...props, ...loaded, query, quality, onQuality }
    return (
      <Boundary onError={fail}>
        <GraphicsContext value={{ quality, onSlow }}>
          <Playing fromFile={recording !== undefined} {...panel} />
        </GraphicsContext>
      </Boundary>
    )
  }

  return (
    <main
      ref={root}
      className={css.cabinet}
      onContextMenu={(event) => event.preventDefault()}
      onClickCapture={() => setViewMissing(false)}
    >
      <Toolbar title={game.title} menuHref={menuHref} session={loaded?.session} cabinet={root}>
        {loaded && slow && quality !== '2d' && <Offer2d onAccept={() => onQuality('2d')} />}
        {loaded && !loaded.mode.oneView && (
          <ViewButton game={game} query={query} onView={(id) => present(withView(query, id))} />
        )}
      </Toolbar>
      <div className={css.playfield}>
        {content()}
        {loaded && props.over?.(loaded.session)}
        {viewMissing && (
          <p className={css.toast} role="alert">
            {text.viewMissing}
          </p>
        )}
      </div>
    </main>
  )
}
