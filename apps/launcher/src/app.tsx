import { Cabinet, deviceHost, Notice } from '@fliperama/cabinet'
import { games } from '@fliperama/catalog'
import type { Recording } from '@fliperama/game-loop'
import type { ReactNode } from 'react'
import { Menu } from './menu.tsx'
import { OpenRecording } from './open-recording.tsx'
import { MENU_HREF, parseRoute, playHref } from './route.ts'
import { replaceAddress, useLauncher } from './store.ts'
import { text } from './text.ts'

function NotFound(): ReactNode {
  return <Notice title={text.notFound} message={text.notFoundWhy} menuHref={MENU_HREF} />
}

function Play(props: { gameId: string; query: string; recording?: Recording }): ReactNode {
  const game = games.find(({ id }) => id === props.gameId)
  if (!game) return <NotFound />
  return (
    <>
      <title>{`${game.title} · ${text.name}`}</title>
      <Cabinet
        game={game}
        query={props.query}
        recording={props.recording}
        hostFor={deviceHost}
        menuHref={MENU_HREF}
        onQuery={(query) => replaceAddress(playHref(game.id, query))}
      />
    </>
  )
}

function Watch(): ReactNode {
  const recording = useLauncher((launcher) => launcher.recording)
  if (recording)
    return <Play gameId={recording.game} query={`mode=${recording.mode}`} recording={recording} />
  return (
    <Notice title={text.noRecording} message={text.noRecordingWhy} menuHref={MENU_HREF}>
      <OpenRecording />
    </Notice>
  )
}

export function App(): ReactNode {
  const hash = useLauncher((launcher) => launcher.hash)
  const route = parseRoute(hash)
  switch (route.screen) {
    case 'menu':
      return <Menu />
    case 'play':
      return <Play key={route.gameId} gameId={route.gameId} query={route.query} />
    case 'recording':
      return <Watch />
    case 'unknown':
      return <NotFound />
  }
}
