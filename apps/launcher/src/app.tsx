import { games } from '@fliperama/catalog'
import type { Recording } from '@fliperama/game-loop'
import {
  Join,
  MENU_HREF,
  Play,
  playHref,
  scormHref,
  TEACHER_HREF,
  usePage,
  WithSets,
} from '@fliperama/hosts'
import { isFramed, lazyScreen, Notice, replaceAddress, useAddressQuery } from '@fliperama/ui'
import type { ReactNode } from 'react'
import { Route, Switch } from 'wouter'
import { text } from './text.ts'

// A link to a game needs none of these.
const Menu = lazyScreen(async () => (await import('./menu.tsx')).Menu)
const OpenRecording = lazyScreen(async () => (await import('./open-recording.tsx')).OpenRecording)
const Teacher = lazyScreen(async () => (await import('@fliperama/teacher')).Teacher)
const singleFile = async (): Promise<Blob> => (await import('./offline/download.tsx')).singleFile()
const GameChoice = lazyScreen(async () => (await import('./game-choice.tsx')).GameChoice)

function NotFound(): ReactNode {
  return <Notice title={text.notFound} message={text.notFoundWhy} menuHref={MENU_HREF} />
}

/** Another site could cover the teacher's screens with a page of its own, and steer her clicks. */
function NotInFrames(): ReactNode {
  return (
    <Notice title={text.framed} message={text.framedWhy}>
      <a className="button" href={TEACHER_HREF} target="_blank" rel="noopener">
        {text.openInTab}
      </a>
    </Notice>
  )
}

function PlayPage(props: { gameId: string; query: string; recording?: Recording }): ReactNode {
  const game = games.find(({ id }) => id === props.gameId)
  if (!game) return <NotFound />
  const onQuery = (query: string): void => replaceAddress(playHref(game.id, query))
  return (
    <>
      <title>{`${game.title} · ${text.name}`}</title>
      <Play {...props} game={game} menuHref={MENU_HREF} onQuery={onQuery} />
    </>
  )
}

function Watch(): ReactNode {
  const recording = usePage((page) => page.recording)
  if (recording) {
    const { game, mode } = recording
    return <PlayPage gameId={game} query={`mode=${mode}`} recording={recording} />
  }
  return (
    <Notice title={text.noRecording} message={text.noRecordingWhy} menuHref={MENU_HREF}>
      <OpenRecording />
    </Notice>
  )
}

export function App(): ReactNode {
  const addressQuery = useAddressQuery()
  // A SCORM package's address is the portal's, so its own is written in the page.
  const [path, query = ''] = scormHref?.slice(1).split('?') ?? [undefined, addressQuery]
  return (
    <Switch location={path}>
      <Route path="/" component={Menu} />
      <Route path="/jogar/:gameId">
        {({ gameId }) => <PlayPage key={gameId} gameId={gameId} query={query} />}
      </Route>
      <Route path="/treino">
        <WithSets query={query} menuHref={MENU_HREF}>
          <GameChoice query={query} />
        </WithSets>
      </Route>
      <Route path="/gravacao" component={Watch} />
      <Route path="/entrar/*?">{(parts) => <Join code={parts['*'] ?? ''} games={games} />}</Route>
      <Route path="/professor/*?">
        {isFramed() ? <NotInFrames /> : <Teacher singleFile={singleFile} />}
      </Route>
      <Route component={NotFound} />
    </Switch>
  )
}
