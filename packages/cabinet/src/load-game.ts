import { type Recording, Refusal, type Rules } from '@fliperama/game-loop'
import type { Game, Mode } from './game.ts'
import type { Host } from './host.ts'
import {
  type Link,
  readMode,
  readSeed,
  readSettings,
  readView,
  variantOf,
  withView,
} from './link.ts'
import { runInPage } from './run-in-page.ts'
import { openSession, type SessionControls } from './session.ts'
import { createSpeaker } from './sound/speaker.ts'
import { text } from './text.ts'

export interface GameRequest {
  game: Game
  hostFor(link: Link): Host
  /** Starts by watching this. */
  recording?: Recording
}

export interface LoadedGame {
  session: SessionControls
  mode: Mode
  rules: Rules
  /** Takes another link to the same mode. If only its view differs, the match goes on. */
  follow(query: string): void
}

/** The player can get past this one by loading the page again. */
export class LoadFailure extends Refusal {}

function refuseLoad(error: unknown): never {
  console.error(error)
  throw new LoadFailure(text.loadFailed)
}

/** From a link to a running session, which lasts until the signal aborts. */
export async function loadGame(
  request: GameRequest,
  modeId: string | null,
  currentQuery: () => string,
  signal: AbortSignal,
): Promise<LoadedGame> {
  const { game, hostFor, recording } = request
  const mode = readMode(game, modeId)
  const viewAt = (address: string) => readView(game, new URLSearchParams(address))
  let viewId = viewAt(currentQuery())
  const [rules, view] = await Promise.all([
    mode.loadRules(recording?.rulesVersion),
    mode.loadView(viewId),
  ]).catch(refuseLoad)

  function hostAt(address: string): Host {
    const query = new URLSearchParams(address)
    const settings = readSettings(rules, query)
    return hostFor({
      game,
      mode,
      seed: readSeed(query) ?? rules.sharedSeed?.(settings),
      settings,
      variant: variantOf(rules, settings),
      learning: rules.learning,
    })
  }

  // Read only now, since the link may have changed during the download.
  let followed = currentQuery()
  const host = hostAt(followed)
  const speaker = createSpeaker()
  const session = await openSession({ game: game.id, mode: mode.id, rules, view, host, speaker })
  if (!signal.aborted) {
    if (recording) session.watch(recording)
    runInPage(session, signal)
  }

  /** The match waits for the download. When two are asked for at once, the later one wins. */
  async function changeView(id: string | undefined): Promise<void> {
    viewId = id
    session.pause('graphics')
    const next = await mode.loadView(id).catch(refuseLoad)
    if (viewId !== id) return
    session.show(next)
    session.resume('graphics')
  }

  function follow(query: string): void {
    if (signal.aborted) return
    if (viewAt(query) !== viewId) changeView(viewAt(query)).catch(session.fail)
    if (withView(query) !== withView(followed)) session.prepare(hostAt(query))
    followed = query
  }

  return { session, mode, rules, follow }
}
