import { Cabinet, deviceHost, Notice } from '@fliperama/cabinet'
import { games } from '@fliperama/catalog'
import type { Recording } from '@fliperama/game-loop'
import type { ReactNode } from 'react'
import { later } from './later.tsx'
import { Menu } from './menu.tsx'
import { OpenRecording } from './open-recording.tsx'
import { MENU_HREF, parseRoute, playHref } from './route.ts'
import { replaceAddress, useLauncher } from './store.ts'
import { text } from './text.ts'

const Teacher = later(async () => (await import('./teacher/teacher.tsx')).Teacher, true)
const Lab = later(async () => (await import('./pupil/lab.tsx')).Lab, true)
const Send = later(async () => (await import('./pupil/send.tsx')).Send, false)

function NotFound(): ReactNode {
  return <Notice title={text.notFound} message={text.notFoundWhy} menuHref={MENU_HREF} />
}

function Play(props: { gameId: string; query: string; recording?: Recording }): ReactNode {
  const game = games.find(({ id }) => id === props.gameId)
  if (!game) return <NotFound />
  const place = new URLSearchParams(props.query).get('place')
  const Shown = place === 'lab' ? Lab : Cabinet
  return (
    <>
      <title>{`${game.title} · ${text.name}`}</title>
      <Shown
        game={game}
        query={props.query}
        recording={props.recording}
        hostFor={deviceHost}
        send={(panel) => <Send {...panel} />}
        homework={place === 'home'}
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
    case 'teacher':
      return <Teacher path={route.path} query={route.query} />
    case 'unknown':
      return <NotFound />
  }
}
